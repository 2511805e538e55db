//! The physical things that a player presses.

use crate::text::Text;

/// Declares an enum whose variants are also their names in settings.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident: $($name:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $kind { $($name),* }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub const fn code(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }

            /// Letter case does not matter.
            pub fn from_code(code: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.code().eq_ignore_ascii_case(code))
            }
        }
    };
}

named! {
    /// A key by its place on the keyboard, under its W3C `code` name.
    Key:
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight CapsLock
    Insert Delete Home End PageUp PageDown
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash
    IntlBackslash IntlRo
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
}

named! {
    /// A pad's button by its place.
    PadButton:
    South East West North Left Right Up Down
    LeftBumper RightBumper LeftTrigger RightTrigger Select Start
}

named! {
    MouseButton: Left Right Middle
}

impl Key {
    /// The key that one at `place` counts as, when the layout gives it the W3C `key` value `name`. Keys that
    /// type, and the keypad, keep their place; the others follow a remapping, such as Caps Lock to Esc.
    pub fn meant(place: Option<Key>, name: &str, is_right: bool) -> Option<Key> {
        let keeps_its_place = |key: Key| key.types() || key.is_on_keypad();
        let meant = match name {
            _ if place.is_some_and(keeps_its_place) => None,
            "AltGraph" => Some(Key::AltRight),
            "Shift" | "Control" | "Alt" if place.is_some_and(|key| key.code().starts_with(name)) => None,
            "Shift" | "Control" | "Alt" => {
                Key::from_code(&format!("{name}{}", if is_right { "Right" } else { "Left" }))
            }
            _ => Key::from_code(name),
        };
        meant.or(place)
    }

    /// Whether it is one of the letters, digits and signs, whose labels differ between layouts.
    pub fn types(self) -> bool {
        (Key::KeyA..=Key::Digit9).contains(&self) || (Key::Backquote..=Key::IntlRo).contains(&self)
    }

    pub fn is_on_keypad(self) -> bool {
        (Key::Numpad0..=Key::NumpadEnter).contains(&self)
    }

    /// What is printed on the key of a US keyboard; the shell learns better from the player's layout.
    pub fn label(self, text: &Text) -> String {
        let symbol = match self {
            Key::Space => return text.tr("key-space"),
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::Escape => "Esc",
            Key::Backspace => "Bksp",
            Key::ShiftLeft => "Shift ←",
            Key::ShiftRight => "Shift →",
            Key::ControlLeft => "Ctrl ←",
            Key::ControlRight => "Ctrl →",
            Key::AltLeft => "Alt",
            Key::AltRight => "AltGr",
            Key::Backquote => "`",
            Key::Minus => "-",
            Key::Equal => "=",
            Key::BracketLeft => "[",
            Key::BracketRight => "]",
            Key::Backslash | Key::IntlBackslash => "\\",
            Key::Semicolon => ";",
            Key::Quote => "'",
            Key::Comma => ",",
            Key::Period => ".",
            Key::Slash | Key::IntlRo => "/",
            Key::NumpadAdd => "Num +",
            Key::NumpadSubtract => "Num -",
            Key::NumpadMultiply => "Num *",
            Key::NumpadDivide => "Num /",
            Key::NumpadDecimal => "Num .",
            _ => self.code().trim_start_matches("Key").trim_start_matches("Digit"),
        };
        symbol.replace("Numpad", "Num ")
    }
}

impl PadButton {
    /// As on an Xbox pad. [`PadFamily`](crate::PadFamily) has the other names.
    pub const fn label(self) -> &'static str {
        match self {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::Left => "←",
            PadButton::Right => "→",
            PadButton::Up => "↑",
            PadButton::Down => "↓",
            PadButton::LeftBumper => "LB",
            PadButton::RightBumper => "RB",
            PadButton::LeftTrigger => "LT",
            PadButton::RightTrigger => "RT",
            PadButton::Select => "Select",
            PadButton::Start => "Start",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_do_not_type_follow_a_remapping_and_the_rest_keep_their_place() {
        for (place, name, meant) in [
            (Some(Key::CapsLock), "Escape", Key::Escape),
            (Some(Key::Escape), "CapsLock", Key::CapsLock),
            (Some(Key::CapsLock), "Backspace", Key::Backspace),
            (Some(Key::CapsLock), "Control", Key::ControlLeft),
            (None, "Alt", Key::AltLeft),
            (Some(Key::ShiftRight), "Shift", Key::ShiftRight),
            (Some(Key::AltRight), "Compose", Key::AltRight),
            (Some(Key::Numpad6), "ArrowRight", Key::Numpad6),
            (Some(Key::KeyS), "ArrowLeft", Key::KeyS),
        ] {
            assert_eq!(Key::meant(place, name, false), Some(meant), "{place:?} as {name}");
        }
    }
}
