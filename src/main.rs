//! The `fliperama` program: reads the command line, and hands over to a command.

// No console opens behind the window. Tests keep theirs.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod cli;
mod commands;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    #[cfg(windows)]
    desktop::console::join_callers();
    desktop::memory::return_what_is_freed();
    let Cli { lang, command } = Cli::parse();
    let language = lang.unwrap_or_default();
    let done = match command {
        None => desktop::run(fliperama::games::all(), lang, None),
        Some(Command::Play(run)) => commands::play(&run, lang),
        Some(Command::Replay { file }) => commands::replay(&file, lang),
        Some(Command::List { json }) => commands::list(json, language),
        Some(Command::Sim(sim)) => commands::sim(&sim, language),
        Some(Command::Export { file }) => commands::export(&file, language),
        Some(Command::Import { file, replace }) => commands::import(&file, replace, language),
        Some(Command::Bench(bench)) => commands::bench(&bench, language),
        Some(Command::Check { file }) => commands::check(&file, language),
        Some(Command::Share { map }) => commands::share(&map, language),
        Some(Command::Completions { shell }) => commands::completions(shell),
        Some(Command::Manual { folder }) => commands::manual(&folder),
    };
    done.map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}
