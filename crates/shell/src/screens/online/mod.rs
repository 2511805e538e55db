//! The screens of online play, in the hall's look.

pub(super) mod buttons;
mod cards;
mod choice;
mod invitation;
mod join;
mod keyboard;
mod lobby;
pub(super) mod look;
mod over_play;
mod standings;
mod text_entry;

pub(crate) use choice::{Choice, ChoiceScreen};
pub(crate) use join::{JoinChoice, JoinScreen};
pub(crate) use lobby::{LobbyChoice, LobbyFacts, LobbyScreen, share_out};
pub(crate) use look::Look;
pub(crate) use over_play::{Doubt, MatchChoice, MatchMenu, draw_banner, tell};
pub(crate) use standings::{StandingsScreen, draw_track};
pub(crate) use text_entry::{Entered, TextEntry};
