//! The editor, less its screens: a map under the tools, the player's stages and sets, and the autopilot's proof.

pub(crate) mod carried;
mod draft;
mod histories;
mod library;
mod open_stage;
mod painting;
mod proof;
mod prover;
mod route;
mod selection;
mod sets;
mod titles;
mod tool;

pub(crate) use carried::Arrival;
pub(crate) use draft::Draft;
pub(crate) use histories::Histories;
pub(crate) use library::{Item, Library, title_of};
pub(crate) use open_stage::OpenStage;
pub(crate) use proof::Proof;
pub use proof::ProofOrder;
pub(crate) use prover::Finding;
pub use prover::Prover;
pub(crate) use route::Route;
pub(crate) use sets::{Set, Sets};
pub(crate) use tool::Tool;
