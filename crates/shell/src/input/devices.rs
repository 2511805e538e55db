//! What is held on the keyboard, the mouse and the pads.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use kit::{Button, Device, HEIGHT, IVec2, Input, Key, PadButton, PadFamily, TICKS_PER_SECOND, WIDTH, ivec2};

use super::bindings::{Bindings, Column};
use super::control::{Control, Switch};
use crate::platform::{Event, Rumble};

/// A stick's direction is let go at this share of the dead zone, so that it does not flutter there.
const STICK_RELEASE: f32 = 0.8;
/// A direction counts when it has at least this share of the push: eight ways, the straight ones wider.
const STICK_SHARE: f32 = 0.5;
const MOST_WAITING_PRESSES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    pub switch: Switch,
    pub pointer: IVec2,
    pub at_seconds: f64,
    pub modifiers: Modifiers,
}

/// What was held at a press, and may be let go before the tick that takes it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    pub control: bool,
    pub shift: bool,
}

#[derive(Default)]
pub(crate) struct Devices {
    held: BTreeSet<Switch>,
    /// Held, but already used by a menu: a run does not see them until they are pressed again.
    spent: BTreeSet<Switch>,
    /// In order. A run takes them all in its next tick; a menu takes one a tick.
    pub presses: VecDeque<Press>,
    pub pointer: IVec2,
    pub pointer_moved: bool,
    pub wheel: i32,
    pub typed: String,
    pub pasted: Option<String>,
    pub entered: Option<String>,
    /// Whether the last key pressed did; the keypad does so only with Num Lock on.
    pub typed_a_digit: bool,
    pub pads: BTreeSet<u8>,
    /// Kept when a pad leaves, since its seat waits for it.
    families: BTreeMap<u8, PadFamily>,
    /// When a pad was last pressed. Systems do not count that as the player being there.
    pub pad_pressed_seconds: Option<f64>,
    /// What each key types in the player's layout, as far as is known.
    pub symbols: BTreeMap<Key, char>,
    /// The last switch pressed, which decides what prompts show.
    pub last_used: Option<Switch>,
    /// Whether the pointer was used since the last key or button.
    pub is_pointing: bool,
    pub is_touching: bool,
    /// See [`Event::Fingertip`].
    pub fingertip: Option<u16>,
    /// The press behind this tick of a menu, for screens that want more than its move.
    pub menu_press: Option<Control>,
    pub menu_modifiers: Modifiers,
    /// For the platform to take.
    pub rumbles: Vec<Rumble>,
    /// How many events there have been, apart from the pointer's movements.
    pub events: u64,
    /// On-screen buttons that are held, and those pressed since the last tick.
    touched: BTreeSet<Button>,
    tapped: BTreeSet<Button>,
}

impl Devices {
    /// The units that a capital needs to be read on a phone. Zero elsewhere.
    pub fn least_cap_height(&self) -> i32 {
        /// Letters of 11 CSS pixels, whose capitals are 0.73 of that, beside a fingertip of 40.
        const FINGERTIPS: f32 = 11.0 * 0.73 / 40.0;
        (f32::from(self.fingertip.unwrap_or(0)) * FINGERTIPS).ceil() as i32
    }

    pub fn event(&mut self, event: Event, now: f64, dead_zone: f32) {
        self.events += u64::from(!matches!(event, Event::Pointer { .. }));
        match event {
            Event::Key { key, down, label } => {
                self.symbols.extend(label.and_then(|label| Some((key, label.chars().next()?))));
                self.typed_a_digit &= !down;
                let key = if key == Key::NumpadEnter { Key::Enter } else { key };
                self.set(Control::Key(key).into(), down, now);
            }
            Event::Layout(symbols) => self.symbols = symbols.into_iter().collect(),
            Event::Text(letter) if self.typed.len() < 4 * MOST_WAITING_PRESSES => {
                self.typed_a_digit |= letter.is_ascii_digit();
                self.typed.push(letter);
            }
            Event::Pasted(text) => self.pasted = Some(text),
            Event::Entered(text) => self.entered = Some(text),
            Event::Pointer { x, y } => {
                let pointer = ivec2(x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1));
                self.pointer_moved |= pointer != self.pointer;
                self.is_pointing |= pointer != self.pointer;
                self.pointer = pointer;
            }
            Event::Mouse { button, down } => self.set(Control::Mouse(button).into(), down, now),
            Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(notches),
            Event::Pad { pad, button, down } => {
                self.set(Switch { control: Control::Pad(button), pad, is_stick: false }, down, now);
            }
            Event::Stick { pad, x, y } => self.push_stick(pad, x, y, dead_zone, now),
            Event::PadConnected(pad) => _ = self.pads.insert(pad),
            Event::PadName(pad, name) => _ = self.families.insert(pad, PadFamily::of(&name)),
            Event::PadDisconnected(pad) => {
                self.pads.remove(&pad);
                self.held.retain(|switch| !matches!(switch.control, Control::Pad(_)) || switch.pad != pad);
            }
            Event::Touch { button, down: true } => {
                self.touched.insert(button);
                self.tapped.insert(button);
            }
            Event::Touch { button, down: false } => _ = self.touched.remove(&button),
            Event::Touching(is_touching) => self.is_touching = is_touching,
            Event::Fingertip(units) => self.fingertip = units,
            Event::Focus(false) => {
                self.touched.clear();
                self.held.clear();
                self.end_tick();
            }
            _ => {}
        }
    }

    pub fn held(&self) -> impl Iterator<Item = Switch> {
        self.held.iter().copied()
    }

    pub fn holds_any(&self, controls: &[Control]) -> bool {
        self.held().any(|switch| controls.contains(&switch.control))
    }

    pub fn pressed_any(&self, controls: &[Control]) -> bool {
        self.presses.iter().any(|press| controls.contains(&press.switch.control))
    }

    /// The pad that `device` is; for `None`, the one in use.
    pub fn pad_of(&self, device: Option<Device>) -> Option<u8> {
        match (device, self.last_used) {
            (Some(Device::Pad(pad)), _) | (None, Some(Switch { control: Control::Pad(_), pad, .. })) => {
                Some(pad)
            }
            _ => None,
        }
    }

    /// Whose names the buttons of `device` bear; for `None`, those of the pad in use, or else of the first.
    pub fn family_of(&self, device: Option<Device>) -> PadFamily {
        let is_on_screen = self.is_touching && !matches!(device, Some(Device::Pad(_)));
        let pad = self.pad_of(device).or(self.pads.first().copied()).filter(|_| !is_on_screen);
        pad.and_then(|pad| self.families.get(&pad).copied()).unwrap_or_default()
    }

    /// Shakes `device` if it is a pad; for `None`, the device in use.
    pub fn rumble(&mut self, device: Option<Device>, strength: f32, ticks: u32) {
        let seconds = ticks as f32 / TICKS_PER_SECOND as f32;
        self.rumbles.extend(self.pad_of(device).map(|pad| Rumble { pad, strength, seconds }));
    }

    pub fn spend(&mut self, switch: Switch) {
        self.spent.insert(switch);
    }

    /// One seat's input; a tap shorter than a tick counts for this tick. `None` listens to every device.
    pub fn input(&self, bindings: &Bindings, device: Option<Device>) -> Input {
        let hears = |wanted: Device| device.is_none_or(|device| device == wanted);
        let touched = self.touched.union(&self.tapped).filter(|_| hears(Device::Arrows));
        let mut input = touched.fold(Input::IDLE, |input, button| input.with(*button));
        let tapped = self.presses.iter().map(|press| press.switch);
        for switch in self.held.difference(&self.spent).copied().chain(tapped) {
            for (index, action) in bindings.info.actions.iter().enumerate() {
                let binds = |column: Column| bindings.of(index, column).contains(&switch.control);
                let is_held = match switch.control {
                    Control::Key(_) => {
                        hears(Device::Arrows) && binds(Column::Arrows)
                            || hears(Device::Wasd) && binds(Column::Wasd)
                    }
                    Control::Mouse(button) => hears(Device::Arrows) && action.mouse == Some(button),
                    Control::Pad(_) => hears(Device::Pad(switch.pad)) && binds(Column::Pad),
                };
                input = input.with_if(action.button, is_held);
            }
        }
        if self.pointer_moved && hears(Device::Arrows) {
            input.pointing_at(self.pointer.x, self.pointer.y)
        } else {
            input
        }
    }

    /// Forgets what happened since the last tick of a run.
    pub fn end_tick(&mut self) {
        self.forget_presses();
        self.pointer_moved = false;
    }

    pub fn forget_presses(&mut self) {
        self.presses.clear();
        self.tapped.clear();
        (self.pasted, self.entered) = (None, None);
        self.typed.clear();
        self.wheel = 0;
    }

    /// Call while a run is counted in. Presses do nothing, and whatever is held when the count ends acts,
    /// even the key that chose "Resume".
    pub fn wait_for_count(&mut self) {
        self.forget_presses();
        self.spent.clear();
    }

    fn set(&mut self, switch: Switch, down: bool, now: f64) {
        if !down {
            self.held.remove(&switch);
        } else if self.held.insert(switch) {
            self.spent.remove(&switch);
            self.is_pointing = matches!(switch.control, Control::Mouse(_));
            self.last_used = Some(switch);
            if matches!(switch.control, Control::Pad(_)) {
                self.pad_pressed_seconds = Some(now);
            }
            if self.presses.len() < MOST_WAITING_PRESSES {
                let holds = |keys: [Key; 2]| self.holds_any(&keys.map(Control::Key));
                let modifiers = Modifiers {
                    control: holds([Key::ControlLeft, Key::ControlRight]),
                    shift: holds([Key::ShiftLeft, Key::ShiftRight]),
                };
                self.presses.push_back(Press { switch, pointer: self.pointer, at_seconds: now, modifiers });
            }
        }
    }

    fn push_stick(&mut self, pad: u8, x: f32, y: f32, dead_zone: f32, now: f64) {
        let length = (x * x + y * y).sqrt();
        for (button, push) in
            [(PadButton::Left, -x), (PadButton::Right, x), (PadButton::Up, -y), (PadButton::Down, y)]
        {
            let switch = Switch { control: Control::Pad(button), pad, is_stick: true };
            let ease = if self.held.contains(&switch) { STICK_RELEASE } else { 1.0 };
            self.set(switch, length > dead_zone * ease && push > length * STICK_SHARE * ease, now);
        }
    }
}
