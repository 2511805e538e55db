//! One round or stage, as a value. Distance is in cells and time in turns.

mod body;
mod bomb;
mod boss;
mod character;
mod damage;
mod event;
mod explosion;
mod monster;
mod powerup;
mod stocking;
mod sudden_death;
#[cfg(test)]
pub mod tests;
mod walking;

use kit::{Input, Rng};
use serde::{Deserialize, Serialize};

pub use body::{Body, CELL, Speed};
pub use bomb::{Bomb, CARRIED_SPEED, CHAIN_TURNS, KICKED_SPEED};
pub use boss::{Boss, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Strike, Trick};
pub use character::{Character, DYING_TURNS, Life};
pub use event::Event;
pub use explosion::{Explosion, FLAME_TURNS, Rubble};
pub use monster::{Act, FIREFLY_STRENGTH, Monster, ROLL_SPEED};
pub use powerup::{Curse, Powers};
pub use stocking::{Entrant, Terms};
pub use sudden_death::SuddenDeath;
pub use walking::CUT_CORNER;

pub use crate::stages::{
    Block, Cell, Direction, Floor, Grid, Kind, Layout, MOST_MONSTERS, MOST_SEATS, Powerup, SIDES, Tile, World,
};

/// The Grid and all that is on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub turn: u32,
    pub grid: Grid,
    /// By seat; a Boss comes last.
    pub characters: Vec<Character>,
    pub monsters: Vec<Monster>,
    /// Oldest first.
    pub bombs: Vec<Bomb>,
    pub explosions: Vec<Explosion>,
    pub rubble: Vec<Rubble>,
    pub strikes: Vec<Strike>,
    pub sudden_death: Option<SuddenDeath>,
    /// Once the result stands, nothing hurts a Character.
    pub is_decided: bool,
    terms: Terms,
    rng: Rng,
    /// What happened in the last turn.
    #[serde(skip)]
    pub events: Vec<Event>,
}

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

    pub fn boss(&self) -> Option<&Character> {
        self.characters.last().filter(|character| character.boss.is_some())
    }

    pub fn living_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().filter(|monster| monster.health > 0)
    }

    /// Whether a Field read from a save can be stepped and drawn.
    pub fn is_possible(&self) -> bool {
        let is_seat = |seat: u8| usize::from(seat) < self.characters.len();
        let holds = |cell: Cell| self.grid.contains(cell);
        let carries = |body: &Body| holds(body.cell) && holds(body.was) && body.is_possible();
        self.grid.is_possible()
            && self.turn < u32::MAX / 2
            && (1..=MOST_SEATS).contains(&self.characters.len())
            && self.monsters.len() <= MOST_MONSTERS
            && self.characters.iter().all(|one| carries(&one.body) && holds(one.start) && one.is_possible())
            && self.monsters.iter().all(|one| carries(&one.body) && one.is_possible(&self.grid))
            && self.characters.iter().rev().skip(1).all(|one| one.boss.is_none())
            && self.bombs.iter().all(|bomb| carries(&bomb.body) && is_seat(bomb.owner))
            && self
                .explosions
                .iter()
                .all(|one| holds(one.cell) && one.owner.is_none_or(is_seat) && one.is_possible(&self.grid))
            && self.rubble.iter().all(|rubble| holds(rubble.cell))
            && self.strikes.iter().all(|strike| holds(strike.cell))
            && self.sudden_death.is_none_or(SuddenDeath::is_possible)
    }
}
