//! The code of a room, which is all that a guest needs to enter it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Shown as `BCDF3467`. There are 24⁸, or 110 billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "[u8; 8]")]
pub struct Code([u8; Code::LENGTH]);

impl Code {
    pub const LENGTH: usize = 8;
    /// No vowels, so that a code spells no word, and no two that look alike.
    pub const ALPHABET: &str = "34679BCDFGHJKMNPQRSTVWXZ";

    /// Reads a code as people type it: in either case, and with spaces or dashes anywhere.
    pub fn parse(typed: &str) -> Option<Self> {
        letters_of(typed)?.try_into().ok()
    }

    /// The first letter or digit that no code has, in a text that has a code's shape.
    pub fn stray_letter(typed: &str) -> Option<char> {
        let letters = letters_of(typed).filter(|letters| letters.iter().all(u8::is_ascii_alphanumeric))?;
        letters.into_iter().map(char::from).find(|letter| !Self::ALPHABET.contains(*letter))
    }

    /// `BCDF-3467`, which is easier to read out.
    pub fn grouped(self) -> String {
        let mut text = self.to_string();
        text.insert(Self::LENGTH / 2, '-');
        text
    }
}

fn letters_of(typed: &str) -> Option<[u8; Code::LENGTH]> {
    let is_filler = |letter: &char| letter.is_whitespace() || matches!(letter, '-' | '\u{2010}'..='\u{2015}');
    let letters: String = typed.chars().filter(|letter| !is_filler(letter)).collect();
    letters.to_ascii_uppercase().as_bytes().try_into().ok()
}

impl TryFrom<[u8; Code::LENGTH]> for Code {
    type Error = &'static str;

    fn try_from(letters: [u8; Code::LENGTH]) -> Result<Self, Self::Error> {
        let is_known = letters.iter().all(|letter| Self::ALPHABET.as_bytes().contains(letter));
        is_known.then_some(Self(letters)).ok_or("not a room code")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(out, "{}", char::from(letter)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["BCDF3467", "bcdf-3467", " Bcdf 3467\r\n", "BCDF\u{a0}3467", "BCDF\u{2013}3467"] {
            let code = Code::parse(typed).unwrap();
            assert_eq!((code.to_string().as_str(), code.grouped().as_str()), ("BCDF3467", "BCDF-3467"));
        }
    }

    #[test]
    fn other_text_is_no_code() {
        for typed in ["", "BCDF346", "BCDF34677", "BCDF346O", "BCDF34É", "10.0.0.1", "my-laptop"] {
            assert_eq!(Code::parse(typed), None, "{typed}");
        }
        assert_eq!(["bcdf-346o", "BCDF346", "10.0.0.1"].map(Code::stray_letter), [Some('O'), None, None]);
    }
}
