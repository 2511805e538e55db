//! `fliperama share`

use std::path::Path;

use kit::{Blame, COMMON, Language, Refusal, Text};

use super::output::print;
use desktop::failure::Failure;
use desktop::files;
use fliperama::games;

/// The first game that takes the map for its own gives its code, or says what is wrong with it.
pub fn share(path: &Path, language: Language) -> Result<(), Failure> {
    let source = files::read_source(path)?;
    let mut unclaimed = Refusal::file("code-not-a-map");
    for game in games::all() {
        match game.share(&source) {
            Ok(code) => return print(&code),
            Err(refusal) if refusal == Refusal::foreign() => {}
            Err(refusal) if refusal.blame == Blame::Foreign => unclaimed = refusal,
            Err(refusal) => {
                return Err(Failure::unusable(
                    source.name,
                    refusal.tell(&Text::new(language, game.info().assets)),
                ));
            }
        }
    }
    Err(Failure::unusable(source.name, unclaimed.tell(&Text::new(language, &COMMON))))
}
