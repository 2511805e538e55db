//! The tools for working on Fliperama. Those that take any game know the games only by their list.

mod bench;
mod busiest;
mod dungeon;
mod golden;
mod monkey;
mod output;
mod pictures;
mod players;
mod playthrough;
mod replays;
mod screens;
mod soak;
mod songs;
mod stages;
mod survey;
mod thumbnails;
mod tileset;

use std::process::ExitCode;

use clap::Parser;

/// The tools for working on Fliperama
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    Survey(survey::Survey),
    Golden(golden::Golden),
    Pictures(pictures::Pictures),
    Screens(screens::Screens),
    Bench(bench::Bench),
    /// Time the mixer with all its 64 voices sounding
    BenchMixer,
    BenchReplays(replays::BenchReplays),
    BenchSongs(songs::BenchSongs),
    Soak(soak::Soak),
    Playthrough(playthrough::Playthrough),
    Routes(dungeon::Routes),
    Maps(dungeon::Maps),
    /// Draw the picture of Bomber's tileset for Tiled anew, into its assets
    Tileset,
}

fn main() -> ExitCode {
    let result = match Tool::parse() {
        Tool::Survey(tool) => tool.run(),
        Tool::Golden(tool) => tool.run(),
        Tool::Pictures(tool) => tool.run(),
        Tool::Screens(tool) => tool.run(),
        Tool::Bench(tool) => tool.run(),
        Tool::BenchMixer => bench::time_the_mixer(),
        Tool::BenchReplays(tool) => tool.run(),
        Tool::BenchSongs(tool) => tool.run(),
        Tool::Soak(tool) => tool.run(),
        Tool::Playthrough(tool) => tool.run(),
        Tool::Routes(tool) => tool.run(),
        Tool::Maps(tool) => tool.run(),
        Tool::Tileset => tileset::draw(),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
