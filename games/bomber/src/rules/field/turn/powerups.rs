//! Collecting Powerups.

use crate::rules::field::event::Event;
use crate::rules::field::powerup::Curse;
use crate::rules::field::state::Field;
use crate::stages::Powerup;

const CURSE_TURNS: u16 = 480;

impl Field {
    /// Two who reach a Powerup in the same turn both get it. A Boss takes none.
    pub(super) fn collect_powerups(&mut self) {
        let before = self.events.len();
        for (seat, character) in (0..).zip(&mut self.characters) {
            let Some(powerup) = self.grid.tile(character.body.cell).exposed() else { continue };
            if !character.is_alive() || character.boss.is_some() {
                continue;
            }
            character.powers = character.powers.with(powerup);
            self.events.push(Event::Collected { seat, powerup });
            if powerup == Powerup::Curse {
                let curse = Curse::ALL[self.rng.below(Curse::ALL.len() as u32) as usize];
                character.curse = Some((curse, CURSE_TURNS));
                self.events.push(Event::Cursed { seat, curse });
            }
        }
        for event in &self.events[before..] {
            if let Event::Collected { seat, .. } = event {
                self.grid.tile_mut(self.characters[usize::from(*seat)].body.cell).powerup = None;
            }
        }
    }
}
