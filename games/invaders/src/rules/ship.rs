//! The player's ship: moving, firing, and its lives.

use kit::{Input, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::field::lane_of;
use super::{Event, FIELD_WIDTH, Game, Hitbox, Motion, Power};
use crate::controls::{FIRE, LEFT, RIGHT};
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

const RELOAD_TICKS: u32 = ticks(0.3);
/// A press that comes this much too early still fires.
const EARLY_PRESS_TICKS: u32 = ticks(0.12);
const WRECK_TICKS: u32 = ticks(1.2);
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
    reload: u32,
    early_press: u32,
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

impl Game {
    /// Also during a hit-stop, so that a tap made in one still fires.
    pub(super) fn heed_trigger(&mut self, input: Input) {
        self.controls.update(input);
        if self.controls.pressed(FIRE) {
            self.ship.early_press = EARLY_PRESS_TICKS;
        }
    }

    pub(super) fn control_ship(&mut self, events: &mut Vec<Event>) {
        if !self.ship.is_flying() {
            return self.ship.motion.rest();
        }
        self.ship.steer(self.controls.axis(LEFT, RIGHT));
        let wants_to_fire = self.controls.held(FIRE) || self.ship.early_press > 0;
        if wants_to_fire && self.may_ship_fire() {
            self.fire_ship(events);
        } else if self.controls.pressed(FIRE) && self.is_ship_lane_full() {
            events.push(Event::FireRefused { at: self.ship.muzzle() });
        }
    }

    fn may_ship_fire(&self) -> bool {
        self.ship.reload == 0 && !self.is_ship_lane_full()
    }

    fn is_ship_lane_full(&self) -> bool {
        let lane = lane_of(self.ship.motion.at);
        let most = if self.powers.has(Power::DoubleShot) { 2 } else { 1 };
        self.ship_shots.iter().filter(|shot| lane_of(shot.at) == lane).count() >= most
    }

    fn fire_ship(&mut self, events: &mut Vec<Event>) {
        self.ship.reload = RELOAD_TICKS;
        self.ship.early_press = 0;
        self.ship.has_fired = true;
        self.ship_shots.push(Motion::still(self.ship.muzzle()));
        events.push(Event::ShipFired { at: self.ship.muzzle(), doubled: self.powers.has(Power::DoubleShot) });
    }

    pub(super) fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.ship.lives = self.ship.lives.saturating_sub(1);
        self.ship.wrecked = WRECK_TICKS;
        events.push(Event::ShipLost { at: self.ship.motion.at });
        self.dispel_enemy_shots(events);
    }
}
