//! `fliperama check`

use std::path::Path;

use kit::{Blame, COMMON, Language, Refusal, Text};

use super::output::print_json;
use desktop::failure::Failure;
use desktop::files;
use fliperama::games;

/// The first game that takes the file for its own describes it, or says what is wrong.
pub fn check(path: &Path, language: Language) -> Result<(), Failure> {
    let source = files::read_source(path)?;
    if shell::Replay::is_meant_by(&source) {
        return super::replay::describe(&source, language);
    }
    let mut unclaimed = None;
    // A file that is read in place has no bytes here, which another game would take for an empty map.
    let may_read = |game: &shell::Game| {
        !source.is_in_place() || game.file_kind().is_some_and(|kind| kind.includes(&source.name))
    };
    for game in games::all().into_iter().filter(may_read) {
        match game.describe(&source) {
            Ok(description) => return print_json(&description),
            Err(refusal) if refusal == Refusal::foreign() => {}
            Err(refusal) if refusal.blame == Blame::Foreign => unclaimed = Some(refusal),
            Err(refusal) => {
                return Err(Failure::unusable(
                    source.name,
                    refusal.tell(&Text::new(language, game.info().assets)),
                ));
            }
        }
    }
    let cause = match unclaimed {
        Some(refusal) => whose_map(&refusal, &Text::new(language, &COMMON)),
        None => "it is not a song or a map that any of the games reads".to_owned(),
    };
    Err(Failure::unusable(source.name, cause))
}

/// For a map that names no game, or one that is not here.
fn whose_map(refusal: &Refusal, text: &Text) -> String {
    let readers =
        games::all().into_iter().filter(|game| game.file_kind().is_some_and(|kind| kind.holds_maps()));
    let ids = readers.map(|game| game.info().id).collect::<Vec<_>>().join(", ");
    text.tr_with("map-games", &[("cause", refusal.tell(text).into()), ("games", ids.into())])
}
