//! The shell's storage, as files in one folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use directories::{ProjectDirs, UserDirs};
use store::{FileEntry, Storage};

use crate::files;

const HOME: &str = "FLIPERAMA_HOME";
/// Held for each change to a file. The system lets go of it when the process ends, however it ends.
const LOCK: &str = ".writing";
/// A copy that hangs with the lock must not stop this one from saving.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(8);
const LOCK_RETRY: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Disk {
    home: PathBuf,
}

impl Disk {
    pub fn in_usual_place() -> Self {
        let chosen = std::env::var_os(HOME).filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(ProjectDirs::from("", "", "Fliperama")?.data_dir().to_owned());
        Self::open(chosen.or_else(usual).unwrap_or_else(|| "fliperama-data".into()))
    }

    /// Never fails: in a folder that cannot be written, it is each write that does, and play goes on.
    pub fn open(home: PathBuf) -> Self {
        let disk = Self { home };
        if let Some(_lock) = disk.open_lock().filter(|lock| lock.try_lock().is_ok()) {
            let players = fs::read_dir(disk.path("players")).into_iter().flatten().flatten();
            let folders = players
                .map(|player| player.path().join("saves"))
                .chain([disk.home.clone(), disk.path("saves")]);
            folders.for_each(|folder| remove_unfinished_writes(&folder));
        }
        disk
    }

    fn open_lock(&self) -> Option<File> {
        fs::create_dir_all(&self.home).ok()?;
        File::options().write(true).create(true).truncate(false).open(self.path(LOCK)).ok()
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

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_folder_for(&path)?;
        // A file that the player linked elsewhere stays linked.
        let mut file = AtomicWriteFile::open(fs::canonicalize(&path).unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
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

    fn write_elsewhere(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        let user = UserDirs::new();
        let usual = user.iter().flat_map(|user| user.document_dir().into_iter().chain([user.home_dir()]));
        let mut result = Err(io::ErrorKind::NotFound.into());
        for home in usual.map(PathBuf::from).chain([std::env::temp_dir()]) {
            let folder = Self { home };
            result = result.or_else(|_| folder.write(file_name, bytes).map(|()| folder.locate(file_name)));
        }
        result
    }

    fn lock(&self) -> Box<dyn std::any::Any> {
        let (lock, start) = (self.open_lock(), Instant::now());
        let is_taken = || matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        while is_taken() && start.elapsed() < LONGEST_LOCK_WAIT {
            std::thread::sleep(LOCK_RETRY);
        }
        Box::new(lock)
    }

    fn for_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(self.clone()))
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
        let disk = Disk::open(folder.path().join("João's jogos"));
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
    fn a_copy_that_starts_leaves_the_write_of_another_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (first, unfinished) = (Disk::open(folder.path().into()), folder.path().join(".toy.json.x7Kq2p"));
        let lock = first.lock();
        fs::write(&unfinished, "half").unwrap();
        Disk::open(folder.path().into());
        assert!(unfinished.exists());
        drop(lock);
    }

    #[test]
    fn a_home_that_cannot_be_made_reads_as_empty_and_refuses_writes() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let disk = Disk::open(file.path().join("home"));
        assert_eq!(disk.read("settings.toml").unwrap(), None);
        assert!(disk.write("settings.toml", b"").is_err());
    }
}
