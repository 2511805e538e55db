//! What the hall knows of a game.

use kit::{Completion, Info, RunFacts, ScoreEntry, Stage, Text};
use store::Record;

use crate::game::Game;

/// A game, as the hall shows it.
pub(crate) struct Exhibit {
    pub info: Info,
    pub tagline: String,
    /// The highest record of any board.
    pub best: Option<ScoreEntry>,
    /// The name of its board, if that has one.
    pub best_in: Option<String>,
    /// The record of each board that has one.
    pub leaders: Vec<(String, ScoreEntry)>,
    pub completion: Completion,
    pub suspended: bool,
}

impl Exhibit {
    /// `text` is the game's own.
    pub fn new(game: &Game, record: Option<&Record>, text: &Text) -> Self {
        let leaders = record.iter().flat_map(|record| record.boards.leaders());
        let leaders: Vec<_> = leaders.map(|(board, entry)| (board.to_owned(), entry.clone())).collect();
        // A player's own map or song can be made to pay anything, so it is quoted only for want of another.
        let named = leaders.iter().map(|(board, entry)| (board_name(board, &[], text), entry));
        let best = named.max_by_key(|(name, entry)| (name.is_some(), entry.score));
        Self {
            info: game.info(),
            tagline: text.tr(Info::TAGLINE),
            best: best.as_ref().map(|(_, entry)| (*entry).clone()),
            best_in: best.and_then(|(name, _)| Some(name?.1)),
            completion: completion(game, record),
            suspended: record.is_some_and(|record| !record.runs.suspended.is_empty()),
            leaders,
        }
    }
}

/// As it would be if the suspended runs ended now. They are paid into a copy, since they may yet be rewound.
fn completion(game: &Game, record: Option<&Record>) -> Completion {
    let (stored, mut copy) = (record.and_then(Record::progress), game.open());
    stored.into_iter().for_each(|progress| copy.load_progress(progress));
    for kept in record.iter().flat_map(|record| &record.runs.suspended) {
        if let Some(play) = copy.load(&kept.run) {
            play.bank(RunFacts { id: kept.id, is_assisted: kept.assisted });
        }
    }
    (game.format().completion)(copy.take_changed_progress().as_deref().or(stored))
}

/// A board is named by the game's message `best-BOARD`, or `stage-BOARD`, or with a number at its end by
/// `best-PREFIX`. They come in that order. Any other, such as a song's, is left out.
pub(crate) fn board_name(board: &str, stages: &[Stage], text: &Text) -> Option<((usize, u32), String)> {
    let whole = [format!("best-{board}"), format!("stage-{board}")];
    if let Some(kind) = whole.iter().position(|name| text.has(name)) {
        let place =
            stages.iter().position(|stage| stage.id == board).unwrap_or((board != kit::MAIN_BOARD).into());
        return Some(((kind, place as u32), text.tr(&whole[kind])));
    }
    let (prefix, number) = board.rsplit_once('-')?;
    let (name, number) = (format!("best-{prefix}"), number.parse::<u32>().ok()?);
    text.has(&name).then(|| ((whole.len(), number), text.tr_with(&name, &[("number", number.into())])))
}
