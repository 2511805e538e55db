//! A MIDI file as the generator hears it: its pulse, its voices, and the parts that it is played in.

mod beat;
mod excerpt;
mod fingerprint;
mod melody;
mod pulse;
mod reading;
mod sections;
mod title;
mod tracking;

pub use beat::Beat;
pub use excerpt::{Excerpt, click, click_part};
pub use melody::Tone;
pub use reading::{EXTENSIONS, Song};
pub use title::{names_a_voice, or_untitled};
