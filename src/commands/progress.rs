//! `fliperama export` and `fliperama import`

use std::path::Path;

use kit::{Language, Source};

use super::output::{OutputFile, print};
use super::replacing::{self, Kind};
use desktop::failure::{Failure, warn};
use desktop::{Disk, PlayerFolders, files};
use fliperama::games;

pub fn export(path: &Path, language: Language) -> Result<(), Failure> {
    let mut file = OutputFile::create(path, Kind::Export)?;
    let (disk, folders) = home();
    let (bytes, warnings) = shell::export_progress(&games::all(), disk, folders, language);
    warnings.iter().for_each(warn);
    file.write(bytes)?;
    if holds_other_progress(path) {
        let copy = replacing::keep_copy(path).map_err(|error| {
            file.failure(format!("it has progress that is not here, and could not be copied: {error}"))
        })?;
        warn(format!(
            "{} had progress that is not here, so it is kept as {}",
            path.display(),
            copy.display()
        ));
    }
    file.finish()
}

/// As it does when `export` is typed for `import`, or when the file is somebody else's.
fn holds_other_progress(path: &Path) -> bool {
    let (disk, folders) = home();
    let is_all_here = |earlier| shell::has_all_progress(&games::all(), disk, folders, &earlier);
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
        && !files::read(path).is_ok_and(|bytes| is_all_here(Source::new("", bytes)))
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
