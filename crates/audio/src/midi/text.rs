//! Names, in whichever encoding they were saved.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::reading::Reading;
use crate::decode::decode_text;

const MAX_CHARACTERS: usize = 120;

/// One printable line.
pub fn name(bytes: &[u8], reading: Reading) -> String {
    match reading {
        Reading::Full => one_line(&decode_text(bytes)),
        // This is only ever hashed, and a guess could change with the library's version.
        Reading::Literal => {
            one_line(&if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0)
        }
    }
}

fn one_line(text: &str) -> String {
    let is_gap =
        |character: char| character.is_control() || character.is_whitespace() || character == '\u{feff}';
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).take(MAX_CHARACTERS).collect();
    words.join(" ").chars().take(MAX_CHARACTERS).collect()
}
