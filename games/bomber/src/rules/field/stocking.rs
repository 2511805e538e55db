//! From a Layout to a Field: the dice place Soft Blocks, Powerups and a battle's Monsters.

use kit::Rng;

use super::boss::{Boss, Trick};
use super::character::Character;
use super::powerup::Powers;
use super::sealing::{self, Regions};
use super::state::Field;
use super::sudden_death::SuddenDeath;
use super::terms::Terms;
use crate::stages::{Block, Cell, Kind, Layout, MOST_MONSTERS, MOST_SEATS, Powerup, World};

/// Room kept for each list that grows in a turn, so that a turn need not allocate.
const LIST_ROOM: usize = 64;
/// A battle's Monsters appear at least this many Cells from any start.
const MONSTER_DISTANCE: i32 = 5;
const FIRST_TRICK_TURNS: u16 = 200;

/// A seat's Character, as it comes to the Field.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub team: u8,
    pub lives: u8,
    pub powers: Powers,
}

impl Boss {
    pub fn character(world: World, start: Cell) -> Character {
        let (speed, bombs, strength) = [(0, 1, 2), (0, 1, 2), (0, 2, 3), (1, 2, 3)][world as usize];
        let powers = Powers { speed, bombs, strength, kick: world == World::Carnival, ..Powers::default() };
        let mut boss = Self { world, health: 0, trick: Trick::None, recovery: FIRST_TRICK_TURNS };
        boss.health = boss.full_health();
        let mut character = Character::new(start, MOST_SEATS as u8 - 1, 1, powers);
        character.boss = Some(boss);
        character
    }
}

impl Field {
    /// Entrants past the Layout's last start share its starts.
    pub fn new(layout: &Layout, entrants: &[Entrant], terms: Terms, mut rng: Rng) -> Self {
        let seated = entrants.iter().zip(layout.starts.iter().cycle());
        let characters = seated.map(|(one, start)| Character::new(*start, one.team, one.lives, one.powers));
        let boss = layout.boss.map(|(world, cell)| Boss::character(world, cell));
        let mut field = Self {
            turn: 0,
            grid: layout.grid.clone(),
            characters: characters.chain(boss).take(MOST_SEATS).collect(),
            monsters: Vec::with_capacity(MOST_MONSTERS),
            bombs: Vec::with_capacity(LIST_ROOM),
            explosions: Vec::with_capacity(LIST_ROOM),
            rubble: Vec::with_capacity(LIST_ROOM),
            strikes: Vec::with_capacity(LIST_ROOM),
            sudden_death: terms.turns.map(|turns| SuddenDeath::new(turns, &layout.grid, &mut rng)),
            is_decided: false,
            terms,
            rng,
            events: Vec::with_capacity(LIST_ROOM),
        };
        let mut regions = field.scatter_blocks(layout);
        layout.monsters.iter().for_each(|(kind, cell)| field.add_monster(*kind, *cell));
        field.scatter_monsters(layout, &mut regions);
        field.deal_powerups(entrants.len().min(layout.starts.len()));
        field
    }

    /// Every loose Cell starts with a Soft Block, which the dice take off again where that joins no two starts.
    fn scatter_blocks(&mut self, layout: &Layout) -> Regions {
        let starts: Vec<_> = self.characters.iter().map(|one| one.start).collect();
        let rooms = sealing::rooms(layout, &starts, &mut self.rng);
        let mut loose: Vec<_> = layout.loose.iter().copied().filter(|cell| !rooms.contains(cell)).collect();
        loose.iter().for_each(|cell| self.grid.tile_mut(*cell).block = Block::Soft);
        let is_battle = self.terms.turns.is_some();
        let mut regions = Regions::of(&self.grid, if is_battle { &starts } else { &[] });
        self.rng.shuffle(&mut loose);
        for cell in loose {
            if !self.rng.percent(layout.fill_percent) {
                regions.open(&mut self.grid, cell);
            }
        }
        regions
    }

    fn scatter_monsters(&mut self, layout: &Layout, regions: &mut Regions) {
        let is_far =
            |cell: &Cell| self.characters.iter().all(|one| one.start.distance(*cell) >= MONSTER_DISTANCE);
        let mut dens: Vec<_> = layout.loose.iter().copied().filter(is_far).collect();
        self.rng.shuffle(&mut dens);
        let opened = dens.into_iter().filter(|cell| regions.open(&mut self.grid, *cell));
        for cell in opened.take(self.terms.extra_monsters.into()).collect::<Vec<_>>() {
            let kind = Kind::ALL[self.rng.below(Kind::ALL.len() as u32) as usize];
            self.add_monster(kind, cell);
        }
    }

    /// A seat's region is the Soft Blocks nearest to its start. Each region gets the same hand.
    fn deal_powerups(&mut self, seats: usize) {
        let mut regions = vec![Vec::new(); seats];
        for cell in self.grid.cells() {
            let tile = self.grid.tile(cell);
            if tile.block == Block::Soft && tile.powerup.is_none() {
                let distance = |seat: &usize| (self.characters[*seat].start.distance(cell), self.rng.bits());
                if let Some(seat) = (0..seats).min_by_key(distance) {
                    regions[seat].push(cell);
                }
            }
        }
        let blocks = regions.iter().map(Vec::len).sum::<usize>();
        let share = (blocks * self.terms.item_percent as usize + 50 * seats) / (100 * seats.max(1));
        let count = regions.iter().map(Vec::len).fold(share, usize::min);
        let hand: Vec<_> = (0..count).map(|_| Powerup::draw(&mut self.rng, self.terms.has_curses)).collect();
        for mut region in regions {
            self.rng.shuffle(&mut region);
            for (cell, powerup) in region.into_iter().zip(&hand) {
                self.grid.tile_mut(cell).powerup = Some(*powerup);
            }
        }
    }
}
