//! What is seen of replays: their list, the viewer's controls, and the lead over a ghost.

mod deck;
mod details;
mod held_buttons;
mod lead;
mod list;
mod menu;

pub(crate) use deck::{Deck, Move, Position, SPEEDS, position_text};
pub(crate) use details::show_refusal;
pub(crate) use held_buttons::HeldButtons;
pub(crate) use lead::draw_lead;
pub(crate) use list::{ListChoice, ReplayList};
pub(crate) use menu::{Deed, ViewerMenu};
