//! Names, in whichever encoding they were saved.

use crate::decode_text;

const MAX_CHARACTERS: usize = 120;

/// One printable line.
pub fn name(bytes: &[u8]) -> String {
    one_line(&decode_text(bytes))
}

fn one_line(text: &str) -> String {
    let is_gap =
        |character: char| character.is_control() || character.is_whitespace() || character == '\u{feff}';
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).take(MAX_CHARACTERS).collect();
    words.join(" ").chars().take(MAX_CHARACTERS).collect()
}
