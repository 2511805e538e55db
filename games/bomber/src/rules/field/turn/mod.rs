//! One turn of a Field, with a file for each of its topics.

mod bombs;
mod characters;
mod closing;
mod damage;
mod explosions;
mod monsters;
mod powerups;
mod tricks;
mod walking;

use kit::Input;

pub use walking::CUT_CORNER;

use super::state::Field;

impl Field {
    /// One turn of the rules, with an input for each Character.
    pub fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        self.turn += 1;
        self.ready_characters(inputs);
        self.lay_bombs();
        self.play_tricks();
        self.walk_characters();
        self.move_monsters();
        self.move_bombs();
        self.burn_fuses();
        self.spread_explosions();
        self.close_in();
        self.deal_damage();
        self.collect_powerups();
        self.clear_rubble();
    }
}
