//! The built program, run as a player runs it, and the shell with the real games.

mod challenges;
mod command_line;
mod defeat;
#[cfg(target_os = "linux")]
mod durability;
mod editor;
mod every_game;
#[cfg(all(target_os = "linux", feature = "gpu"))]
mod gpu;
mod imports;
mod latency;
mod lettering;
mod lobby;
mod maps;
mod new_game;
#[cfg(unix)]
mod online;
mod phone_text;
mod picture;
#[cfg(unix)]
mod process;
mod recordings;
#[cfg(unix)]
mod relay;
mod replacing;
mod replays;
mod retry;
mod samples;
mod songs;
mod touch;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_system;
#[cfg(target_os = "linux")]
mod x_display;

const PROGRAM: &str = env!("CARGO_BIN_EXE_fliperama");
