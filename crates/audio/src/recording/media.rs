//! Where a file is.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::fault::Fault;
use super::shelf::{Shelf, Stream};

/// Where a song or a SoundFont is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Media {
    pub path: PathBuf,
    /// Its name in the zip at `path`.
    pub entry: Option<String>,
    /// The whole file, for one that is on no shelf.
    #[serde(skip)]
    pub bytes: Option<Arc<[u8]>>,
}

impl Media {
    /// The shelf that holds it, and its path there.
    pub(super) fn locate<'a>(
        &'a self,
        shelf: &'a dyn Shelf,
    ) -> Result<(Box<dyn Shelf + 'a>, PathBuf), Fault> {
        let outer = Holding { media: self, shelf };
        Ok(match &self.entry {
            Some(entry) => (Box::new(Archive::new(outer.open(&self.path)?)?), entry.into()),
            None => (Box::new(outer), self.path.clone()),
        })
    }
}

/// A shelf, or the one file that came in memory.
struct Holding<'a> {
    media: &'a Media,
    shelf: &'a dyn Shelf,
}

impl Shelf for Holding<'_> {
    fn open(&self, path: &Path) -> Result<Box<dyn Stream>, Fault> {
        match &self.media.bytes {
            Some(bytes) if path == self.media.path => Ok(Box::new(Cursor::new(Arc::clone(bytes)))),
            Some(_) => Err(io::Error::from(io::ErrorKind::NotFound).into()),
            None => self.shelf.open(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        if self.media.bytes.is_some() { Vec::new() } else { self.shelf.list(folder) }
    }
}
