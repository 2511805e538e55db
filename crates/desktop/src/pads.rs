//! Gamepads: their buttons and left stick in, rumble out.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use kit::PadButton;
use shell::{Event, Rumble};

use crate::pad_numbers::{Identity, PadNumbers};

pub struct Pads {
    gilrs: Gilrs,
    numbers: PadNumbers,
    /// Each pad's last rumble: an effect stops when it is dropped.
    rumbling: BTreeMap<u8, Effect>,
}

impl Pads {
    /// `None` where the system has no way to reach pads.
    pub fn open() -> Option<Self> {
        Some(Self { gilrs: Gilrs::new().ok()?, numbers: PadNumbers::default(), rumbling: BTreeMap::new() })
    }

    pub fn any_connected(&self) -> bool {
        self.gilrs.gamepads().next().is_some()
    }

    /// Passes on all that happened since the last call.
    pub fn poll(&mut self, mut send: impl FnMut(Event)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            self.translate(id, event).into_iter().for_each(&mut send);
        }
        // Pads that were there from the start, or were waiting for a number, send no event.
        for (id, pad) in self.gilrs.gamepads() {
            if let Some(number) = self.numbers.connect(Identity { device: id.into(), model: pad.uuid() }) {
                send(Event::PadConnected(number));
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

    fn translate(&mut self, id: GamepadId, event: EventType) -> Option<Event> {
        let pad = self.numbers.of(id.into())?;
        match event {
            EventType::Disconnected => self.numbers.disconnect(id.into()).map(Event::PadDisconnected),
            EventType::ButtonPressed(button, _) => {
                Some(Event::Pad { pad, button: place(button)?, down: true })
            }
            EventType::ButtonReleased(button, _) => {
                Some(Event::Pad { pad, button: place(button)?, down: false })
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let stick = self.gilrs.gamepad(id);
                // gilrs counts upwards, and the canvas downwards.
                Some(Event::Stick {
                    pad,
                    x: stick.value(Axis::LeftStickX),
                    y: -stick.value(Axis::LeftStickY),
                })
            }
            _ => None,
        }
    }
}

fn place(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
