//! The shell's storage, as files in one folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use shell::{FileEntry, Storage};

use crate::files;

const HOME: &str = "FLIPERAMA_HOME";
const LOCK: &str = ".lock";

pub struct Disk {
    home: PathBuf,
    /// The system lets go of the lock when the process ends, however it ends.
    _lock: Option<File>,
    is_first_copy: bool,
}

impl Disk {
    pub fn in_usual_place() -> Self {
        let chosen = std::env::var_os(HOME).filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(ProjectDirs::from("", "", "Fliperama")?.data_dir().to_owned());
        Self::open(chosen.or_else(usual).unwrap_or_else(|| "fliperama-data".into()))
    }

    /// Never fails: in a folder that cannot be written, it is each write that does, and play goes on.
    pub(super) fn open(home: PathBuf) -> Self {
        let lock = fs::create_dir_all(&home)
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(home.join(LOCK)))
            .ok();
        let is_first_copy = !matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        if is_first_copy {
            [&home, &home.join("saves")].into_iter().for_each(|folder| remove_unfinished_writes(folder));
        }
        Self { home, _lock: lock, is_first_copy }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.home.clone(), |path, part| path.join(part))
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match files::read(&self.path(name)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_folder_for(&path)?;
        // A file that the player linked elsewhere stays linked.
        let mut file = AtomicWriteFile::open(fs::canonicalize(&path).unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let to = self.path(to);
        make_folder_for(&to)?;
        fs::rename(self.path(from), to)
    }

    fn list(&self, folder: &str) -> Vec<FileEntry> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| {
                let file = entry.file_name().into_string().ok().filter(|file| !file.starts_with('.'))?;
                let metadata = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
                Some(FileEntry { name: format!("{folder}/{file}"), stamp: files::stamp(&metadata) })
            })
            .collect();
        files.sort_by(|one, other| one.name.cmp(&other.name));
        files
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    fn is_first_copy(&self) -> bool {
        self.is_first_copy
    }
}

/// A process killed in a write leaves its temporary file, such as `.invaders.json.x7Kq2p`.
fn remove_unfinished_writes(folder: &Path) {
    let is_unfinished = |name: &str| {
        let Some((target, suffix)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else {
            return false;
        };
        let target = target.trim_end_matches(".bak");
        suffix.len() == 6 && (target == "settings.toml" || target.ends_with(".json"))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_unfinished) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn make_folder_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_and_listed_with_nothing_left_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut disk = Disk::open(folder.path().join("João's jogos"));
        assert_eq!(disk.read("saves/game.json").unwrap(), None);

        disk.write("saves/game.json", b"old").unwrap();
        let before = disk.list("saves");
        disk.write("saves/game.json", b"newer").unwrap();

        assert_eq!(disk.read("saves/game.json").unwrap().unwrap(), b"newer");
        assert_eq!(before[0].name, "saves/game.json");
        assert_ne!(before[0].stamp, disk.list("saves")[0].stamp);
        assert_eq!(fs::read_dir(disk.path("saves")).unwrap().count(), 1);
    }

    #[test]
    fn a_second_copy_knows_it_for_as_long_as_the_first_runs() {
        let folder = tempfile::tempdir().unwrap();
        let first = Disk::open(folder.path().into());
        assert!(first.is_first_copy());
        assert!(!Disk::open(folder.path().into()).is_first_copy());
        drop(first);
        assert!(Disk::open(folder.path().into()).is_first_copy());
    }

    #[test]
    fn a_home_that_cannot_be_made_reads_as_empty_and_refuses_writes() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut disk = Disk::open(file.path().join("home"));
        assert!(disk.is_first_copy());
        assert_eq!(disk.read("settings.toml").unwrap(), None);
        assert!(disk.write("settings.toml", b"").is_err());
    }
}
