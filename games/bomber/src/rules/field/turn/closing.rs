//! Sudden death's Blocks fall, and crush what is under them.

use crate::rules::field::event::Event;
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Tile};

impl Field {
    pub(super) fn close_in(&mut self) {
        let Some(closing) = self.sudden_death.filter(|closing| self.turn >= closing.begins) else { return };
        // The last one standing is not crushed while the flames die down.
        if self.is_decided || self.terms.is_battle() && self.characters.len() > 1 && !self.is_contested() {
            return;
        }
        if self.turn == closing.begins {
            self.events.push(Event::Hurry);
        }
        let next = closing.closing(&self.grid, self.turn, self.turn).next();
        if let Some((_, cell)) = next.filter(|(_, cell)| !self.grid.block(*cell).is_hard()) {
            self.crush(cell);
        }
    }

    /// No shield or grace helps. Whoever cannot be hurt is left standing in the Block.
    fn crush(&mut self, cell: Cell) {
        *self.grid.tile_mut(cell) = Tile { block: Block::Fallen, powerup: None, ..self.grid.tile(cell) };
        self.bombs.retain(|bomb| bomb.body.cell != cell);
        self.events.push(Event::BlockFell { cell });
        self.crush_monsters(|monster| monster.body.cell == cell);
        let spared = self.first_on_last_cell(cell);
        for seat in (0..self.characters.len()).filter(|seat| Some(*seat) != spared) {
            if self.characters[seat].body.cell == cell {
                self.kill(seat, None);
            }
        }
    }

    /// A Block that would crush all who are left in a battle spares the one who was there first.
    fn first_on_last_cell(&self, cell: Cell) -> Option<usize> {
        let living = || self.characters.iter().enumerate().filter(|(_, one)| one.is_alive());
        let (first, longest) =
            living().map(|(seat, one)| (seat, one.settled_turns)).max_by_key(|(_, turns)| *turns)?;
        let is_alone = living().filter(|(_, one)| one.settled_turns == longest).count() == 1;
        (self.terms.is_battle()
            && self.is_contested()
            && is_alone
            && living().all(|(_, one)| one.body.cell == cell))
        .then_some(first)
    }

    /// Whether sudden death has run its whole course.
    pub fn is_closed(&self) -> bool {
        self.sudden_death
            .is_some_and(|closing| self.turn > closing.turn_of(&self.grid, self.grid.area() as u32))
    }
}
