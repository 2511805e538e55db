//! Whether a stage's goal is met.

use super::state::Field;
use super::timer::Due;
use crate::stages::{Block, Floor, Goal, Tile, Treasure};

impl Field {
    /// Keys, ducklings, idols or unlit beacons, as the goal has it.
    pub fn count_what_is_left(&self) -> u16 {
        let is_left: fn(&Tile) -> bool = match self.setting.goal {
            Goal::Exit | Goal::Escape(_) => |tile| tile.treasure == Some(Treasure::Key),
            Goal::Rescue => |tile| tile.treasure == Some(Treasure::Duckling),
            Goal::Smash | Goal::Puzzle(_) => |tile| tile.block == Block::Idol,
            Goal::Beacons(_) => |tile| tile.block == Block::Beacon(false),
            Goal::Clear | Goal::Escort | Goal::Survive(_) => return 0,
        };
        self.grid.count(is_left) as u16
    }

    pub fn is_goal_met(&self) -> bool {
        let is_done = self.tally.left == 0;
        match self.setting.goal {
            Goal::Clear => {
                self.boss().map_or(self.living_monsters().next().is_none(), |boss| !boss.is_alive())
            }
            Goal::Exit | Goal::Escape(_) => {
                let mut players = self.characters.iter().filter(|one| one.is_player());
                is_done && players.any(|one| self.grid.tile(one.body.cell).floor == Floor::Exit)
            }
            Goal::Rescue | Goal::Smash | Goal::Puzzle(_) | Goal::Beacons(_) => is_done,
            Goal::Escort => self.friend.as_ref().is_none_or(|friend| friend.ahead.is_empty()),
            Goal::Survive(seconds) => {
                self.turn >= u32::from(seconds) * kit::TICKS_PER_SECOND
                    && self.characters.iter().any(|one| one.lives > 0)
            }
        }
    }

    /// `None` unless the stage is a puzzle.
    pub fn bombs_left(&self) -> Option<u16> {
        let Goal::Puzzle(bombs) = self.setting.goal else { return None };
        Some(u16::from(bombs).saturating_sub(self.tally.bombs_laid))
    }

    /// Whether any player's fire burns, or is about to.
    pub fn is_ablaze(&self) -> bool {
        self.explosions.iter().any(|explosion| explosion.owner.is_some())
            || self.timers.iter().any(|timer| matches!(timer.due, Due::Blast(blast) if blast.owner.is_some()))
    }

    pub fn is_still(&self) -> bool {
        self.bombs.is_empty() && self.flights.is_empty() && self.rubble.is_empty() && !self.is_ablaze()
    }

    /// Whether a puzzle's Bombs are spent with idols still standing.
    pub fn is_stuck(&self) -> bool {
        self.bombs_left() == Some(0) && self.tally.left > 0 && self.is_still()
    }
}
