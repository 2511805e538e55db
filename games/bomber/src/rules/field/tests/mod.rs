//! Small scenes, drawn as text, and what happens in them.

mod bosses;
mod contests;
mod explosions;
mod goals;
mod grid;
mod hands;
mod monsters;
mod powerups;
mod sudden_death;
mod terrain;
mod walking;

use kit::{Button, Input, Rng};

use super::*;
use crate::controls::{BOMB, DETONATE, DOWN, LEFT, RIGHT};

const NO_ITEMS: Terms = Terms {
    item_percent: 0,
    has_curses: true,
    banned: PowerupSet::EMPTY,
    extra_monsters: 0,
    turns: None,
    contest: Contest::Last,
    waves: 0,
    has_riders: false,
    people: 0,
};

pub fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

/// Digits are starts, small letters Monsters, and `GBMCDP` each world's Boss.
pub fn layout(rows: &[&str]) -> Layout {
    let grid = Grid::empty(rows[0].len() as i32, rows.len() as i32);
    let empty = Layout::generated([5, 5], World::Garden);
    let mut layout = Layout { grid, loose: Vec::new(), starts: Vec::new(), ..empty };
    let mut starts = Vec::new();
    for (cell, letter) in layout.grid.cells().zip(rows.concat().chars()) {
        let tile = layout.grid.tile_mut(cell);
        match (letter, "scwgfrheapbtmxuo".find(letter), "GBMCDP".find(letter)) {
            ('#', ..) => tile.block = Block::Hard,
            ('+', ..) => tile.block = Block::Soft,
            ('_', ..) => tile.floor = Floor::Ice,
            ('O', ..) => tile.floor = Floor::Tunnel,
            ('>', ..) => tile.floor = Floor::Conveyor(Direction::Right),
            ('~', ..) => tile.block = Block::Pit,
            ('K', ..) => tile.block = Block::Keg,
            ('I', ..) => tile.block = Block::Idol,
            ('L', ..) => tile.block = Block::Lever(0),
            ('H', ..) => tile.block = Block::Barricade,
            ('*', ..) => tile.block = Block::Beacon(false),
            ('/', ..) => tile.block = Block::Mirror(true),
            ('`', ..) => tile.block = Block::Mirror(false),
            ('}', ..) => tile.block = Block::Cannon(Direction::Right),
            (';', ..) => tile.floor = Floor::Grass,
            (',', ..) => tile.floor = Floor::Shore,
            ('=', ..) => tile.floor = Floor::Rail,
            ('%', ..) => tile.floor = Floor::Crack,
            ('Y', ..) => tile.floor = Floor::Arrow(Direction::Down),
            ('S', ..) => tile.floor = Floor::Spring,
            ('X', ..) => tile.floor = Floor::Exit,
            ('k', ..) => tile.treasure = Some(Treasure::Key),
            ('1'..='8', ..) => starts.push((letter, cell)),
            (_, Some(kind), _) => layout.monsters.push((Kind::all()[kind], cell)),
            (.., Some(world)) => layout.boss = Some((World::ALL[world], cell)),
            _ => {}
        }
    }
    starts.sort_unstable();
    Layout { starts: starts.into_iter().map(|(_, cell)| cell).collect(), ..layout }
}

pub fn stock(layout: &Layout, terms: Terms, seed: u64) -> Field {
    let entrants: Vec<_> = (0..layout.starts.len() as u8).map(Entrant::plain).collect();
    Field::new(layout, &entrants, terms, Rng::new(seed))
}

pub fn scene(rows: &[&str]) -> Field {
    stock(&layout(rows), NO_ITEMS, 0)
}

impl Field {
    /// Each seat holds its buttons. Gives what happened.
    pub fn hold_all(&mut self, turns: u32, buttons: &[&[Button]]) -> Vec<Event> {
        let held = |seat: usize| buttons.get(seat).copied().unwrap_or_default().iter().copied();
        let inputs: [_; MOST_SEATS] = std::array::from_fn(|seat| held(seat).fold(Input::IDLE, Input::with));
        let mut events = Vec::new();
        for _ in 0..turns {
            self.step(&inputs);
            events.extend(&self.events);
        }
        events
    }

    pub fn hold(&mut self, turns: u32, button: Button) -> Vec<Event> {
        self.hold_all(turns, &[&[button]])
    }

    pub fn wait(&mut self, turns: u32) -> Vec<Event> {
        self.hold_all(turns, &[])
    }

    /// Panics unless it happens within half a minute. Gives the turns taken.
    pub fn wait_until(&mut self, has_happened: impl Fn(&Self) -> bool) -> u32 {
        let mut step = |_: &u32| {
            self.wait(1);
            has_happened(self)
        };
        (1..1800).find(&mut step).expect("it never happened")
    }

    /// A Bomb of the first seat's, which explodes in `fuse` turns.
    pub fn plant(&mut self, cell: Cell, fuse: u16) -> &mut Bomb {
        self.bombs.push(Bomb { fuse, age: 1, ..self.characters[0].new_bomb(cell, 0) });
        self.bombs.last_mut().unwrap()
    }

    /// Kills a seat at once.
    pub fn strike_down(&mut self, seat: usize) {
        self.explosions.push(Explosion::wild(self.characters[seat].body.cell, 0));
        self.wait(1);
        self.explosions.pop();
    }

    pub fn me(&mut self) -> &mut Character {
        &mut self.characters[0]
    }

    /// Of the first seat, in sixteenths.
    fn place(&self) -> [i32; 2] {
        let body = self.characters[0].body;
        (body.cell.xy() * CELL + body.offset()).to_array()
    }

    fn flames(&self) -> Vec<Cell> {
        self.grid.cells().filter(|cell| self.is_aflame(*cell)).collect()
    }
}
