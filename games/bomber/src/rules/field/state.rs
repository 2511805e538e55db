//! The Field itself, and what a sound one is like.

use kit::Rng;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::bomb::Bomb;
use super::boss::Strike;
use super::character::Character;
use super::event::Event;
use super::explosion::{Explosion, Rubble};
use super::monster::Monster;
use super::sudden_death::SuddenDeath;
use super::terms::Terms;
use crate::stages::{Cell, Grid, MOST_MONSTERS, MOST_SEATS};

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
    pub(super) terms: Terms,
    pub(super) rng: Rng,
    /// What happened in the last turn.
    #[serde(skip)]
    pub events: Vec<Event>,
}

impl Field {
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
