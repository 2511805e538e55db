//! The `fliperama` program: everything that touches the machine.

mod cli;
mod commands;
mod desktop;
mod failure;
mod files;
mod games;
mod scaler;
mod viewport;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let Cli { lang, command } = Cli::parse();
    let language = lang.unwrap_or_default();
    let done = match command {
        None => desktop::run(lang, None),
        Some(Command::Play(run)) => commands::play(&run, lang),
        Some(Command::List { json }) => commands::list(json, language),
        Some(Command::Sim(sim)) => commands::sim(&sim, language),
        Some(Command::Bench(bench)) => commands::bench(&bench, language),
        Some(Command::Check { file }) => commands::check(&file, language),
    };
    done.map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}
