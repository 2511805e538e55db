//! One try at a level: Will among its minions and pickups. The proof plays these same rules.

use kit::{Controls, Input};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::{Level, Minion, MinionKind, between};
use super::will::{Fist, Footing, STEP_PIXELS, WIDTH_PIXELS, Will};

/// Between the middles of Will and a minion; both are hurt well inside their pictures.
const HURT_PIXELS: f32 = 14.0;
/// Between their middles, from the end of his fist to the minion's edge.
const FIST_REACH_PIXELS: f32 = 72.0;
const PICKUP_RADIUS_PIXELS: f32 = 12.0;
/// He takes what is within his width ahead, and a little further behind, where his cape flies.
const REACH_AHEAD_PIXELS: f32 = WIDTH_PIXELS / 2.0;
const REACH_BEHIND_PIXELS: f32 = REACH_AHEAD_PIXELS + PICKUP_RADIUS_PIXELS / 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    /// Since the music began.
    pub tick: u32,
    pub will: Will,
    pub controls: Controls,
    /// For each of the level's pickups and minions.
    pub taken: Vec<bool>,
    pub beaten: Vec<bool>,
    pub is_defeated: bool,
    /// The pickups before this one are behind him.
    next_pickup: usize,
}

impl MinionKind {
    /// From and to what height over its platform it hurts.
    fn hurts(self) -> (f32, f32) {
        match self {
            MinionKind::Spiky => (0.0, 18.0),
            MinionKind::Flyer => (34.0, 80.0),
            MinionKind::Sleepy => (0.0, 40.0),
        }
    }
}

impl Runner {
    pub fn new(level: &Level) -> Self {
        Self {
            tick: 0,
            will: Will::new(level),
            controls: Controls::default(),
            taken: vec![false; level.pickups.len()],
            beaten: vec![false; level.minions.len()],
            is_defeated: false,
            next_pickup: 0,
        }
    }

    pub fn is_over(&self, level: &Level) -> bool {
        self.is_defeated || self.will.x >= level.finish_x()
    }

    pub fn taken_count(&self) -> usize {
        self.taken.iter().filter(|taken| **taken).count()
    }

    pub fn step(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        self.controls.update(input);
        let camera = (level.x_at_tick(self.tick), level.x_at_tick(self.tick + 1));
        self.tick += 1;
        self.will.step(level, self.controls, camera, events);
        if input.unhurt && matches!(self.will.footing, Footing::Pit { .. }) {
            self.will.bounce(level, camera.1);
        }
        self.take_pickups(level, events);
        self.punch(level, events);
        if !input.unhurt && (self.will.is_lost() || self.touches_a_minion(level)) {
            self.is_defeated = true;
            events.push(Event::Defeated);
        }
    }

    fn take_pickups(&mut self, level: &Level, events: &mut Vec<Event>) {
        let will = self.will;
        let reach = will.y - PICKUP_RADIUS_PIXELS..=will.y + will.height() + PICKUP_RADIUS_PIXELS;
        let ahead = level.pickups.iter().enumerate().skip(self.next_pickup);
        for (index, pickup) in ahead.take_while(|(_, pickup)| pickup.x <= will.x + REACH_AHEAD_PIXELS) {
            if pickup.x < will.x - REACH_BEHIND_PIXELS {
                self.next_pickup = index + 1;
                events.extend((!self.taken[index]).then_some(Event::Missed(index)));
            } else if !self.taken[index] && reach.contains(&pickup.y) {
                self.taken[index] = true;
                events.push(Event::Took(index));
            }
        }
    }

    fn punch(&mut self, level: &Level, events: &mut Vec<Event>) {
        let Fist::Out { age, .. } = self.will.fist else { return };
        let x = self.will.x;
        for (index, minion) in
            between(&level.minions, |minion| minion.x, x - HURT_PIXELS, x + FIST_REACH_PIXELS)
        {
            if minion.kind == MinionKind::Sleepy && !self.beaten[index] && self.is_level_with(minion) {
                self.beaten[index] = true;
                self.will.fist = Fist::Out { age, has_hit: true };
                events.push(Event::Beat(index));
            }
        }
    }

    fn touches_a_minion(&self, level: &Level) -> bool {
        between(&level.minions, |minion| minion.x, self.will.x - HURT_PIXELS, self.will.x + HURT_PIXELS)
            .any(|(index, minion)| !self.beaten[index] && self.is_level_with(minion))
    }

    /// Below a platform's top he is in front of it, and of its minions.
    fn is_level_with(&self, minion: &Minion) -> bool {
        let ((low, high), feet) = (minion.kind.hurts(), self.will.y - minion.ground);
        feet >= -STEP_PIXELS && feet < high && feet + self.will.height() > low
    }
}
