//! How a Boss goes from one trick to the next, and how its lair trips it.

use crate::controls::DETONATE;
use crate::rules::field::body::Body;
use crate::rules::field::boss::{Boss, Jump, Trick};
use crate::rules::field::character::Character;
use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::{Explosion, FLAME_TURNS, KEG_STRENGTH};
use crate::rules::field::fights::{Attack, Opening, Stance};
use crate::rules::field::monster::ROLL_SPEED;
use crate::rules::field::state::Field;
use crate::rules::field::timer::Timer;
use crate::rules::field::weather::next_flood;
use crate::stages::{Block, Cell, Direction, Floor};

/// The fire that winds it has gone out before it can be hurt.
const SPARED_TURNS: u16 = 60;
/// From a landing on a new post to its next trick, at least.
const SETTLING_TURNS: u16 = 45;
/// From a crash into a keg to the blast.
const CRASHED_KEG_TURNS: u16 = 60;
/// Before the flood, for a leap that goes by the tide.
const RISING_TIDE_TURNS: std::ops::RangeInclusive<u16> = 145..=180;
/// A new post is this many Cells from the last, and from a player, where there is one.
const POSTS_APART_CELLS: i32 = 4;
/// A Boss that is struck over water lands about this far from a player.
const FLUNG_CELLS: i32 = 3;
/// It notices a Bomb in the dark at this age, when whoever laid it has had time to step off.
const DECOY_TURNS: u16 = 20;

impl Field {
    pub(super) fn play_tricks(&mut self) {
        let seat = self.characters.len() - 1;
        let character = &self.characters[seat];
        let Some(mut boss) = character.boss.filter(|_| character.is_alive()) else {
            return self.strikes.clear();
        };
        let (cell, is_asked) = (character.body.cell, character.controls.pressed(DETONATE));
        boss.recovery = boss.recovery.saturating_sub(1);
        boss.posted = boss.posted.saturating_sub(1);
        boss.trick = match boss.trick {
            Trick::None | Trick::Windup(_) | Trick::Casting(_)
                if let Some((to, jump)) = self.answer_to_a_bomb(boss, seat) =>
            {
                self.events.push(Event::TrickBegun { cell, world: boss.world });
                boss.leap(to, jump)
            }
            Trick::None
                if boss.posted == 0
                    && let Some(to) = self.next_post(boss, cell) =>
            {
                boss.leap(to, Jump::Move)
            }
            Trick::None if is_asked && self.is_time_for_a_trick(boss) => self.begin_trick(&mut boss, seat),
            Trick::None => Trick::None,
            Trick::Windup(0) => self.send(&mut boss, cell),
            Trick::Windup(turns) => Trick::Windup(turns - 1),
            Trick::Charging => self.charge(&mut boss, seat),
            Trick::Leaping(to, 0) => self.land(&mut boss, seat, to),
            Trick::Leaping(to, turns) => Trick::Leaping(to, turns - 1),
            Trick::Casting(0) if !boss.is_at_home => boss.winded(),
            Trick::Casting(0) if self.is_beached(boss, cell) => self.wind(&mut boss, seat),
            Trick::Casting(0) => boss.go_on(),
            Trick::Casting(turns) => Trick::Casting(turns - 1),
            Trick::Winded(0) => boss.come_round(),
            Trick::Winded(turns) => Trick::Winded(turns - 1),
        };
        self.characters[seat].boss = Some(boss);
        self.land_strikes(seat);
    }

    /// Winds the Boss, if it stands on `cell` and that is its phase's opening.
    pub(super) fn open_guard(&mut self, opening: Opening, cell: Cell) {
        let seat = self.characters.len() - 1;
        let character = &self.characters[seat];
        let is_open = |boss: &Boss| boss.opening() == Some(opening) && !boss.is_winded();
        if let Some(mut boss) =
            character.boss.filter(is_open).filter(|_| character.can_be_hurt() && character.body.cell == cell)
        {
            boss.trick = self.wind(&mut boss, seat);
            self.characters[seat].boss = Some(boss);
        }
    }

    /// Over water it is flung on to firm ground, where a Bomb can reach it.
    fn wind(&mut self, boss: &mut Boss, seat: usize) -> Trick {
        let character = &mut self.characters[seat];
        character.body.centre();
        (character.is_walking, character.grace) = (false, SPARED_TURNS);
        let (cell, tile) = (character.body.cell, self.grid.tile(character.body.cell));
        self.events.push(Event::Stunned { cell });
        if matches!(boss.opening(), Some(Opening::Cart | Opening::Decoy)) {
            self.reset_points();
        }
        if tile.block != Block::Pit || tile.floor == Floor::Crack {
            return boss.winded();
        }
        let prey = self.nearest_prey(cell, i32::MAX).unwrap_or(cell);
        let firm = self.grid.find(|tile| tile.block == Block::None && tile.floor == Floor::Plain);
        let to = firm.min_by_key(|to| (to.distance(prey).abs_diff(FLUNG_CELLS), to.distance(cell)));
        boss.leap(to.unwrap_or(cell), Jump::Flung)
    }

    fn is_time_for_a_trick(&self, boss: Boss) -> bool {
        let waits_for_tide = boss.opening() == Some(Opening::Ebb) && matches!(boss.attack(), Attack::Leap(_));
        boss.recovery == 0 && (!waits_for_tide || RISING_TIDE_TURNS.contains(&next_flood(self.turn).0))
    }

    fn is_beached(&self, boss: Boss, cell: Cell) -> bool {
        boss.opening() == Some(Opening::Ebb) && self.grid.tile(cell).floor == Floor::Shore
    }

    fn next_post(&mut self, boss: Boss, cell: Cell) -> Option<Cell> {
        let Stance::Keeps(post, _) = boss.stance() else { return None };
        let prey = self.nearest_prey(cell, i32::MAX).unwrap_or(cell);
        let posts = self.posts(post).into_iter().filter(|to| *to != cell);
        posts.min_by_key(|to| {
            ([cell, prey].map(|from| to.distance(from) < POSTS_APART_CELLS), self.rng.bits())
        })
    }

    /// Where a player's Bomb makes it leap to.
    fn answer_to_a_bomb(&mut self, boss: Boss, seat: usize) -> Option<(Cell, Jump)> {
        let (cell, wind) = (self.characters[seat].body.cell, self.setting.weather.wind_at(self.turn));
        let mut bombs = self.bombs.iter().filter(|bomb| usize::from(bomb.owner) != seat);
        match boss.opening()? {
            Opening::Decoy => {
                bombs.find(|bomb| bomb.age == DECOY_TURNS).map(|bomb| (bomb.body.cell, Jump::Pounce))
            }
            Opening::Veer if bombs.any(|bomb| bomb.age == 0 && bomb.body.cell.way_to(cell) == wind) => {
                self.next_post(boss, cell).map(|to| (to, Jump::Move))
            }
            _ => None,
        }
    }

    fn begin_trick(&mut self, boss: &mut Boss, seat: usize) -> Trick {
        let cell = self.characters[seat].body.cell;
        let is_shunned = boss.stance() == Stance::Stands
            && matches!(boss.attack(), Attack::Charge(_))
            && self.prey_in_sight(cell, self.grid.width).is_none();
        match self.nearest_prey(cell, i32::MAX) {
            Some(prey) if is_shunned => boss.leap(prey, Jump::Move),
            _ => self.wind_up(*boss, seat),
        }
    }

    /// It faces a player in its lane, or else the safe lane that leads nearest to one.
    fn wind_up(&mut self, boss: Boss, seat: usize) -> Trick {
        let cell = self.characters[seat].body.cell;
        let prey = self.nearest_prey(cell, i32::MAX).unwrap_or(cell);
        let rank = |way: &Direction| {
            let trips = boss.opening().is_some_and(|opening| self.charge_trips(opening, cell, *way));
            (trips, self.grid.block(cell.next(*way)) != Block::None, cell.toward(*way, 2).distance(prey))
        };
        let facing =
            self.prey_in_sight(cell, self.grid.width).or(Direction::ALL.into_iter().min_by_key(rank));
        let character = &mut self.characters[seat];
        character.body.centre();
        (character.facing, character.is_walking) = (facing.unwrap_or(Direction::Down), false);
        self.events.push(Event::TrickBegun { cell, world: boss.world });
        Trick::Windup(boss.windup_turns())
    }

    fn land(&mut self, boss: &mut Boss, seat: usize, to: Cell) -> Trick {
        let from = self.characters[seat].body.cell;
        let to = if self.grid.block(to).is_low() { to } else { self.firm_ground_near(to) };
        self.characters[seat].body = Body::on(to);
        self.events.push(Event::Stomped { cell: to });
        match (boss.jump, boss.opening()) {
            (Jump::Flung, _) => boss.winded(),
            (Jump::Move, _) => {
                boss.recovery = boss.recovery.max(SETTLING_TURNS);
                if let Stance::Keeps(_, turns) = boss.stance() {
                    boss.posted = turns;
                }
                Trick::None
            }
            (Jump::Pounce, _) => {
                self.events.extend(self.bomb_at(to).map(|_| Event::BombEaten { cell: to }));
                self.bombs.retain(|bomb| bomb.body.cell != to);
                Trick::Casting(boss.bout().rest)
            }
            (_, Some(Opening::Headwind)) if self.is_into_wind(from, to, self.turn) => self.wind(boss, seat),
            (_, Some(Opening::Pitfall)) if self.grid.tile(to).floor == Floor::Crack => self.wind(boss, seat),
            _ if self.is_beached(*boss, to) => Trick::Casting(next_flood(self.turn).1),
            _ => self.end_run(boss, seat),
        }
    }

    /// After a charge or a leap comes the next, or the rest.
    fn end_run(&mut self, boss: &mut Boss, seat: usize) -> Trick {
        boss.repeats = boss.repeats.saturating_add(1);
        match boss.attack() {
            Attack::Charge(times) | Attack::Leap(times) if boss.repeats < times => self.wind_up(*boss, seat),
            _ => Trick::Casting(if boss.is_at_home { boss.bout().rest } else { FLAME_TURNS }),
        }
    }

    /// It runs until something stops it: it smashes a Soft Block, and sends a Bomb flying.
    fn charge(&mut self, boss: &mut Boss, seat: usize) -> Trick {
        let Character { mut body, facing, powers, .. } = self.characters[seat];
        let mut is_stopped = false;
        for _ in 0..ROLL_SPEED.strides(&mut body.carry) {
            is_stopped = body.along(facing) >= 0 && !self.is_open_to(&powers, body.cell.next(facing));
            if is_stopped {
                break;
            }
            body.nudge(facing);
        }
        self.characters[seat].body = body;
        let ahead = body.cell.next(facing);
        let trips_at = |cell: Cell| boss.opening().is_some_and(|opening| self.trips_at(opening, cell));
        let trips = body.cell != body.was && trips_at(body.cell) || is_stopped && trips_at(ahead);
        if is_stopped {
            self.run_into(ahead, facing, seat, trips);
        }
        match (trips, is_stopped) {
            (true, _) => self.wind(boss, seat),
            (false, true) => self.end_run(boss, seat),
            (false, false) => Trick::Charging,
        }
    }

    fn run_into(&mut self, cell: Cell, way: Direction, seat: usize, trips: bool) {
        self.events.push(Event::Thudded { cell: self.characters[seat].body.cell });
        match self.grid.block(cell) {
            Block::Soft => self.smash(cell, None),
            Block::Keg if trips => {
                self.smash(cell, None);
                let blast = Explosion { source: Source::Keg, ..Explosion::wild(cell, KEG_STRENGTH) };
                self.timers.push(Timer::blast(blast, CRASHED_KEG_TURNS));
            }
            _ => self.kick(cell, way, seat as u8),
        }
    }
}
