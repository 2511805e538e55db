//! Reads ggrs's messages before ggrs does. It trusts its peers, and a made-up message could make it panic or
//! take all the memory. Its fields are private, so their layout is repeated here.

use std::collections::VecDeque;

use serde::Deserialize;

/// No honest peer is further from us than twice the ticks that it may guess, and the input delay.
const MOST_TICKS_APART: i32 = 40;
const MOST_UNPACKED_BYTES: u32 = 4096;
const PINGS_REMEMBERED: usize = 128;

#[derive(Deserialize)]
#[expect(dead_code, reason = "the unread fields give the layout")]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Inputs),
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    Checksum(u128, i32),
    KeepAlive,
}

#[derive(Deserialize)]
struct Inputs {
    /// For each seat, whether it has disconnected, and its last tick.
    statuses: Vec<(bool, i32)>,
    disconnects: bool,
    first_tick: i32,
    acknowledged_tick: i32,
    packed: Vec<u8>,
}

#[derive(Default)]
pub struct Vetting {
    /// The latest times that were sent to be echoed.
    pings: VecDeque<u128>,
}

impl Vetting {
    pub fn note_sent(&mut self, bytes: &[u8]) {
        if let Ok((_, Body::QualityReport(_, ping))) = postcard::from_bytes::<(u16, Body)>(bytes) {
            self.pings.push_front(ping);
            self.pings.truncate(PINGS_REMEMBERED);
        }
    }

    /// The message, if a peer with that many seats could have sent it while we are at `tick`.
    pub fn read(&self, bytes: &[u8], seats: usize, tick: i32) -> Option<ggrs::Message> {
        let (_magic, body): (u16, Body) = postcard::from_bytes(bytes).ok()?;
        let likely_ticks = 0..=tick + MOST_TICKS_APART;
        let is_sound = match body {
            Body::Input(inputs) if likely_ticks.contains(&inputs.first_tick) => {
                // Each tick has its length, and two bytes for each seat.
                let end =
                    inputs.first_tick + (unpacked_bytes(&inputs.packed)? / (2 + 2 * seats as u32)) as i32;
                likely_ticks.contains(&end)
                    && inputs.acknowledged_tick >= end - MOST_TICKS_APART
                    && !inputs.disconnects
                    && inputs.statuses.iter().all(|(has_disconnected, _)| !has_disconnected)
            }
            Body::Input(_) => false,
            Body::Checksum(_, at) => likely_ticks.contains(&at),
            Body::QualityReply(ping) => self.pings.contains(&ping),
            _ => true,
        };
        (is_sound && seats > 0).then(|| postcard::from_bytes(bytes).ok())?
    }
}

/// Of the `bitfield-rle` format: a varint for each run, which is odd if the run repeats one byte.
fn unpacked_bytes(mut packed: &[u8]) -> Option<u32> {
    let mut total = 0;
    while !packed.is_empty() && total <= MOST_UNPACKED_BYTES {
        let (header, rest) = postcard::take_from_bytes::<u32>(packed).ok()?;
        let (length, stored) = if header % 2 == 1 { (header >> 2, 0) } else { (header >> 1, header >> 1) };
        (total, packed) = (total + length, rest.get(stored as usize..)?);
    }
    (total <= MOST_UNPACKED_BYTES).then_some(total)
}
