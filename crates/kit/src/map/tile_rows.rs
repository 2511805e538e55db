//! A tile layer of a map that is being edited.

use std::io::Write;
use std::rc::Rc;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::IVec2;

use super::node::{Child, Node};
use super::plain::csv;

/// A clone shares the rows that neither has changed, so that a long history of edits stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileRows {
    pub name: String,
    /// With no offset and no properties, which would change what is put on it.
    pub is_plain: bool,
    /// The cells by which its offset moves it.
    pub shift: IVec2,
    pub rows: Vec<Rc<Vec<u32>>>,
}

impl TileRows {
    pub fn empty(name: &str, size: IVec2) -> Self {
        let row = Rc::new(vec![0; size.x as usize]);
        Self { name: name.to_owned(), is_plain: true, shift: IVec2::ZERO, rows: vec![row; size.y as usize] }
    }

    /// `None` past its edge.
    pub fn get(&self, cell: IVec2) -> Option<u32> {
        let at = cell.saturating_sub(self.shift);
        self.rows.get(usize::try_from(at.y).ok()?)?.get(usize::try_from(at.x).ok()?).copied()
    }

    pub fn set(&mut self, cell: IVec2, number: u32) {
        if self.get(cell).is_some_and(|old| old != number) {
            let at = cell - self.shift;
            Rc::make_mut(&mut self.rows[at.y as usize])[at.x as usize] = number;
        }
    }

    /// What it holds moves down by `drop` rows. New cells are empty, or else like the nearest old one.
    pub fn resize(&mut self, size: IVec2, drop: i32, repeats_edges: bool) {
        let last = self.rows.len() as i32 - 1;
        let row = |y: i32| {
            let nearest = (y - drop).clamp(0, last);
            let old = &self.rows[nearest as usize];
            if nearest != y - drop && !repeats_edges {
                return Rc::new(vec![0; size.x as usize]);
            } else if old.len() == size.x as usize {
                return Rc::clone(old);
            }
            let mut row = old.to_vec();
            row.resize(size.x as usize, old.last().copied().filter(|_| repeats_edges).unwrap_or(0));
            Rc::new(row)
        };
        self.rows = (0..size.y).map(row).collect();
    }

    /// In the format that `data` names, but with zlib in place of Zstandard, and CSV in place of elements.
    pub(super) fn write(&self, data: &mut Node) {
        let word = |name: &str| data.get(name).unwrap_or_default().to_lowercase();
        if word("encoding") != "base64" {
            data.set("encoding", "csv");
            return data.children = vec![Child::Text(csv(self.rows.iter().map(|row| &row[..])))];
        }
        let bytes: Vec<_> =
            self.rows.iter().flat_map(|row| row.iter()).flat_map(|tile| tile.to_le_bytes()).collect();
        // Writing to memory cannot fail.
        let packed = match word("compression").as_str() {
            "" => bytes,
            "gzip" => {
                let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
                packer.write_all(&bytes).and_then(|()| packer.finish()).unwrap_or_default()
            }
            _ => {
                data.set("compression", "zlib");
                let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
                packer.write_all(&bytes).and_then(|()| packer.finish()).unwrap_or_default()
            }
        };
        data.children = vec![Child::Text(base64::prelude::BASE64_STANDARD.encode(packed))];
    }
}
