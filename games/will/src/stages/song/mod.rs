//! A MIDI file or a recording as the generator hears it: its pulse, its voices, and the parts that it is played in.

mod beat;
mod excerpt;
mod fingerprint;
mod melody;
mod music;
mod pulse;
mod reading;
mod recorded;
mod sections;
mod title;
mod tracking;
mod transcript;

pub use beat::Beat;
pub use excerpt::{Excerpt, click, click_part};
pub use melody::Tone;
pub use music::Music;
pub use reading::Song;
pub use recorded::{Correction, Recorded};
pub use title::{drawable, names_a_song, names_a_voice, or_untitled};
