//! `fliperama completions` and `fliperama manual`, both made from the command line's grammar.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use super::output::print;
use crate::cli::Cli;
use desktop::failure::Failure;

pub fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fliperama", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

pub fn manual(folder: &Path) -> Result<(), Failure> {
    let written = fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.map_err(|error| Failure::unusable(folder.display(), error))
}
