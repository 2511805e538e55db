//! How Duckgore moves. A body knows only the stage and the clock, so searches can step it cheaply.
//! Speeds are pixels a tick.

use kit::{Controls, Input, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::gear::Prowess;
use super::level::{Level, Tile};
use crate::controls::{DODGE, DROP, JUMP, LEFT, RIGHT};

pub const BODY_SIZE: Vec2 = vec2(20.0, 40.0);
const HURT_SIZE: Vec2 = vec2(14.0, 32.0);

const RUN_SPEED: f32 = 3.6;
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
const SPRING_SPEED: f32 = 17.2;
const GLIDE_FALL: f32 = 1.3;
const DRAUGHT_RISE: f32 = 4.0;
const COYOTE_TICKS: u8 = 6;
const JUMP_BUFFER_TICKS: u8 = 7;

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

const KNOCK_BACK: Vec2 = vec2(3.4, -5.5);
const STUN_TICKS: u8 = 12;

/// All that a body meets in one tick.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub level: &'a Level,
    pub clock: u32,
    pub prowess: Prowess,
    /// Whether he is inside an enemy, where a dodge may not end.
    pub is_crowded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Burst {
    Dodge,
    Dash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Jump,
    DoubleJump,
    Dodge,
    Dash,
    Glide,
    Land,
    Spring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// His feet.
    pub at: Vec2,
    pub velocity: Vec2,
    pub faces_left: bool,
    pub is_grounded: bool,
    pub is_gliding: bool,
    pub burst: Option<Burst>,
    pub burst_age: u8,
    pub stun: u8,
    pub controls: Controls,
    /// The lift that he stands on.
    pub riding: Option<u16>,
    pub has_air_jumped: bool,
    pub has_dashed: bool,
    /// The speed of the ground under him, which a jump keeps.
    pub(super) lent: Vec2,
    pub(super) is_jumping: bool,
    coyote: u8,
    jump_buffer: u8,
    dodge_rest: u8,
    /// The last tap's way, and the ticks left for its double.
    tap: (i8, u8),
}

impl Body {
    pub fn standing_at(at: Vec2) -> Self {
        Self { at, is_grounded: true, ..Self::default() }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, BODY_SIZE)
    }

    pub fn hurt_area(&self) -> Area {
        Area::standing(self.at, HURT_SIZE)
    }

    /// -1 or 1.
    pub fn facing(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    pub fn is_in_pit(&self, level: &Level) -> bool {
        level.tile_at(self.at - vec2(0.0, 4.0)) == Tile::Pit
    }

    /// Whether both feet are on ground that is safe to be put back on.
    pub fn is_on_firm_ground(&self, level: &Level) -> bool {
        let is_firm = |side: f32| level.tile_at(self.at + vec2(side * BODY_SIZE.x / 2.0, 1.0)).is_firm();
        self.is_grounded && self.riding.is_none() && is_firm(-1.0) && is_firm(1.0)
    }

    /// Whether a spring threw him in this very tick.
    pub fn is_sprung(&self) -> bool {
        self.velocity.y == -SPRING_SPEED
    }

    /// Throws him back and up, `way` being -1 or 1.
    pub fn knock(&mut self, way: f32) {
        self.velocity = KNOCK_BACK * vec2(way, 1.0);
        self.leave_ground();
        (self.stun, self.burst, self.is_jumping) = (STUN_TICKS, None, false);
    }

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
        let landing = self.travel(setting, self.controls.pressed(DROP));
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
        if self.controls.pressed(JUMP) {
            self.jump_buffer = JUMP_BUFFER_TICKS + 1;
        }
    }

    pub(super) fn leave_ground(&mut self) {
        (self.is_grounded, self.riding, self.coyote) = (false, None, 0);
    }

    pub(super) fn spring(&mut self) {
        self.leave_ground();
        self.velocity.y = -SPRING_SPEED;
        (self.is_jumping, self.has_air_jumped, self.has_dashed, self.burst) = (false, false, false, None);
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

    /// The way in which a dodge or a dash was asked for.
    fn asked_burst(&mut self, double_tap: bool) -> Option<i8> {
        let tapped = i8::from(self.controls.pressed(RIGHT)) - i8::from(self.controls.pressed(LEFT));
        if tapped != 0 {
            let is_double = self.tap.0 == tapped && self.tap.1 > 0;
            self.tap = (tapped, if is_double { 0 } else { DOUBLE_TAP_TICKS + 1 });
            if is_double && double_tap {
                return Some(tapped);
            }
        }
        let held = self.controls.axis(LEFT, RIGHT) as i8;
        self.controls.pressed(DODGE).then_some(if held == 0 { self.facing() as i8 } else { held })
    }

    fn start_burst(&mut self, setting: &Setting) -> Option<Act> {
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

    fn carry_burst(&mut self, setting: &Setting) {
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

    fn end_burst(&mut self, setting: &Setting) {
        let is_held = self.controls.axis(LEFT, RIGHT) as f32 == self.facing();
        self.velocity.x = if is_held { self.facing() * RUN_SPEED } else { 0.0 };
        if self.burst.take() == Some(Burst::Dodge) {
            self.dodge_rest = DODGE_REST_TICKS - setting.prowess.dodge * DODGE_REST_CUT_A_TIER;
        }
    }

    fn jump(&mut self, setting: &Setting) -> Option<Act> {
        let is_free = match self.burst {
            None => self.stun == 0,
            Some(burst) => burst == Burst::Dodge && !setting.is_crowded,
        };
        if self.jump_buffer == 0 || !is_free {
            return None;
        }
        let act = if self.is_grounded || self.coyote > 0 {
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
        (self.jump_buffer, self.is_jumping) = (0, true);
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
        let wanted = way as f32 * (RUN_SPEED + f32::from(setting.prowess.run) * RUN_SPEED_A_TIER);
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    fn fall(&mut self, setting: &Setting) -> Option<Act> {
        let holds_jump = self.controls.held(JUMP);
        if self.is_jumping && !holds_jump {
            self.velocity.y = self.velocity.y.max(-CUT_JUMP_SPEED);
        }
        self.is_jumping &= holds_jump && self.velocity.y < 0.0;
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
