//! The player's songs and maps, as folders on the disk.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use audio::Media;
use kit::{ListedFile, Refusal, Source};
use shell::{Chosen, FileWish, PlayerFiles};

use crate::links::{self, Links};
use crate::{dialogs, files};

const DEEPEST_SUBFOLDER: usize = 12;
/// Files and folders together.
const MOST_ENTRIES: usize = 200_000;
const FILE_MANAGER: &str = cfg_select! {
    target_os = "windows" => "explorer",
    target_os = "macos" => "open",
    _ => "xdg-open",
};

/// The real path of each listed name, which differs from it where the system's name is not UTF-8.
type Paths = BTreeMap<String, PathBuf>;

pub struct PlayerFolders {
    home: PathBuf,
    /// By folder, from its last look.
    paths: Arc<Mutex<BTreeMap<String, Paths>>>,
}

impl PlayerFolders {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned(), paths: Arc::default() }
    }

    fn path(&self, folder: &str) -> PathBuf {
        folder.split('/').fold(self.home.clone(), |path, part| path.join(part))
    }

    fn path_of(&self, folder: &str, name: &str) -> PathBuf {
        let listed = self.paths.lock().ok().and_then(|paths| paths.get(folder)?.get(name).cloned());
        listed.unwrap_or_else(|| self.path(folder).join(name))
    }
}

impl PlayerFiles for PlayerFolders {
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>> {
        let (answer, receiver) = channel();
        let (root, folder, paths) = (self.path(folder), folder.to_owned(), self.paths.clone());
        _ = thread::Builder::new().spawn(move || {
            let walk = Walk::through(root, MOST_ENTRIES);
            let _outdated = paths.lock().map(|mut paths| paths.insert(folder, walk.paths));
            _ = answer.send(walk.files);
        });
        receiver
    }

    fn read(&self, folder: &str, name: &str) -> io::Result<Source> {
        let path = self.path_of(folder, name);
        // Opening a pipe would wait for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        files::read_named(&path, name.to_owned())
    }

    fn media(&self, folder: &str, name: &str) -> Media {
        Media { path: self.path_of(folder, name), ..Media::default() }
    }

    fn choose(&self, title: String, wish: FileWish) -> Option<Receiver<Chosen>> {
        Some(dialogs::open(title, wish))
    }

    fn link(&self, folder: &str, path: &Path) -> io::Result<()> {
        let is_inside = std::path::absolute(path)?.starts_with(std::path::absolute(self.path(folder))?);
        if is_inside { Ok(()) } else { Links::of(&self.path(folder)).add(path) }
    }

    fn links(&self, folder: &str) -> Vec<String> {
        Links::of(&self.path(folder)).outermost()
    }

    fn remove_copy(&self, folder: &str, name: &str) {
        // The link then stays in the list, which shows that it was not removed.
        _ = Links::of(&self.path(folder)).remove(name);
    }

    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_of(folder, name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        files::replace(&path, bytes)
    }

    fn delete(&self, folder: &str, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_of(folder, name))
    }

    fn locate(&self, folder: &str) -> String {
        self.path(folder).display().to_string()
    }

    fn reveal(&self, folder: &str) -> io::Result<()> {
        let path = std::path::absolute(self.path(folder))?;
        fs::create_dir_all(&path)?;
        let mut command = Command::new(FILE_MANAGER);
        let mut child =
            command.arg(path).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        thread::spawn(move || child.wait());
        Ok(())
    }
}

/// One look at a folder. It goes level by level, so that what is cut off is what lies deepest.
#[derive(Default)]
struct Walk {
    files: Vec<ListedFile>,
    paths: Paths,
    /// Each folder's path, its name from the root, and its depth.
    waiting: VecDeque<(PathBuf, String, usize)>,
    /// Links can lead to a folder twice, or in a circle.
    entered: BTreeSet<PathBuf>,
}

impl Walk {
    fn through(root: PathBuf, most_entries: usize) -> Self {
        let (mut walk, mut room) = (Self::default(), most_entries);
        let linked = Links::of(&root).all().into_iter().map(|line| links::path_of(&line));
        let (lone_files, folders): (Vec<_>, Vec<_>) = linked.partition(|path| path.is_file());
        walk.waiting.push_back((root, String::new(), 0));
        walk.waiting.extend(folders.into_iter().map(|path| (path.clone(), path.display().to_string(), 1)));
        while let Some((path, name, depth)) = walk.waiting.pop_front() {
            let entries = match walk.enter(&path, room + 1) {
                Ok(entries) => entries,
                Err(error) if depth == 0 && error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => {
                    walk.add_fault(
                        if depth == 0 { path.display().to_string() } else { name },
                        unreadable(error),
                    );
                    continue;
                }
            };
            entries.iter().take(room).for_each(|entry| walk.add(entry, &name, depth));
            let Some(left) = room.checked_sub(entries.len()) else {
                walk.add_fault("…".into(), Refusal::file("files-too-many").with("limit", most_entries));
                break;
            };
            room = left;
        }
        lone_files.into_iter().for_each(|path| walk.add_lone(path));
        walk
    }

    fn enter(&mut self, folder: &Path, most: usize) -> io::Result<Vec<DirEntry>> {
        if !self.entered.insert(fs::canonicalize(folder)?) {
            return Ok(Vec::new());
        }
        let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        let entries = fs::read_dir(folder)?.flatten().filter(|entry| !is_hidden(entry));
        let mut entries: Vec<_> = entries.take(most).collect();
        entries.sort_by_cached_key(DirEntry::file_name);
        Ok(entries)
    }

    fn add(&mut self, entry: &DirEntry, folder: &str, depth: usize) {
        let (name, path) = (self.free_name(entry, folder), entry.path());
        self.paths.insert(name.clone(), path.clone());
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => self.files.push(ListedFile::new(&name, files::stamp(&found))),
            Ok(found) if !found.is_dir() => self.add_fault(name, Refusal::file("files-not-regular")),
            Ok(_) if depth < DEEPEST_SUBFOLDER => self.waiting.push_back((path, name, depth + 1)),
            Ok(_) => self.add_fault(name, Refusal::file("files-too-deep").with("limit", DEEPEST_SUBFOLDER)),
            Err(error) => self.add_fault(name, unreadable(error)),
        }
    }

    /// A file that was added by itself, unless its whole folder is listed.
    fn add_lone(&mut self, path: PathBuf) {
        let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
        if let Some(found) =
            fs::metadata(&path).ok().filter(|_| folder.is_none_or(|folder| !self.entered.contains(&folder)))
        {
            self.files.push(ListedFile::new(&path.display().to_string(), files::stamp(&found)));
        }
    }

    /// Names in two encodings can read the same, and the later one is then marked.
    fn free_name(&self, entry: &DirEntry, folder: &str) -> String {
        let file = entry.file_name();
        let mut file = kit::decode_text(file.as_encoded_bytes()).to_string();
        loop {
            let name = if folder.is_empty() { file.clone() } else { format!("{folder}/{file}") };
            if !self.paths.contains_key(&name) {
                return name;
            }
            file.insert(file.rfind('.').unwrap_or(file.len()), '+');
        }
    }

    fn add_fault(&mut self, name: String, fault: Refusal) {
        self.files.push(ListedFile { name, stamp: 0, fault: Some(fault) });
    }
}

fn unreadable(cause: io::Error) -> Refusal {
    Refusal::file("refusal-unreadable").with("cause", cause)
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    fn home_with(songs: &[&str]) -> TempDir {
        let home = tempdir().unwrap();
        for song in songs {
            let path = home.path().join("songs").join(song);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, song).unwrap();
        }
        home
    }

    fn faults(files: &[ListedFile]) -> Vec<(&str, Option<&str>)> {
        files.iter().map(|file| (&*file.name, file.fault.as_ref().map(|fault| fault.message))).collect()
    }

    #[test]
    fn files_in_subfolders_are_listed_and_read_with_what_is_beside_them() {
        let home = home_with(&["a.mid", "rock/old/b.mid", "rock/c.txt", ".hidden/d.mid"]);
        let folders = PlayerFolders::new(home.path());
        let listed = folders.list("songs").recv().unwrap();
        assert_eq!(faults(&listed), [("a.mid", None), ("rock/c.txt", None), ("rock/old/b.mid", None)]);
        let song = folders.read("songs", "rock/old/b.mid").unwrap();
        assert_eq!(song.beside("../c.txt").unwrap(), b"rock/c.txt");
        assert_eq!(folders.list("maps/none").recv().unwrap(), []);
    }

    #[test]
    fn a_music_folder_is_listed_once_from_where_it_lies_and_can_be_forgotten() {
        let (home, music) = (tempdir().unwrap(), home_with(&["a.mp3", "album/b.mp3", "../songs too/c.mp3"]));
        let (folders, music) = (PlayerFolders::new(home.path()), music.path().join("songs"));
        let other = music.with_file_name("songs too");
        for path in [music.join("a.mp3"), music.join("album"), music.clone(), other.clone()] {
            folders.link("songs", &path).unwrap();
        }
        let paths = || -> Vec<_> {
            let listed = folders.list("songs").recv().unwrap();
            listed.iter().map(|file| folders.media("songs", &file.name).path).collect()
        };
        assert_eq!(paths(), [music.join("album/b.mp3"), music.join("a.mp3"), other.join("c.mp3")]);
        assert_eq!(folders.links("songs"), [&music, &other].map(|path| path.display().to_string()));
        folders.remove_copy("songs", &music.display().to_string());
        assert_eq!(paths(), [other.join("c.mp3")]);
        assert_eq!(fs::read_dir(&music).unwrap().count(), 2);
    }

    #[test]
    fn what_lies_past_a_limit_is_said_to() {
        let deep = format!("{}a.mid", "d/".repeat(DEEPEST_SUBFOLDER + 1));
        let home = home_with(&["a.mid", "b.mid", &deep]);
        let last_fault =
            |most| faults(&Walk::through(home.path().join("songs"), most).files).pop()?.1.map(String::from);
        assert_eq!(last_fault(100).unwrap(), "files-too-deep");
        assert_eq!(last_fault(2).unwrap(), "files-too-many");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn names_that_are_not_utf8_are_read_and_links_lead_nowhere_twice() {
        use std::ffi::OsStr;
        use std::os::unix::{ffi::OsStrExt, fs::symlink, net::UnixListener};

        let home = home_with(&["Canção do mar.mid"]);
        let songs = home.path().join("songs");
        fs::write(songs.join(OsStr::from_bytes(b"Can\xe7\xe3o do mar.mid")), "Latin-1").unwrap();
        symlink(&songs, songs.join("circle")).unwrap();
        symlink("nowhere", songs.join("gone.mid")).unwrap();
        let _socket = UnixListener::bind(songs.join("socket.mid")).unwrap();

        let folders = PlayerFolders::new(home.path());
        let listed = folders.list("songs").recv().unwrap();
        let expected = [
            ("Canção do mar.mid", None),
            ("Canção do mar+.mid", None),
            ("gone.mid", Some("refusal-unreadable")),
            ("socket.mid", Some("files-not-regular")),
        ];
        assert_eq!(faults(&listed), expected);
        assert_eq!(folders.read("songs", "Canção do mar+.mid").unwrap().bytes, b"Latin-1");
    }
}
