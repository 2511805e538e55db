//! What never changes in a stage. Lifts, vents and ghost planks are functions of the clock, so the
//! autopilot can plan across them.

use kit::map::Remarks;
use kit::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::gear::Ability;
use super::machines::{Lift, Pendulum};
use super::props::Breakable;
use super::stage_ids::{STAGES, STORY_STAGES};
use super::thing::{Placed, Thing};
use super::tile::{Eruption, JET_SIZE, TILE, Tile, jet_share};
use super::zone::Zone;

pub const LARGEST_MAP: IVec2 = ivec2(2000, 300);
const FIRST_CACHE: u32 = 125;
const CACHE_RISE_A_STAGE: u32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    #[default]
    Cellar,
    Kitchen,
    Crypt,
    House,
}

impl Region {
    pub const ALL: [Self; 4] = [Self::Cellar, Self::Kitchen, Self::Crypt, Self::House];

    pub fn id(self) -> &'static str {
        ["cellar", "kitchen", "crypt", "house"][self as usize]
    }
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
    #[serde(default)]
    pub pendulums: Vec<Pendulum>,
    #[serde(default)]
    pub zones: Vec<Zone>,
    /// The time that earns full marks in the grade.
    #[serde(default)]
    pub par_seconds: Option<u32>,
    /// The abilities without which it cannot be won.
    #[serde(default)]
    pub needs: Vec<Ability>,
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

    /// Whether spikes, a jet or a blade touch `area`.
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
            || self.pendulums.iter().any(|pendulum| pendulum.cuts(area, clock))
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

    /// The places among its things of its caches, notes and keys.
    pub fn secrets(&self) -> impl Iterator<Item = usize> {
        (0..self.things.len()).filter(|index| self.things[*index].thing.is_secret())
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

    /// Each area adds half of the cellar's worth.
    pub fn worth_of(&self, breakable: Breakable) -> u32 {
        Breakable::ALL[breakable as usize].3 * (2 + self.region as u32) / 2
    }

    pub fn cache_worth(&self) -> u32 {
        FIRST_CACHE + CACHE_RISE_A_STAGE * self.stage.map_or(0, usize::from).min(STORY_STAGES) as u32
    }
}
