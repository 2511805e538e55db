//! What travels between a player and the server, one to a binary WebSocket message.

use serde::{Deserialize, Serialize};

use crate::code::Code;

/// Goes up when a message changes. `Enter`, `Closed` and `OtherVersion` keep their place and form for ever.
pub const VERSION: u16 = 1;

/// A connection's number in its room. It is never given twice, so a guest who comes back has a new one.
pub type Peer = u32;
pub const HOST: Peer = 0;
/// In one room, with the host and those who watch.
pub const MOST_PEERS: usize = 16;

pub const LARGEST_PAYLOAD_BYTES: usize = 2048;
pub const LARGEST_MESSAGE_BYTES: usize = LARGEST_PAYLOAD_BYTES + 16;

/// How long a room waits for a host whose connection broke, as a phone's does while its owner sends the link.
pub const HOST_RETURN_SECONDS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer<'a> {
    /// Comes first, and once. A host that comes back to its room brings the key that it was given.
    Enter { version: u16, host_key: Option<u64> },
    /// Arrives in order, but is dropped if that peer has left or is far behind with its reading.
    Send { to: Peer, payload: &'a [u8] },
    /// From the host alone: closes a guest's connection.
    Remove(Peer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromServer<'a> {
    /// Comes last, and may be all that comes.
    Closed(Reason),
    /// The answer to `Enter`. Only the host is given a key.
    Entered {
        code: Code,
        you: Peer,
        host_key: Option<u64>,
    },
    Received {
        from: Peer,
        payload: &'a [u8],
    },
    /// That connection has ended. If it was the host's, the room waits `HOST_RETURN_SECONDS` for it.
    Left(Peer),
}

/// Why the server ended a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    OtherVersion,
    /// The code is wrong, or its room has closed.
    NoSuchRoom,
    RoomFull,
    ServerFull,
    /// This address has too many rooms or connections.
    TooMany,
    /// This address has tried too many wrong codes or made too many connections, and must wait.
    TooOften,
    Removed,
    HostLeft,
    /// Nothing has been sent in the room for a long time.
    Idle,
    /// The player sent more than the server allows.
    Flooded,
    /// The player sent what is not a message, or too large a one.
    Junk,
    /// The player did not read what was sent to it, or did not answer.
    TooSlow,
    ShuttingDown,
}

impl<'a> ToServer<'a> {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        match postcard::take_from_bytes(bytes).ok()? {
            (Self::Send { payload, .. }, _) if payload.len() > LARGEST_PAYLOAD_BYTES => None,
            // A later version may say more.
            (enter @ Self::Enter { .. }, _) => Some(enter),
            (message, rest) => rest.is_empty().then_some(message),
        }
    }
}

impl<'a> FromServer<'a> {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_payload_fits_a_message_and_a_larger_one_is_refused() {
        let payload = [7; LARGEST_PAYLOAD_BYTES + 1];
        let largest = ToServer::Send { to: Peer::MAX, payload: &payload[1..] };
        assert!(largest.to_bytes().len() <= LARGEST_MESSAGE_BYTES);
        assert_eq!(ToServer::from_bytes(&largest.to_bytes()), Some(largest));
        assert_eq!(ToServer::from_bytes(&ToServer::Send { to: 1, payload: &payload }.to_bytes()), None);
    }

    #[test]
    fn any_two_versions_can_tell_that_they_differ() {
        assert_eq!(
            ToServer::from_bytes(&[0, 9, 0, 1, 2]),
            Some(ToServer::Enter { version: 9, host_key: None })
        );
        assert_eq!(FromServer::Closed(Reason::OtherVersion).to_bytes(), [0, 0]);
    }

    #[test]
    fn a_server_cannot_pass_other_text_for_a_code() {
        let entered = FromServer::Entered { code: Code::parse("BCDF3467").unwrap(), you: 1, host_key: None };
        let mut bytes = entered.to_bytes();
        assert_eq!(FromServer::from_bytes(&bytes), Some(entered));
        bytes[1] = 0x1b;
        assert_eq!(FromServer::from_bytes(&bytes), None);
    }
}
