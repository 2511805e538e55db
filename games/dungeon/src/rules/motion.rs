//! Running, jumping, falling and swimming. Speeds are pixels a tick.

use kit::{Input, Vec2, vec2};

use super::body::{Act, Body, Burst, RUN_SPEED, Setting};
use super::level::Level;
use super::tile::Tile;
use crate::controls::{DROP, JUMP, LEFT, RIGHT};

const RUN_SPEED_A_TIER: f32 = 0.2;
const GROUND_GRIP: f32 = 0.7;
const AIR_GRIP: f32 = 0.5;
const GREASE_GRIP: f32 = 0.09;
const BELT_SPEED: f32 = 1.7;
/// The share of a platform's lent speed that is kept each tick in the air.
const LENT_KEPT: f32 = 0.98;

pub const GRAVITY: f32 = 0.6;
const FASTEST_FALL: f32 = 11.0;
const JUMP_SPEED: f32 = 11.5;
const JUMP_SPEED_A_TIER: f32 = 0.28;
const AIR_JUMP_SPEED: f32 = 10.6;
/// What is left of a rise when the button is let go.
const CUT_JUMP_SPEED: f32 = 3.5;
const GLIDE_FALL: f32 = 1.3;
const DRAUGHT_RISE: f32 = 4.0;
const COYOTE_TICKS: u8 = 6;
const JUMP_BUFFER_TICKS: u8 = 7;

const WATER_GRAVITY: f32 = 0.2;
const FASTEST_SINKING: f32 = 2.4;
const STROKE_SPEED: f32 = 4.6;
/// The share of his running speed at which he swims.
const SWIMMING_SHARE: f32 = 0.75;
/// With no more water than this over his feet, a stroke is a leap out of it.
const LEAPING_DEPTH: f32 = 46.0;

/// Left and right, held together for this long, drop him from a plank. Fingers that roll from one to the
/// other overlap for less.
const BOTH_WAYS_TICKS: u8 = 14;

impl Body {
    /// Gives the most notable thing that he did.
    pub fn step(&mut self, input: Input, setting: &Setting) -> Option<Act> {
        self.controls.update(input);
        self.count_down();
        self.ride(setting);
        let burst = self.start_burst(setting);
        let jump = self.jump(setting);
        let glide = match self.burst {
            Some(_) => None,
            None => {
                self.run(setting);
                self.fall(setting)
            }
        };
        self.carry_burst(setting);
        let landing = self.travel(setting, self.controls.pressed(DROP) || self.both_ways == BOTH_WAYS_TICKS);
        if self.is_grounded {
            (self.coyote, self.has_air_jumped, self.has_dashed) = (COYOTE_TICKS + 1, false, false);
        }
        burst.or(jump).or(landing).or(glide)
    }

    fn count_down(&mut self) {
        for timer in
            [&mut self.coyote, &mut self.jump_buffer, &mut self.dodge_rest, &mut self.stun, &mut self.tap.1]
        {
            *timer = timer.saturating_sub(1);
        }
        let holds_both = self.controls.held(LEFT) && self.controls.held(RIGHT);
        self.both_ways = if holds_both { self.both_ways.saturating_add(1) } else { 0 };
        if self.controls.pressed(JUMP) {
            self.jump_buffer = JUMP_BUFFER_TICKS + 1;
        }
    }

    fn ground(&self, level: &Level) -> Tile {
        if self.is_grounded { level.tile_at(self.at + Vec2::Y) } else { Tile::Air }
    }

    fn ride(&mut self, setting: &Setting) {
        let lift = self.riding.and_then(|index| setting.level.lifts.get(usize::from(index)));
        self.lent = match (lift, self.ground(setting.level)) {
            (Some(lift), _) => lift.at(setting.clock) - lift.at(setting.clock.saturating_sub(1)),
            (None, Tile::BeltLeft) => vec2(-BELT_SPEED, 0.0),
            (None, Tile::BeltRight) => vec2(BELT_SPEED, 0.0),
            _ if self.is_grounded => Vec2::ZERO,
            _ => self.lent * LENT_KEPT,
        };
    }

    fn jump(&mut self, setting: &Setting) -> Option<Act> {
        let is_free = match self.burst {
            None => self.stun == 0,
            Some(burst) => burst == Burst::Dodge && !setting.is_crowded,
        };
        if self.jump_buffer == 0 || !is_free {
            return None;
        }
        let is_swimming = self.is_swimming(setting.level);
        let act = if is_swimming && setting.level.tile_at(self.at - Vec2::Y * LEAPING_DEPTH) != Tile::Air {
            self.velocity.y = -STROKE_SPEED;
            Act::Stroke
        } else if self.is_grounded || self.coyote > 0 || is_swimming {
            let speed = JUMP_SPEED + f32::from(setting.prowess.jump) * JUMP_SPEED_A_TIER;
            self.velocity.y = self.lent.y.min(0.0) - speed;
            Act::Jump
        } else if setting.prowess.double_jump && !self.has_air_jumped {
            (self.velocity.y, self.has_air_jumped) = (self.velocity.y.min(-AIR_JUMP_SPEED), true);
            Act::DoubleJump
        } else {
            return None;
        };
        if self.burst.is_some() {
            self.end_burst(setting);
        }
        self.leave_ground();
        (self.jump_buffer, self.is_jumping) = (0, act != Act::Stroke);
        Some(act)
    }

    fn run(&mut self, setting: &Setting) {
        if self.stun > 0 {
            return;
        }
        let way = self.controls.axis(LEFT, RIGHT);
        if way != 0 {
            self.faces_left = way < 0;
        }
        let grip = match self.ground(setting.level) {
            Tile::Grease => GREASE_GRIP,
            _ if self.is_grounded => GROUND_GRIP,
            _ => AIR_GRIP,
        };
        let share = if self.is_swimming(setting.level) { SWIMMING_SHARE } else { 1.0 };
        let wanted = way as f32 * share * (RUN_SPEED + f32::from(setting.prowess.run) * RUN_SPEED_A_TIER);
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    fn fall(&mut self, setting: &Setting) -> Option<Act> {
        let holds_jump = self.controls.held(JUMP);
        if self.is_jumping && !holds_jump {
            self.velocity.y = self.velocity.y.max(-CUT_JUMP_SPEED);
        }
        self.is_jumping &= holds_jump && self.velocity.y < 0.0;
        if self.is_swimming(setting.level) {
            self.velocity.y = (self.velocity.y + WATER_GRAVITY).min(FASTEST_SINKING);
            (self.is_gliding, self.has_air_jumped, self.has_dashed) = (false, false, false);
            return None;
        }
        let was_gliding = self.is_gliding;
        let may_glide = setting.prowess.glide && holds_jump && !self.is_grounded && self.stun == 0;
        self.is_gliding = may_glide && (was_gliding || self.velocity.y > 0.0);
        self.velocity.y = match self.is_gliding {
            true if setting.level.any(self.area(), |tile| tile == Tile::Draught) => {
                (self.velocity.y - GRAVITY).clamp(-DRAUGHT_RISE, GLIDE_FALL).min(self.velocity.y)
            }
            true => (self.velocity.y + GRAVITY).min(GLIDE_FALL),
            false => (self.velocity.y + GRAVITY).min(FASTEST_FALL),
        };
        (self.is_gliding && !was_gliding).then_some(Act::Glide)
    }
}
