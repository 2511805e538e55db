//! `fliperama export` and `fliperama import`

use std::path::Path;

use kit::Language;

use super::output::{OutputFile, print};
use desktop::Disk;
use desktop::failure::{Failure, warn};
use desktop::files;
use fliperama::games;

pub fn export(path: &Path, language: Language) -> Result<(), Failure> {
    let mut file = OutputFile::create(path)?;
    let (bytes, warnings) = shell::export_progress(&games::all(), Box::new(Disk::in_usual_place()), language);
    warnings.iter().for_each(warn);
    file.write(bytes)?;
    file.finish()
}

pub fn import(path: &Path, replaces: bool, language: Language) -> Result<(), Failure> {
    let source = files::read_source(path)?;
    let answer =
        shell::import_progress(&games::all(), Box::new(Disk::in_usual_place()), &source, replaces, language);
    print(answer.map_err(Failure::Unusable)?)
}
