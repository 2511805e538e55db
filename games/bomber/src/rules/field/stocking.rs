//! From a Layout to a Field: the dice place Soft Blocks, Powerups and a battle's Monsters.

use kit::Rng;

use super::body::Body;
use super::boss::{Boss, Jump, Trick};
use super::cart::Cart;
use super::character::Character;
use super::friend::Friend;
use super::powerup::{Cap, Powers};
use super::sealing::{self, Regions};
use super::state::{Field, Setting, Tally};
use super::sudden_death::SuddenDeath;
use super::terms::{Contest, Terms};
use crate::stages::{
    Block, Cell, Direction, Floor, Goal, Kind, Layout, MOST_MONSTERS, MOST_SEATS, Powerup, Treasure, World,
};

/// Room kept for each list that grows in a turn, so that a turn need not allocate.
const LIST_ROOM: usize = 64;
/// A battle's Monsters appear at least this many Cells from any start.
const MONSTER_DISTANCE: i32 = 5;
const FIRST_TRICK_TURNS: u16 = 200;
const LENT_SPEED_ITEMS: u8 = 1;

/// A seat's Character, as it comes to the Field.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub team: u8,
    pub lives: u8,
    pub powers: Powers,
    pub cap: Cap,
}

impl Entrant {
    /// For one round, with no Powerups.
    pub fn plain(team: u8) -> Self {
        Self { team, lives: 1, powers: Powers::default(), cap: Cap::FULL }
    }

    fn character(self, start: Cell, goal: Goal) -> Character {
        let brought = self.cap.limit(self.powers);
        let lent = |bombs| Powers { speed: LENT_SPEED_ITEMS, bombs, ..Powers::default() };
        let powers = match goal {
            Goal::Puzzle(_) => lent(1),
            Goal::Beacons(bombs) => Cap::FULL.limit(lent(bombs.max(1))),
            _ => brought,
        };
        Character { cap: self.cap, brought, ..Character::new(start, self.team, self.lives, powers) }
    }
}

impl Boss {
    pub fn character(world: World, start: Cell) -> Character {
        let (speed, bombs, strength) =
            [(0, 1, 2), (0, 1, 2), (0, 2, 2), (1, 2, 3), (1, 2, 2), (1, 2, 3)][world as usize];
        let powers = Powers { speed, bombs, strength, kick: world == World::Carnival, ..Powers::default() };
        let boss = Self {
            world,
            health: Self::FULL_HEALTH,
            trick: Trick::None,
            recovery: FIRST_TRICK_TURNS,
            repeats: 0,
            is_at_home: false,
            played: 0,
            posted: 0,
            jump: Jump::Attack,
        };
        let mut character = Character::new(start, MOST_SEATS as u8 - 1, 1, powers);
        character.boss = Some(boss);
        character
    }
}

impl Field {
    /// Entrants past the Layout's last start share its starts.
    pub fn new(layout: &Layout, entrants: &[Entrant], terms: Terms, mut rng: Rng) -> Self {
        let seated = entrants.iter().zip(layout.starts.iter().cycle());
        let characters = seated.map(|(one, start)| one.character(*start, layout.goal));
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
            sudden_death: match (layout.goal, terms.turns) {
                (_, Some(turns)) if terms.contest == Contest::Last => {
                    Some(SuddenDeath::new(turns, &layout.grid, &mut rng))
                }
                (Goal::Escape(turns), _) => Some(SuddenDeath::collapse(0, &layout.grid, turns)),
                _ => None,
            },
            setting: Setting {
                goal: layout.goal,
                weather: layout.weather,
                has_shore: layout.grid.count(|tile| tile.floor == Floor::Shore) > 0,
                nests: layout.grid.find(|tile| tile.floor == Floor::Nest).collect(),
                brood: layout
                    .monsters
                    .iter()
                    .map(|(kind, _)| *kind)
                    .filter(|kind| *kind != Kind::Piranha)
                    .collect(),
            },
            tally: Tally::default(),
            timers: Vec::with_capacity(LIST_ROOM),
            flights: Vec::with_capacity(LIST_ROOM),
            carts: layout
                .carts
                .iter()
                .map(|cell| Cart { body: Body::on(*cell), heading: Direction::Right })
                .collect(),
            is_switched: false,
            friend: Friend::on(&layout.path).filter(|_| layout.goal == Goal::Escort),
            is_decided: false,
            terms,
            rng,
            events: Vec::with_capacity(LIST_ROOM),
        };
        let mut regions = field.scatter_blocks(layout);
        layout.monsters.iter().for_each(|(kind, cell)| field.add_monster(*kind, *cell));
        field.scatter_monsters(layout, &mut regions);
        field.strike_out_banned();
        field.deal_powerups(entrants.len().min(layout.starts.len()));
        field.place_crown();
        let is_at_home = layout.boss.is_some_and(|(world, _)| field.is_home_of(world));
        if let Some(boss) = field.characters.last_mut().and_then(|one| one.boss.as_mut()) {
            boss.is_at_home = is_at_home;
        }
        field.tally.left = field.count_what_is_left();
        field
    }

    /// A battle's choice of Powerups holds for those that the map has placed, too.
    fn strike_out_banned(&mut self) {
        let banned = self.terms.banned;
        for cell in self.grid.cells().filter(|_| self.terms.is_battle()) {
            let tile = self.grid.tile_mut(cell);
            tile.powerup = tile.powerup.filter(|powerup| !banned.contains(*powerup));
        }
    }

    /// Where the map has it, or else in the middle. Other contests have none.
    fn place_crown(&mut self) {
        let placed: Vec<_> = self.grid.find(|tile| tile.treasure == Some(Treasure::Crown)).collect();
        placed.iter().for_each(|cell| self.grid.tile_mut(*cell).treasure = None);
        if self.terms.contest == Contest::Crown {
            let wanted = placed.first().copied().unwrap_or(self.grid.middle());
            let ground = self.grid.find(|tile| matches!(tile.block, Block::None | Block::Soft));
            let cell = ground.min_by_key(|cell| (cell.distance(wanted), self.rng.bits())).unwrap_or(wanted);
            self.grid.tile_mut(cell).treasure = Some(Treasure::Crown);
        }
    }

    /// Every loose Cell starts with a Soft Block, which the dice take off again where that joins no two starts.
    fn scatter_blocks(&mut self, layout: &Layout) -> Regions {
        let starts: Vec<_> = self.characters.iter().map(|one| one.start).collect();
        let rooms = sealing::rooms(layout, &starts, &mut self.rng);
        let mut loose: Vec<_> = layout.loose.iter().copied().filter(|cell| !rooms.contains(cell)).collect();
        loose.iter().for_each(|cell| self.grid.tile_mut(*cell).block = Block::Soft);
        if self.terms.is_battle() {
            sealing::wall_in(&mut self.grid, layout, &starts, &rooms);
        }
        let mut regions = Regions::of(&self.grid, if self.terms.is_battle() { &starts } else { &[] });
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
            let kind = Kind::ROAMERS[self.rng.below(Kind::ROAMERS.len() as u32) as usize];
            self.add_monster(kind, cell);
        }
    }

    /// A seat's region is the Soft Blocks nearest to its start. Each region gets the same hand.
    fn deal_powerups(&mut self, seats: usize) {
        let mut regions = vec![Vec::new(); seats];
        for cell in self.grid.cells() {
            let tile = self.grid.tile(cell);
            if tile.block == Block::Soft && tile.powerup.is_none() && tile.treasure.is_none() {
                let distance = |seat: &usize| (self.characters[*seat].start.distance(cell), self.rng.bits());
                if let Some(seat) = (0..seats).min_by_key(distance) {
                    regions[seat].push(cell);
                }
            }
        }
        let blocks = regions.iter().map(Vec::len).sum::<usize>();
        let share = (blocks * self.terms.item_percent as usize + 50 * seats) / (100 * seats.max(1));
        let count = regions.iter().map(Vec::len).fold(share, usize::min);
        let never = self.terms.never_dealt();
        let hand: Vec<_> = (0..count).filter_map(|_| Powerup::draw(&mut self.rng, never)).collect();
        for mut region in regions {
            self.rng.shuffle(&mut region);
            for (cell, powerup) in region.into_iter().zip(&hand) {
                self.grid.tile_mut(cell).powerup = Some(*powerup);
            }
        }
    }
}
