//! What darkness and grass hide from a bot.

use super::memory::Brain;
use crate::rules::field::{Cell, Field, Floor};

/// Squared, in Cells: how far a lantern shows the floor, and the glow of a Bomb.
const LANTERN_REACH: i32 = 9;
const GLOW_REACH: i32 = 1;
/// What is in tall grass is seen from no further than this many Cells.
const GRASS_SIGHT_CELLS: i32 = 1;

pub(super) fn is_in_hiding(field: &Field, cell: Cell, from: Cell) -> bool {
    cell.distance(from) > GRASS_SIGHT_CELLS && field.grid.tile(cell).floor == Floor::Grass
}

impl Brain {
    /// On a dark map it knows only the Cells that have been lit.
    pub(super) fn look_around(&mut self, field: &Field) {
        let is_new =
            field.turn < self.looked_at || self.unseen.iter().any(|cell| !field.grid.contains(*cell));
        if !field.setting.weather.is_dark {
            self.looked_at = 0;
            return self.unseen.clear();
        }
        if is_new || self.looked_at == 0 {
            self.unseen = field.grid.cells().collect();
        }
        self.looked_at = field.turn;
        let is_within = |cell: Cell, light: Cell, reach: i32| cell.xy().distance_squared(light.xy()) <= reach;
        self.unseen.retain(|cell| {
            let mut lanterns = field.characters.iter().filter(|one| one.is_alive());
            !(lanterns.any(|one| is_within(*cell, one.body.cell, LANTERN_REACH))
                || field.bombs.iter().any(|bomb| is_within(*cell, bomb.body.cell, GLOW_REACH))
                || field.is_aflame(*cell))
        });
    }
}
