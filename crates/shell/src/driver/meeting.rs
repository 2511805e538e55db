//! From what is asked for to what a lobby is offered.

use kit::{Mode, Refusal, Request};
use net::RaceProgress;

use super::stepping::Driver;
use crate::game::{Game, OpenGame, Play};

pub(super) const PEERS_OPTION: &str = "peers";

pub(crate) type Party = net::Party<Driver>;

/// `--host` or `--join`, with its address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meeting {
    Host(String),
    Join(String),
}

/// What the game is asked for when the command line asks for an online match: the lobby's own option
/// is left out, and with no stage or file named it is the first arena, if the game has any.
pub fn battle_request(game: &Game, request: &Request) -> Request {
    let mut request = request.clone();
    request.options.retain(|(name, _)| !name.eq_ignore_ascii_case(PEERS_OPTION));
    if request.stage.is_none() && request.file.is_none() {
        request.stage =
            game.stages().into_iter().find(|stage| stage.mode == Mode::Battle).map(|stage| stage.id);
    }
    request
}

pub(crate) fn offer(
    game: &Game,
    open: &dyn OpenGame,
    request: &Request,
    seed: u64,
) -> Result<Driver, Refusal> {
    offer_of(&*open.start(&battle_request(game, request), seed)?, seed)
}

pub(crate) fn offer_of(play: &dyn Play, seed: u64) -> Result<Driver, Refusal> {
    play.for_lobby(seed).map(Driver::new).ok_or_else(|| Refusal::usage("online-not-offered"))
}

/// Call after each tick of a racer's run, until it has finished.
pub(crate) fn note_race_tick(progress: &mut RaceProgress, driver: &Driver) {
    let share = driver.play().share_done();
    progress.ticks += 1;
    progress.is_finished = share.is_none();
    progress.percent = share.map_or(100, |share| (share * 100.0).clamp(0.0, 99.0) as u8);
    progress.best_percent = progress.best_percent.max(progress.percent);
    progress.score = driver.run().score().try_into().unwrap_or(u32::MAX);
}
