//! The pickups of one try. Each comes to Will as he passes it, if the move that it belongs to has earned it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::judge::Judge;
use super::level::Level;
use super::pieces::Pickup;
use super::runner::Runner;
use super::will::WIDTH_PIXELS;

const REACH_PIXELS: f32 = WIDTH_PIXELS / 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Waiting,
    /// Still waiting, with its note already played.
    Trusted,
    Taken,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// For each of the level's pickups.
    pub fates: Vec<Fate>,
    /// The pickups before this one are taken or lost.
    next: usize,
}

impl Pickup {
    /// `None` until its moment is judged.
    pub fn is_earned(&self, judge: &Judge) -> Option<bool> {
        judge.of(self.earned_by).map(|judgement| judgement.grade >= self.needs)
    }
}

impl Collection {
    pub fn new(level: &Level) -> Self {
        Self { fates: vec![Fate::Waiting; level.pickups.len()], next: 0 }
    }

    pub fn taken_among(&self, pickups: Range<usize>) -> usize {
        self.fates.get(pickups).unwrap_or_default().iter().filter(|fate| **fate == Fate::Taken).count()
    }

    pub fn step(&mut self, level: &Level, runner: &Runner, judge: &Judge, events: &mut Vec<Event>) {
        let is_steady = !judge.is_off_balance(runner.tick) && !runner.will.is_held_up();
        let ahead = level.pickups.iter().zip(&mut self.fates).enumerate().skip(self.next);
        for (index, (pickup, fate)) in ahead.take_while(|(_, (at, _))| at.x <= runner.will.x + REACH_PIXELS) {
            let before = *fate;
            *fate = match (before, pickup.is_earned(judge)) {
                (Fate::Taken | Fate::Lost, _) => continue,
                (_, Some(true)) if is_steady => Fate::Taken,
                (_, Some(_)) => Fate::Lost,
                // A note on a move's own beat would trail the music if it waited for the press.
                (_, None) if judge.streak.length > 0 => Fate::Trusted,
                (_, None) => continue,
            };
            events.extend((before == Fate::Waiting && *fate != Fate::Lost).then_some(Event::Sounded(index)));
            events.extend((*fate == Fate::Taken).then_some(Event::Took(index)));
        }
        while matches!(self.fates.get(self.next), Some(Fate::Taken | Fate::Lost)) {
            self.next += 1;
        }
    }
}
