//! Matches between machines: the lobby, ggrs's rollback, watching and races, over UDP or through a room on a
//! server. It has no screens and opens no socket. Internal to Fliperama; `docs/development/online.md` describes
//! the protocol.

mod deal;
mod destination;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod guest;
mod heard_sounds;
mod host;
mod hosting;
mod line;
mod parcel;
mod party;
mod playable;
mod referee;
mod rollback;
mod room_line;
mod round;
mod table;
#[cfg(test)]
mod tests;
mod transport;
mod vetting;
mod visitor;
mod watching;
mod wire;

pub use deal::Seat;
pub use destination::{Destination, Venue};
pub use guest::Patience;
pub use line::Invitation;
pub use party::{Identity, News, Party, Trouble};
pub use playable::Playable;
pub use rollback::Rollback;
pub use room::{Code, Link, Server};
pub use round::{Race, Round};
pub use table::{HOST, LONGEST_NAME_LETTERS, MOST_MEMBERS, Member, RaceProgress, Table, Wishes, tidy_name};
pub use transport::{
    Announcement, Arrival, DEFAULT_PORT, Failure, LARGEST_DATAGRAM_BYTES, Nearby, Network, Route, Search,
    Transport, WebSocket,
};
pub use watching::Watching;
