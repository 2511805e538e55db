//! Duckgore's body, which `motion`, `burst` and `collide` move. It knows only the stage and the clock, so searches can step it cheaply.
//! Speeds are pixels a tick.

use kit::{Controls, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::gear::Prowess;
use super::level::Level;
use super::tile::Tile;

pub const BODY_SIZE: Vec2 = vec2(20.0, 40.0);
const HURT_SIZE: Vec2 = vec2(14.0, 32.0);

pub(super) const RUN_SPEED: f32 = 3.6;
const SPRING_SPEED: f32 = 17.2;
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
    /// Whether the gates are shut.
    pub is_locked: bool,
    /// How fast a boss's breath drags him sideways.
    pub wind: f32,
}

impl<'a> Setting<'a> {
    /// With no enemy about.
    pub fn calm(level: &'a Level, clock: u32, prowess: Prowess) -> Self {
        Self { level, clock, prowess, is_crowded: false, is_locked: false, wind: 0.0 }
    }

    pub(super) fn is_wall(&self, tile: Tile) -> bool {
        tile.is_solid() || self.is_locked && tile == Tile::Gate
    }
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
    Stroke,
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
    pub(super) coyote: u8,
    pub(super) jump_buffer: u8,
    pub(super) dodge_rest: u8,
    /// The last tap's way, and the ticks left for its double.
    pub(super) tap: (i8, u8),
    /// Ticks for which left and right have both been held.
    #[serde(default)]
    pub(super) both_ways: u8,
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

    pub fn is_swimming(&self, level: &Level) -> bool {
        level.tile_at(self.area().centre()) == Tile::Water
    }

    pub fn holds_both_ways(&self) -> bool {
        self.both_ways > 0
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

    pub(super) fn leave_ground(&mut self) {
        (self.is_grounded, self.riding, self.coyote) = (false, None, 0);
    }

    pub(super) fn spring(&mut self) {
        self.leave_ground();
        self.velocity.y = -SPRING_SPEED;
        (self.is_jumping, self.has_air_jumped, self.has_dashed, self.burst) = (false, false, false, None);
    }
}
