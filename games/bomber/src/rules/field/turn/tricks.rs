//! The Bosses' tricks.

use crate::controls::DETONATE;
use crate::rules::field::body::Body;
use crate::rules::field::bomb::Bomb;
use crate::rules::field::boss::{
    Attack, BOSS_LEAP_TURNS, Boss, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Strike, Trick,
};
use crate::rules::field::character::Character;
use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::{Explosion, FLAME_TURNS};
use crate::rules::field::monster::ROLL_SPEED;
use crate::rules::field::state::Field;
use crate::rules::field::timer::Timer;
use crate::stages::{Block, Cell, Direction, Kind};

const STRIKE_TURNS: u16 = 75;
const STRIKE_STAGGER_TURNS: u16 = 12;
/// From the marks on the floor to the flames.
const MARKED_TURNS: u16 = 80;
/// Between one ring or bolt and the next.
const VOLLEY_TURNS: u16 = 90;
const LANDING_STRENGTH: u8 = 1;
const LANE_STRENGTH: u8 = 14;
/// The distances from the Boss at which each of its two volleys burns.
const RINGS: [[i32; 2]; 2] = [[3, 4], [1, 2]];
const QUAKE_CRYSTALS: u16 = 3;

impl Field {
    pub(super) fn play_tricks(&mut self) {
        let seat = self.characters.len() - 1;
        let character = &self.characters[seat];
        let Some(mut boss) = character.boss.filter(|_| character.is_alive()) else {
            return self.strikes.clear();
        };
        let (cell, is_asked) = (character.body.cell, character.controls.pressed(DETONATE));
        boss.recovery = boss.recovery.saturating_sub(1);
        boss.trick = match boss.trick {
            Trick::None if is_asked && boss.recovery == 0 => self.wind_up(boss, seat),
            Trick::None => Trick::None,
            Trick::Windup(0) => self.release_trick(boss, cell),
            Trick::Windup(turns) => Trick::Windup(turns - 1),
            Trick::Charging if self.charge(seat) => Trick::Charging,
            Trick::Leaping(to, turns @ 1..) => Trick::Leaping(to, turns - 1),
            Trick::Charging | Trick::Leaping(..) => self.end_run(&mut boss, seat),
            Trick::Casting(0) => boss.winded(),
            Trick::Casting(turns) => Trick::Casting(turns - 1),
            Trick::Winded(0) => {
                boss.come_round();
                Trick::None
            }
            Trick::Winded(turns) => Trick::Winded(turns - 1),
        };
        self.characters[seat].boss = Some(boss);
        self.land_strikes(seat);
    }

    /// It faces a player in its lane, or else the open lane that leads nearest to one.
    fn wind_up(&mut self, boss: Boss, seat: usize) -> Trick {
        let cell = self.characters[seat].body.cell;
        let prey = self.nearest_prey(cell, i32::MAX).unwrap_or(cell);
        let rank = |way: &Direction| {
            (self.grid.block(cell.next(*way)) != Block::None, cell.toward(*way, 2).distance(prey))
        };
        let facing =
            self.prey_in_sight(cell, self.grid.width).or(Direction::ALL.into_iter().min_by_key(rank));
        let character = &mut self.characters[seat];
        character.body.centre();
        (character.facing, character.is_walking) = (facing.unwrap_or(Direction::Down), false);
        self.events.push(Event::TrickBegun { cell, world: boss.world });
        boss.windup()
    }

    /// After a charge or a leap comes the next, or the rest.
    fn end_run(&mut self, boss: &mut Boss, seat: usize) -> Trick {
        if let Trick::Leaping(to, _) = boss.trick {
            let to = if self.grid.block(to) == Block::None { to } else { self.firm_ground_near(to) };
            self.characters[seat].body = Body::on(to);
        }
        self.events.push(Event::Thudded { cell: self.characters[seat].body.cell });
        boss.repeats = boss.repeats.saturating_add(1);
        match boss.attack() {
            Attack::Charge(times) | Attack::Leap(times) if boss.repeats < times => self.wind_up(*boss, seat),
            Attack::Leap(_) => Trick::Casting(FLAME_TURNS),
            _ => boss.winded(),
        }
    }

    fn release_trick(&mut self, boss: Boss, cell: Cell) -> Trick {
        if let Some(echo) = boss.echo() {
            self.send(echo, boss, cell);
        }
        self.send(boss.attack(), boss, cell)
    }

    fn send(&mut self, attack: Attack, boss: Boss, cell: Cell) -> Trick {
        let (prey, before) = (self.nearest_prey(cell, i32::MAX).unwrap_or(cell), self.timers.len());
        match attack {
            Attack::Charge(_) => return Trick::Charging,
            Attack::Leap(_) => {
                self.timers.push(Timer::blast(Explosion::wild(prey, LANDING_STRENGTH), BOSS_LEAP_TURNS));
                return Trick::Leaping(prey, BOSS_LEAP_TURNS);
            }
            Attack::Hatch(kind) => self.hatch(boss, kind, cell),
            Attack::Lob(count) => self.rain(count, true, cell),
            Attack::Rain(count) => self.rain(count, false, cell),
            Attack::Broadside => {
                // A lair with no cannons still has something to dodge.
                let shots = self.cannons().into_iter().chain([Explosion::wild(prey, LANDING_STRENGTH)]);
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

    fn land_strikes(&mut self, seat: usize) {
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

    /// It runs until something stops it: it smashes a Soft Block, and sends a Bomb flying. Says whether it runs on.
    fn charge(&mut self, seat: usize) -> bool {
        let Character { mut body, facing, powers, .. } = self.characters[seat];
        let mut runs_on = true;
        for _ in 0..ROLL_SPEED.strides(&mut body.carry) {
            let ahead = body.cell.next(facing);
            runs_on = body.along(facing) < 0 || self.is_open_to(&powers, ahead);
            if !runs_on {
                if self.grid.block(ahead) == Block::Soft {
                    self.smash(ahead, None);
                }
                self.kick(ahead, facing, seat as u8);
                break;
            }
            body.nudge(facing);
        }
        self.characters[seat].body = body;
        runs_on
    }
}
