//! What the ground does by itself: timers, cracked floors, cannons, beacons, and news of tide and wind.

use crate::rules::field::character::Stunt;
use crate::rules::field::event::Event;
use crate::rules::field::explosion::Explosion;
use crate::rules::field::fights::Opening;
use crate::rules::field::state::Field;
use crate::rules::field::timer::{CRACK_TURNS, Due, FALLEN_FLOOR_TURNS, Timer};
use crate::rules::field::weather::{TIDE_WARNING_TURNS, WIND_TURNS, next_flood};
use crate::stages::{Block, Cell, Floor, Goal, Wind};

const CANNON_WARNING_TURNS: u16 = 100;
/// What cannot come back yet tries again after this long.
const RETRY_TURNS: u16 = 30;

impl Field {
    pub(super) fn work_terrain(&mut self) {
        for seat in 0..self.characters.len() {
            let one = &self.characters[seat];
            if one.is_player() && !matches!(one.stunt, Some(Stunt::Leap(_))) {
                self.crack(one.body.cell, CRACK_TURNS);
            }
        }
        self.run_timers();
        let weather = self.setting.weather;
        let period = u32::from(weather.cannon_seconds) * kit::TICKS_PER_SECOND;
        if self.turn.is_multiple_of(period) && !self.is_decided {
            let cannons = self.cannons();
            let next = cannons.iter().cycle().nth((self.turn / period) as usize % cannons.len().max(1));
            self.timers.extend(next.map(|shot| Timer::blast(*shot, CANNON_WARNING_TURNS)));
        }
        if self.setting.has_shore && next_flood(self.turn).0 == TIDE_WARNING_TURNS {
            self.events.push(Event::Flood);
        }
        if weather.wind == Some(Wind::Turning) && self.turn.is_multiple_of(WIND_TURNS) {
            self.events.push(Event::WindTurned);
        }
        if matches!(self.setting.goal, Goal::Beacons(_)) && self.tally.left > 0 && !self.is_ablaze() {
            self.put_out_beacons();
        }
    }

    /// The shot that each would fire.
    pub(super) fn cannons(&self) -> Vec<Explosion> {
        let shot = |cell| {
            if let Block::Cannon(way) = self.grid.block(cell) {
                Some(Explosion::shot(cell, way))
            } else {
                None
            }
        };
        self.grid.cells().filter_map(shot).collect()
    }

    /// A cracked floor there falls within `turns`.
    pub(super) fn crack(&mut self, cell: Cell, turns: u16) {
        let tile = self.grid.tile(cell);
        if tile.floor != Floor::Crack || tile.block != Block::None {
            return;
        }
        match self.timers.iter_mut().find(|timer| timer.cell == cell && timer.due == Due::Fall) {
            Some(timer) => timer.turns = timer.turns.min(turns),
            None => {
                self.timers.push(Timer { cell, turns, due: Due::Fall });
                self.events.push(Event::FloorCracked { cell });
            }
        }
    }

    fn put_out_beacons(&mut self) {
        loop {
            let Some(cell) = self.grid.find(|tile| tile.block == Block::Beacon(true)).next() else { return };
            self.grid.tile_mut(cell).block = Block::Beacon(false);
            self.events.push(Event::BeaconOut { cell });
        }
    }

    fn run_timers(&mut self) {
        for index in (0..self.timers.len()).rev() {
            let timer = &mut self.timers[index];
            timer.turns = timer.turns.saturating_sub(1);
            if timer.turns == 0 {
                let timer = self.timers.swap_remove(index);
                self.carry_out(timer);
            }
        }
    }

    fn carry_out(&mut self, timer: Timer) {
        let cell = timer.cell;
        let block = self.grid.block(cell);
        match timer.due {
            _ if block == Block::Fallen => {}
            Due::Blast(blast) => self.set_off(blast),
            Due::Fall => self.drop_floor(cell),
            Due::Rise => self.grid.tile_mut(cell).block = Block::None,
            Due::Grass if self.is_aflame(cell) => self.timers.push(Timer { turns: RETRY_TURNS, ..timer }),
            Due::Grass => self.grid.tile_mut(cell).floor = Floor::Grass,
            Due::Keg
                if self.stops_a_bomb(cell)
                    || self.is_aflame(cell)
                    || self.grid.tile(cell).treasure.is_some() =>
            {
                self.timers.push(Timer { turns: RETRY_TURNS, ..timer })
            }
            Due::Keg => {
                self.grid.tile_mut(cell).block = Block::Keg;
                self.events.push(Event::Revealed { cell });
            }
            Due::Hatch(kind) if !self.is_decided => {
                if block == Block::Soft {
                    self.grid.tile_mut(cell).block = Block::None;
                }
                self.add_monster(kind, cell);
                self.events.push(Event::Hatched { cell });
            }
            Due::Hatch(_) => {}
        }
    }

    pub(super) fn set_off(&mut self, explosion: Explosion) {
        self.explosions.push(Explosion { wind: self.setting.weather.wind_at(self.turn), ..explosion });
        self.events.push(explosion.event());
    }

    /// A Boss is too large to go through.
    fn drop_floor(&mut self, cell: Cell) {
        if self.boss().is_some_and(|boss| boss.body.cell == cell) {
            return self.open_guard(Opening::Crack, cell);
        }
        let tile = self.grid.tile_mut(cell);
        (tile.block, tile.powerup) = (Block::Pit, None);
        self.timers.push(Timer { cell, turns: FALLEN_FLOOR_TURNS, due: Due::Rise });
        self.events.push(Event::FloorFell { cell });
        self.crush_monsters(|one| one.is_harmful() && one.body.cell == cell && !one.kind.enters(Block::Pit));
    }
}
