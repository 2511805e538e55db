//! What never changes in a stage. Lifts, vents and ghost planks are functions of the clock, so the
//! autopilot can plan across them.

use kit::map::Remarks;
use kit::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::boss_kind::BossKind;
use super::enemy::Species;
use super::gear::Ability;
use super::money::Money;
use super::props::Breakable;

pub const TILE: f32 = 32.0;
/// The ticks in which vents, ghost planks and short lifts repeat.
pub const CYCLE: u32 = 240;
pub const LARGEST_MAP: IVec2 = ivec2(2000, 300);
pub const LIFT_WIDTH: f32 = 96.0;
pub const JET_SIZE: Vec2 = vec2(20.0, 124.0);
const VENT_WARNING_TICKS: u32 = 45;
const VENT_JET_TICKS: u32 = 75;
const GHOST_PLANK_TICKS: u32 = 165;
/// A lift that goes farther than this many pixels takes two cycles.
const SHORT_LIFT: f32 = 5.5 * TILE;

pub const STAGES: usize = 12;
const FIRST_CACHE: u32 = 125;
const CACHE_RISE_A_STAGE: u32 = 25;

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
}

impl Tile {
    /// With the names that the tileset gives them, in the order of the variants.
    pub const ALL: [(Self, &str); 16] = [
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

/// A platform that goes to and fro. Like a plank it is solid only from above, so it crushes nobody.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lift {
    pub from: Vec2,
    pub to: Vec2,
}

impl Lift {
    pub fn period(self) -> u32 {
        if self.from.distance(self.to) > SHORT_LIFT { 2 * CYCLE } else { CYCLE }
    }

    /// The middle of its top.
    pub fn at(self, clock: u32) -> Vec2 {
        let period = self.period();
        let share = 1.0 - (2.0 * (clock % period) as f32 / period as f32 - 1.0).abs();
        self.from.lerp(self.to, share * share * (3.0 - 2.0 * share))
    }

    /// All that its top ever passes over.
    pub fn sweep(self) -> Area {
        let half = vec2(LIFT_WIDTH / 2.0, 0.0);
        Area { min: self.from.min(self.to) - half, max: self.from.max(self.to) + half }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    #[default]
    Cellar,
    Kitchen,
    Crypt,
}

impl Region {
    pub const ALL: [Self; 3] = [Self::Cellar, Self::Kitchen, Self::Crypt];

    pub fn id(self) -> &'static str {
        ["cellar", "kitchen", "crypt"][self as usize]
    }
}

/// What a sign teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Move,
    Jump,
    Fire,
    Special,
    Dodge,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Start,
    Exit,
    Shop,
    Note,
    Sign(Lesson),
    /// A large piece of scenery, which tells the stages of an area apart.
    Landmark,
    Health,
    Money(Money),
    Breakable(Breakable),
    Cache(Ability),
    Enemy(Species),
    Boss(BossKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub thing: Thing,
    /// The middle of the foot of its cell.
    pub at: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// Its place among the game's own stages, from 0; `None` for a player's map.
    pub stage: Option<u8>,
    pub title: String,
    /// What the notes of a player's map say.
    pub note: String,
    pub region: Region,
    pub is_dark: bool,
    /// In tiles.
    pub size: IVec2,
    /// A [`Tile::letter`] for each cell, row by row.
    pub cells: String,
    pub lifts: Vec<Lift>,
    pub things: Vec<Placed>,
    /// For the start of a run, and so not saved with it.
    #[serde(skip)]
    pub remarks: Remarks,
}

pub fn cell_of(point: Vec2) -> IVec2 {
    // Quicker than `floor`, and exact for whatever is less than a tile outside the map.
    ((point + TILE) / TILE).as_ivec2().saturating_sub(IVec2::ONE)
}

pub fn foot_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + vec2(0.5, 1.0)) * TILE
}

impl Level {
    /// Under the map is a pit, and on its other sides rock.
    pub fn tile(&self, cell: IVec2) -> Tile {
        if cell.x < 0 || cell.x >= self.size.x || cell.y < 0 {
            return Tile::Rock;
        }
        let letter = self.cells.as_bytes().get(cell.y as usize * self.size.x as usize + cell.x as usize);
        let known = letter.and_then(|letter| Tile::ALL.get(usize::from(letter.wrapping_sub(b'a'))));
        known.map_or(Tile::Pit, |(tile, _)| *tile)
    }

    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(cell_of(point))
    }

    /// Whether any tile under `area` is `wanted`.
    pub fn any(&self, area: Area, wanted: impl Fn(Tile) -> bool) -> bool {
        let (min, max) = (cell_of(area.min), cell_of(area.max - 0.01));
        (min.y..max.y + 1).any(|y| (min.x..max.x + 1).any(|x| wanted(self.tile(ivec2(x, y)))))
    }

    /// Whether spikes or a jet touch `area`.
    pub fn stings(&self, area: Area, clock: u32) -> bool {
        const SPIKE_TIPS_BELOW: f32 = 12.0;
        let feet = Area { max: area.max - vec2(0.0, SPIKE_TIPS_BELOW), ..area };
        let (min, max) = (cell_of(area.min), cell_of(area.max + vec2(0.0, JET_SIZE.y)));
        let scalds = |cell: IVec2| match self.tile(cell).eruption(clock) {
            Eruption::Jet(age) => {
                let size = JET_SIZE * vec2(1.0, jet_share(age));
                Area::standing(foot_of(cell - IVec2::Y), size).overlaps(area)
            }
            _ => false,
        };
        self.any(feet, |tile| tile == Tile::Spikes)
            || (min.y..max.y + 1).any(|y| (min.x..max.x + 1).any(|x| scalds(ivec2(x, y))))
    }

    pub fn find(&self, thing: Thing) -> Option<Vec2> {
        self.things.iter().find(|placed| placed.thing == thing).map(|placed| placed.at)
    }

    pub fn caches(&self) -> impl Iterator<Item = (usize, Ability, Vec2)> {
        self.things.iter().enumerate().filter_map(|(index, placed)| match placed.thing {
            Thing::Cache(ability) => Some((index, ability, placed.at)),
            _ => None,
        })
    }

    /// Whether a straight line between the points meets no rock.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / (TILE / 2.0)) as u32 + 1;
        (1..steps).all(|step| !self.tile_at(from.lerp(to, step as f32 / steps as f32)).is_solid())
    }

    pub fn pixels(&self) -> Vec2 {
        self.size.as_vec2() * TILE
    }

    pub fn is_possible(&self) -> bool {
        self.size.min_element() > 0
            && self.size.cmple(LARGEST_MAP).all()
            && self.cells.len() == self.size.element_product() as usize
            && self.stage.is_none_or(|stage| usize::from(stage) < STAGES)
    }

    /// Half as much again in the kitchen, and double in the crypt.
    pub fn worth_of(&self, breakable: Breakable) -> u32 {
        Breakable::ALL[breakable as usize].3 * (2 + self.region as u32) / 2
    }

    pub fn cache_worth(&self) -> u32 {
        FIRST_CACHE + CACHE_RISE_A_STAGE * u32::from(self.stage.unwrap_or(0))
    }
}
