//! What sets one skill apart from another.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
    Boss,
}

pub struct Style {
    /// Turns.
    pub thinks_every: u16,
    /// Turns before it sees the danger in someone else's Bomb.
    pub reaction: u16,
    /// Whether it reads chains, and times a run across a Bomb's lane. Others keep out of such lanes.
    pub reads_fuses: bool,
    /// Whether it kicks, sets traps, and keeps out of dead ends near an opponent.
    pub is_cunning: bool,
    /// An opponent's remote Bomb is always taken to be this many turns from exploding.
    pub remote_guess: u16,
    pub most_bombs: usize,
    /// For each thought in which an opponent is in reach.
    pub attack_percent: u32,
    /// For each thought in safety.
    pub dawdle_percent: u32,
    pub dawdle_turns: u16,
    /// The most that a whim adds to a place's worth.
    pub whim: u32,
    /// A Powerup's worth, and that of a Soft Block to bomb.
    pub greed: i32,
    pub zeal: i32,
}

const EASY: Style = Style {
    thinks_every: 12,
    reaction: 118,
    reads_fuses: false,
    is_cunning: false,
    remote_guess: 70,
    most_bombs: 1,
    attack_percent: 20,
    dawdle_percent: 14,
    dawdle_turns: 40,
    whim: 30,
    greed: 80,
    zeal: 12,
};

const NORMAL: Style = Style {
    thinks_every: 8,
    reaction: 55,
    most_bombs: 2,
    attack_percent: 50,
    dawdle_percent: 5,
    dawdle_turns: 20,
    whim: 16,
    greed: 110,
    ..EASY
};

const HARD: Style = Style {
    thinks_every: 4,
    reaction: 6,
    reads_fuses: true,
    is_cunning: true,
    remote_guess: 25,
    most_bombs: 8,
    attack_percent: 50,
    dawdle_percent: 0,
    dawdle_turns: 0,
    whim: 8,
    greed: 160,
    zeal: 14,
};

/// It is slow to see a player's Bomb, which with its rest after a trick is how it is beaten.
const BOSS: Style = Style {
    reaction: 118,
    attack_percent: 12,
    dawdle_percent: 6,
    dawdle_turns: 30,
    greed: 0,
    zeal: 0,
    ..NORMAL
};

impl Skill {
    /// Those that a battle offers.
    pub const CHOICES: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn id(self) -> &'static str {
        ["easy", "normal", "hard", "boss"][self as usize]
    }

    pub const fn style(self) -> &'static Style {
        [&EASY, &NORMAL, &HARD, &BOSS][self as usize]
    }
}
