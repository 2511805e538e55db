//! One try at a level: Will's run, how it is judged, and what that earns.

use std::ops::Range;

use kit::Input;
use serde::{Deserialize, Serialize};

use super::collection::Collection;
use super::event::Event;
use super::grade::MEANT_TICKS;
use super::judge::Judge;
use super::level::{BEAT_PIXELS, COUNT_IN_BEATS, Level};
use super::runner::Runner;
use super::streak::{LAYERS, Streak};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub runner: Runner,
    pub judge: Judge,
    pub collection: Collection,
    /// The player's part of the level. Outside it, Will runs by himself.
    pub span: Range<f32>,
}

impl Attempt {
    /// It stands a count-in before `span`.
    pub fn new(level: &Level, span: Range<f32>) -> Self {
        let (runner, judge, collection) = (Runner::new(level), Judge::new(level), Collection::new(level));
        let start_tick = level.tick_at(span.start - COUNT_IN_BEATS as f32 * BEAT_PIXELS);
        let mut attempt = Self { runner, judge, collection, span };
        while attempt.runner.tick < start_tick && !attempt.runner.is_over(level) {
            attempt.step(level, Input::IDLE, &mut Vec::new());
        }
        attempt
    }

    pub fn step(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        let tick = self.runner.tick;
        self.runner.step(level, self.with_help(level, input), events);
        self.judge.hear(level, self.runner.controls, tick, events);
        if tick.saturating_add(MEANT_TICKS) < level.tick_at(self.span.start) {
            self.judge.streak = Streak::default();
        }
        self.collection.step(level, &self.runner, &self.judge, events);
    }

    /// The moves outside the span are made for the player, whose own presses count from just before it.
    fn with_help(&self, level: &Level, input: Input) -> Input {
        let tick = self.runner.tick;
        let is_heard = tick.saturating_add(MEANT_TICKS) >= level.tick_at(self.span.start)
            && tick < level.tick_at(self.span.end);
        let own = if is_heard { input } else { Input { buttons: 0, ..input } };
        let given = level.held_at(tick).filter(|press| !self.span.contains(&press.x));
        given.map_or(own, |press| own.with(press.action.button()))
    }

    /// A beat past the span, so that its last move has been judged.
    pub fn is_through(&self, level: &Level) -> bool {
        self.runner.will.x >= (self.span.end + BEAT_PIXELS).min(level.finish_x())
    }

    /// The indices of the route's moves that are the player's.
    pub fn moves(&self, level: &Level) -> Range<usize> {
        let index_of = |x: f32| level.route.partition_point(|press| press.x < x);
        index_of(self.span.start)..index_of(self.span.end)
    }

    /// How many of the span's pickups are taken, and how many it has.
    pub fn haul(&self, level: &Level) -> (usize, usize) {
        let index_of = |x: f32| level.pickups.partition_point(|pickup| pickup.x < x);
        let pickups = index_of(self.span.start)..index_of(self.span.end);
        (self.collection.taken_among(pickups.clone()), pickups.len())
    }

    /// How many ticks after its beat each of the player's moves was made.
    pub fn offsets(&self, level: &Level) -> Vec<i8> {
        let starts = self.judge.starts.get(self.moves(level)).unwrap_or_default();
        starts.iter().flatten().filter_map(|start| start.offset).collect()
    }

    pub fn is_possible(&self, level: &Level) -> bool {
        self.judge.is_possible(level)
            && self.judge.streak.layers <= LAYERS
            && self.collection.fates.len() == level.pickups.len()
            && self.runner.beaten.len() == level.minions.len()
    }
}
