//! What the room server and its players share: codes, links and messages. It opens no socket and knows no game.
//! Internal to Fliperama; `docs/development/server.md` describes the protocol.

mod code;
mod link;
mod message;

pub use code::Code;
pub use link::{Link, NotALink, Server};
pub use message::{
    FromServer, HOST, HOST_RETURN_SECONDS, LARGEST_MESSAGE_BYTES, LARGEST_PAYLOAD_BYTES, MOST_PEERS, Peer,
    Reason, ToServer, VERSION,
};
