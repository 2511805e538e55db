//! Whether rock shuts the exit off.

use kit::{IVec2, Vec2};

use crate::rules::{Level, Thing, cell_of};

/// The exit's cell, if not even a hero who could fly would get to it. Only solid tiles stop him, so no
/// map that can be won is named, and one whose jumps are too long is not named either.
pub fn shut_exit(level: &Level) -> Option<IVec2> {
    let cell = |thing: Thing| level.find(thing).map(|foot| cell_of(foot - Vec2::Y));
    let (start, exit) = (cell(Thing::Start)?, cell(Thing::Exit)?);
    // He is more than a tile tall, and less than a tile wide.
    let has_room = |feet: IVec2| {
        feet.y < level.size.y && !level.tile(feet).is_solid() && !level.tile(feet - IVec2::Y).is_solid()
    };
    let mut is_reached = vec![false; level.cells.len()];
    let mut pending = vec![start];
    while let Some(feet) = pending.pop() {
        if feet == exit {
            return None;
        }
        if has_room(feet)
            && !std::mem::replace(&mut is_reached[(feet.y * level.size.x + feet.x) as usize], true)
        {
            pending.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| feet + step));
        }
    }
    Some(exit)
}
