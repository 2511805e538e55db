//! All that a run holds.

use kit::{Controls, Rng};
use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use super::effects::Effects;
use super::field::{FIELD_WIDTH, Motion};
use super::formation::Formation;
use super::obstacle::Obstacle;
use super::phase::Phase;
use super::powers::Powers;
use super::setup::{Goal, Setup};
use super::ship::Ship;
use super::shot::EnemyShot;
use crate::stages::Wave;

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
    pub(super) ticks_to_volley: u32,
    pub(super) controls: Controls,
    pub(super) rng: Rng,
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
}
