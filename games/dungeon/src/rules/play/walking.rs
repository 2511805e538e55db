//! An enemy against the stage's tiles.

use kit::{Vec2, vec2};

use crate::rules::enemy::{Enemy, Kind};
use crate::rules::level::{Level, cell_of};
use crate::rules::motion::GRAVITY;
use crate::rules::tile::{TILE, Tile};

impl Enemy {
    /// Moves unless a wall, a ledge or a trap is in the way.
    pub(super) fn advance(&mut self, step: Vec2, level: &Level) -> bool {
        let moved = Self { at: self.at + step, ..*self };
        let bars = |tile: Tile| {
            tile.is_solid()
                || matches!(tile, Tile::Web | Tile::FalseWall | Tile::Spikes | Tile::Pit | Tile::Gate)
        };
        let toes = vec2(moved.at.x + step.x.signum() * self.species.size().x / 2.0, self.home.y + 1.0);
        let has_footing = match self.species.kind {
            Kind::Flyer => true,
            Kind::Dripper => level.tile_at(vec2(toes.x, moved.area().min.y - 1.0)).is_solid(),
            _ => is_footing(level.tile_at(toes)),
        };
        let is_free = has_footing && !level.any(moved.area(), bars);
        if is_free {
            self.at = moved.at;
        }
        is_free
    }

    pub(super) fn fall(&mut self, level: &Level) {
        if self.velocity.y == 0.0 && self.at.y == self.home.y && is_footing(level.tile_at(self.at + Vec2::Y))
        {
            return;
        }
        self.velocity.y = (self.velocity.y + GRAVITY).min(TILE / 3.0);
        self.at.y += self.velocity.y;
        let tile = level.tile_at(self.at);
        if self.velocity.y > 0.0 && self.at.y >= self.home.y && (is_footing(tile) || tile == Tile::Pit) {
            (self.at.y, self.velocity.y) = (cell_of(self.at).y as f32 * TILE, 0.0);
            self.home.y = self.at.y;
        }
    }
}

fn is_footing(tile: Tile) -> bool {
    tile == Tile::Plank || tile.is_solid()
}
