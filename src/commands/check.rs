//! `fliperama check`

use std::path::Path;

use kit::{Blame, Language, Text};

use super::output::print_json;
use crate::failure::Failure;
use crate::{files, games};

/// The first game that takes the file for its own describes it, or says what is wrong.
pub fn check(path: &Path, language: Language) -> Result<(), Failure> {
    let source = files::read_source(path)?;
    for game in games::all() {
        match game.describe(&source) {
            Ok(description) => return print_json(&description),
            Err(refusal) if refusal.blame == Blame::Foreign => {}
            Err(refusal) => {
                return Err(Failure::unusable(
                    source.name,
                    refusal.tell(&Text::new(language, game.info().assets)),
                ));
            }
        }
    }
    Err(Failure::unusable(source.name, "it is not a song or a map that any of the games reads"))
}
