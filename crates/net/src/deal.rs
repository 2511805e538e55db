//! A whole run with who holds each seat, as the host sends it: to show the rules in the lobby, to start a match,
//! and to go on from a confirmed tick when a seat changes hands.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::parcel::LARGEST_PARCEL_BYTES;

const LARGEST_UNPACKED_BYTES: usize = 16 << 20;
/// It is packed within a frame, so speed counts for more than size.
const COMPRESSION_LEVEL: u8 = 2;
/// Far more than is ever played, and far from overflowing.
const MOST_TICKS: u64 = 1 << 31;

/// One of the game's seats, and the member who holds it. In a race the seats are only numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub seat: usize,
    pub member: u8,
    /// That member's machine plays it with the autopilot.
    pub is_bot: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terms {
    pub deal: u32,
    pub match_number: u32,
    /// Those that the run has had, or the race.
    pub ticks: u64,
    pub last_tick: u64,
    /// Empty in the lobby.
    pub seats: Vec<Seat>,
    /// In the lobby, why the last match did not come to its end.
    pub interruption: Option<Interruption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interruption {
    Stopped,
    Desynced,
}

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub terms: Terms,
    pub run: Box<RawValue>,
}

impl Deal {
    /// `None` if it is too large to send.
    pub fn pack(&self) -> Option<Vec<u8>> {
        let json = serde_json::to_vec(self).ok().filter(|json| json.len() <= LARGEST_UNPACKED_BYTES)?;
        Some(compress_to_vec(&json, COMPRESSION_LEVEL)).filter(|packed| packed.len() <= LARGEST_PARCEL_BYTES)
    }

    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let json = decompress_to_vec_with_limit(packed, LARGEST_UNPACKED_BYTES).ok()?;
        serde_json::from_slice(&json).ok().filter(|deal: &Self| deal.terms.ticks < MOST_TICKS)
    }
}
