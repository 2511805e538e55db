//! The red ship that crosses behind the formation.

use std::ops::Range;

use kit::{Rng, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::geometry::{FIELD_WIDTH, Hitbox, Motion};
use crate::stages::per_second;

pub const BONUS_POINTS: [u32; 6] = [50, 100, 150, 200, 250, 300];
const FIRST_WAIT_TICKS: u32 = ticks(18.0);
const WAIT_TICKS: Range<i32> = ticks(22.0) as i32..ticks(28.0) as i32;
const BONUS_Y: f32 = 68.0;
const BONUS_SPEED: f32 = per_second(150.0);
const BONUS_HALF_SIZE: Vec2 = vec2(36.0, 12.0);
/// The length of its siren's one call.
const SIREN_TICKS: u32 = ticks(0.4);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub ship: Option<BonusShip>,
    ticks_to_next: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BonusShip {
    pub motion: Motion,
    /// Pixels a tick, to the right.
    pub speed: f32,
    pub points: u32,
    age: u32,
}

impl BonusShip {
    fn new(rng: &mut Rng) -> Self {
        let heading = if rng.percent(50) { 1.0 } else { -1.0 };
        let x = FIELD_WIDTH / 2.0 - heading * (FIELD_WIDTH / 2.0 + BONUS_HALF_SIZE.x);
        let points = rng.pick(&BONUS_POINTS).copied().unwrap_or_default();
        Self { motion: Motion::still(vec2(x, BONUS_Y)), speed: heading * BONUS_SPEED, points, age: 0 }
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: BONUS_HALF_SIZE }
    }

    fn has_left(&self) -> bool {
        (self.motion.at.x - FIELD_WIDTH / 2.0).abs() > FIELD_WIDTH / 2.0 + 2.0 * BONUS_HALF_SIZE.x
    }
}

impl Bonus {
    pub(super) const fn new() -> Self {
        Self { ship: None, ticks_to_next: FIRST_WAIT_TICKS }
    }

    /// Arcade calls it once in a stage.
    pub(super) fn launch(&mut self, rng: &mut Rng) {
        self.ship = Some(BonusShip::new(rng));
    }

    pub(super) fn count_down(&mut self, rng: &mut Rng) {
        self.ticks_to_next = self.ticks_to_next.saturating_sub(1);
        if self.ticks_to_next == 0 {
            self.launch(rng);
            self.ticks_to_next = rng.range(WAIT_TICKS) as u32;
        }
    }

    pub(super) fn fly(&mut self, events: &mut Vec<Event>) {
        self.ship.take_if(|ship| ship.has_left());
        let Some(ship) = &mut self.ship else { return };
        if ship.age.is_multiple_of(SIREN_TICKS) {
            events.push(Event::BonusCalled { at: ship.motion.at });
        }
        ship.age = ship.age.wrapping_add(1);
        ship.motion.move_by(Vec2::X * ship.speed);
    }
}
