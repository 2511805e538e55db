//! The shell in a browser. Internal to Fliperama. The page's script, in `web/`, does all that touches the
//! browser and calls these.

mod errands;
mod games;
mod gpu;
mod kept_files;
mod network;
mod online_sim;
mod packs;
mod page;
mod program;
mod proofs;
mod replay;
mod voice;

pub use games::offer;
