//! Bombs in the air: how they leave the ground, bounce and land.

use crate::rules::field::bomb::Bomb;
use crate::rules::field::character::Stunt;
use crate::rules::field::event::Event;
use crate::rules::field::flight::{Flight, LEAST_LANDED_FUSE_TURNS};
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction, Floor, Tile};

/// One that finds no room in this many is lost.
const MOST_BOUNCES: u8 = 64;
const STUNNED_TURNS: u16 = 45;
const SPRING_CELLS: std::ops::RangeInclusive<i32> = 3..=8;

impl Field {
    pub(super) fn take_bomb(&mut self, cell: Cell, seat: usize) -> Option<Bomb> {
        let bomb = self.bombs.remove(self.bombs.iter().position(|bomb| bomb.body.cell == cell)?);
        Some(Bomb { is_tampered: bomb.is_tampered || usize::from(bomb.owner) != seat, ..bomb })
    }

    /// Over the border, it comes in on the other side.
    pub fn flight(&self, bomb: Bomb, from: Cell, way: Direction, cells: i32) -> Flight {
        let to = self.grid.wrapped(from.toward(way, cells));
        Flight { bomb, from: to.toward(way, -cells), to, way, age: 0, bounces: 0 }
    }

    pub(super) fn toss(&mut self, bomb: Bomb, from: Cell, way: Direction, cells: i32) {
        self.flights.push(self.flight(bomb, from, way, cells));
        self.events.push(Event::Tossed { cell: self.grid.wrapped(from) });
    }

    pub(super) fn spring(&mut self, bomb: Bomb) {
        let from = bomb.body.cell;
        let is_open = |tile: Tile| tile.block == Block::None && tile.floor != Floor::Spring;
        let rank = |cell: &Cell| (!SPRING_CELLS.contains(&cell.distance(from)), self.rng.bits());
        let Some(to) = self.grid.find(is_open).min_by_key(rank) else { return };
        let way = Direction::ALL[self.rng.below(4) as usize];
        self.flights.push(Flight { bomb, from, to, way, age: 0, bounces: 0 });
        self.events.push(Event::Tossed { cell: from });
    }

    /// Where it will lie and in how many turns, if nobody is in the way. `None` if it will be lost.
    pub fn landing_of(&self, flight: &Flight) -> Option<(Cell, u16)> {
        let (mut cell, mut turns) = (flight.to, flight.turns().saturating_sub(flight.age));
        for _ in flight.bounces..MOST_BOUNCES {
            if self.grid.block(cell).is_low() && self.bomb_at(cell).is_none() {
                return (self.grid.block(cell) == Block::None).then_some((cell, turns));
            }
            (cell, turns) = (self.grid.wrapped(cell.next(flight.way)), turns + Flight::BOUNCE_TURNS);
        }
        None
    }

    pub(super) fn fly_bombs(&mut self) {
        for index in (0..self.flights.len()).rev() {
            let flight = &mut self.flights[index];
            flight.age = flight.age.saturating_add(1);
            if flight.age >= flight.turns() {
                let flight = self.flights.remove(index);
                self.come_down(flight);
            }
        }
    }

    fn come_down(&mut self, Flight { bomb, to: cell, way, bounces, .. }: Flight) {
        self.events.push(Event::BombStopped { cell });
        if !self.stops_a_bomb(cell) {
            return self
                .bombs
                .push(Bomb { fuse: bomb.fuse.max(LEAST_LANDED_FUSE_TURNS), ..bomb.put_on(cell) });
        }
        for one in self
            .characters
            .iter_mut()
            .filter(|one| one.is_free() && one.boss.is_none() && one.body.cell == cell)
        {
            (one.stunt, one.is_walking) = (Some(Stunt::Stunned(STUNNED_TURNS)), false);
            self.events.push(Event::Stunned { cell });
        }
        if bounces < MOST_BOUNCES {
            self.flights.push(Flight { bounces: bounces + 1, ..self.flight(bomb, cell, way, 1) });
        }
    }
}
