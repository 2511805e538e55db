//! What the generator is told besides the song: a difficulty, or a story level's hints.

use serde::{Deserialize, Serialize};

use super::{BEAT_PIXELS, Level, Stretch};
use crate::controls::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Forest,
    #[default]
    Limbo,
    Rock,
    Jurassic,
    Edo,
    Factory,
    Future,
    Lair,
}

impl Scenery {
    pub const ALL: [Self; 8] = [
        Self::Forest,
        Self::Limbo,
        Self::Rock,
        Self::Jurassic,
        Self::Edo,
        Self::Factory,
        Self::Future,
        Self::Lair,
    ];

    pub fn id(self) -> &'static str {
        ["forest", "limbo", "rock", "jurassic", "edo", "factory", "future", "lair"][self as usize]
    }

    /// The General MIDI program of its pickups: ocarina birds, crystal orbs, steel-drum cans, marimba
    /// bones, music-box flowers, glockenspiel gears, chip-wave chips and celesta alarm clocks.
    pub fn pickup_program(self) -> u8 {
        [79, 98, 114, 12, 10, 9, 82, 8][self as usize]
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Run,
    /// A run that opens with a portal to another place.
    Arrival,
    /// Sloth plays, in this phase of the duel from 1, and Will listens.
    Call(u8),
    Answer(u8),
    /// Sloth is found, and flees.
    Chase,
    /// Sloth falls, if his meter is drained.
    Finale,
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
