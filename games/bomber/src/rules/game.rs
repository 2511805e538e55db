//! A run, as a value.

use kit::{Rng, Shared};
use serde::{Deserialize, Serialize};

use super::brain::{Brain, Skill};
use super::effects::Effects;
use super::field::{Field, Life};
use super::mode::Mode;
use super::phase::Phase;
use super::replay::Tape;
use super::seat::Seat;
use crate::stages::Layout;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub mode: Mode,
    pub seats: Vec<Seat>,
    pub(super) boss_brain: Brain,
    pub layout: Shared<Layout>,
    pub field: Field,
    pub phase: Phase,
    pub phase_age: u32,
    pub tick: u32,
    pub effects: Effects,
    pub(super) seed: u64,
    /// Whether any person held the Bomb button in the last tick.
    pub(super) was_pressing: bool,
    #[serde(default)]
    pub(super) tape: Tape,
}

/// The dice of one stage or round.
pub(super) fn dice(seed: u64, field_number: u32) -> Rng {
    Rng::new(seed ^ u64::from(field_number) << 32)
}

impl Game {
    /// A replay shows each turn for this many ticks.
    pub const REPLAY_TICKS_A_TURN: u32 = 2;

    /// From the next tick a bot plays this seat, and its input is ignored. The same call on the same
    /// tick gives the same run on every machine.
    pub fn hand_to_bot(&mut self, seat: usize, skill: Skill) {
        if let Some(held) = self.seats.get_mut(seat) {
            held.brain = Some(Brain::new(skill, self.seed, seat));
        }
    }

    /// Of the people in an online match, by seat; empty in any other.
    pub fn names(&self) -> &[String] {
        if let Mode::Battle(battle) = &self.mode { &battle.names } else { &[] }
    }

    /// Whether there are people in a battle, and all of them are out of the round.
    pub fn is_watched(&self) -> bool {
        let people =
            || self.seats.iter().zip(&self.field.characters).filter(|(seat, _)| seat.brain.is_none());
        matches!(self.mode, Mode::Battle(_))
            && self.phase == Phase::Play
            && people().next().is_some()
            && people().all(|(_, character)| character.life == Life::Gone && character.rider.is_none())
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, 0);
    }
}
