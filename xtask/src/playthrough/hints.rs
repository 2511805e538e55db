//! Which lines of a run are new, and when they are ready for a picture.

use std::collections::{BTreeMap, BTreeSet};

use kit::{Canvas, Command};

use super::visitor::letters;

/// A line that has stood for this many looks has faded in.
const READY_LOOKS: u32 = 4;
/// A line's picture is wider than its letters by at most this.
const MARGIN_UNITS: i32 = 8;

#[derive(Default)]
pub struct Hints {
    /// The letters of each line that a picture has.
    seen: BTreeSet<String>,
    /// For how many looks each other line has stood.
    looks: BTreeMap<String, u32>,
}

impl Hints {
    /// Takes the lines of one look. If they call for a picture, it gives the longest that does.
    pub fn look(&mut self, lines: Vec<String>) -> Option<String> {
        let mut new: BTreeMap<_, _> = lines.into_iter().map(|line| (letters(&line), line)).collect();
        new.retain(|letters, _| !letters.is_empty() && !self.seen.contains(letters));
        let aged = |letters: &String| (letters.clone(), self.looks.get(letters).map_or(1, |looks| looks + 1));
        self.looks = new.keys().map(aged).collect();
        new.retain(|letters, _| self.looks[letters] >= READY_LOOKS);
        let longest = new.into_values().max_by_key(String::len)?;
        let legible = self.looks.iter().filter(|(_, looks)| **looks > READY_LOOKS / 2);
        self.seen.extend(legible.map(|(letters, _)| letters.clone()));
        Some(longest)
    }
}

/// Whether a line is appearing letter by letter, which is drawn as the whole line in a narrower clip.
pub fn is_being_typed(canvas: &Canvas) -> bool {
    canvas.commands().windows(2).any(|pair| {
        matches!(pair, [Command::Clip(area), Command::Sprite { sprite, .. }]
            if sprite.words().is_some() && area.w + MARGIN_UNITS < sprite.bounds().w)
    })
}
