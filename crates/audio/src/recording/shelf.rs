//! Where files are read from: the disk, a browser's storage, memory or a zip. Nothing here writes.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::formats::Format;

pub trait Stream: Read + Seek + Send + Sync {}

impl<T: Read + Seek + Send + Sync> Stream for T {}

pub trait Shelf {
    fn open(&self, path: &Path) -> Result<Box<dyn Stream>, Fault>;

    /// The files that are directly in a folder, in order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
}

pub struct Disk;

impl Shelf for Disk {
    fn open(&self, path: &Path) -> Result<Box<dyn Stream>, Fault> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::from(io::ErrorKind::InvalidInput).into());
        }
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| folder.join(entry.file_name())).collect();
        paths.sort();
        paths
    }
}

pub(super) fn format_of(path: &Path) -> Option<Format> {
    Format::of(&path.to_string_lossy())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Its length in bytes. It is left at its start.
pub(super) fn measure(stream: &mut dyn Stream, most_megabytes: u64) -> Result<u64, Fault> {
    let length = stream.seek(SeekFrom::End(0))?;
    stream.rewind()?;
    if length > most_megabytes << 20 { Err(Fault::TooBig(most_megabytes)) } else { Ok(length) }
}

pub(super) fn read_whole(shelf: &dyn Shelf, path: &Path, most_megabytes: u64) -> Result<Vec<u8>, Fault> {
    let mut stream = shelf.open(path)?;
    let mut bytes = Vec::with_capacity(measure(&mut *stream, most_megabytes)? as usize);
    stream.read_to_end(&mut bytes)?;
    Ok(bytes)
}
