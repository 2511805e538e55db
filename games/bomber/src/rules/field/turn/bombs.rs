//! Bombs: laying, sliding, and the fuse.

use crate::controls::{BOMB, DETONATE};
use crate::rules::field::bomb::{Bomb, FUSE_TURNS};
use crate::rules::field::event::Event;
use crate::rules::field::explosion::Explosion;
use crate::rules::field::powerup::Curse;
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction, Floor, MOST_SEATS};

impl Field {
    pub fn bomb_at(&self, cell: Cell) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.body.cell == cell)
    }

    pub fn bombs_of(&self, seat: usize) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().filter(move |bomb| usize::from(bomb.owner) == seat)
    }

    /// Counted from the Bombs that exist, so one that is crushed or eaten is given back.
    pub fn has_spare_bomb(&self, seat: usize) -> bool {
        let character = &self.characters[seat];
        !character.suffers(Curse::Dud) && self.bombs_of(seat).count() < character.powers.bombs.into()
    }

    pub fn may_lay(&self, seat: usize) -> bool {
        let cell = self.characters[seat].body.cell;
        self.has_spare_bomb(seat) && self.grid.block(cell) == Block::None && self.bomb_at(cell).is_none()
    }

    pub(super) fn lay_bombs(&mut self) {
        let (mut layers, mut count) = ([0; MOST_SEATS], 0);
        for seat in 0..self.characters.len() {
            let character = &self.characters[seat];
            if !character.is_alive() || character.boss.is_some_and(|boss| !boss.is_free()) {
                continue;
            }
            if character.controls.pressed(BOMB) || character.suffers(Curse::Hiccups) {
                layers[count] = seat;
                count += 1;
            }
            if character.controls.pressed(DETONATE) {
                self.detonate(seat as u8);
            }
        }
        // Of two on one Cell, the dice choose who lays.
        self.rng.shuffle(&mut layers[..count]);
        for &seat in &layers[..count] {
            let character = &self.characters[seat];
            if self.may_lay(seat) {
                self.bombs.push(Bomb::new(character.body.cell, seat as u8, character));
                self.events.push(Event::Laid { cell: character.body.cell });
            } else if character.controls.pressed(BOMB) {
                self.events.push(Event::Refused { seat: seat as u8 });
            }
        }
    }

    fn detonate(&mut self, seat: u8) {
        if let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.owner == seat && bomb.is_remote) {
            (bomb.is_remote, bomb.fuse) = (false, 1);
            self.events.push(Event::Detonated { seat });
        }
    }

    pub fn stops_a_bomb(&self, cell: Cell) -> bool {
        self.grid.block(cell) != Block::None
            || self.bomb_at(cell).is_some()
            || self.characters.iter().any(|character| character.is_alive() && character.body.cell == cell)
            || self.living_monsters().any(|monster| monster.body.cell == cell)
    }

    pub(super) fn kick(&mut self, cell: Cell, way: Direction, seat: u8) {
        let is_blocked = self.stops_a_bomb(cell.next(way));
        let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.body.cell == cell) else { return };
        if is_blocked || bomb.is_kicked && bomb.heading == Some(way) {
            return;
        }
        if bomb.body.aside(way).1 > 0 {
            bomb.body.centre();
        }
        (bomb.heading, bomb.is_kicked) = (Some(way), true);
        bomb.is_tampered |= bomb.owner != seat;
        self.events.push(Event::Kicked { cell });
    }

    pub(super) fn move_bombs(&mut self) {
        for index in 0..self.bombs.len() {
            let mut bomb = self.bombs[index];
            bomb.body.begin_turn();
            for _ in 0..bomb.speed().strides(&mut bomb.body.carry) {
                if !bomb.is_kicked && bomb.body.is_centred() {
                    bomb.heading = match self.grid.tile(bomb.body.cell).floor {
                        Floor::Conveyor(way) => Some(way),
                        _ => None,
                    };
                }
                let Some(way) = bomb.heading else { break };
                if bomb.body.along(way) < 0 || !self.stops_a_bomb(bomb.body.cell.next(way)) {
                    bomb.body.nudge(way);
                    continue;
                }
                if bomb.is_kicked {
                    self.events.push(Event::BombStopped { cell: bomb.body.cell });
                }
                bomb.body.centre();
                (bomb.heading, bomb.is_kicked) = (None, false);
                break;
            }
            self.bombs[index] = bomb;
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        let Self { bombs, characters, explosions, events, .. } = self;
        bombs.retain_mut(|bomb| {
            // A Bomb is 150 turns old when it explodes: the turn that lays it does not count.
            let is_new = bomb.age == 0 && bomb.fuse == FUSE_TURNS;
            bomb.age = bomb.age.saturating_add(1);
            bomb.is_remote &= characters[usize::from(bomb.owner)].is_alive();
            if !bomb.is_remote && !is_new {
                bomb.fuse = bomb.fuse.saturating_sub(1);
            }
            if bomb.fuse == 0 {
                explosions.push(Explosion::of(bomb));
                events.push(Event::Exploded { cell: bomb.body.cell, strength: bomb.strength });
            }
            bomb.fuse > 0
        });
    }
}
