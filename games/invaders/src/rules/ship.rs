//! The player's ship: its place, its timers and its lives.

use kit::{Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::field::{FIELD_WIDTH, Hitbox, Motion};
use crate::stages::per_second;

pub const SHIP_SPEED: f32 = per_second(300.0);
pub const MOST_LIVES: u8 = 5;
const FIRST_LIVES: u8 = 3;
const SHIP_Y: f32 = 478.0;
/// An enemy that comes down to this height has landed.
pub const SHIP_ROW_Y: f32 = SHIP_Y - 20.0;
/// Half the picture's width: how near a wall the centre comes.
pub const HALF_WINGSPAN: f32 = 26.0;
/// Smaller than the picture, so that a shot through a wing tip is a near miss.
const HULL_HALF_SIZE: Vec2 = vec2(17.0, 12.0);
const SHIELD_HALF_SIZE: Vec2 = vec2(30.0, 30.0);
const MUZZLE: Vec2 = vec2(0.0, -16.0);

pub(super) const RELOAD_TICKS: u32 = ticks(0.3);
/// A press that comes this much too early still fires.
pub(super) const EARLY_PRESS_TICKS: u32 = ticks(0.12);
pub(super) const WRECK_TICKS: u32 = ticks(1.2);
const GRACE_TICKS: u32 = ticks(2.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub motion: Motion,
    pub lives: u8,
    /// Ticks until the next ship comes.
    pub wrecked: u32,
    /// Ticks for which shots still pass through it.
    pub grace: u32,
    /// Whether the player has found these controls, and needs no more hints.
    pub has_moved: bool,
    pub has_fired: bool,
    pub(super) reload: u32,
    pub(super) early_press: u32,
}

impl Ship {
    pub(super) fn new() -> Self {
        Self {
            motion: Motion::still(vec2(FIELD_WIDTH / 2.0, SHIP_Y)),
            lives: FIRST_LIVES,
            wrecked: 0,
            grace: 0,
            has_moved: false,
            has_fired: false,
            reload: 0,
            early_press: 0,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.wrecked == 0
    }

    pub fn hull(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: HULL_HALF_SIZE }
    }

    pub(super) fn shield(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: SHIELD_HALF_SIZE }
    }

    pub fn muzzle(&self) -> Vec2 {
        self.motion.at + MUZZLE
    }

    /// 1 as it fires, and 0 once it has reloaded.
    pub fn recoil(&self) -> f32 {
        self.reload as f32 / RELOAD_TICKS as f32
    }

    /// `direction` is -1, 0 or 1.
    pub fn steer(&mut self, direction: i32) {
        let x = self.motion.at.x + direction as f32 * SHIP_SPEED;
        self.motion.rest();
        self.motion.at.x = x.clamp(HALF_WINGSPAN, FIELD_WIDTH - HALF_WINGSPAN);
        self.has_moved |= direction != 0;
    }

    /// Whether there was room for it.
    pub(super) fn gain_life(&mut self) -> bool {
        let has_room = self.lives < MOST_LIVES;
        self.lives += u8::from(has_room);
        has_room
    }

    pub(super) fn count_down(&mut self, events: &mut Vec<Event>) {
        if self.wrecked == 1 && self.lives > 0 {
            self.grace = GRACE_TICKS;
            events.push(Event::ShipReturned { at: self.motion.at });
        }
        for timer in [&mut self.wrecked, &mut self.grace, &mut self.reload, &mut self.early_press] {
            *timer = timer.saturating_sub(1);
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.motion.is_possible() && self.lives <= MOST_LIVES && self.reload <= RELOAD_TICKS
    }
}
