//! What can be heard in a recording: its beats, bars and sections, its sounds and their leading line.
//! `spectrum` measures the samples as they come; the rest works on those measures once the song has ended.

mod bars;
mod beats;
mod curve;
mod downmix;
mod findings;
mod grid;
mod harmony;
mod lead;
mod listener;
mod pulses;
mod sections;
mod sounds;
mod spectrum;
mod tapping;
mod tempo;

pub use findings::{Analysis, Chord, Section, Sound};
pub use grid::Grid;
pub(crate) use listener::Listener;
