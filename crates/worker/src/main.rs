//! The decoders and the analysis, as a module of their own, which `web/worker.js` runs. A page fetches it only
//! when it first meets a song. It is the desktop's code, so a song is heard alike on both.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use audio::{Fault, Job, Shelf, Stream};
use wasm_bindgen::prelude::*;

/// Each read of a browser's file has a cost of its own.
const READ_BYTES: usize = 256 << 10;

#[wasm_bindgen(js_namespace = songs)]
extern "C" {
    fn names() -> Vec<String>;
    fn size(name: &str) -> Option<f64>;
    /// Gives nothing if the file can no longer be read.
    fn read(name: &str, from: f64, to: f64) -> Option<Vec<u8>>;
    fn report(share: f32);
}

/// Takes a `Job` and gives its outcome, both as postcard. The page cancels one by ending the worker.
#[wasm_bindgen]
pub fn perform(job: &[u8]) -> Vec<u8> {
    let job = postcard::from_bytes::<Job>(job).map_err(|_| Fault::Cancelled);
    let mut reported = 0;
    let mut go_on = |share: f32| {
        let percent = (share * 100.0) as u32;
        if std::mem::replace(&mut reported, percent) != percent {
            report(share);
        }
        true
    };
    postcard::to_allocvec(&job.and_then(|job| audio::perform(&job, &Kept, &mut go_on))).unwrap_or_default()
}

/// The songs that the browser keeps. They are all in one folder.
struct Kept;

impl Shelf for Kept {
    fn open(&self, path: &Path) -> Result<Box<dyn Stream>, Fault> {
        let name = path.to_string_lossy().into_owned();
        let size = size(&name).ok_or(io::Error::from(io::ErrorKind::NotFound))? as u64;
        Ok(Box::new(BufReader::with_capacity(READ_BYTES, Blob { name, size, at: 0 })))
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        names().into_iter().map(PathBuf::from).collect()
    }
}

struct Blob {
    name: String,
    size: u64,
    at: u64,
}

impl Read for Blob {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let from = self.at as f64;
        let bytes = read(&self.name, from, from + buffer.len() as f64).ok_or(io::ErrorKind::NotFound)?;
        let count = (&bytes[..]).read(buffer)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Blob {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.at.checked_add_signed(offset),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

fn main() {}
