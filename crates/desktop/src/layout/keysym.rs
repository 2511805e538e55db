//! XKB's names for keys and symbols, which X11 and Wayland share.

use xkeysym::Keysym;

use super::symbols::{Symbols, of_scan_codes};

/// XKB's key codes are the kernel's scan codes plus this.
const KEY_CODE_OFFSET: u32 = 8;

/// Dead keys type nothing by themselves, but show their accent.
const ACCENTS: [(Keysym, char); 9] = [
    (Keysym::dead_grave, '`'),
    (Keysym::dead_acute, '´'),
    (Keysym::dead_circumflex, '^'),
    (Keysym::dead_tilde, '~'),
    (Keysym::dead_diaeresis, '¨'),
    (Keysym::dead_abovering, '°'),
    (Keysym::dead_caron, 'ˇ'),
    (Keysym::dead_cedilla, '¸'),
    (Keysym::dead_ogonek, '˛'),
];

/// Asks `keysym_of` for the key code of each key that we know.
pub fn symbols(keysym_of: impl Fn(u32) -> Option<u32>) -> Symbols {
    of_scan_codes(|scan_code| {
        let keysym = Keysym::new(keysym_of(scan_code + KEY_CODE_OFFSET)?);
        let accent = ACCENTS.iter().find(|(dead, _)| *dead == keysym);
        accent.map(|(_, accent)| *accent).or(keysym.key_char())
    })
}

#[cfg(test)]
mod tests {
    use kit::Key;

    use super::*;

    #[test]
    fn key_codes_become_places_and_keysyms_become_letters_or_accents() {
        let keys =
            [(34, Keysym::dead_acute), (38, Keysym::q), (40, Keysym::Cyrillic_ve), (50, Keysym::Shift_L)];
        let found =
            symbols(|code| keys.iter().find(|(known, _)| *known == code).map(|(_, keysym)| keysym.raw()));
        assert_eq!(found, [(Key::BracketLeft, '´'), (Key::KeyA, 'q'), (Key::KeyD, 'в')]);
    }
}
