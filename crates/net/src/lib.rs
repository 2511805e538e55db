//! Matches between machines: a small lobby, and ggrs's rollback relayed through the host. It has no screens
//! and opens no socket. Internal to Fliperama; `docs/development/online.md` describes the protocol.

mod guest;
mod heard_sounds;
mod host;
mod link;
mod mail;
mod party;
mod playable;
mod rollback;
#[cfg(test)]
mod tests;
mod transport;
mod wire;

pub use party::{GameFacts, News, Party};
pub use playable::Playable;
pub use rollback::Rollback;
pub use transport::{DEFAULT_PORT, Network, Transport};
pub use wire::{LONGEST_NAME_LETTERS, Member, tidy_name};
