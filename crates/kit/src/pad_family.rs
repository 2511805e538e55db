//! What each maker prints on a pad's buttons.

use crate::keys::PadButton;

/// Words of a pad's name, such as the end of "Joy-Con", or its maker's USB id with and without a leading zero.
const PLAYSTATION_WORDS: &str = "054c 54c playstation dualshock dualsense ps1 ps2 ps3 ps4 ps5 psx";
const NINTENDO_WORDS: &str = "057e 57e nintendo switch con wii";

/// Buttons act by their place on every pad. Only their names differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    /// Also any pad that is not known.
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadFamily {
    pub const ALL: [Self; 3] = [Self::Xbox, Self::PlayStation, Self::Nintendo];

    /// `name` holds the pad's name, and its maker's USB id in four hexadecimal digits, as a browser's `id` does.
    pub fn of(name: &str) -> Self {
        let has_any = |known: &str| {
            let mut words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
            words.any(|word| known.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
        };
        if has_any(PLAYSTATION_WORDS) {
            Self::PlayStation
        } else if has_any(NINTENDO_WORDS) {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }

    pub const fn label(self, button: PadButton) -> &'static str {
        let xbox = button.label();
        let [playstation, nintendo] = match button {
            PadButton::South => ["✕", "B"],
            PadButton::East => ["○", "A"],
            PadButton::West => ["□", "Y"],
            PadButton::North => ["△", "X"],
            PadButton::LeftBumper => ["L1", "L"],
            PadButton::RightBumper => ["R1", "R"],
            PadButton::LeftTrigger => ["L2", "ZL"],
            PadButton::RightTrigger => ["R2", "ZR"],
            PadButton::Select => ["Share", "-"],
            PadButton::Start => ["Options", "+"],
            PadButton::Left | PadButton::Right | PadButton::Up | PadButton::Down => [xbox; 2],
        };
        match self {
            Self::Xbox => xbox,
            Self::PlayStation => playstation,
            Self::Nintendo => nintendo,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PadFamily::{Nintendo, PlayStation, Xbox};
    use super::*;

    #[test]
    fn a_pad_is_known_by_its_maker_or_its_name_as_each_platform_writes_them() {
        for (name, family) in [
            ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", PlayStation),
            ("54c-9cc-Wireless Controller", PlayStation),
            ("DualSense Wireless Controller Extended Gamepad", PlayStation),
            ("0f0d Hori Fighting Stick PS4", PlayStation),
            ("057e-2009-Pro Controller", Nintendo),
            ("Joy-Con (L/R) Extended Gamepad", Nintendo),
            ("20d6 PowerA Nintendo Switch Controller", Nintendo),
            ("045e Xbox Wireless Controller", Xbox),
            ("0079 USB Gamepad", Xbox),
            ("", Xbox),
        ] {
            assert_eq!(PadFamily::of(name), family, "{name}");
        }
    }
}
