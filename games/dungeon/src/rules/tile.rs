//! The kinds of ground, and the timing of those that change.

use kit::{Vec2, vec2};

pub const TILE: f32 = 32.0;
/// The ticks in which vents, ghost planks and short lifts repeat.
pub const CYCLE: u32 = 240;
pub const JET_SIZE: Vec2 = vec2(20.0, 124.0);
const VENT_WARNING_TICKS: u32 = 45;
const VENT_JET_TICKS: u32 = 75;
const GHOST_PLANK_TICKS: u32 = 165;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Rock,
    Plank,
    Spikes,
    Pit,
    /// Looks like rock, and is not.
    FalseWall,
    /// Only a dash goes through.
    Web,
    /// Lifts a glider.
    Draught,
    Spring,
    BeltLeft,
    BeltRight,
    Grease,
    /// Rock that erupts; the late one half a cycle after the other.
    Vent,
    LateVent,
    Ghost,
    LateGhost,
    /// Bars his way while a boss or an ambush is being fought.
    Gate,
    Water,
}

impl Tile {
    /// With the names that the tileset gives them, in the order of the variants.
    pub const ALL: [(Self, &str); 18] = [
        (Self::Air, "air"),
        (Self::Rock, "rock"),
        (Self::Plank, "plank"),
        (Self::Spikes, "spikes"),
        (Self::Pit, "pit"),
        (Self::FalseWall, "false-wall"),
        (Self::Web, "web"),
        (Self::Draught, "draught"),
        (Self::Spring, "spring"),
        (Self::BeltLeft, "belt-left"),
        (Self::BeltRight, "belt-right"),
        (Self::Grease, "grease"),
        (Self::Vent, "vent"),
        (Self::LateVent, "vent-late"),
        (Self::Ghost, "ghost-plank"),
        (Self::LateGhost, "ghost-plank-late"),
        (Self::Gate, "gate"),
        (Self::Water, "water"),
    ];

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn is_solid(self) -> bool {
        use Tile::*;
        matches!(self, Rock | Spring | BeltLeft | BeltRight | Grease | Vent | LateVent)
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Vent | Self::LateVent | Self::Ghost | Self::LateGhost)
    }

    /// Whether standing here stays safe for ever.
    pub fn is_firm(self) -> bool {
        matches!(self, Self::Rock | Self::Plank)
    }

    /// Whether feet that come from above stop here.
    pub fn bears(self, clock: u32) -> bool {
        self.is_solid() || self == Self::Plank || self.ghost_ticks_left(clock) > 0
    }

    fn beat(self, clock: u32) -> u32 {
        let is_late = matches!(self, Self::LateVent | Self::LateGhost);
        (clock % CYCLE + if is_late { CYCLE / 2 } else { 0 }) % CYCLE
    }

    pub fn ghost_ticks_left(self, clock: u32) -> u32 {
        match self {
            Self::Ghost | Self::LateGhost => GHOST_PLANK_TICKS.saturating_sub(self.beat(clock)),
            _ => 0,
        }
    }

    pub fn eruption(self, clock: u32) -> Eruption {
        if !matches!(self, Self::Vent | Self::LateVent) {
            return Eruption::Calm;
        }
        match self.beat(clock) {
            age @ ..VENT_WARNING_TICKS => Eruption::Warning(age),
            beat if beat < VENT_WARNING_TICKS + VENT_JET_TICKS => Eruption::Jet(beat - VENT_WARNING_TICKS),
            _ => Eruption::Calm,
        }
    }
}

/// With the ticks that it has lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eruption {
    Calm,
    Warning(u32),
    Jet(u32),
}

/// The height of a jet of this age, as a share of its full height.
pub fn jet_share(age: u32) -> f32 {
    (age.min(VENT_JET_TICKS.saturating_sub(age)) as f32 / 6.0).min(1.0)
}
