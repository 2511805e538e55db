//! What a Boss's tricks send: Monsters, Bombs, crystals, fire and lightning.

use crate::rules::field::bomb::Bomb;
use crate::rules::field::boss::{Boss, Jump, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Strike, Trick};
use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::Explosion;
use crate::rules::field::fights::Attack;
use crate::rules::field::state::Field;
use crate::rules::field::timer::Timer;
use crate::stages::{Block, Cell, Direction, Kind};

const STRIKE_TURNS: u16 = 75;
const STRIKE_STAGGER_TURNS: u16 = 12;
/// From the marks on the floor to the flames.
const MARKED_TURNS: u16 = 80;
/// Between one ring or bolt and the next.
const VOLLEY_TURNS: u16 = 90;
const SHELL_STRENGTH: u8 = 1;
const LANE_STRENGTH: u8 = 14;
/// The distances from the Boss at which each of its two volleys burns.
const RINGS: [[i32; 2]; 2] = [[3, 4], [1, 2]];
const QUAKE_CRYSTALS: u16 = 3;

impl Field {
    pub(super) fn send(&mut self, boss: &mut Boss, cell: Cell) -> Trick {
        let (prey, before) = (self.nearest_prey(cell, i32::MAX).unwrap_or(cell), self.timers.len());
        match boss.attack() {
            Attack::Charge(_) => return Trick::Charging,
            Attack::Leap(_) => return boss.leap(prey, Jump::Attack),
            Attack::Hatch(kind) => self.hatch(*boss, kind, cell),
            Attack::Lob(count) => self.rain(count, true, cell),
            Attack::Rain(count) => self.rain(count, false, cell),
            Attack::Broadside => {
                // A lair with no cannons still has something to dodge.
                let shots = self.cannons().into_iter().chain([Explosion::wild(prey, SHELL_STRENGTH)]);
                self.timers.extend(shots.map(|shot| Timer::blast(shot, MARKED_TURNS)));
            }
            Attack::Breath => {
                let breath = Explosion { source: Source::Keg, ..Explosion::wild(cell, LANE_STRENGTH) };
                self.timers.push(Timer::blast(breath, MARKED_TURNS));
            }
            Attack::Rings => self.send_rings(cell),
            Attack::Storm(count) => self.send_storm(count, prey),
            Attack::Quake => {
                self.grid
                    .cells()
                    .filter(|other| *other != cell)
                    .for_each(|other| self.crack(other, MARKED_TURNS));
                self.rain(QUAKE_CRYSTALS, false, cell);
            }
        }
        let last_timer = self.timers[before..].iter().map(|timer| timer.turns);
        let last_strike = self.strikes.iter().map(|strike| strike.turns);
        Trick::Casting(last_timer.chain(last_strike).max().unwrap_or(0))
    }

    /// A later world's Boss keeps a larger brood.
    fn hatch(&mut self, boss: Boss, kind: Kind, cell: Cell) {
        if self.living_monsters().count() <= boss.world as usize / 3 {
            self.add_monster(kind, cell);
            self.events.push(Event::Hatched { cell });
        }
    }

    fn send_rings(&mut self, centre: Cell) {
        for (volley, distances) in (0..).zip(RINGS) {
            let ground = self.grid.find(|tile| tile.block == Block::None);
            let flames = ground.filter(|cell| distances.contains(&cell.distance(centre))).map(|cell| {
                Timer::blast(
                    Explosion { source: Source::Grass, ..Explosion::wild(cell, 0) },
                    MARKED_TURNS + volley * VOLLEY_TURNS,
                )
            });
            self.timers.extend(flames);
        }
    }

    /// The first bolt falls where a player stands. The others leave the lanes next to those before them free.
    fn send_storm(&mut self, count: u16, prey: Cell) {
        const LANES_APART: i32 = 3;
        let mut ground: Vec<_> = self.grid.find(|tile| tile.block == Block::None).collect();
        self.rng.shuffle(&mut ground);
        let mut next = Some(prey);
        for number in 0..count {
            let Some(cell) = next else { return };
            let bolt = Explosion { source: Source::Lightning, ..Explosion::wild(cell, LANE_STRENGTH) };
            self.timers.push(Timer::blast(bolt, MARKED_TURNS + number * VOLLEY_TURNS / 2));
            ground.retain(|other| (other.xy() - cell.xy()).abs().min_element() >= LANES_APART);
            next = ground.pop();
        }
    }

    /// The first falls where a player stands, and the rest around it.
    fn rain(&mut self, count: u16, is_bomb: bool, boss: Cell) {
        const SCATTER_CELLS: i32 = 4;
        const TRIES: usize = 40;
        let Some(target) = self.nearest_prey(boss, i32::MAX) else { return };
        let (mut cell, mut made) = (target, 0);
        for _ in 0..TRIES {
            let is_clear = self.strikes.iter().all(|strike| strike.cell.distance(cell) > 2);
            if made < count && is_clear && self.grid.block(cell) == Block::None && cell.distance(boss) > 2 {
                self.strikes.push(Strike {
                    cell,
                    turns: STRIKE_TURNS + made * STRIKE_STAGGER_TURNS,
                    is_bomb,
                });
                made += 1;
            }
            let [across, down] = [(); 2].map(|()| self.rng.range(-SCATTER_CELLS..SCATTER_CELLS + 1));
            cell = target.toward(Direction::Right, across).toward(Direction::Down, down);
        }
    }

    pub(super) fn land_strikes(&mut self, seat: usize) {
        for index in 0..self.strikes.len() {
            let strike = &mut self.strikes[index];
            strike.turns = strike.turns.saturating_sub(1);
            match self.strikes[index] {
                Strike { turns: 0, cell, is_bomb: false } => {
                    self.set_off(Explosion::wild(cell, STRIKE_STRENGTH))
                }
                Strike { turns: 0, cell, .. } if self.bomb_at(cell).is_none() => {
                    let bomb = self.characters[seat].new_bomb(cell, seat as u8);
                    self.bombs.push(Bomb { fuse: LOBBED_FUSE_TURNS, ..bomb });
                    self.events.push(Event::Laid { cell });
                }
                _ => {}
            }
        }
        self.strikes.retain(|strike| strike.turns > 0);
    }
}
