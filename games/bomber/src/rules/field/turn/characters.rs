//! What time alone does to a Character.

use kit::Input;

use crate::rules::field::character::{Character, DYING_TURNS, GRACE_TURNS, Life};
use crate::rules::field::event::Event;
use crate::rules::field::state::Field;

impl Character {
    fn respawn(&mut self) {
        let fresh = Self::new(self.start, self.team, self.lives, self.powers.after_death());
        *self = Self { grace: GRACE_TURNS, controls: self.controls, ..fresh };
    }
}

impl Field {
    pub(super) fn ready_characters(&mut self, inputs: &[Input]) {
        for (seat, (character, input)) in (0..).zip(self.characters.iter_mut().zip(inputs)) {
            character.controls.update(*input);
            character.is_unhurt = input.unhurt && character.boss.is_none();
            character.body.begin_turn();
            character.grace = character.grace.saturating_sub(1);
            match &mut character.curse {
                Some((_, turns)) if *turns > 1 => *turns -= 1,
                Some(_) => {
                    character.curse = None;
                    self.events.push(Event::Cured { seat });
                }
                None => {}
            }
            match character.life {
                Life::Dying(turns) if turns < DYING_TURNS => character.life = Life::Dying(turns + 1),
                Life::Dying(_) if character.lives == 0 => character.life = Life::Gone,
                Life::Dying(_) => {
                    character.respawn();
                    self.events.push(Event::Respawned { seat });
                }
                Life::Alive | Life::Gone => {}
            }
        }
    }
}
