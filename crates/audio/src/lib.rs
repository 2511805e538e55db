//! Internal to Fliperama: scores, MIDI reading, instruments, sound effects, recordings and the mixer.
//! It fills buffers and opens no device. `docs/development/sound.md` describes the formats.

mod analysis;
mod decode;
mod dsp;
mod effects;
mod midi;
mod mixer;
mod recording;
#[cfg(any(test, feature = "review"))]
pub mod review;
mod score;
mod synth;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Chord, Grid, Section, Sound};
pub use decode::decode_text;
pub use effects::{Clip, Effects, EffectsError};
pub use midi::MidiError;
pub use mixer::{ExtraNote, FarMixer, Hush, Mixer, Relay, Remote, connect};
pub use recording::{
    Answer, Chart, Cover, Cut, Disk, EXTENSIONS, Fault, Format, Heard, Job, Listing, MOST_HOURS,
    MOST_MEGABYTES, Media, Shelf, Stream, Summary, Tape, perform,
};
pub use score::{CHANNELS_A_PORT, ChannelMix, MixChange, Note, Part, Score};
