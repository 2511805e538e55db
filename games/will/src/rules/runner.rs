//! Will among a level's minions. The proof plays these same rules.

use kit::{Controls, Input};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::{Level, between};
use super::pieces::{Minion, MinionKind};
use super::will::{Fist, Will};

/// Between the middles of Will and a minion, which is well inside both pictures.
pub const HURT_PIXELS: f32 = 14.0;
/// From higher up, a punch passes over a sleeper.
const SLEEPER_PIXELS: f32 = 40.0;
/// Between their middles, from the end of his fist to the minion's edge.
const FIST_REACH_PIXELS: f32 = 72.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    /// Since the music began.
    pub tick: u32,
    pub will: Will,
    pub controls: Controls,
    /// For each of the level's minions.
    pub beaten: Vec<bool>,
    pub is_defeated: bool,
}

impl MinionKind {
    /// From and to what height over its platform it hurts.
    fn hurts(self) -> (f32, f32) {
        match self {
            MinionKind::Spiky => (0.0, 18.0),
            MinionKind::Flyer => (34.0, 80.0),
            // Its dream rises over it, higher than a jump.
            MinionKind::Sleepy => (0.0, 145.0),
        }
    }
}

impl Runner {
    pub fn new(level: &Level) -> Self {
        let (will, beaten) = (Will::new(level), vec![false; level.minions.len()]);
        Self { tick: 0, will, controls: Controls::default(), beaten, is_defeated: false }
    }

    pub fn is_over(&self, level: &Level) -> bool {
        self.is_defeated || self.will.x >= level.finish_x()
    }

    pub fn step(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        self.controls.update(input);
        let camera = (level.x_at_tick(self.tick), level.x_at_tick(self.tick + 1));
        self.tick += 1;
        self.will.step(level, self.controls, camera, events);
        if input.unhurt && self.will.is_held_up() {
            self.will.lift_out(level, camera.1);
        }
        self.punch(level, events);
        if !input.unhurt && (self.will.is_lost(camera.1) || self.touches_a_minion(level)) {
            self.is_defeated = true;
            events.push(Event::Defeated);
        }
    }

    /// One punch beats one sleeper.
    fn punch(&mut self, level: &Level, events: &mut Vec<Event>) {
        let Fist::Out { age, has_hit: false } = self.will.fist else { return };
        let is_asleep = |(_, minion): &(usize, &Minion)| {
            minion.kind == MinionKind::Sleepy && self.will.y - minion.ground < SLEEPER_PIXELS
        };
        let sleeper = self.standing_near(level, FIST_REACH_PIXELS).find(is_asleep);
        if let Some((index, _)) = sleeper {
            self.beaten[index] = true;
            self.will.fist = Fist::Out { age, has_hit: true };
            events.push(Event::Beat(index));
        }
    }

    fn touches_a_minion(&self, level: &Level) -> bool {
        self.standing_near(level, HURT_PIXELS)
            .any(|(_, minion)| (minion.x - self.will.x).abs() < minion.hurt_pixels)
    }

    /// The unbeaten minions at his height, from just behind him to `ahead`.
    fn standing_near<'a>(&self, level: &'a Level, ahead: f32) -> impl Iterator<Item = (usize, &'a Minion)> {
        between(&level.minions, |minion| minion.x, self.will.x - HURT_PIXELS, self.will.x + ahead).filter(
            |(index, minion)| {
                let ((low, high), feet) = (minion.kind.hurts(), self.will.y - minion.ground);
                !self.beaten[*index] && feet < high && feet + self.will.height() > low
            },
        )
    }
}
