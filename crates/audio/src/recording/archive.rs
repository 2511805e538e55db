//! A zip, read in place. Nothing is unpacked onto the disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};

use super::fault::Fault;
use super::shelf::{Shelf, Stream};
use crate::decode::decode_text;

/// A file in a zip is unpacked into memory.
const MOST_ENTRY_MEGABYTES: u64 = 256;

struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

type Unpack = dyn Fn(&Entry) -> Option<Vec<u8>>;

pub(super) struct Archive {
    /// Without the hidden files that macOS adds.
    entries: BTreeMap<PathBuf, Entry>,
    unpack: Box<Unpack>,
}

impl Archive {
    pub fn new(stream: Box<dyn Stream>) -> Result<Self, Fault> {
        let (mut buffer, mut entries) = (vec![0; RECOMMENDED_BUFFER_SIZE], BTreeMap::new());
        let zip = ZipArchive::from_seekable(stream, &mut buffer).map_err(|_| Fault::BadArchive)?;
        let mut records = zip.entries(&mut buffer);
        while let Some(record) = records.next_entry().map_err(|_| Fault::BadArchive)? {
            let path = PathBuf::from(decode_text(record.file_path().as_bytes()).replace('\\', "/"));
            let is_hidden = path.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
            if !is_hidden && !record.is_dir() {
                let (place, method) = (record.wayfinder(), record.compression_method());
                entries.insert(path, Entry { place, method, is_encrypted: record.flags().is_encrypted() });
            }
        }
        Ok(Self { entries, unpack: Box::new(move |entry| unpack(&zip, entry)) })
    }

    /// In order.
    pub fn files(&self) -> Vec<PathBuf> {
        self.entries.keys().cloned().collect()
    }
}

fn unpack(zip: &ZipArchive<impl ReaderAt>, entry: &Entry) -> Option<Vec<u8>> {
    let (packed, size) = (zip.get_entry(entry.place).ok()?, entry.place.uncompressed_size_hint());
    let unpacked: Box<dyn Read> = match entry.method {
        CompressionMethod::STORE => Box::new(packed.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.reader())),
        _ => return None,
    };
    let mut bytes = Vec::with_capacity(size as usize);
    unpacked.take(size).read_to_end(&mut bytes).ok().map(|_| bytes)
}

impl Shelf for Archive {
    fn open(&self, path: &Path) -> Result<Box<dyn Stream>, Fault> {
        let entry = self.entries.get(path).ok_or(Fault::Changed)?;
        if entry.is_encrypted {
            return Err(Fault::Protected);
        } else if entry.place.uncompressed_size_hint() > MOST_ENTRY_MEGABYTES << 20 {
            return Err(Fault::TooBig(MOST_ENTRY_MEGABYTES));
        }
        Ok(Box::new(Cursor::new((self.unpack)(entry).ok_or(Fault::BadArchive)?)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let within = self.entries.range(folder.to_owned()..).map(|(path, _)| path);
        let within = within.take_while(|path| path.starts_with(folder));
        within.filter(|path| path.parent() == Some(folder)).cloned().collect()
    }
}
