//! The game as a value, and its step. Distances are canvas pixels and times are ticks.
//!
//! Each topic changes the [`Game`] and reports [`Event`]s; [`Effects`] alone turns those into what is
//! seen and heard.

mod bonus;
mod effects;
mod enemy;
mod event;
mod field;
mod formation;
mod hits;
mod obstacle;
mod phase;
mod power;
mod ship;
mod shot;
#[cfg(test)]
mod tests;
mod volley;

use kit::{Controls, Cues, Input, MAIN_BOARD, Outcome, Playhead, Ranked, Rng, Run};
use serde::{Deserialize, Serialize};

pub use bonus::{BONUS_POINTS, Bonus};
pub use effects::{Decor, Effects, Hue};
pub use enemy::Enemy;
pub use event::Event;
pub use field::{FIELD_WIDTH, GROUND_Y, Hitbox, Motion};
pub use formation::Formation;
pub use obstacle::{OBSTACLE_STRENGTH, Obstacle};
pub use phase::Phase;
pub use power::{POWER_INTERVAL_TICKS, POWER_TICKS, Power, Powers};
pub use ship::{MOST_LIVES, SHIP_SPEED, Ship};
pub use shot::{EnemyShot, Flight, SHIP_SHOT_SPEED};

pub use crate::stages::{DESIGNED_WAVES, Kind, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub first_wave: u32,
    pub goal: Goal,
}

impl Setup {
    /// What "start" in the menu plays.
    pub const ARCADE: Self = Self { first_wave: 1, goal: Goal::Endless };
}

/// Where a run stops if the ship lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    OneWave,
    DesignedWaves,
    Endless,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub goal: Goal,
    pub tick: u32,
    pub wave: Wave,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_age: u32,
    pub score: u64,
    pub ship: Ship,
    pub powers: Powers,
    pub formation: Formation,
    pub obstacles: Vec<Obstacle>,
    pub ship_shots: Vec<Motion>,
    pub enemy_shots: Vec<EnemyShot>,
    pub bonus: Bonus,
    pub effects: Effects,
    ticks_to_volley: u32,
    controls: Controls,
    rng: Rng,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let wave = Wave::numbered(setup.first_wave);
        let mut rng = Rng::new(seed);
        Self {
            goal: setup.goal,
            tick: 0,
            wave,
            phase: Phase::Arrival,
            phase_age: 0,
            score: 0,
            ship: Ship::new(),
            powers: Powers::new(),
            formation: Formation::new(wave.rows(), &mut rng),
            obstacles: Obstacle::row(FIELD_WIDTH),
            ship_shots: Vec::new(),
            enemy_shots: Vec::new(),
            bonus: Bonus::new(),
            effects: Effects::new(seed),
            ticks_to_volley: 0,
            controls: Controls::default(),
            rng,
        }
    }

    /// One tick of the rules, and what happened in it.
    fn advance(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick = self.tick.saturating_add(1);
        self.ship.count_down(&mut events);
        self.heed_trigger(input);
        self.formation.origin.rest();

        self.control_ship(&mut events);
        if self.is_battle_on() {
            self.powers.count_down(&mut events);
            self.bonus.count_down(&mut self.rng);
            self.formation.march(self.wave.march_speed(), &mut events);
            self.count_down_to_volley(&mut events);
        }
        self.bonus.fly(&mut events);
        self.fly_shots(&mut events);
        self.resolve_hits(input.unhurt, &mut events);
        self.advance_phase(&mut events);
        events
    }

    /// The enemies wait while a lost ship burns.
    fn is_battle_on(&self) -> bool {
        self.phase == Phase::Battle && self.ship.is_flying()
    }
}

impl Run for Game {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        let input = inputs.first().copied().unwrap_or_default();
        self.effects.step();
        if self.effects.is_frozen() {
            return self.heed_trigger(input);
        }
        for event in self.advance(input) {
            self.effects.answer(event, cues);
        }
    }

    fn music(&self) -> Option<Playhead> {
        Some(match self.phase {
            Phase::Victory => Playhead::once("jingle-victory"),
            Phase::GameOver => Playhead::once("jingle-game-over"),
            Phase::Ended(_) => return None,
            Phase::Arrival | Phase::Battle | Phase::Cleared => Playhead::looping(self.wave.music()),
        })
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn lives(&self) -> u32 {
        self.ship.lives.into()
    }

    fn outcome(&self) -> Outcome {
        if let Phase::Ended(verdict) = self.phase { Some(verdict) } else { None }
    }

    fn ranked(&self) -> Option<Ranked> {
        let detail = self.wave.number().to_string();
        (self.goal != Goal::OneWave).then(|| Ranked { board: MAIN_BOARD.into(), score: self.score, detail })
    }

    fn is_possible(&self) -> bool {
        let mut shots = self.ship_shots.iter().chain(self.enemy_shots.iter().map(|shot| &shot.motion));
        shots.all(Motion::is_possible)
            && self.wave.is_possible()
            && self.ship.is_possible()
            && self.powers.is_possible()
            && self.formation.is_possible()
            && self.obstacles.iter().all(Obstacle::is_possible)
            && self.bonus.ship.is_none_or(|ship| ship.motion.is_possible())
    }
}
