//! An Explosion, and the Rubble that it leaves.

use serde::{Deserialize, Serialize};

use super::bomb::Bomb;
use super::event::{Event, Source};
use crate::stages::{Block, Cell, Direction, Grid, Powerup};

pub const FLAME_TURNS: u16 = 30;
/// From one Cell of grass to the next.
pub const GRASS_TURNS: u16 = 11;
const KEG_TURNS: u16 = 20;
pub(super) const KEG_STRENGTH: u8 = 3;
const CANNON_TURNS: u16 = 35;
pub(super) const CANNON_STRENGTH: u8 = 14;
const MIRROR_TURNS: u16 = 1;
pub(super) const MIRROR_STRENGTH: u8 = 6;
/// A flame is passed on by at most this many cannons and mirrors, so that no ring of them burns for ever.
const MOST_LINKS: u8 = 8;
/// Cells that the wind adds to the arm that it blows along.
const WIND_CELLS: u8 = 3;

/// A cross of flame, whose arms grow by a Cell a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explosion {
    pub cell: Cell,
    /// `None` if a Monster or a Boss's trick caused it: such a one spares Monsters and Bosses.
    pub owner: Option<u8>,
    pub strength: u8,
    pub pierces: bool,
    pub age: u16,
    /// Cells, by [`Direction`].
    pub arms: [u8; 4],
    pub is_stopped: [bool; 4],
    pub is_tampered: bool,
    /// A bit for each Character and Monster that it has hit.
    pub victims: u64,
    #[serde(default)]
    pub source: Source,
    /// As it blew when this began.
    #[serde(default)]
    pub wind: Option<Direction>,
    #[serde(default)]
    pub links: u8,
}

impl Explosion {
    pub fn wild(cell: Cell, strength: u8) -> Self {
        Self {
            cell,
            owner: None,
            strength,
            pierces: false,
            age: 0,
            arms: [0; 4],
            is_stopped: [false; 4],
            is_tampered: false,
            victims: 0,
            source: Source::Bomb,
            wind: None,
            links: 0,
        }
    }

    /// With one arm.
    pub fn jet(cell: Cell, way: Direction, strength: u8) -> Self {
        Self { is_stopped: Direction::ALL.map(|other| other != way), ..Self::wild(cell, strength) }
    }

    /// What the cannon at `cell` fires.
    pub fn shot(cell: Cell, way: Direction) -> Self {
        Self { source: Source::Cannon, ..Self::jet(cell, way, CANNON_STRENGTH) }
    }

    /// Cells. Wind lengthens a Bomb's arm that it blows along, and beats the opposite one back.
    pub fn reach(&self, way: Direction) -> u8 {
        match self.wind.filter(|_| self.source == Source::Bomb && self.strength > 0) {
            Some(wind) if wind == way => self.strength.saturating_add(WIND_CELLS),
            Some(wind) if wind == way.reversed() => 1,
            _ => self.strength,
        }
    }

    /// What follows, and after how many turns, when its flame comes to the Block at `cell` going `way`.
    pub fn passed_on(&self, cell: Cell, block: Block, way: Option<Direction>) -> Option<(Self, u16)> {
        let (next, turns) = match block {
            Block::Keg => return Some((self.kindle(cell, Source::Keg, KEG_STRENGTH), KEG_TURNS)),
            Block::Cannon(aim) if way != Some(aim.reversed()) => (Self::shot(cell, aim), CANNON_TURNS),
            Block::Mirror(is_rising) => {
                let jet = Self::jet(cell, way?.mirrored(is_rising), MIRROR_STRENGTH);
                (Self { source: Source::Mirror, ..jet }, MIRROR_TURNS)
            }
            _ => return None,
        };
        let Self { owner, is_tampered, links, .. } = *self;
        (links < MOST_LINKS).then(|| (Self { owner, is_tampered, links: links + 1, ..next }, turns))
    }

    /// A new one, which counts as its owner's.
    pub fn kindle(&self, cell: Cell, source: Source, strength: u8) -> Self {
        let Self { owner, is_tampered, links, .. } = *self;
        Self { owner, is_tampered, links, source, ..Self::wild(cell, strength) }
    }

    pub fn of(bomb: &Bomb) -> Self {
        let Bomb { pierces, is_tampered, .. } = *bomb;
        Self { owner: Some(bomb.owner), pierces, is_tampered, ..Self::wild(bomb.body.cell, bomb.strength) }
    }

    pub(super) fn event(&self) -> Event {
        Event::Exploded { cell: self.cell, strength: self.strength, source: self.source }
    }

    pub(super) fn is_possible(&self, grid: &Grid) -> bool {
        if !grid.contains(self.cell) {
            return false;
        }
        let tips = Direction::ALL.map(|way| self.cell.toward(way, self.arms[way as usize].into()));
        tips.into_iter().all(|tip| grid.contains(tip))
    }

    pub fn covers(&self, cell: Cell) -> bool {
        let [right, down, left, up] = self.arms.map(i32::from);
        let to = cell.xy() - self.cell.xy();
        to.y == 0 && (-left..=right).contains(&to.x) || to.x == 0 && (-up..=down).contains(&to.y)
    }
}

/// A crumbling Soft Block, or the place where a Monster died: what it leaves shows after the flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rubble {
    pub cell: Cell,
    pub age: u16,
    pub(super) prize: Option<Powerup>,
}
