//! A level as it is played: its ground, minions and pickups, in time with its music.

use std::sync::Arc;

use audio::{Hush, Score};
use kit::{Input, Piece, Recording, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use super::pieces::{Minion, Pickup, Press, Role, Stretch};
use super::streak::LAYERS;

pub const BEAT_PIXELS: f32 = 200.0;
pub const COLUMN_PIXELS: f32 = 20.0;
pub const COLUMNS_A_BEAT: usize = 10;
pub const COUNT_IN_BEATS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub music: Arc<Score>,
    /// What is heard with it or in its place, if that comes from a player's file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recording: Option<Arc<Recording>>,
    /// What is held back of it, for each number of layers that the streak has built.
    pub hushes: [Hush; LAYERS + 1],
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
    /// The seconds of the notes of the calls.
    pub calls: Vec<f64>,
    /// In a duel, how many slips Will may make.
    pub allowed_slips: usize,
}

/// A call, and the answer that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exchange {
    pub call_x: f32,
    pub answer_x: f32,
}

impl Exchange {
    pub fn pixels(self) -> f32 {
        self.answer_x - self.call_x
    }
}

impl Level {
    pub fn bare(music: Arc<Score>, beats: Vec<f64>) -> Self {
        let (columns, minions, pickups, route, stretches, calls, hushes) = Default::default();
        Self {
            music,
            recording: None,
            hushes,
            beats,
            columns,
            minions,
            pickups,
            route,
            stretches,
            calls,
            allowed_slips: 0,
        }
    }

    pub fn piece(&self) -> Piece {
        match &self.recording {
            Some(recording) => Piece::Recorded(self.music.clone(), recording.clone()),
            None => Piece::Song(self.music.clone()),
        }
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

    pub fn tick_at(&self, x: f32) -> u32 {
        tick_of(self.second_at(x))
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

    /// The beats before anything is asked of Will: the level's first stretch.
    pub fn lead_in_beats(&self) -> usize {
        self.stretches.get(1).map_or(COUNT_IN_BEATS, |second| (second.x / BEAT_PIXELS) as usize)
    }

    /// Whether one read from a save can be played.
    pub fn is_possible(&self) -> bool {
        self.beats.len() >= 2 && !self.columns.is_empty() && !self.stretches.is_empty()
    }

    pub fn is_duel(&self) -> bool {
        self.stretches.last().is_some_and(|last| last.role == Role::Finale)
    }

    /// Where each section starts, for practice. A call is never parted from its answer.
    pub fn sections(&self) -> impl Iterator<Item = f32> {
        let opens = |role| matches!(role, Role::Run | Role::Call(_) | Role::Chase);
        self.stretches.iter().filter(move |stretch| opens(stretch.role)).map(|stretch| stretch.x)
    }

    pub fn exchange_at(&self, x: f32) -> Option<Exchange> {
        let index = self.stretch_index(x);
        let call = match self.stretches[index].role {
            Role::Call(_) => index,
            Role::Answer(_) => index.checked_sub(1)?,
            _ => return None,
        };
        Some(Exchange { call_x: self.stretches[call].x, answer_x: self.stretches.get(call + 1)?.x })
    }

    /// The index of the last move whose mark is not past `x`.
    pub fn move_at(&self, x: f32) -> Option<usize> {
        self.route.partition_point(|press| press.x <= x).checked_sub(1)
    }

    /// The move that the route holds in the step that starts at `tick`.
    pub fn held_at(&self, tick: u32) -> Option<&Press> {
        let begun = &self.route[..self.route.partition_point(|press| press.tick <= tick)];
        begun.last().filter(|press| press.is_held_at(tick))
    }

    pub fn route_input(&self, tick: u32) -> Input {
        self.held_at(tick).map_or(Input::IDLE, |press| Input::IDLE.with(press.action.button()))
    }
}

pub fn second_of(tick: u32) -> f64 {
    f64::from(tick) / f64::from(TICKS_PER_SECOND)
}

fn tick_of(second: f64) -> u32 {
    (second * f64::from(TICKS_PER_SECOND)).round() as u32
}

/// The part of a list, which is in the order of `x_of`, that lies between two places; with its indices.
pub fn between<T>(items: &[T], x_of: fn(&T) -> f32, from: f32, to: f32) -> impl Iterator<Item = (usize, &T)> {
    let first = items.partition_point(|item| x_of(item) < from);
    (first..).zip(&items[first..]).take_while(move |(_, item)| x_of(item) <= to)
}
