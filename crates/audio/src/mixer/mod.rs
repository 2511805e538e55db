//! The mixer, which lives in the device's callback, and the remote that the game holds.

mod band;
mod chorus;
mod clips;
mod command;
mod deck;
mod hush;
mod limiter;
mod mixing;
mod playhead;
mod relay;
mod remote;
mod reverb;
mod sequencer;
mod song;

pub use self::command::ExtraNote;
pub use self::hush::Hush;
pub use self::mixing::{Mixer, connect};
pub use self::relay::{FarMixer, Relay};
pub use self::remote::Remote;
#[cfg(any(test, feature = "review"))]
pub(crate) use self::song::Song;
