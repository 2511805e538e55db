//! What rock shuts off from the start.

use kit::{IVec2, Rect, Vec2};

use crate::rules::{Level, Thing, cell_of};

/// The cells of such prizes and enemies. Any gap counts as a way, since shots and pets pass where he cannot.
pub fn sealed_in(level: &Level) -> Vec<IVec2> {
    let cell = |foot: Vec2| cell_of(foot - Vec2::Y);
    let whole = Rect::between(IVec2::ZERO, level.size);
    let is_open = |cell: IVec2| whole.contains(cell) && !level.tile(cell).is_solid();
    let Some(start) = level.find(Thing::Start).map(cell).filter(|start| is_open(*start)) else {
        return Vec::new();
    };
    let index = |cell: IVec2| (cell.y * level.size.x + cell.x) as usize;
    let (mut is_reached, mut pending) = (vec![false; level.cells.len()], vec![start]);
    while let Some(cell) = pending.pop() {
        for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ZERO].map(|step| cell + step) {
            if is_open(next) && !std::mem::replace(&mut is_reached[index(next)], true) {
                pending.push(next);
            }
        }
    }
    // Scenery may stand anywhere, and a shut exit is a fault of its own.
    let is_wanted =
        |thing: Thing| !matches!(thing, Thing::Start | Thing::Exit | Thing::Landmark | Thing::Clue);
    let wanted = level.things.iter().filter(|placed| is_wanted(placed.thing)).map(|placed| cell(placed.at));
    wanted.filter(|cell| is_open(*cell) && !is_reached[index(*cell)]).collect()
}
