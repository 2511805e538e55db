//! What a visit to a lobby is given, and how it ends.

use kit::{Refusal, Text};

use crate::game::{Game, OpenGame};
use crate::input::Bindings;

/// The game that is played online.
#[derive(Clone, Copy)]
pub(crate) struct OnlineGame<'a> {
    pub game: &'a Game,
    pub open: &'a dyn OpenGame,
    pub bindings: &'a Bindings,
    pub game_text: &'a Text,
    pub text: &'a Text,
}

/// Where the player came from, and goes back to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Hall,
    GameMenu,
    /// What is played from there banks nothing.
    CommandLine,
}

pub(crate) struct Farewell {
    pub origin: Origin,
    /// Why it ended, unless the player chose to leave.
    pub cause: Option<Refusal>,
    pub was_host: bool,
}
