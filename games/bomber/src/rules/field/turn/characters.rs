//! What time alone does to a Character, and how it comes back to life.

use kit::Input;

use crate::rules::field::character::{Character, DYING_TURNS, GRACE_TURNS, Life};
use crate::rules::field::event::Event;
use crate::rules::field::state::Field;
use crate::rules::field::sudden_death::SuddenDeath;
use crate::stages::{Block, Cell, Goal};

impl Field {
    pub(super) fn ready_characters(&mut self, inputs: &[Input]) {
        for (seat, input) in inputs.iter().enumerate().take(self.characters.len()) {
            let character = &mut self.characters[seat];
            character.controls.update(*input);
            character.is_unhurt = input.unhurt && character.boss.is_none();
            let has_stayed = character.body.cell == character.body.was;
            character.settled_turns = if has_stayed { character.settled_turns.saturating_add(1) } else { 0 };
            character.crowned_turns =
                if character.has_crown { character.crowned_turns.saturating_add(1) } else { 0 };
            character.body.begin_turn();
            character.grace = character.grace.saturating_sub(1);
            character.mount_rest = character.mount_rest.saturating_sub(1);
            character.points =
                character.points.saturating_add((character.has_crown && !self.is_decided).into());
            match &mut character.curse {
                Some((_, turns)) if *turns > 1 => *turns -= 1,
                Some(_) => {
                    character.curse = None;
                    self.events.push(Event::Cured { seat: seat as u8 });
                }
                None => {}
            }
            match character.life {
                Life::Dying(turns) if turns < DYING_TURNS => character.life = Life::Dying(turns + 1),
                Life::Dying(_) if character.lives == 0 && !self.terms.contest.respawns() => {
                    character.life = Life::Gone
                }
                Life::Dying(_) => {
                    self.rewind_collapse();
                    self.respawn(seat, self.characters[seat].start);
                }
                Life::Alive | Life::Gone => {}
            }
        }
    }

    pub(super) fn respawn(&mut self, seat: usize, cell: Cell) {
        let cell = if self.grid.block(cell) == Block::None { cell } else { self.firm_ground_near(cell) };
        let Character { start, team, lives, powers, controls, cap, brought, points, .. } =
            self.characters[seat];
        let powers = if self.terms.is_battle() { powers } else { powers.after_death() };
        let fresh = Character::new(cell, team, lives.max(1), powers);
        self.characters[seat] =
            Character { grace: GRACE_TURNS, start, controls, cap, brought, points, ..fresh };
        self.events.push(Event::Respawned { seat: seat as u8 });
    }

    /// After a death the fallen Blocks are gone, and what was dug stays dug.
    fn rewind_collapse(&mut self) {
        let Goal::Escape(turns) = self.setting.goal else { return };
        for cell in self.grid.cells() {
            let block = &mut self.grid.tile_mut(cell).block;
            *block = if *block == Block::Fallen { Block::None } else { *block };
        }
        self.sudden_death = Some(SuddenDeath::collapse(self.turn, &self.grid, turns));
    }
}
