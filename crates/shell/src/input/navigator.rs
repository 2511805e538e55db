//! Menu moves. Their keys are fixed, so that no rebinding can lock a player out.

use kit::{Device, DeviceNav, IVec2, Key, MouseButton, Nav, PadButton, ticks};

use super::control::{Control, Switch};
use super::devices::Devices;

const FIRST_REPEAT_TICKS: u32 = ticks(0.38);
const REPEAT_TICKS: u32 = ticks(0.1);

/// Whether letters type, and so do not steer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Typing {
    #[default]
    No,
    Yes,
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Step(IVec2),
    Confirm,
    Back,
    Extra,
    Erase,
    Page(i32),
    End(i32),
    Click,
}

#[derive(Default)]
pub(crate) struct Navigator {
    /// The direction being held, and for how many ticks.
    repeating: Option<(Switch, u32)>,
    pub typing: Typing,
    /// Of menus so far, for their animation.
    pub ticks: u32,
}

impl Navigator {
    /// This tick's moves. `music_at` gives the second of the music heard at a moment.
    pub fn next(&mut self, devices: &mut Devices, music_at: impl Fn(f64) -> Option<f64>) -> Nav {
        self.ticks = self.ticks.wrapping_add(1);
        let mut nav = Nav {
            pointer: devices.pointer,
            pointer_moved: std::mem::take(&mut devices.pointer_moved),
            wheel: std::mem::take(&mut devices.wheel),
            typed: std::mem::take(&mut devices.typed),
            pasted: devices.pasted.take(),
            entered: devices.entered.take(),
            ..Nav::default()
        };
        let steps = devices.held().filter_map(|switch| match self.meaning(switch, devices) {
            Some((_, Move::Step(step))) => Some(step),
            _ => None,
        });
        nav.held = steps.sum::<IVec2>().signum();

        let press = devices.presses.pop_front();
        devices.menu_press = press.map(|press| press.switch.control);
        devices.menu_modifiers = press.map(|press| press.modifiers).unwrap_or_default();
        let Some(switch) = press.map(|press| press.switch).or_else(|| self.repeat(devices)) else {
            return nav;
        };
        let Some((device, meaning)) = self.meaning(switch, devices) else { return nav };
        match meaning {
            Move::Step(step) => nav.step = step,
            Move::Confirm => nav.confirm = true,
            Move::Back => nav.back = true,
            Move::Extra => nav.extra = true,
            Move::Erase => nav.erase = true,
            Move::Page(way) => nav.page = way,
            Move::End(way) => nav.end = way,
            Move::Click => nav.click = true,
        }
        if nav.confirm || nav.back || nav.step != IVec2::ZERO {
            nav.devices.push(DeviceNav { device, step: nav.step, confirm: nav.confirm, back: nav.back });
        }
        if let Some(press) = press {
            nav.pointer = if nav.click { press.pointer } else { nav.pointer };
            nav.taps.extend(music_at(press.at_seconds).filter(|_| nav.confirm || nav.click));
            self.repeating =
                matches!(meaning, Move::Step(_) | Move::Erase | Move::Page(_)).then_some((switch, 0));
            if !matches!(meaning, Move::Step(_)) {
                devices.spend(switch);
            }
        }
        nav
    }

    /// A direction held from before does not repeat in the next screen.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    fn repeat(&mut self, devices: &Devices) -> Option<Switch> {
        let (switch, ticks) =
            self.repeating.take().filter(|(switch, _)| devices.held().any(|held| held == *switch))?;
        self.repeating = Some((switch, ticks + 1));
        let past_first = (ticks + 1).checked_sub(FIRST_REPEAT_TICKS)?;
        past_first.is_multiple_of(REPEAT_TICKS).then_some(switch)
    }

    fn meaning(&self, switch: Switch, devices: &Devices) -> Option<(Device, Move)> {
        let keypad_types = self.typing == Typing::Yes && devices.typed_a_digit;
        match switch.control {
            Control::Key(key) if key.is_on_keypad() && keypad_types => None,
            Control::Key(key) => key_meaning(key, self.typing),
            Control::Mouse(MouseButton::Left) => Some((Device::Arrows, Move::Click)),
            Control::Mouse(MouseButton::Right) => Some((Device::Arrows, Move::Back)),
            Control::Mouse(MouseButton::Middle) => None,
            Control::Pad(button) => Some((Device::Pad(switch.pad), pad_meaning(button)?)),
        }
    }
}

pub(super) fn is_a_direction(control: Control) -> bool {
    let meaning = match control {
        Control::Key(key) => key_meaning(key, Typing::No).map(|(_, meaning)| meaning),
        Control::Pad(button) => pad_meaning(button),
        Control::Mouse(_) => None,
    };
    matches!(meaning, Some(Move::Step(_)))
}

fn key_meaning(key: Key, typing: Typing) -> Option<(Device, Move)> {
    Some(match key {
        Key::ArrowLeft | Key::Numpad4 => (Device::Arrows, Move::Step(IVec2::NEG_X)),
        Key::ArrowRight | Key::Numpad6 => (Device::Arrows, Move::Step(IVec2::X)),
        Key::ArrowUp | Key::Numpad8 => (Device::Arrows, Move::Step(IVec2::NEG_Y)),
        Key::ArrowDown | Key::Numpad2 => (Device::Arrows, Move::Step(IVec2::Y)),
        Key::Enter => (Device::Arrows, Move::Confirm),
        Key::Escape => (Device::Arrows, Move::Back),
        Key::Tab => (Device::Arrows, Move::Extra),
        Key::Backspace => (Device::Arrows, Move::Erase),
        Key::PageUp => (Device::Arrows, Move::Page(-1)),
        Key::PageDown => (Device::Arrows, Move::Page(1)),
        Key::Home => (Device::Arrows, Move::End(-1)),
        Key::End => (Device::Arrows, Move::End(1)),
        _ if typing == Typing::Yes => return None,
        Key::Space | Key::KeyZ => (Device::Arrows, Move::Confirm),
        Key::KeyX => (Device::Arrows, Move::Back),
        Key::KeyA => (Device::Wasd, Move::Step(IVec2::NEG_X)),
        Key::KeyD => (Device::Wasd, Move::Step(IVec2::X)),
        Key::KeyW => (Device::Wasd, Move::Step(IVec2::NEG_Y)),
        Key::KeyS => (Device::Wasd, Move::Step(IVec2::Y)),
        Key::KeyJ => (Device::Wasd, Move::Confirm),
        Key::KeyK => (Device::Wasd, Move::Back),
        _ => return None,
    })
}

fn pad_meaning(button: PadButton) -> Option<Move> {
    Some(match button {
        PadButton::Left => Move::Step(IVec2::NEG_X),
        PadButton::Right => Move::Step(IVec2::X),
        PadButton::Up => Move::Step(IVec2::NEG_Y),
        PadButton::Down => Move::Step(IVec2::Y),
        PadButton::South | PadButton::Start => Move::Confirm,
        PadButton::East => Move::Back,
        PadButton::North => Move::Extra,
        PadButton::West => Move::Erase,
        PadButton::LeftBumper => Move::Page(-1),
        PadButton::RightBumper => Move::Page(1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Event;

    fn step_of_keypad_6(typing: Typing, typed: Option<char>) -> IVec2 {
        let mut devices = Devices::default();
        let press = Event::Key { key: Key::Numpad6, down: true, label: None };
        [press].into_iter().chain(typed.map(Event::Text)).for_each(|event| devices.event(event, 0.0, 0.0));
        Navigator { typing, ..Navigator::default() }.next(&mut devices, |_| None).step
    }

    #[test]
    fn the_keypad_steers_menus_unless_it_is_typing_digits_into_a_field() {
        assert_eq!(step_of_keypad_6(Typing::No, None), IVec2::X);
        assert_eq!(step_of_keypad_6(Typing::No, Some('6')), IVec2::X);
        assert_eq!(step_of_keypad_6(Typing::Yes, None), IVec2::X);
        assert_eq!(step_of_keypad_6(Typing::Yes, Some('6')), IVec2::ZERO);
    }
}
