//! `fliperama replay`, and replays as the other commands read them.

use std::path::Path;

use kit::{Language, Source};
use shell::{DirectRun, Game, Opening, Replay, ReplayFault, Sim};

use super::output::print_json;
use desktop::failure::Failure;
use desktop::files;
use fliperama::games;

pub fn replay(path: &Path, language: Option<Language>) -> Result<(), Failure> {
    let (game, replay) = read(&files::read_source(path)?, language.unwrap_or_default())?;
    watch(game, replay, language)
}

pub fn watch(game: Game, replay: Replay, language: Option<Language>) -> Result<(), Failure> {
    let run = Some(DirectRun { replay: Some(replay), ..DirectRun::default() });
    desktop::run(games::all(), language, Some(Opening { game, run }))
}

pub fn read(source: &Source, language: Language) -> Result<(Game, Replay), Failure> {
    let refused = |fault| Failure::unusable(&source.name, shell::tell_replay_fault(fault, None, language));
    let replay = Replay::from_file(&source.bytes).map_err(refused)?;
    let game = games::all().into_iter().find(|game| game.info().id == replay.summary.game);
    Ok((game.ok_or_else(|| refused(ReplayFault::UnknownGame))?, replay))
}

/// One of other rules is no fault: it keeps its score and details.
pub fn describe(source: &Source, language: Language) -> Result<(), Failure> {
    let (game, replay) = read(source, language)?;
    let (can_be_shown, is_verified) = match Sim::of_replay(&game, &replay) {
        Ok((_, is_verified)) => (true, is_verified),
        Err(ReplayFault::OtherRules) => (false, false),
        Err(fault) => {
            return Err(Failure::unusable(&source.name, shell::tell_replay_fault(fault, None, language)));
        }
    };
    let summary = &replay.summary;
    print_json(&serde_json::json!({
        "kind": "replay",
        "game": summary.game,
        "rules": summary.rules,
        "name": summary.name,
        "place": summary.place_in(language),
        "ticks": summary.ticks,
        "score": summary.score,
        "points": summary.points,
        "daily": summary.daily,
        "assisted": summary.assisted,
        "playable": can_be_shown,
        "verified": is_verified,
    }))
}
