//! The second button, and a second press of the first: detonating, punching, lifting and the line.

use crate::controls::{BOMB, DETONATE};
use crate::rules::field::event::Event;
use crate::rules::field::flight::TOSS_CELLS;
use crate::rules::field::state::Field;
use crate::stages::{Cell, Direction};

impl Field {
    /// After walking, so that a Character faces the way that it holds.
    pub(super) fn use_hands(&mut self) {
        let (count, first) = (self.characters.len(), self.turn as usize);
        // Who goes first changes with each turn.
        for seat in (first..first + count).map(|place| place % count) {
            let character = &self.characters[seat];
            let (cell, way, controls) = (character.body.cell, character.facing, character.controls);
            if !character.is_free() || character.boss.is_some() {
                continue;
            }
            if character.held.is_some() && !controls.held(BOMB) {
                self.throw(seat, cell, way);
            } else if controls.pressed(BOMB) && self.bomb_at(cell).is_some_and(|bomb| bomb.age > 0) {
                self.press_again(seat, cell, way);
            } else if controls.pressed(DETONATE)
                && !self.punch(seat, cell.next(way), way)
                && !self.detonate(seat as u8)
            {
                self.begin_stunt(seat);
            }
        }
    }

    fn press_again(&mut self, seat: usize, cell: Cell, way: Direction) {
        let powers = self.characters[seat].powers;
        if powers.glove {
            self.characters[seat].held = self.take_bomb(cell, seat);
            self.events.push(Event::Lifted { cell });
        } else if powers.line {
            let mut next = cell.next(way);
            while self.has_spare_bomb(seat) && self.takes_a_bomb(next) && !self.stops_a_bomb(next) {
                self.lay(seat, next);
                next = next.next(way);
            }
        }
    }

    fn throw(&mut self, seat: usize, cell: Cell, way: Direction) {
        if let Some(bomb) = self.characters[seat].held.take() {
            self.toss(bomb, cell, way, TOSS_CELLS);
        }
    }

    /// Says whether there was a Bomb to punch.
    fn punch(&mut self, seat: usize, cell: Cell, way: Direction) -> bool {
        let bomb = self.characters[seat].powers.punch.then(|| self.take_bomb(cell, seat)).flatten();
        bomb.map(|bomb| self.toss(bomb, cell, way, TOSS_CELLS)).is_some()
    }

    /// Says whether there was a remote Bomb.
    fn detonate(&mut self, seat: u8) -> bool {
        let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.owner == seat && bomb.is_remote) else {
            return false;
        };
        (bomb.is_remote, bomb.fuse) = (false, 1);
        self.events.push(Event::Detonated { seat });
        true
    }
}
