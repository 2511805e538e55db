//! A player's ship: its place, its timers, its lives and what it carries.

use kit::{Controls, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::geometry::{FIELD_WIDTH, Hitbox, Motion};
use crate::stages::Weapon;

pub const MOST_LIVES: u8 = 5;
const FIRST_LIVES: u8 = 3;
pub const SHIP_Y: f32 = 478.0;
/// An enemy that comes down to this height has landed.
pub const SHIP_ROW_Y: f32 = SHIP_Y - 20.0;
/// Half the picture's width: how near a wall the centre comes.
pub const HALF_WINGSPAN: f32 = 26.0;
/// Smaller than the picture, so that a shot through a wing tip is a near miss.
const HULL_HALF_SIZE: Vec2 = vec2(17.0, 12.0);
const SHIELD_HALF_SIZE: Vec2 = vec2(30.0, 30.0);
const MUZZLE: Vec2 = vec2(0.0, -16.0);
/// From a ship to its wingman.
pub const WINGMAN: Vec2 = vec2(54.0, 0.0);

/// A press that comes this much too early still fires.
pub(super) const EARLY_PRESS_TICKS: u32 = ticks(0.12);
pub(super) const WRECK_TICKS: u32 = ticks(1.2);
pub(super) const GRACE_TICKS: u32 = ticks(2.0);
const RECOIL_TICKS: u32 = ticks(0.3);

/// How the ships move and fire, which the mode and its powers decide.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    /// Both in pixels a tick.
    pub speed: f32,
    pub shot_speed: f32,
    pub reload_ticks: u32,
    pub shots_in_a_lane: usize,
}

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
    /// With the shots that are left.
    pub weapon: Option<(Weapon, u8)>,
    /// Each of these two takes one hit in the ship's place.
    pub has_shield: bool,
    pub has_wingman: bool,
    /// Whether nothing may harm it in this tick.
    pub(super) is_unhurt: bool,
    /// Where it has been standing, and for how many ticks.
    pub(super) stand: (f32, u32),
    pub(super) reload: u32,
    pub(super) early_press: u32,
    pub(super) controls: Controls,
}

impl Ship {
    pub(super) fn new(x: f32) -> Self {
        Self {
            motion: Motion::still(vec2(x, SHIP_Y)),
            lives: FIRST_LIVES,
            wrecked: 0,
            grace: 0,
            has_moved: false,
            has_fired: false,
            weapon: None,
            has_shield: false,
            has_wingman: false,
            is_unhurt: false,
            stand: (x, 0),
            reload: 0,
            early_press: 0,
            controls: Controls::default(),
        }
    }

    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.wrecked == 0
    }

    /// With the wingman's, if it has one.
    pub fn hull(&self) -> Hitbox {
        let half_way = if self.has_wingman { WINGMAN / 2.0 } else { Vec2::ZERO };
        Hitbox { motion: self.motion.offset(half_way), half_size: HULL_HALF_SIZE + half_way }
    }

    pub(super) fn shield(&self) -> Hitbox {
        Hitbox { motion: self.motion, half_size: SHIELD_HALF_SIZE }
    }

    pub fn muzzle(&self) -> Vec2 {
        self.motion.at + MUZZLE
    }

    /// Up to 1 as it fires, and 0 once it has reloaded.
    pub fn recoil(&self) -> f32 {
        self.reload as f32 / RECOIL_TICKS as f32
    }

    /// To the right, as far as the walls allow.
    pub(super) fn push(&mut self, pixels: f32) {
        self.motion.at.x = Self::within_walls(self.motion.at.x + pixels);
    }

    pub fn within_walls(x: f32) -> f32 {
        x.clamp(HALF_WINGSPAN, FIELD_WIDTH - HALF_WINGSPAN)
    }

    /// Up to the most that it can have. A player who had none is back in the game.
    pub(super) fn gain_life(&mut self, events: &mut Vec<Event>) {
        if self.lives < MOST_LIVES {
            self.lives += 1;
            events.push(Event::LifeGained { at: self.motion.at });
        }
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
        self.motion.is_possible() && self.lives <= MOST_LIVES && self.reload <= RECOIL_TICKS
    }
}
