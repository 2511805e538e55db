//! What travels between machines.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const MAGIC: [u8; 4] = *b"FLPR";
/// Fits any path's MTU.
pub const LARGEST_DATAGRAM_BYTES: usize = 1200;
pub const CHUNK_BYTES: usize = 1024;
pub const LARGEST_DEAL_BYTES: usize = 2 << 20;
pub const CHUNKS_A_REPORT: usize = 24;
pub const LONGEST_NAME_LETTERS: usize = 12;
pub const HOST: u8 = 0;
pub const HEARTBEAT_SECONDS: f64 = 0.1;

/// One of the game's seats, and the member who holds it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub seat: usize,
    pub member: u8,
}

/// The first two variants keep their place and form in every release, so that any two can disagree politely.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Packet {
    Hello {
        release: String,
    },
    Refused(Objection),
    /// From the host, again and again; nothing else need arrive for a guest to catch up.
    Table {
        table: Table,
        you: u8,
        sent_ms: u32,
    },
    /// From a guest, likewise.
    Report {
        report: Report,
        echo_ms: Option<u32>,
    },
    Chunk {
        deal: u32,
        index: u16,
        bytes: Vec<u8>,
    },
    /// `peer` is whom it is for on the way to the host, and whom it is from on the way out.
    Game {
        deal: u32,
        peer: u8,
        message: ggrs::Message,
    },
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    OtherRelease,
    Full,
    Started,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    pub members: Vec<Member>,
    /// Counts up with each change of rules, each match and each resumption.
    pub deal: u32,
    pub deal_bytes: u32,
    pub is_playing: bool,
}

impl Table {
    /// How long a machine may be silent before it is taken for gone. In the lobby that holds nobody up,
    /// and a slow machine may be busy drawing the arena.
    pub fn longest_silence_seconds(&self) -> f64 {
        if self.is_playing { 3.0 } else { 12.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: u8,
    pub name: String,
    pub seats: u8,
    pub is_ready: bool,
    pub ping_ms: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// Counts up, so that a late report does not undo a newer one.
    pub serial: u32,
    pub name: String,
    pub seats: u8,
    /// The deal that the rest is about.
    pub deal: u32,
    pub is_ready: bool,
    pub wanted_chunks: Vec<u16>,
    pub ending: Option<Ending>,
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

/// Letters, digits and plain punctuation only, so that a name cannot reorder or hide other text.
pub fn tidy_name(name: &str) -> String {
    let is_plain = |letter: &char| letter.is_alphanumeric() || letter.is_ascii_graphic() || *letter == ' ';
    name.trim_start().chars().filter(is_plain).take(LONGEST_NAME_LETTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_changed_or_missing_byte_drops_the_datagram() {
        let datagram = seal(&Packet::Chunk { deal: 1, index: 2, bytes: vec![7; 40] }, 99);
        assert!(matches!(open(&datagram), Some((99, Packet::Chunk { index: 2, .. }))));
        for at in 0..datagram.len() {
            let mut changed = datagram.clone();
            changed[at] ^= 0x10;
            assert!(open(&changed).is_none() && open(&datagram[..at]).is_none(), "byte {at}");
        }
    }

    #[test]
    fn an_oversized_datagram_is_dropped_and_a_full_table_is_not_one() {
        assert!(open(&seal(&Packet::Chunk { deal: 0, index: 0, bytes: vec![0; 1300] }, 1)).is_none());
        let member = Member { name: "𝐀".repeat(LONGEST_NAME_LETTERS), ..Member::default() };
        let table = Table { members: vec![member; 8], ..Table::default() };
        assert!(open(&seal(&Packet::Table { table, you: 0, sent_ms: u32::MAX }, 1)).is_some());
    }

    #[test]
    fn a_name_is_short_and_plain() {
        assert_eq!(tidy_name("  João\n\u{202e}{ $x } and so on"), "João{ $x } a");
    }
}
