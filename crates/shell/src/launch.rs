//! What a platform starts the shell with.

use std::rc::Rc;

use kit::{Language, Request, Source};
use net::Network;
use store::Storage;

use crate::driver::{Meeting, Player};
use crate::game::Game;
use crate::player_files::PlayerFiles;

pub struct Launch {
    pub games: Vec<Game>,
    pub storage: Box<dyn Storage>,
    pub player_files: Box<dyn PlayerFiles>,
    /// With none, no menu hosts or joins a match.
    pub network: Option<Rc<dyn Network>>,
    /// Overrides the settings for this launch.
    pub language: Option<Language>,
    /// The system's, such as `pt-BR`.
    pub locale: Option<String>,
    /// Different at each launch; all seeds come from it.
    pub entropy: u64,
    /// Seconds from 1970 by the player's own clock, in their time zone.
    pub local_time: fn() -> i64,
    /// The same by UTC.
    pub utc_time: fn() -> i64,
    /// `None` opens the hall.
    pub opening: Option<Opening>,
}

pub struct Opening {
    pub game: Game,
    /// `None` opens the game's menu.
    pub run: Option<DirectRun>,
}

/// A run asked for on the command line. It banks nothing.
#[derive(Default)]
pub struct DirectRun {
    pub request: Request,
    pub seed: Option<u64>,
    /// `None` is a person.
    pub player: Option<Player>,
    /// Opens an online lobby in place of the run.
    pub meeting: Option<Meeting>,
    /// Opens the viewer in place of the run.
    pub replay: Option<store::Replay>,
    /// Gives the request's file anew, each time that it has changed.
    pub edits: Option<Box<dyn FnMut() -> Option<Source>>>,
}

impl Launch {
    /// Opens the hall, offline and in English, with the same seeds every time and no date.
    pub fn new(games: Vec<Game>, storage: impl Storage + 'static, files: impl PlayerFiles + 'static) -> Self {
        Self {
            games,
            storage: Box::new(storage),
            player_files: Box::new(files),
            network: None,
            language: None,
            locale: None,
            entropy: 0,
            local_time: || 0,
            utc_time: || 0,
            opening: None,
        }
    }
}
