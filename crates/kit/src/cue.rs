//! What a run wants heard and felt, as data.

use std::sync::Arc;

use audio::{ExtraNote, Score};

use crate::gfx::WIDTH;
use crate::recording::Recording;

/// How far to one side a sound at the canvas's edge is placed, of 1.
const WIDEST_PAN: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(Sound),
    Rumble {
        seat: usize,
        strength: f32,
        ticks: u32,
    },
    /// A note on the timeline of locked music. The shell queues these ahead from a clone stepped
    /// forward, and cuts short those that the real run then does not give.
    Note {
        id: u32,
        note: ExtraNote,
    },
}

/// An effect from the game's `sounds.toml`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    pub gain: f32,
    pub pan: f32,
    pub pitch: f32,
}

impl Sound {
    /// Places it in stereo by its `x` on the canvas.
    pub fn at(&mut self, x: f32) -> &mut Self {
        self.pan = (x / WIDTH as f32 * 2.0 - 1.0).clamp(-1.0, 1.0) * WIDEST_PAN;
        self
    }

    pub fn gain(&mut self, gain: f32) -> &mut Self {
        self.gain = gain;
        self
    }

    pub fn semitones(&mut self, semitones: f32) -> &mut Self {
        self.pitch = libm::exp2f(semitones / 12.0);
        self
    }
}

/// The cues of one tick.
#[derive(Clone, Debug, Default)]
pub struct Cues(Vec<Cue>);

impl Cues {
    pub fn sound(&mut self, name: &'static str) -> &mut Sound {
        self.0.push(Cue::Sound(Sound { name, gain: 1.0, pan: 0.0, pitch: 1.0 }));
        match self.0.last_mut() {
            Some(Cue::Sound(sound)) => sound,
            _ => unreachable!("a sound was just pushed"),
        }
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&mut self, seat: usize, strength: f32, ticks: u32) {
        self.0.push(Cue::Rumble { seat, strength, ticks });
    }

    pub fn note(&mut self, id: u32, note: ExtraNote) {
        self.0.push(Cue::Note { id, note });
    }

    pub fn has_sound(&self, name: &str) -> bool {
        self.0.iter().any(|cue| matches!(cue, Cue::Sound(sound) if sound.name == name))
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.drain(..)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// The music that should be playing. A change of piece starts the new one.
#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    pub piece: Piece,
    pub pace: Pace,
}

impl Playhead {
    pub const fn looping(name: &'static str) -> Self {
        Self { piece: Piece::Named(name), pace: Pace::Looping { speed: 1.0 } }
    }

    pub const fn once(name: &'static str) -> Self {
        Self { piece: Piece::Named(name), pace: Pace::Once }
    }
}

#[derive(Clone, Debug)]
pub enum Piece {
    /// `music/NAME.mid` in the game's assets.
    Named(&'static str),
    Song(Arc<Score>),
    /// The score has the beats, and the notes that are played over the recording or by the SoundFont.
    Recorded(Arc<Score>, Arc<Recording>),
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Piece::Named(one), Piece::Named(other)) => one == other,
            (Piece::Song(one), Piece::Song(other)) => Arc::ptr_eq(one, other),
            (Piece::Recorded(one, _), Piece::Recorded(other, _)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Runs freely; `speed` changes the tempo and not the pitch.
    Looping {
        speed: f32,
    },
    Once,
    /// The run stands at this second of the piece, and its ticks are paced by the audio clock.
    Locked {
        seconds: f64,
    },
}
