//! Explosions: how they spread, and what they do to Blocks, Bombs and Powerups.

use crate::rules::field::bomb::CHAIN_TURNS;
use crate::rules::field::event::Event;
use crate::rules::field::explosion::{Explosion, FLAME_TURNS, Rubble};
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction};

impl Field {
    pub fn is_aflame(&self, cell: Cell) -> bool {
        self.explosions.iter().any(|explosion| explosion.covers(cell))
    }

    pub(super) fn spread_explosions(&mut self) {
        self.explosions.retain(|explosion| explosion.age < FLAME_TURNS);
        for index in 0..self.explosions.len() {
            let mut explosion = self.explosions[index];
            if explosion.age == 0 {
                self.scorch(explosion.cell, explosion.owner);
            } else if explosion.age <= explosion.strength.into() {
                Direction::ALL.into_iter().for_each(|way| self.grow(&mut explosion, way));
            }
            explosion.age += 1;
            for bomb in self.bombs.iter_mut().filter(|bomb| explosion.covers(bomb.body.cell)) {
                if bomb.fuse > CHAIN_TURNS {
                    (bomb.is_remote, bomb.fuse) = (false, CHAIN_TURNS);
                    bomb.is_tampered |= explosion.is_tampered || explosion.owner != Some(bomb.owner);
                }
            }
            self.explosions[index] = explosion;
        }
    }

    fn grow(&mut self, explosion: &mut Explosion, way: Direction) {
        let (arm, is_stopped) = (&mut explosion.arms[way as usize], &mut explosion.is_stopped[way as usize]);
        let cell = explosion.cell.toward(way, i32::from(*arm) + 1);
        let block = self.grid.block(cell);
        *is_stopped |= block.is_hard();
        if !*is_stopped {
            *arm += 1;
            *is_stopped = block.is_soft() && !explosion.pierces;
            self.scorch(cell, explosion.owner);
        }
    }

    pub(super) fn scorch(&mut self, cell: Cell, by: Option<u8>) {
        let tile = self.grid.tile_mut(cell);
        if tile.block == Block::Soft {
            tile.block = Block::Crumbling;
            self.rubble.push(Rubble { cell, age: 0, prize: tile.powerup.take() });
            self.events.push(Event::Crumbled { cell, by });
        } else if tile.powerup.take().is_some() {
            self.events.push(Event::PowerupBurnt { cell });
        }
    }

    pub(super) fn clear_rubble(&mut self) {
        let Self { rubble, explosions, grid, events, .. } = self;
        rubble.retain_mut(|rubble| {
            rubble.age = rubble.age.saturating_add(1);
            if rubble.age <= FLAME_TURNS || explosions.iter().any(|explosion| explosion.covers(rubble.cell)) {
                return true;
            }
            let tile = grid.tile_mut(rubble.cell);
            if tile.block == Block::Crumbling {
                tile.block = Block::None;
            }
            if tile.block == Block::None && tile.powerup.is_none() && rubble.prize.is_some() {
                tile.powerup = rubble.prize;
                events.push(Event::Revealed { cell: rubble.cell });
            }
            false
        });
    }
}
