//! `fliperama export` and `fliperama import`

use std::path::Path;

use kit::Language;

use super::output::{OutputFile, print};
use desktop::failure::{Failure, warn};
use desktop::{Disk, PlayerFolders, files};
use fliperama::games;

pub fn export(path: &Path, language: Language) -> Result<(), Failure> {
    let mut file = OutputFile::create(path)?;
    let (disk, folders) = home();
    let (bytes, warnings) = shell::export_progress(&games::all(), disk, folders, language);
    warnings.iter().for_each(warn);
    file.write(bytes)?;
    file.finish()
}

pub fn import(path: &Path, replaces: bool, language: Language) -> Result<(), Failure> {
    let source = files::read_source(path)?;
    let (disk, folders) = home();
    let answer = shell::import_progress(&games::all(), disk, folders, &source, replaces, language);
    print(answer.map_err(Failure::Unusable)?)
}

fn home() -> (Box<Disk>, Box<PlayerFolders>) {
    let disk = Disk::in_usual_place();
    let folders = PlayerFolders::new(disk.home());
    (Box::new(disk), Box::new(folders))
}
