//! What is drawn as standing on a floor, and has none.

use std::collections::BTreeSet;

use kit::{IVec2, Rect, Vec2};

use crate::rules::{Level, Placed, Thing, Tile, cell_of};

/// The cells of such spikes, props and signs. Pendulums and prizes may hang anywhere.
pub fn in_mid_air(level: &Level) -> Vec<IVec2> {
    let lacks_floor = |cell: &IVec2| {
        let under = level.tile(*cell + IVec2::Y);
        cell.y + 1 < level.size.y && !under.is_solid() && !matches!(under, Tile::Plank | Tile::FalseWall)
    };
    let cell = |placed: &Placed| cell_of(placed.at - Vec2::Y);
    let is_breakable = |placed: &&Placed| matches!(placed.thing, Thing::Breakable(_));
    let stands = |placed: &&Placed| {
        is_breakable(placed)
            || matches!(placed.thing, Thing::Sign(_) | Thing::Shop | Thing::Landmark | Thing::Clue)
    };
    let stackable: BTreeSet<_> =
        level.things.iter().filter(is_breakable).map(|placed| cell(placed).to_array()).collect();
    let things = level
        .things
        .iter()
        .filter(stands)
        .map(cell)
        .filter(|cell| !stackable.contains(&[cell.x, cell.y + 1]));
    let spikes =
        Rect::between(IVec2::ZERO, level.size).points().filter(|cell| level.tile(*cell) == Tile::Spikes);
    spikes.chain(things).filter(lacks_floor).collect()
}
