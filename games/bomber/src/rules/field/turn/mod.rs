//! One turn of a Field, with a file for each of its topics.

mod bombs;
mod carts;
mod characters;
mod closing;
mod damage;
mod escort;
mod explosions;
mod flights;
mod hands;
mod monsters;
mod mounts;
mod powerups;
mod riders;
mod spawning;
mod terrain;
mod threats;
mod tricks;
mod volleys;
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
        self.use_hands();
        self.play_stunts();
        self.move_riders();
        self.lead_friend();
        self.spawn_monsters();
        self.move_monsters();
        self.move_carts();
        self.fly_bombs();
        self.move_bombs();
        self.work_terrain();
        self.burn_fuses();
        self.spread_explosions();
        self.close_in();
        self.deal_damage();
        self.collect_powerups();
        self.pass_curses();
        self.snatch_crown();
        self.clear_rubble();
        if !self.events.is_empty() {
            self.tally.left = self.count_what_is_left();
        }
    }
}
