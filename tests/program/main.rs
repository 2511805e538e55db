//! The built program, run as a player runs it.

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod maps;
#[cfg(unix)]
mod online;
mod picture;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod relay;
mod songs;
#[cfg(target_os = "linux")]
mod window;

const PROGRAM: &str = env!("CARGO_BIN_EXE_fliperama");
