//! A packed deal on its way, in chunks that the guest asks for until it has them all.

use std::rc::Rc;

use crate::wire::{Label, Packet, Wanted};

const CHUNK_BYTES: usize = 1024;
pub const LARGEST_PARCEL_BYTES: usize = 2 << 20;
const CHUNKS_WANTED_AT_ONCE: usize = 64;
/// A chunk that is asked for again sooner than this is taken to be on its way.
const RESEND_SECONDS: f64 = 0.3;

pub struct Sending {
    number: u32,
    bytes: Rc<[u8]>,
    sent_at: Vec<f64>,
}

impl Sending {
    pub fn new(number: u32, bytes: Rc<[u8]>) -> Self {
        Self { number, sent_at: vec![f64::MIN; bytes.len().div_ceil(CHUNK_BYTES)], bytes }
    }

    pub fn label(&self) -> Label {
        Label { parcel: self.number, chunks: self.sent_at.len() as u16 }
    }

    /// At most `most` of the wanted chunks.
    pub fn serve(&mut self, wanted: &Wanted, most: usize, now: f64) -> Vec<Packet> {
        let parcel = self.number;
        let chunk = |&index: &u16| {
            let sent_at =
                self.sent_at.get_mut(usize::from(index)).filter(|at| now > **at + RESEND_SECONDS)?;
            *sent_at = now;
            let bytes = self.bytes.chunks(CHUNK_BYTES).nth(index.into())?.to_vec();
            Some(Packet::Chunk { parcel, index, bytes })
        };
        wanted.chunks.iter().filter(|_| wanted.parcel == parcel).filter_map(chunk).take(most).collect()
    }
}

#[derive(Default)]
pub struct Receiving {
    number: u32,
    /// Empty once it was taken.
    chunks: Vec<Option<Vec<u8>>>,
}

impl Receiving {
    pub fn expect(&mut self, label: Label) {
        if label.parcel != self.number {
            let chunks = usize::from(label.chunks).min(LARGEST_PARCEL_BYTES / CHUNK_BYTES);
            *self = Self { number: label.parcel, chunks: vec![None; chunks] };
        }
    }

    pub fn add(&mut self, parcel: u32, index: u16, bytes: Vec<u8>) {
        if let Some(chunk) = self.chunks.get_mut(usize::from(index)).filter(|_| parcel == self.number) {
            *chunk = Some(bytes);
        }
    }

    pub fn wanted(&self) -> Wanted {
        let missing = (0..).zip(&self.chunks).filter(|(_, chunk)| chunk.is_none()).map(|(index, _)| index);
        Wanted { parcel: self.number, chunks: missing.take(CHUNKS_WANTED_AT_ONCE).collect() }
    }

    /// Once, when all of it has come.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let is_whole = !self.chunks.is_empty() && self.chunks.iter().all(Option::is_some);
        is_whole.then(|| self.chunks.drain(..).flatten().flatten().collect())
    }
}
