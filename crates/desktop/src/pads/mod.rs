//! Gamepads: their buttons and left stick in, rumble out.

mod numbers;
mod reader;
#[cfg(test)]
mod tests;
mod wiring;

use std::collections::BTreeMap;

use gilrs::ev::AxisOrBtn;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
use gilrs_core::{EvCode, native_ev_codes};
use shell::{Event, Rumble};

use self::numbers::{Identity, PadNumbers};
use self::reader::Reader;
use self::wiring::{MISREAD, PLATFORM, Source, Wire, wires_of};

const HAT: [(EvCode, Source); 2] =
    [(native_ev_codes::AXIS_DPADX, Source::HatX), (native_ev_codes::AXIS_DPADY, Source::HatY)];

pub struct Pads {
    gilrs: Gilrs,
    numbers: PadNumbers,
    readers: BTreeMap<u8, Reader>,
    /// Each pad's last rumble: an effect stops when it is dropped.
    rumbling: BTreeMap<u8, Effect>,
}

impl Pads {
    /// `None` where the system has no way to reach pads.
    pub fn open() -> Option<Self> {
        // Its filters would take the hat, and add a dead zone to the player's own.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build().ok()?;
        Some(Self {
            gilrs,
            numbers: PadNumbers::default(),
            readers: BTreeMap::new(),
            rumbling: BTreeMap::new(),
        })
    }

    pub fn any_connected(&self) -> bool {
        self.gilrs.gamepads().next().is_some()
    }

    /// Passes on all that happened since the last call.
    pub fn poll(&mut self, mut send: impl FnMut(Event)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            self.translate(id, event).into_iter().flatten().for_each(&mut send);
        }
        // Pads that were there from the start, or were waiting for a number, send no event.
        for (id, pad) in self.gilrs.gamepads() {
            if let Some(number) = self.numbers.connect(Identity { device: id.into(), model: pad.uuid() }) {
                self.readers.insert(number, Reader::new(number, wires(pad.uuid())));
                send(Event::PadConnected(number));
                send(Event::PadName(number, format!("{:04x} {}", pad.vendor_id().unwrap_or(0), pad.name())));
            }
        }
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        let Some((id, _)) =
            self.gilrs.gamepads().find(|&(id, _)| self.numbers.of(id.into()) == Some(rumble.pad))
        else {
            return;
        };
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        let length = Ticks::from_ms((rumble.seconds * 1000.0) as u32);
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect { kind: BaseEffectType::Strong { magnitude }, ..BaseEffect::default() })
            .add_effect(BaseEffect { kind: BaseEffectType::Weak { magnitude }, ..BaseEffect::default() })
            .repeat(Repeat::For(length))
            .gamepads(&[id])
            .finish(&mut self.gilrs);
        // A pad with no motors refuses the effect.
        if let Ok(effect) = effect
            && effect.play().is_ok()
        {
            self.rumbling.insert(rumble.pad, effect);
        }
    }

    fn translate(&mut self, id: GamepadId, event: EventType) -> Option<Vec<Event>> {
        let (called, value, code) = match event {
            EventType::Disconnected => {
                return Some(vec![Event::PadDisconnected(self.numbers.disconnect(id.into())?)]);
            }
            EventType::ButtonChanged(button, value, code) => (AxisOrBtn::Btn(button), value, code),
            EventType::AxisChanged(axis, value, code) => (AxisOrBtn::Axis(axis), value, code),
            _ => return None,
        };
        let hat = HAT.into_iter().find(|(known, _)| known.into_u32() == code.into_u32());
        let reader = self.readers.get_mut(&self.numbers.of(id.into())?)?;
        Some(reader.read(called, hat.map(|(_, source)| source), value))
    }
}

fn wires(uuid: [u8; 16]) -> Vec<Wire> {
    // gilrs too lets this variable replace its own mappings.
    let mappings = MISREAD.to_owned() + &std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    wires_of(&format!("{:032x}", u128::from_be_bytes(uuid)), PLATFORM, &mappings)
}
