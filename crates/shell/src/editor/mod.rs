//! The editor, less its screens: a map under the tools, the player's stages and sets, and the autopilot's proof.

mod draft;
mod library;
mod open_stage;
mod painting;
mod proof;
mod route;
mod selection;
mod sets;
mod tool;

pub(crate) use draft::Draft;
pub(crate) use library::{Library, title_of};
pub(crate) use open_stage::OpenStage;
pub(crate) use proof::{Finding, Proof};
pub(crate) use route::Route;
pub(crate) use sets::{Set, Sets};
pub(crate) use tool::Tool;
