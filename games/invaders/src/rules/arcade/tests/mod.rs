//! Small scenes, a few steps, and what happened.

mod bosses;
mod chains;
mod course;
mod enemies;
mod hazards;
mod stages;
mod weapons;

use kit::{Input, Vec2, ticks, vec2};

use super::{Act, Arcade, Enemy, Upgrade};
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::event::{Event, Feat};
use crate::rules::{ArcadeSetup, ArcadeStage, EnemyShot, Kind, Motion, Phase, ShipShot, Weapon};
use crate::stages::plan::{Drill, Entry, squad};

const IDLE: Input = Input::IDLE;
const FIRING: Input = Input::IDLE.with(FIRE);
const SAFE: Input = Input { unhurt: true, ..IDLE };

/// Both count from 1, as on the screen.
fn stage(sector: usize, place: usize) -> Arcade {
    let stage = ArcadeStage::at(sector - 1, place - 1);
    let mut game = Arcade::new(&ArcadeSetup::between(stage, stage), 0);
    game.play_until(IDLE, |game| game.field.phase == Phase::Battle);
    game
}

/// A battle against one squad, which has come and is over the ship. There are no obstacles, volleys or dives.
fn battle(rows: &'static str) -> Arcade {
    let mut game = stage(1, 1);
    game.field.obstacles.clear();
    (game.timers.volley, game.timers.dive, game.waves) = (u32::MAX, u32::MAX, 1);
    game.fleet.launch(&squad(Entry::Above, Drill::March, rows));
    game.play_until(IDLE, |game| game.fleet.enemies.iter().all(|enemy| enemy.act == Act::AtPost));
    game
}

impl Arcade {
    fn play(&mut self, ticks: u32, input: Input) -> Vec<Event> {
        for _ in 0..ticks {
            // A scene that has no dives has no rout either.
            if self.timers.dive > u32::MAX / 2 {
                self.timers.rout = u32::MAX;
            }
            self.advance(&[input]);
        }
        std::mem::take(&mut self.field.events)
    }

    /// How many ticks it took.
    #[track_caller]
    fn play_until(&mut self, input: Input, is_done: impl Fn(&Arcade) -> bool) -> u32 {
        let ticks = (1..=20_000).find(|_| {
            self.play(1, input);
            is_done(self)
        });
        ticks.expect("it never happened")
    }

    fn shoot_at(&mut self, at: Vec2, weapon: Option<Weapon>) -> Vec<Event> {
        self.field.ship_shots.push(ShipShot { weapon, ..ShipShot::new(0, at, 1.0) });
        let events = self.play(1, IDLE);
        self.field.ship_shots.clear();
        events
    }

    #[track_caller]
    fn first(&self, kind: Kind) -> Enemy {
        *self.fleet.enemies.iter().find(|enemy| enemy.kind == kind).expect("there is none")
    }

    /// The first enemy of each letter in turn.
    #[track_caller]
    fn shoot(&mut self, letters: &str) -> Vec<Event> {
        let kinds = letters.chars().filter_map(Kind::from_letter);
        kinds.flat_map(|kind| self.shoot_at(self.first(kind).motion.at, None)).collect()
    }

    fn count(&self, kind: Kind) -> usize {
        self.fleet.enemies.iter().filter(|enemy| enemy.kind == kind).count()
    }

    fn shoot_the_ship(&mut self) -> Vec<Event> {
        self.field.enemy_shots.push(EnemyShot::thrown(Kind::Weak, self.field.ships[0].motion.at, Vec2::Y));
        self.play(1, IDLE)
    }

    fn put_ship_at(&mut self, x: f32) {
        self.field.ships[0].motion = Motion::still(vec2(x, self.field.ships[0].motion.at.y));
    }

    fn lives(&self) -> u8 {
        self.field.ships[0].lives
    }
}

fn feats(events: &[Event]) -> Vec<(Feat, u32)> {
    let feat = |event: &Event| {
        if let Event::Achieved { feat, points, .. } = *event { Some((feat, points)) } else { None }
    };
    events.iter().filter_map(feat).collect()
}
