//! The launcher and all that games share: pause, options, controls, saves and scores. Internal to
//! Fliperama. It runs with no window: a platform feeds it [`Event`]s and the time, and shows its canvas.

mod bench;
mod closing;
mod conductor;
mod controls;
mod dialog;
mod effects;
mod foyer;
mod game;
mod hall;
mod host;
mod house;
mod input_log;
mod lounge;
mod notices;
mod online;
mod pacer;
mod platform;
mod player_files;
mod preview;
mod rewind;
mod screens;
mod session;
mod shell;
mod sim;
mod speaker;
#[cfg(test)]
mod tests;
mod touch;
mod transfer;
mod visit;

pub use bench::Timings;
pub use game::Game;
pub use input_log::{InputLog, LogError};
pub use online::{Meeting, OnlineResult, OnlineSim, battle_request};
pub use platform::{Event, Rumble, Wishes};
pub use player_files::{MemoryFiles, PlayerFiles};
pub use shell::{DirectRun, Launch, Opening, Shell, Whereabouts};
pub use sim::{Player, Sim};
pub use touch::TouchButton;
pub use transfer::{export_progress, import_progress};

static ASSETS: kit::Assets = kit::Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));
