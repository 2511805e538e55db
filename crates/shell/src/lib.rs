//! The launcher and all that games share: pause, options, controls, saves and scores. Internal to
//! Fliperama. It runs with no window: a platform feeds it [`Event`]s and the time, and shows its canvas.

mod bench;
mod conductor;
mod controls;
mod effects;
mod foyer;
mod game;
mod hall;
mod host;
mod house;
mod input_log;
mod lounge;
mod luggage;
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
mod store;
#[cfg(test)]
mod tests;
mod touch;
mod visit;

pub use bench::Timings;
pub use game::Game;
pub use input_log::{InputLog, LogError};
pub use luggage::{export_progress, import_progress};
pub use online::{Meeting, OnlineResult, OnlineSim, battle_request};
pub use platform::{Event, FileEntry, Rumble, Storage, Wishes};
pub use player_files::{MemoryFiles, PlayerFiles};
pub use shell::{DirectRun, Launch, Opening, Shell, Whereabouts};
pub use sim::{Player, Sim};
pub use touch::TouchButton;

static ASSETS: kit::Assets = kit::Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));
