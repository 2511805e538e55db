//! What the generator is told besides the song: how much to ask for, where, and in what style.

use audio::Hush;

use super::song::{Excerpt, Tone};
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Difficulty, LAYERS, Role, Scenery, Stretch, Visibility};

/// An effort that takes every note that the hands can follow.
pub const EVERY_NOTE: usize = 32;

/// All that a level is made from.
pub struct Material {
    pub excerpt: Excerpt,
    pub melody: Vec<Tone>,
    pub plan: Plan,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub passages: Vec<Passage>,
    pub style: Style,
    /// These three are the level's fields of the same names.
    pub allowed_slips: usize,
    pub calls: Vec<f64>,
    pub hushes: [Hush; LAYERS + 1],
}

/// From its first beat to the next passage's.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub beat: usize,
    pub scenery: Scenery,
    pub role: Role,
    /// The moves that it may ask for.
    pub moves: &'static [Move],
    /// How many moves it asks for in sixteen beats, where the music has notes for them.
    pub effort: usize,
    pub visibility: Visibility,
}

impl Passage {
    pub fn new(beat: usize, scenery: Scenery, role: Role, effort: usize) -> Self {
        Self { beat, scenery, role, moves: &Move::ALL, effort, visibility: Visibility::Plain }
    }

    pub(super) fn stretch(&self) -> Stretch {
        Stretch { x: self.beat as f32 * BEAT_PIXELS, scenery: self.scenery, role: self.role }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How early or late a move may be and still be survived, where its neighbours leave room.
    pub margin_ticks: u32,
    pub off_beats: OffBeats,
    pub quick_notes: QuickNotes,
    /// Whether a leap in the melody, with room after it, is made off a drum.
    pub has_drums: bool,
    /// Whether a note's velocity counts beside its place in the bar, as it must where every sound is a note.
    pub follows_accents: bool,
    pub longest_slide_beats: f32,
    /// What becomes of a beat on which no note of the melody starts.
    pub rests: Rests,
    /// At most this share of the notes get a move, which thins a sparse song.
    pub notes_percent: usize,
}

/// Which notes between the beats may get a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OffBeats {
    None,
    /// Those that are held long enough for a slide.
    Held,
    /// Those that take the place of the next beat's note.
    Syncopated,
    /// Any, and before the beats themselves.
    Favoured,
}

/// Which notes may get a move less than a beat after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QuickNotes {
    None,
    /// Those that repeat a pitch, which become a chain of punches.
    Chains,
    Pairs,
    /// Chains, pairs and threes.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rests {
    Kept,
    /// It may get a move if the melody rests and the accompaniment plays.
    Backed,
    /// Or if the bar's only note is held through it.
    Filled,
}

impl Style {
    pub const PLAIN: Self = Self {
        margin_ticks: 7,
        off_beats: OffBeats::None,
        quick_notes: QuickNotes::None,
        has_drums: false,
        follows_accents: false,
        longest_slide_beats: 2.0,
        rests: Rests::Kept,
        notes_percent: 100,
    };

    /// This style, with all that a difficulty adds to it.
    pub fn on(self, difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { margin_ticks: 9, ..self },
            Difficulty::Normal => self,
            Difficulty::Hard => Self {
                margin_ticks: self.margin_ticks.min(7) - 1,
                off_beats: self.off_beats.max(OffBeats::Syncopated),
                ..self
            },
            Difficulty::Expert => {
                Self { margin_ticks: 5, off_beats: OffBeats::Favoured, quick_notes: QuickNotes::All, ..self }
            }
        }
    }
}
