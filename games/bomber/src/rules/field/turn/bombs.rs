//! Bombs: laying, sliding, and the fuse.

use crate::controls::BOMB;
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
        let flying = self.flights.iter().map(|flight| flight.bomb);
        let aloft = flying.chain(self.characters.iter().filter_map(|one| one.held));
        let count =
            self.bombs_of(seat).count() + aloft.filter(|bomb| usize::from(bomb.owner) == seat).count();
        let is_barred = character.suffers(Curse::Dud) || self.bombs_left() == Some(0);
        !is_barred && count < character.powers.bombs.into()
    }

    pub fn may_lay(&self, seat: usize) -> bool {
        let cell = self.characters[seat].body.cell;
        self.has_spare_bomb(seat) && self.takes_a_bomb(cell) && self.characters[seat].held.is_none()
    }

    pub fn takes_a_bomb(&self, cell: Cell) -> bool {
        self.grid.block(cell) == Block::None && self.bomb_at(cell).is_none() && !self.is_flooded(cell)
    }

    pub(super) fn lay(&mut self, seat: usize, cell: Cell) {
        self.bombs.push(self.characters[seat].new_bomb(cell, seat as u8));
        self.tally.bombs_laid = self.tally.bombs_laid.saturating_add(1);
        self.events.push(Event::Laid { cell });
    }

    pub(super) fn lay_bombs(&mut self) {
        let (mut layers, mut count) = ([0; MOST_SEATS], 0);
        for seat in 0..self.characters.len() {
            let character = &self.characters[seat];
            if !character.is_free() {
                continue;
            }
            if character.controls.pressed(BOMB) || character.suffers(Curse::Hiccups) {
                layers[count] = seat;
                count += 1;
            }
        }
        // Of two on one Cell, the dice choose who lays.
        self.rng.shuffle(&mut layers[..count]);
        for &seat in &layers[..count] {
            let character = &self.characters[seat];
            if self.may_lay(seat) {
                self.lay(seat, character.body.cell);
            } else if character.controls.pressed(BOMB) && !character.powers.glove && !character.powers.line {
                self.events.push(Event::Refused { seat: seat as u8 });
            }
        }
    }

    pub fn stops_a_bomb(&self, cell: Cell) -> bool {
        !self.grid.block(cell).is_low()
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
                if bomb.body.is_centred() {
                    self.steer(&mut bomb);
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
        self.sink_and_spring_bombs();
    }

    /// What the floor does to a Bomb at the centre of a Cell.
    fn steer(&self, bomb: &mut Bomb) {
        let cell = bomb.body.cell;
        match self.grid.tile(cell).floor {
            Floor::Arrow(way) if !self.stops_a_bomb(cell.next(way)) => {
                (bomb.heading, bomb.is_kicked) = (Some(way), true)
            }
            Floor::Arrow(_) => (bomb.heading, bomb.is_kicked) = (None, false),
            _ if bomb.is_kicked => {}
            Floor::Conveyor(way) => bomb.heading = Some(way),
            _ => bomb.heading = None,
        }
    }

    fn sink_and_spring_bombs(&mut self) {
        for index in (0..self.bombs.len()).rev() {
            let cell = self.bombs[index].body.cell;
            let tile = self.grid.tile(cell);
            if tile.block == Block::Pit || self.is_flooded(cell) {
                self.bombs.remove(index);
                self.events.push(Event::Sank { cell });
            } else if tile.floor == Floor::Spring {
                let bomb = self.bombs.remove(index);
                self.spring(bomb);
            }
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        let wind = self.setting.weather.wind_at(self.turn);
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
                let explosion = Explosion { wind, ..Explosion::of(bomb) };
                explosions.push(explosion);
                events.push(explosion.event());
            }
            bomb.fuse > 0
        });
    }
}
