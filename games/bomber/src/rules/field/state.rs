//! The Field itself, and what a sound one is like.

use kit::Rng;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::bomb::Bomb;
use super::boss::{Strike, Trick};
use super::cart::Cart;
use super::character::Character;
use super::event::Event;
use super::explosion::{Explosion, Rubble};
use super::flight::Flight;
use super::friend::Friend;
use super::monster::Monster;
use super::sudden_death::SuddenDeath;
use super::terms::Terms;
use super::timer::{Due, Timer};
use super::weather::next_flood;
use crate::stages::{
    Block, Cell, Floor, Goal, Grid, Kind, MOST_MONSTERS, MOST_SEATS, PROPS, SIDES, Weather, is_default,
};

/// What a Field takes over from its Layout, and what is known of its Grid so that no turn has to search it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setting {
    pub goal: Goal,
    pub weather: Weather,
    pub has_shore: bool,
    pub nests: Vec<Cell>,
    /// The Layout's Monsters: nests give more of the same.
    pub brood: Vec<Kind>,
}

/// How far the goal or the contest has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Keys, ducklings, idols or unlit beacons.
    pub left: u16,
    pub bombs_laid: u16,
    /// Of Monsters, by flames.
    pub kills: u16,
    pub has_secret: bool,
    /// Of the players.
    pub deaths: u8,
    /// From 1, and the turn in which it began.
    pub wave: u8,
    pub wave_began: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub share: Share,
}

/// The people's part in a wave, which bots cannot end without them: one Monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Share {
    #[default]
    Done,
    Owed,
    /// The bots have beaten the whole wave, and stragglers come one by one.
    Overdue,
}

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
    pub terms: Terms,
    #[serde(default)]
    pub setting: Setting,
    #[serde(default)]
    pub tally: Tally,
    #[serde(default)]
    pub timers: Vec<Timer>,
    #[serde(default)]
    pub flights: Vec<Flight>,
    #[serde(default)]
    pub carts: Vec<Cart>,
    /// Whether carts turn at the points.
    #[serde(default)]
    pub is_switched: bool,
    #[serde(default)]
    pub friend: Option<Friend>,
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

    pub fn is_flooded(&self, cell: Cell) -> bool {
        self.setting.has_shore && self.grid.tile(cell).floor == Floor::Shore && next_flood(self.turn).0 == 0
    }

    /// The nearest Cell where something can be put down and left.
    pub fn firm_ground_near(&self, cell: Cell) -> Cell {
        let firm = self
            .grid
            .find(|tile| tile.block == Block::None && !matches!(tile.floor, Floor::Shore | Floor::Crack));
        firm.min_by_key(|other| other.distance(cell)).unwrap_or(cell)
    }

    /// Whether a Field read from a save can be stepped and drawn.
    pub fn is_possible(&self) -> bool {
        let is_seat = |seat: u8| usize::from(seat) < self.characters.len();
        let holds = |cell: Cell| self.grid.contains(cell);
        let carries = |body: &Body| holds(body.cell) && holds(body.was) && body.is_possible();
        let is_sound = |one: &Explosion| one.owner.is_none_or(is_seat) && one.is_possible(&self.grid);
        let is_near = |cell: Cell| cell.xy().abs().max_element() <= 2 * SIDES.end();
        self.grid.is_possible()
            && self.turn < u32::MAX / 2
            && (1..=MOST_SEATS).contains(&self.characters.len())
            && self.monsters.len() <= MOST_MONSTERS
            && self.characters.iter().all(|one| carries(&one.body) && holds(one.start) && one.is_possible())
            && self.monsters.iter().all(|one| carries(&one.body) && one.is_possible(&self.grid))
            && self.characters.iter().rev().skip(1).all(|one| one.boss.is_none())
            && self.bombs.iter().all(|bomb| carries(&bomb.body) && is_seat(bomb.owner))
            && self.explosions.iter().all(is_sound)
            && self.rubble.iter().all(|rubble| holds(rubble.cell))
            && self.strikes.iter().all(|strike| holds(strike.cell))
            && self.sudden_death.is_none_or(SuddenDeath::is_possible)
            && self.grid.count(|tile| {
                tile.paint.is_some_and(|seat| !is_seat(seat)) || matches!(tile.block, Block::Prop(PROPS..))
            }) == 0
            && self.timers.iter().all(|timer| match timer.due {
                Due::Blast(blast) => holds(timer.cell) && is_sound(&blast),
                _ => holds(timer.cell),
            })
            && self.flights.iter().all(|one| is_seat(one.bomb.owner) && holds(one.to) && is_near(one.from))
            && self.characters.iter().filter_map(|one| one.held).all(|bomb| is_seat(bomb.owner))
            && self.characters.iter().filter_map(|one| one.boss).all(|boss| match boss.trick {
                Trick::Leaping(to, _) => holds(to),
                _ => true,
            })
            && self.carts.iter().all(|cart| carries(&cart.body))
            && self.friend.iter().all(|one| carries(&one.body) && one.ahead.iter().copied().all(holds))
            && self.setting.nests.iter().copied().all(holds)
            && self.tally.wave_began <= self.turn
            && self.terms.turns.is_none_or(|turns| turns < u32::MAX / 2)
    }
}
