//! The screens of the editor, in the hall's look: the list of stages, a new one, a set, and the map itself.

mod answer;
mod buttons;
mod camera;
mod column;
mod commands;
mod faults;
mod list;
mod map_commands;
mod map_screen;
mod marks;
mod originals;
mod panels;
mod picture;
mod preview;
mod result;
mod set_screen;
mod settings;
mod share;
mod status;
mod steering;
mod upkeep;
mod workshop;

pub(crate) use answer::{Outing, Surroundings, Wish};
pub(crate) use commands::TRY_KEY;
pub(crate) use panels::MAP;
pub(crate) use result::{ResultScreen, Sequel};
pub(crate) use workshop::Workshop;
