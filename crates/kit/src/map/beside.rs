//! The tilesets and templates that a map names, which are files of their own.

use audio::decode_text;

use super::json::as_xml;
use super::limits::LARGEST_FILE_MIB;
use super::xml::{Element, Xml};
use crate::source::Source;

/// Of all such files together. A template counts again for each object that is made from it.
pub(super) const MOST_MIB_BESIDE: usize = 64;

pub(super) struct Beside<'a> {
    map: &'a Source,
    bytes_spent: usize,
}

pub(super) enum Unread {
    Missing,
    Damaged,
    TooMuch,
}

impl<'a> Beside<'a> {
    pub fn new(map: &'a Source) -> Self {
        Self { map, bytes_spent: 0 }
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), Unread> {
        self.bytes_spent = self.bytes_spent.saturating_add(bytes);
        if self.bytes_spent > MOST_MIB_BESIDE << 20 { Err(Unread::TooMuch) } else { Ok(()) }
    }

    /// What `read` makes of the file's root, and the file's length. `path` is from the map's folder.
    pub fn read<T>(
        &mut self,
        path: &str,
        read: impl FnOnce(Element, &mut Self) -> Option<T>,
    ) -> Result<(T, usize), Unread> {
        self.spend(0)?;
        let bytes = self.map.beside(path).ok_or(Unread::Missing)?;
        self.spend(bytes.len())?;
        if bytes.len() > LARGEST_FILE_MIB << 20 {
            return Err(Unread::Damaged);
        }
        let text = decode_text(&bytes);
        let text = as_xml(&text).map_err(|_| Unread::Damaged)?;
        let xml = Xml::parse(&text).map_err(|_| Unread::Damaged)?;
        Ok((read(xml.root(), self).ok_or(Unread::Damaged)?, bytes.len()))
    }
}

/// A path's folder, with its last slash, and its file.
pub(super) fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1))
}
