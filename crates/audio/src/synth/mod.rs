//! Synthesised instruments: what each is made of, and the voice that plays one note.

mod drums;
mod guitars;
mod instrument;
mod kits;
mod modes;
mod patch;
mod piano;
mod programs;
mod string;
mod struck;
mod sustained;
mod voice;
mod wave;

pub use instrument::{Instrument, Trial};
pub use kits::Kit;
pub use patch::Patch;
pub use voice::Voice;

/// How much of full amplitude a MIDI velocity gives.
pub fn velocity_gain(velocity: u8) -> f32 {
    let share = f32::from(velocity.min(127)) / 127.0;
    share * share.sqrt()
}
