//! Reads files of a bounded size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use kit::Source;

use crate::failure::Failure;

/// Far above any save, song, map or log. Their readers have tighter limits of their own.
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
    let bytes = read(path).map_err(|error| Failure::unusable(path.display(), error))?;
    Ok(Source { name: path.display().to_string(), bytes })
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
