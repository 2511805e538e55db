//! Explosions: how they spread, and what they do to Blocks, floors, Bombs and Powerups.

use crate::rules::field::bomb::CHAIN_TURNS;
use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::{Explosion, FLAME_TURNS, GRASS_TURNS, Rubble};
use crate::rules::field::fights::Opening;
use crate::rules::field::state::Field;
use crate::rules::field::terms::Contest;
use crate::rules::field::timer::{Due, Timer};
use crate::stages::{Block, Cell, Direction, Floor, Goal};

/// Until grass has grown again, and a keg is replaced where the stage or the arena needs it.
const REGROWTH_TURNS: u16 = 600;
const RIDDLE_REGROWTH_TURNS: u16 = 240;

impl Field {
    pub fn is_aflame(&self, cell: Cell) -> bool {
        self.explosions.iter().any(|explosion| explosion.covers(cell))
    }

    pub(super) fn spread_explosions(&mut self) {
        self.explosions.retain(|explosion| explosion.age < FLAME_TURNS);
        for index in 0..self.explosions.len() {
            let mut explosion = self.explosions[index];
            if explosion.age == 0 {
                // A cannon's shot and a mirror's beam begin in the Block that sent them.
                if !matches!(explosion.source, Source::Cannon | Source::Mirror) {
                    self.scorch(&explosion, explosion.cell, None);
                }
            } else if explosion.is_stopped != [true; 4] {
                Direction::ALL.into_iter().for_each(|way| self.grow(&mut explosion, way));
            }
            explosion.age += 1;
            for bomb in self.bombs.iter_mut().filter(|bomb| explosion.covers(bomb.body.cell)) {
                if bomb.fuse > CHAIN_TURNS {
                    (bomb.is_remote, bomb.fuse) = (false, CHAIN_TURNS);
                    bomb.is_tampered |= explosion.is_tampered || explosion.owner != Some(bomb.owner);
                }
            }
            self.explosions[index] = explosion;
        }
    }

    fn grow(&mut self, explosion: &mut Explosion, way: Direction) {
        let arm = explosion.arms[way as usize];
        let cell = explosion.cell.toward(way, i32::from(arm) + 1);
        let block = self.grid.block(cell);
        explosion.is_stopped[way as usize] |= block.is_hard() || arm >= explosion.reach(way);
        if !explosion.is_stopped[way as usize] {
            explosion.arms[way as usize] += 1;
            explosion.is_stopped[way as usize] = !(block.is_low() || block.is_soft() && explosion.pierces);
            self.scorch(explosion, cell, Some(way));
        }
    }

    /// A flame comes to `cell`, going `way`.
    fn scorch(&mut self, flame: &Explosion, cell: Cell, way: Option<Direction>) {
        let tile = self.grid.tile(cell);
        if let Some((next, turns)) = flame.passed_on(cell, tile.block, way) {
            self.kindle(next, turns);
        }
        match tile.block {
            Block::Lever(throws) if flame.owner.is_some() => self.throw_lever(cell, throws),
            Block::Beacon(false) if flame.owner.is_some() => {
                self.grid.tile_mut(cell).block = Block::Beacon(true);
                self.events.push(Event::BeaconLit { cell });
            }
            Block::None if self.grid.tile_mut(cell).powerup.take().is_some() => {
                self.events.push(Event::PowerupBurnt { cell })
            }
            _ => self.smash(cell, flame.owner),
        }
        match tile.floor {
            Floor::Grass => self.burn_grass(flame, cell),
            Floor::Crack => self.crack(cell, FLAME_TURNS),
            _ => {}
        }
        if self.terms.contest == Contest::Paint
            && !self.is_decided
            && !tile.block.is_lasting()
            && tile.block != Block::Pit
        {
            self.paint(cell, flame.owner);
        }
    }

    /// Breaks the Block there, if it is one that breaks.
    pub(super) fn smash(&mut self, cell: Cell, by: Option<u8>) {
        let tile = self.grid.tile_mut(cell);
        let block = tile.block;
        if !matches!(block, Block::Soft | Block::Hollow | Block::Keg | Block::Idol) {
            return;
        }
        tile.block = Block::Crumbling;
        // A keg may come back, and so pays nothing.
        let by = by.filter(|_| block != Block::Keg);
        self.rubble.push(Rubble { cell, age: 0, prize: tile.powerup.take() });
        self.events.push(if block == Block::Idol {
            Event::IdolBroken { cell }
        } else {
            Event::Crumbled { cell, by }
        });
        let is_needed =
            self.terms.is_battle() || self.boss().is_some() || matches!(self.setting.goal, Goal::Beacons(_));
        if block == Block::Keg && is_needed {
            self.timers.push(Timer { cell, turns: self.regrowth_turns(), due: Due::Keg });
        }
    }

    fn regrowth_turns(&self) -> u16 {
        if self.setting.goal.is_riddle() { RIDDLE_REGROWTH_TURNS } else { REGROWTH_TURNS }
    }

    /// Unless the same is due there already.
    fn kindle(&mut self, next: Explosion, turns: u16) {
        let is_same = |timer: &Timer| {
            timer.cell == next.cell
                && matches!(timer.due, Due::Blast(due) if (due.source, due.is_stopped) == (next.source, next.is_stopped))
        };
        match self.timers.iter_mut().find(|timer| is_same(timer)) {
            Some(timer) if timer.turns > turns => *timer = Timer::blast(next, turns),
            Some(_) => {}
            None => self.timers.push(Timer::blast(next, turns)),
        }
    }

    fn burn_grass(&mut self, flame: &Explosion, cell: Cell) {
        self.grid.tile_mut(cell).floor = Floor::Ash;
        if flame.owner.is_some_and(|seat| self.characters[usize::from(seat)].boss.is_none()) {
            self.open_guard(Opening::GrassFire, cell);
        }
        if self.bombs_left().is_none() {
            self.timers.push(Timer { cell, turns: self.regrowth_turns(), due: Due::Grass });
        }
        for next in cell.around() {
            let tile = self.grid.tile(next);
            if tile.floor == Floor::Grass && !tile.block.is_hard() {
                self.kindle(flame.kindle(next, Source::Grass, 0), GRASS_TURNS);
            }
        }
    }

    fn paint(&mut self, cell: Cell, by: Option<u8>) {
        let Some(seat) = by else { return };
        if let Some(loser) = self.grid.tile_mut(cell).paint.replace(seat) {
            let points = &mut self.characters[usize::from(loser)].points;
            *points = points.saturating_sub(1);
        }
        let points = &mut self.characters[usize::from(seat)].points;
        *points = points.saturating_add(1);
    }

    fn throw_lever(&mut self, cell: Cell, throws: u8) {
        // It keeps which way it lies, and that it has been thrown.
        self.grid.tile_mut(cell).block = Block::Lever(1 + throws % 2);
        self.is_switched ^= true;
        self.events.push(Event::Switched { cell });
        let barricades = self.grid.find(|tile| tile.block == Block::Barricade && throws == 0);
        let mut sinking = Vec::from_iter(barricades.min_by_key(|other| other.distance(cell)));
        while let Some(cell) = sinking.pop() {
            if self.grid.block(cell) == Block::Barricade {
                let tile = self.grid.tile_mut(cell);
                tile.block = Block::None;
                tile.floor = if tile.floor == Floor::Plain { Floor::Slots } else { tile.floor };
                self.events.push(Event::Thudded { cell });
                sinking.extend(cell.around());
            }
        }
    }

    /// The shock of a cart's crash throws every lever back.
    pub(super) fn reset_points(&mut self) {
        let thrown: Vec<_> = self.grid.find(|tile| tile.block == Block::Lever(1)).collect();
        for cell in thrown {
            self.throw_lever(cell, 1);
        }
    }

    pub(super) fn clear_rubble(&mut self) {
        let Self { rubble, explosions, grid, events, .. } = self;
        rubble.retain_mut(|rubble| {
            rubble.age = rubble.age.saturating_add(1);
            if rubble.age <= FLAME_TURNS || explosions.iter().any(|explosion| explosion.covers(rubble.cell)) {
                return true;
            }
            let tile = grid.tile_mut(rubble.cell);
            if tile.block == Block::Crumbling {
                tile.block = Block::None;
            }
            if tile.block == Block::None && tile.powerup.is_none() && rubble.prize.is_some() {
                tile.powerup = rubble.prize;
                events.push(Event::Revealed { cell: rubble.cell });
            }
            false
        });
    }
}
