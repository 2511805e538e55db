//! Small scenes, a few steps, and what happened.

mod course;
mod firing;
mod march;
mod pair;
mod ship;
mod shots;

use kit::{Cues, Input, Run, Vec2, vec2};

use super::formation::Formation;
use super::*;
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::event::Event;
use crate::rules::geometry::{ENEMY_HALF_SIZE, LANE_WIDTH};
use crate::rules::*;

const IDLE: Input = Input::IDLE;
const FIRING: Input = Input::IDLE.with(FIRE);
/// A height between the formation and the obstacles.
const OPEN_SKY_Y: f32 = 330.0;

fn middle_of(lane: u8) -> f32 {
    (f32::from(lane) + 0.5) * LANE_WIDTH
}

/// A battle against these rows, their first column in lane 7 above the ship, marching right. There
/// are no obstacles, and no volley comes unless it is called for.
fn battle(rows: &[&str]) -> Classic {
    let mut game = Classic::new(&ClassicSetup::ENDLESS, 0);
    game.formation = Formation::new(rows, &mut game.field.rng);
    game.formation.origin.at.x = middle_of(7);
    game.formation.heading = 1.0;
    game.field.phase = Phase::Battle;
    game.field.obstacles.clear();
    game.ticks_to_volley = u32::MAX;
    game.put_ship_at(middle_of(7));
    game
}

/// A battle whose enemies keep out of the way for a few seconds.
fn empty_sky() -> Classic {
    let mut game = battle(&["ww"]);
    game.formation.origin.at.x = middle_of(0);
    game
}

impl Classic {
    fn play(&mut self, ticks: u32, input: Input) -> Vec<Event> {
        (0..ticks).for_each(|_| self.advance(&[input]));
        std::mem::take(&mut self.field.events)
    }

    /// How many ticks it took.
    #[track_caller]
    fn play_until(&mut self, input: Input, is_done: impl Fn(&Classic) -> bool) -> u32 {
        let ticks = (1..=20_000).find(|_| {
            self.play(1, input);
            is_done(self)
        });
        ticks.expect("it never happened")
    }

    fn put_ship_at(&mut self, x: f32) {
        self.field.ships[0].motion = Motion::still(vec2(x, self.field.ships[0].motion.at.y));
    }

    /// As the shell steps it, with effects and hit-stops.
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let mut game = Game::Classic(Box::new(self.clone()));
        game.step(inputs, cues);
        if let Game::Classic(stepped) = game {
            *self = *stepped;
        }
    }

    fn add_ship_shot(&mut self, motion: Motion) {
        self.field.ship_shots.push(ShipShot::new(0, motion.at, self.handling().shot_speed));
    }

    fn add_enemy_shot(&mut self, kind: Kind, at: Vec2) {
        self.field.enemy_shots.push(EnemyShot::new(
            kind,
            at,
            self.wave.shot_speed(),
            self.field.ships[0].motion.at,
        ));
    }

    fn shoot_the_ship(&mut self, input: Input) -> Vec<Event> {
        self.add_enemy_shot(Kind::Weak, self.field.ships[0].motion.at - Vec2::Y * 20.0);
        self.play(1, input)
    }

    fn shoot_enemy(&mut self, index: usize) -> Vec<Event> {
        self.add_ship_shot(Motion::still(self.formation.centre_of(self.formation.enemies[index])));
        self.play(1, IDLE)
    }

    fn give(&mut self, power: Power) {
        self.powers.next = power;
        self.powers.ticks_to_next = 1;
        self.play(1, IDLE);
    }

    /// The column and row of each enemy that fires in a volley now.
    fn volley(&mut self) -> Vec<(u8, u8)> {
        let before = self.field.enemy_shots.len();
        self.fire_volley();
        let owner = |shot: &EnemyShot| {
            let is_owner = |enemy: &&Enemy| self.formation.centre_of(**enemy).distance(shot.motion.at) < 20.0;
            self.formation.enemies.iter().find(is_owner).map(|enemy| (enemy.column, enemy.row)).unwrap()
        };
        self.field.enemy_shots[before..].iter().map(owner).collect()
    }
}

macro_rules! count {
    ($events:expr, $pattern:pat) => {
        $events.iter().filter(|event| matches!(event, $pattern)).count()
    };
}
use count;
