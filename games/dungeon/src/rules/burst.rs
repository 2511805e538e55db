//! The dodge and the dash. Speeds are pixels a tick.

use kit::vec2;

use super::body::{Act, Body, Burst, RUN_SPEED, Setting};
use super::tile::Tile;
use crate::controls::{DODGE, LEFT, RIGHT};

const DOUBLE_TAP_TICKS: u8 = 13;
const DODGE_SPEED: f32 = 7.0;
const DODGE_TICKS: u8 = 16;
const DODGE_TICKS_A_TIER: u8 = 2;
const DODGE_REST_TICKS: u8 = 30;
const DODGE_REST_CUT_A_TIER: u8 = 5;
/// A dodge that finds no free ground in this many ticks gives up.
const LONGEST_DODGE_TICKS: u8 = 120;
const DASH_SPEED: f32 = 11.0;
const DASH_TICKS: u8 = 10;

impl Body {
    /// The way in which a dodge or a dash was asked for.
    fn asked_burst(&mut self, double_tap: bool) -> Option<i8> {
        let tapped = i8::from(self.controls.pressed(RIGHT)) - i8::from(self.controls.pressed(LEFT));
        if tapped != 0 && !self.holds_both_ways() {
            let is_double = self.tap.0 == tapped && self.tap.1 > 0;
            self.tap = (tapped, if is_double { 0 } else { DOUBLE_TAP_TICKS + 1 });
            if is_double && double_tap {
                return Some(tapped);
            }
        }
        let held = self.controls.axis(LEFT, RIGHT) as i8;
        self.controls.pressed(DODGE).then_some(if held == 0 { self.facing() as i8 } else { held })
    }

    pub(super) fn start_burst(&mut self, setting: &Setting) -> Option<Act> {
        let way = self
            .asked_burst(setting.prowess.double_tap)
            .filter(|_| self.burst.is_none() && self.stun == 0)?;
        let (burst, act) = match self.is_grounded {
            true if self.dodge_rest == 0 => (Burst::Dodge, Act::Dodge),
            false if setting.prowess.dash && !self.has_dashed => (Burst::Dash, Act::Dash),
            _ => return None,
        };
        (self.burst, self.burst_age, self.faces_left) = (Some(burst), 0, way < 0);
        (self.has_dashed, self.is_gliding, self.is_jumping) = (burst == Burst::Dash, false, false);
        Some(act)
    }

    pub(super) fn carry_burst(&mut self, setting: &Setting) {
        let Some(burst) = self.burst else { return };
        self.burst_age = self.burst_age.saturating_add(1);
        let tier = setting.prowess.dodge;
        let goes_on = match burst {
            Burst::Dash => {
                let is_in_web = setting.level.any(self.area(), |tile| tile == Tile::Web);
                self.burst_age <= DASH_TICKS || is_in_web && self.burst_age <= 2 * DASH_TICKS
            }
            Burst::Dodge => {
                let is_barred = !self.can_roll_on(setting, DODGE_SPEED);
                // With no way on, he rolls back out of the enemy.
                self.faces_left ^= is_barred && setting.is_crowded;
                let has_time = self.burst_age <= DODGE_TICKS + tier * DODGE_TICKS_A_TIER;
                let must_go_on = setting.is_crowded && self.burst_age < LONGEST_DODGE_TICKS;
                self.is_grounded && (must_go_on || has_time && !is_barred)
            }
        };
        if goes_on {
            let speed = if burst == Burst::Dash { DASH_SPEED } else { DODGE_SPEED };
            self.velocity = vec2(self.facing() * speed, 0.0);
        } else {
            self.end_burst(setting);
        }
    }

    pub(super) fn end_burst(&mut self, setting: &Setting) {
        let is_held = self.controls.axis(LEFT, RIGHT) as f32 == self.facing();
        self.velocity.x = if is_held { self.facing() * RUN_SPEED } else { 0.0 };
        if self.burst.take() == Some(Burst::Dodge) {
            self.dodge_rest = DODGE_REST_TICKS - setting.prowess.dodge * DODGE_REST_CUT_A_TIER;
        }
    }
}
