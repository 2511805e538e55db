//! Reads files of a bounded size.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use audio::Format;
use kit::Source;
use shell::Event;

use crate::failure::Failure;

/// Far above any save, MIDI file, map or log. Their readers have tighter limits of their own.
const MOST_MEGABYTES: u64 = 64;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MOST_MEGABYTES << 20;
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("larger than {MOST_MEGABYTES} MB"));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to go by.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub fn read_source(path: &Path) -> Result<Source, Failure> {
    read_named(path, path.display().to_string()).map_err(|error| Failure::unusable(path.display(), error))
}

/// What the shell hears of a file that was dropped on the window.
pub(crate) fn dropped(path: &Path) -> Event {
    if path.is_dir() {
        return Event::DroppedFolder(path.to_owned());
    }
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    read_named(path, path.display().to_string())
        .map_or_else(|error| Event::Unreadable { name, cause: error.to_string() }, Event::Dropped)
}

/// The file at `path`, which can read the files beside it.
pub fn read_named(path: &Path, name: String) -> io::Result<Source> {
    let folder = path.parent().unwrap_or(path).to_owned();
    let bytes =
        if Format::is_read_in_place(&name) { path.metadata().map(|_| Vec::new()) } else { read(path) };
    Ok(Source::new(name, bytes?).at(path).with_neighbours(move |relative| read_neighbour(&folder, relative)))
}

/// A map may come from a stranger, and what it names must not be a pipe, a device or another machine's share.
fn read_neighbour(folder: &Path, relative: &str) -> Option<Vec<u8>> {
    let path = folder.join(relative);
    (!relative.starts_with("//") && path.is_file()).then(|| read(&path).ok())?
}

/// Writes all of a file, or leaves it as it was. A file that the player linked elsewhere stays linked.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Gives the file anew at each call that finds it changed.
pub fn watch(path: std::path::PathBuf) -> impl FnMut() -> Option<Source> {
    let look = |path: &Path| std::fs::metadata(path).ok().map(|metadata| stamp(&metadata));
    let mut known = look(&path);
    move || {
        let found = look(&path)?;
        (known.replace(found) != Some(found)).then(|| read_source(&path).ok())?
    }
}

/// Changes when the file does. The length helps where times are kept only to the second.
pub fn stamp(metadata: &std::fs::Metadata) -> u64 {
    let modified = metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    (modified.unwrap_or_default().as_nanos() as u64).wrapping_add(metadata.len())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_dropped_file_comes_whole_or_with_the_reason_why_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("song.mid");
        fs::write(&path, "notes").unwrap();
        assert!(matches!(dropped(&path), Event::Dropped(source) if *source.bytes == *b"notes"));
        File::create(&path).unwrap().set_len((MOST_MEGABYTES << 20) + 1).unwrap();
        let (name, cause) = ("song.mid".to_owned(), "larger than 64 MB".to_owned());
        assert_eq!(dropped(&path), Event::Unreadable { name, cause });
    }

    #[test]
    fn a_file_reads_the_regular_files_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("maps")).unwrap();
        fs::write(path("maps/a.tmx"), "map").unwrap();
        fs::write(path("door.tx"), "door").unwrap();
        File::create(path("maps/huge.tx")).unwrap().set_len((MOST_MEGABYTES << 20) + 1).unwrap();

        let map = read_named(&path("maps/a.tmx"), "a.tmx".into()).unwrap();
        assert_eq!(map.beside("../door.tx").unwrap(), b"door");
        assert_eq!(map.beside("..\\door.tx").unwrap(), b"door");
        assert_eq!(["missing.tx", "huge.tx", ".."].map(|name| map.beside(name)), [None, None, None]);
    }
}
