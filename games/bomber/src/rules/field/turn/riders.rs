//! Those who are out ride the border and throw Bombs in, until sudden death.

use crate::controls::BOMB;
use crate::rules::field::body::CELL;
use crate::rules::field::character::Life;
use crate::rules::field::event::Event;
use crate::rules::field::rider::Rider;
use crate::rules::field::state::Field;

const SIXTEENTHS_A_TURN: i32 = 2;
/// Its Bomb must be gone, too.
const RELOAD_TURNS: u8 = 240;

impl Field {
    pub fn takes_riders(&self) -> bool {
        self.terms.has_riders && !self.is_decided && self.turns_left() != Some(0)
    }

    pub(super) fn move_riders(&mut self) {
        if !self.terms.has_riders {
            return;
        }
        for seat in 0..self.characters.len() {
            let character = &self.characters[seat];
            self.characters[seat].rider = match character.rider {
                _ if character.life != Life::Gone || !self.takes_riders() => None,
                Some(rider) => Some(self.ride(seat, rider)),
                None => {
                    self.events.push(Event::Boarded { seat: seat as u8 });
                    Some(Rider::nearest(&self.grid, character.body.cell))
                }
            };
        }
    }

    fn ride(&mut self, seat: usize, mut rider: Rider) -> Rider {
        let controls = self.characters[seat].controls;
        let (cell, inward) = Rider::slot(&self.grid, rider.number());
        let back = inward.clockwise();
        let step = SIXTEENTHS_A_TURN * controls.axis(back.button(), back.reversed().button());
        rider.was = rider.place;
        rider.place = (i32::from(rider.place) + step).rem_euclid(Rider::slots(&self.grid) * CELL) as u16;
        rider.reload = rider.reload.saturating_sub(1);
        if rider.reload > 0 || !self.has_spare_bomb(seat) {
            rider.charge = 0;
        } else if controls.held(BOMB) {
            rider.charge = rider.charge.saturating_add(1);
        } else if rider.charge > 0 {
            let bomb = self.characters[seat].new_bomb(self.grid.wrapped(cell), seat as u8);
            self.toss(bomb, cell, inward, rider.range(&self.grid));
            (rider.charge, rider.reload) = (0, RELOAD_TURNS);
        }
        rider
    }
}
