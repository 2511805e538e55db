//! The tools for working on Fliperama.

mod golden;
mod stages;
mod thumbnails;

use std::process::ExitCode;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The tools for working on Fliperama.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    Golden(golden::Golden),
}

fn main() -> ExitCode {
    let result = match Tool::parse() {
        Tool::Golden(tool) => tool.run(),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
