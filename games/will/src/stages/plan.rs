//! What the generator is told besides the song: a difficulty, or a story level's hints.

use serde::{Deserialize, Serialize};

use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Level, Role, Scenery, Stretch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// From its start to the next passage's.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    /// A second of the song; `None` is the level's start.
    pub from: Option<f64>,
    pub scenery: Scenery,
    pub role: Role,
    /// The moves that it may ask for. It opens with the last of them, so as to teach it.
    pub moves: &'static [Move],
    /// How many of every sixteen beats ask for a move, where the music has notes for them.
    pub effort: usize,
}

impl Passage {
    pub(super) fn stretch(&self, level: &Level, delay: f64) -> Stretch {
        let x = self.from.map_or(0.0, |from| (level.x_at(from + delay) / BEAT_PIXELS).round() * BEAT_PIXELS);
        Stretch { x, scenery: self.scenery, role: self.role }
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub passages: Vec<Passage>,
    /// Whether a move 100 ms off must be survived.
    pub is_lenient: bool,
    /// Whether a move may follow the melody off the beat.
    pub syncopates: bool,
    /// At most this share of the places where the music bears a move get one, which thins a sparse song.
    pub notes_percent: usize,
    /// Whether a beat through which a note is only held may get a move.
    pub fills_held_notes: bool,
    /// See [`Level::calls`].
    pub calls: Vec<f64>,
}

impl Plan {
    pub fn for_song(difficulty: Difficulty, scenery: Scenery) -> Self {
        let effort = [5, 9, 13][difficulty as usize];
        Self {
            passages: vec![Passage { from: None, scenery, role: Role::Run, moves: &Move::ALL, effort }],
            is_lenient: difficulty == Difficulty::Easy,
            syncopates: difficulty == Difficulty::Hard,
            notes_percent: [50, 75, 100][difficulty as usize],
            fills_held_notes: difficulty == Difficulty::Hard,
            calls: Vec::new(),
        }
    }
}
