//! What travels between machines.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::table::{RaceProgress, Table, Wishes};
use crate::transport::LARGEST_DATAGRAM_BYTES;

const MAGIC: [u8; 4] = *b"FLPR";
/// The number goes up when the packets change within one release.
pub const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), " 2");
pub const HEARTBEAT_SECONDS: f64 = 0.1;
/// Between two guests in a room, where the server vouches for the sender.
pub const NO_TOKEN: u64 = 0;

/// The first two variants keep their place and form in every release, so that any two can disagree politely.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Packet {
    Hello {
        release: String,
    },
    Refused(Objection),
    /// Asks to be let in, or in again. The ticket is the same each time that a player comes to one match.
    Knock {
        release: String,
        ticket: u64,
    },
    /// From the host, again and again; nothing else need arrive for a guest to catch up.
    Table {
        serial: u32,
        table: Table,
        you: u8,
        parcel: Option<Label>,
        sent_ms: u32,
    },
    /// From a guest, likewise.
    Report {
        serial: u32,
        report: Report,
        wanted: Wanted,
        echo_ms: Option<u32>,
    },
    Chunk {
        parcel: u32,
        index: u16,
        bytes: Vec<u8>,
    },
    Game(Letter),
    /// For those who watch: the confirmed buttons of every seat, tick after tick.
    Buttons {
        deal: u32,
        first_tick: u64,
        buttons: Vec<u16>,
    },
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    OtherRelease,
    Full,
    Locked,
    Removed,
}

/// One of ggrs's messages. `member` is whom it is for as it is sent, and whom it is from as it is received.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    pub deal: u32,
    pub member: u8,
    pub message: Vec<u8>,
}

/// Names the deal that waits for a guest.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Label {
    pub parcel: u32,
    pub chunks: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wanted {
    pub parcel: u32,
    pub chunks: Vec<u16>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub wishes: Wishes,
    /// The last deal that it has taken, which the next three are about.
    pub deal: u32,
    pub is_ready: bool,
    pub ending: Option<Ending>,
    /// While it watches, the first tick whose buttons it lacks.
    pub wanted_tick: Option<u64>,
    /// The match that the progress is about.
    pub match_number: u32,
    pub progress: Option<RaceProgress>,
}

/// How a match ended on one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Hash(u64),
    Desynced,
}

/// `token` is the secret that a guest chose on joining.
pub fn seal(packet: &Packet, token: u64) -> Vec<u8> {
    let body = postcard::to_allocvec(packet).unwrap_or_default();
    [&MAGIC[..], &token.to_le_bytes(), &xxh3_64_with_seed(&body, token).to_le_bytes(), &body].concat()
}

/// The token and the packet of a datagram that is whole and ours.
pub fn open(datagram: &[u8]) -> Option<(u64, Packet)> {
    let rest = datagram.strip_prefix(&MAGIC).filter(|_| datagram.len() <= LARGEST_DATAGRAM_BYTES)?;
    let (token, rest) = rest.split_first_chunk()?;
    let (checksum, body) = rest.split_first_chunk()?;
    let token = u64::from_le_bytes(*token);
    (u64::from_le_bytes(*checksum) == xxh3_64_with_seed(body, token)).then_some(())?;
    Some((token, postcard::from_bytes(body).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{LONGEST_NAME_LETTERS, MOST_MEMBERS, Member};

    #[test]
    fn any_changed_or_missing_byte_drops_the_datagram() {
        let datagram = seal(&Packet::Chunk { parcel: 1, index: 2, bytes: vec![7; 40] }, 99);
        assert!(matches!(open(&datagram), Some((99, Packet::Chunk { index: 2, .. }))));
        for at in 0..datagram.len() {
            let mut changed = datagram.clone();
            changed[at] ^= 0x10;
            assert!(open(&changed).is_none() && open(&datagram[..at]).is_none(), "byte {at}");
        }
    }

    #[test]
    fn an_oversized_datagram_is_dropped_and_the_fullest_table_is_not_one() {
        assert!(open(&seal(&Packet::Chunk { parcel: 0, index: 0, bytes: vec![0; 1300] }, 1)).is_none());
        let member = Member {
            name: "𝐀".repeat(LONGEST_NAME_LETTERS),
            team: Some(1),
            ping_ms: u16::MAX,
            peer: Some(u32::MAX),
            progress: Some(RaceProgress { score: u32::MAX, ticks: u32::MAX, ..RaceProgress::default() }),
            ..Member::default()
        };
        let table =
            Table { game: "pinbanoid".into(), members: vec![member; MOST_MEMBERS], ..Table::default() };
        let parcel = Some(Label { parcel: u32::MAX, chunks: u16::MAX });
        let packet = Packet::Table { serial: u32::MAX, table, you: 0, parcel, sent_ms: u32::MAX };
        assert!(open(&seal(&packet, 1)).is_some());
    }
}
