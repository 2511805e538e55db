//! What a run of either mode holds.

use kit::{Cues, Outcome, Rng, Vec2, ticks};
use serde::{Deserialize, Serialize};

use super::beam::Beam;
use super::bonus::Bonus;
use super::effects::Effects;
use super::event::Event;
use super::geometry::{FIELD_WIDTH, Motion};
use super::obstacle::Obstacle;
use super::phase::Phase;
use super::setup::Players;
use super::ship::Ship;
use super::shot::{EnemyShot, ShipShot};
use crate::controls::FIRE;

/// Between two ships as they start. Both are then in the gap between the middle obstacles.
const PAIR_SPACING: f32 = 72.0;
/// A closing scene can be skipped after this long; sooner, a player still firing would never see it.
const UNSKIPPABLE_TICKS: u32 = ticks(2.5);
const FIREWORK_TICKS: u32 = ticks(0.4);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub tick: u32,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_age: u32,
    /// Two players share it.
    pub score: u64,
    /// By seat.
    pub ships: Vec<Ship>,
    pub obstacles: Vec<Obstacle>,
    pub ship_shots: Vec<ShipShot>,
    pub enemy_shots: Vec<EnemyShot>,
    pub beams: Vec<Beam>,
    pub bonus: Bonus,
    pub effects: Effects,
    pub(super) rng: Rng,
    /// Of this tick; empty between ticks.
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

impl Field {
    pub(super) fn new(players: Players, seed: u64) -> Self {
        let first_x = (FIELD_WIDTH - PAIR_SPACING * (players.count() - 1) as f32) / 2.0;
        Self {
            tick: 0,
            phase: Phase::Arrival,
            phase_age: 0,
            score: 0,
            ships: (0..players.count()).map(|seat| Ship::new(first_x + PAIR_SPACING * seat as f32)).collect(),
            obstacles: Obstacle::row(FIELD_WIDTH),
            ship_shots: Vec::new(),
            enemy_shots: Vec::new(),
            beams: Vec::new(),
            bonus: Bonus::new(),
            effects: Effects::new(seed),
            rng: Rng::new(seed),
            events: Vec::new(),
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn answer_events(&mut self, cues: &mut Cues) {
        for event in self.events.drain(..) {
            self.effects.answer(event, self.ships.len(), cues);
        }
    }

    pub(super) fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.into());
    }

    pub(super) fn cancel_shot(&mut self, index: usize, at: Vec2) {
        self.events.push(Event::ShotsCancelled { kind: self.enemy_shots.remove(index).kind, at });
    }

    pub(super) fn kill_bonus_ship(&mut self, multiplier: u32) {
        let Some(ship) = self.bonus.ship.take() else { return };
        let points = ship.points.saturating_mul(multiplier);
        self.add_points(points);
        self.tell(Event::BonusKilled { points, at: ship.motion.at });
    }

    pub fn flying_ships(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(|ship| ship.is_flying())
    }

    /// The place of the ship that something at `x` goes for.
    pub fn nearest_ship(&self, x: f32) -> Vec2 {
        let places = self.flying_ships().map(|ship| ship.motion.at);
        places.min_by_key(|at| (at.x - x).abs() as u32).unwrap_or(self.ships[0].motion.at)
    }

    pub fn has_lives(&self) -> bool {
        self.ships.iter().any(|ship| ship.lives > 0)
    }

    /// The enemies hold their fire while the only ship burns.
    pub(super) fn is_battle_on(&self) -> bool {
        self.phase == Phase::Battle && self.flying_ships().next().is_some()
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_age = 0;
    }

    pub fn may_skip_scene(&self) -> bool {
        matches!(self.phase, Phase::Victory | Phase::GameOver) && self.phase_age >= UNSKIPPABLE_TICKS
    }

    pub(super) fn is_fire_pressed(&self) -> bool {
        self.ships.iter().any(|ship| ship.controls.pressed(FIRE))
    }

    /// Counts a tick of the phase. Says whether its `length` has passed, or the player has skipped it.
    pub(super) fn age_phase(&mut self, length: Option<u32>) -> bool {
        if self.phase == Phase::Victory && self.phase_age.is_multiple_of(FIREWORK_TICKS) {
            self.tell(Event::Celebrated);
        }
        self.phase_age = self.phase_age.saturating_add(1);
        length.is_some_and(|length| self.phase_age >= length)
            || (self.may_skip_scene() && self.is_fire_pressed())
    }

    pub(super) const fn outcome(&self) -> Outcome {
        if let Phase::Ended(verdict) = self.phase { Some(verdict) } else { None }
    }

    pub(super) fn is_possible(&self, players: Players) -> bool {
        self.ships.len() == players.count()
            && self.ships.iter().all(Ship::is_possible)
            && self.ship_shots.iter().all(|shot| shot.motion.is_possible() && shot.seat < self.ships.len())
            && self.enemy_shots.iter().all(|shot| shot.motion.is_possible() && shot.kind.has_shot())
            && self.beams.iter().all(|beam| {
                beam.motion.is_possible() && beam.source.is_none_or(|at| Motion::still(at).is_possible())
            })
            && self.obstacles.iter().all(Obstacle::is_possible)
            && self.bonus.ship.is_none_or(|ship| ship.motion.is_possible())
    }
}
