//! A level as it is played: its ground, minions and pickups, in time with its music.

use std::sync::Arc;

use audio::Score;
use kit::{Input, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::controls::Move;

pub const BEAT_PIXELS: f32 = 200.0;
pub const COLUMN_PIXELS: f32 = 20.0;
pub const COLUMNS_A_BEAT: usize = 10;
pub const COUNT_IN_BEATS: usize = 4;
/// A move this far off still takes every pickup.
pub const PERFECT_TICKS: i32 = kit::ticks(0.05) as i32;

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

/// Places are in pixels: x from the start, and heights up from the floor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub music: Arc<Score>,
    /// The second of each beat. Beat `n` is at `n * BEAT_PIXELS`, and the last is the finish.
    pub beats: Vec<f64>,
    /// The height of each column's top; `None` is a pit.
    pub columns: Vec<Option<i16>>,
    pub minions: Vec<Minion>,
    pub pickups: Vec<Pickup>,
    /// A way through that takes every pickup.
    pub route: Vec<Press>,
    /// Never empty.
    pub stretches: Vec<Stretch>,
    /// The seconds of the notes that Sloth plays; empty outside the duel.
    pub calls: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Minion {
    pub kind: MinionKind,
    pub x: f32,
    /// The height of the platform that it guards.
    pub ground: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MinionKind {
    /// Invincible: jump over it.
    Spiky,
    /// Invincible: slide under it.
    Flyer,
    /// Punch it.
    Sleepy,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub x: f32,
    pub y: f32,
    /// The second of the music at which it sounds.
    pub at: f64,
    pub pitch: u8,
}

/// One action of the route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Press {
    pub action: Move,
    pub beat: usize,
    /// The share of that beat that it waits for, with a syncopated note.
    #[serde(default)]
    pub lag: f32,
    pub tick: u32,
    pub held_ticks: u32,
}

/// From `x` to the next stretch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub x: f32,
    pub scenery: Scenery,
    pub role: Role,
}

impl Press {
    pub fn x(&self) -> f32 {
        (self.beat as f32 + self.lag) * BEAT_PIXELS
    }

    pub fn is_held_at(&self, tick: u32) -> bool {
        (self.tick..self.tick + self.held_ticks).contains(&tick)
    }
}

impl Level {
    pub fn bare(music: Arc<Score>, beats: Vec<f64>) -> Self {
        let (columns, minions, pickups, route, stretches, calls) = Default::default();
        Self { music, beats, columns, minions, pickups, route, stretches, calls }
    }

    /// Where the camera holds Will at a second of the music. It goes on evenly past both ends.
    pub fn x_at(&self, second: f64) -> f32 {
        let beat = self.beats.partition_point(|at| *at <= second).clamp(1, self.beats.len() - 1) - 1;
        let share = (second - self.beats[beat]) / (self.beats[beat + 1] - self.beats[beat]);
        ((beat as f64 + share) * f64::from(BEAT_PIXELS)) as f32
    }

    pub fn x_at_tick(&self, tick: u32) -> f32 {
        self.x_at(second_of(tick))
    }

    pub fn second_at(&self, x: f32) -> f64 {
        let beats = f64::from(x / BEAT_PIXELS);
        let beat = (beats as usize).min(self.beats.len() - 2);
        self.beats[beat] + (beats - beat as f64) * (self.beats[beat + 1] - self.beats[beat])
    }

    pub fn finish_x(&self) -> f32 {
        (self.beats.len() - 1) as f32 * BEAT_PIXELS
    }

    pub fn seconds(&self) -> f64 {
        self.beats[self.beats.len() - 1]
    }

    /// The top of the column at `x`; `None` over a pit. The first and last columns go on for ever.
    pub fn top_at(&self, x: f32) -> Option<f32> {
        self.columns[((x / COLUMN_PIXELS) as usize).min(self.columns.len() - 1)].map(f32::from)
    }

    pub fn stretch_index(&self, x: f32) -> usize {
        self.stretches.partition_point(|stretch| stretch.x <= x).saturating_sub(1)
    }

    pub fn stretch_at(&self, x: f32) -> Stretch {
        self.stretches[self.stretch_index(x)]
    }

    /// The beats before anything is asked of Will: a story level's first stretch, or a song's count-in.
    pub fn lead_in_beats(&self) -> usize {
        self.stretches.get(1).map_or(COUNT_IN_BEATS, |second| (second.x / BEAT_PIXELS) as usize)
    }

    /// Whether one read from a save can be played.
    pub fn is_possible(&self) -> bool {
        self.beats.len() >= 2 && !self.columns.is_empty() && !self.stretches.is_empty()
    }

    pub fn is_duel(&self) -> bool {
        !self.calls.is_empty()
    }

    /// What the route holds in the step that starts at `tick`.
    pub fn route_input(&self, tick: u32) -> Input {
        let begun = &self.route[..self.route.partition_point(|press| press.tick <= tick)];
        let held = begun.last().filter(|press| press.is_held_at(tick));
        held.map_or(Input::IDLE, |press| Input::IDLE.with(press.action.button()))
    }
}

pub fn second_of(tick: u32) -> f64 {
    f64::from(tick) / f64::from(TICKS_PER_SECOND)
}

pub fn tick_of(second: f64) -> u32 {
    (second * f64::from(TICKS_PER_SECOND)).round() as u32
}

/// The part of a list, which is in the order of `x_of`, that lies between two places; with its indices.
pub fn between<T>(items: &[T], x_of: fn(&T) -> f32, from: f32, to: f32) -> impl Iterator<Item = (usize, &T)> {
    let first = items.partition_point(|item| x_of(item) < from);
    (first..).zip(&items[first..]).take_while(move |(_, item)| x_of(item) <= to)
}
