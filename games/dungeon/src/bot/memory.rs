//! What the novice has seen of a stage.

use kit::{IVec2, Shared, Vec2, ivec2, vec2};

use super::rhythms::Rhythms;
use crate::rules::{Ability, Area, Level, TILE, Tile, World, cell_of};

/// How far the lantern shows the ground in a dark stage.
const LIT_PIXELS: f32 = 230.0;
/// What the camera comes to show around his feet, whichever way he faces.
const SURE_SIGHT: Area = Area { min: vec2(-340.0, -280.0), max: vec2(340.0, 180.0) };

pub struct Memory {
    level: Shared<Level>,
    /// Each cell as it looked, row by row.
    tiles: Vec<Option<Tile>>,
    /// How often he has seen something new.
    pub discoveries: u32,
    pub rhythms: Rhythms,
}

fn middle(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

impl Memory {
    pub fn new(level: Shared<Level>) -> Self {
        Self { tiles: vec![None; level.cells.len()], rhythms: Rhythms::new(&level), level, discoveries: 0 }
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let size = self.level.size;
        (cell.min_element() >= 0 && cell.cmplt(size).all()).then(|| (cell.y * size.x + cell.x) as usize)
    }

    fn is_lit(&self, feet: Vec2, cell: IVec2) -> bool {
        !self.level.is_dark || middle(cell).distance(feet) < LIT_PIXELS
    }

    /// Takes in the screen. A false wall passes for rock until he touches one.
    pub fn look(&mut self, world: &World) {
        let body = &world.hero.body;
        let is_in_nook = self.level.any(body.area().grown(2.0), |tile| tile == Tile::FalseWall);
        self.take_in(world.camera.view(), body.at, is_in_nook);
        self.rhythms.watch(world);
    }

    /// Takes in what he came to `feet` to see, which the camera is still on its way to.
    pub fn look_from(&mut self, feet: Vec2) {
        self.take_in(sure_sight(feet), feet, false);
    }

    fn take_in(&mut self, view: Area, feet: Vec2, is_in_nook: bool) {
        let (min, max) = (cell_of(view.min), cell_of(view.max));
        for cell in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
            let Some(index) = self.index(cell).filter(|_| self.is_lit(feet, cell)) else { continue };
            let looks = match (self.level.tile(cell), self.tiles[index]) {
                (Tile::FalseWall, known) if !is_in_nook => known.or(Some(Tile::Rock)),
                (tile, _) => Some(tile),
            };
            self.discoveries += u32::from(std::mem::replace(&mut self.tiles[index], looks) != looks);
        }
    }

    pub fn has_seen(&self, cell: IVec2) -> bool {
        self.index(cell).is_none_or(|index| self.tiles[index].is_some())
    }

    /// Whether standing at `feet` shows any of `cells`.
    pub fn would_show(&self, feet: Vec2, cells: &[IVec2]) -> bool {
        cells.iter().any(|cell| sure_sight(feet).contains(middle(*cell)) && self.is_lit(feet, *cell))
    }

    /// The unseen cells into which the open space around `from` goes on.
    pub fn openings(&self, from: Vec2) -> Vec<IVec2> {
        let (mut is_met, mut queue, mut openings) =
            (vec![false; self.tiles.len()], vec![cell_of(from)], Vec::new());
        while let Some(cell) = queue.pop() {
            let Some(index) = self.index(cell).filter(|index| !is_met[*index]) else { continue };
            is_met[index] = true;
            match self.tiles[index] {
                None => openings.push(cell),
                Some(tile) if tile.is_solid() || tile == Tile::Pit => {}
                // Elsewhere a web only hides a cache.
                Some(Tile::Web) if !self.level.needs.contains(&Ability::Dash) => {}
                Some(_) => {
                    queue.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| cell + side))
                }
            }
        }
        openings
    }

    /// The stage as he pictures it: air goes on upwards, and all else that he has not seen is `unseen`.
    pub fn picture(&self, unseen: Tile) -> Shared<Level> {
        let width = self.level.size.x as usize;
        let mut tiles = vec![unseen; self.tiles.len()];
        for (index, known) in self.tiles.iter().enumerate().rev() {
            let is_over_air = tiles.get(index + width) == Some(&Tile::Air);
            tiles[index] = known.unwrap_or(if is_over_air { Tile::Air } else { unseen });
        }
        let cells = tiles.into_iter().map(Tile::letter).collect();
        Shared::new(Level { cells, things: Vec::new(), ..(*self.level).clone() })
    }
}

fn sure_sight(feet: Vec2) -> Area {
    Area { min: feet + SURE_SIGHT.min, max: feet + SURE_SIGHT.max }
}
