//! The virus in a fight: where it is, and how far it has come in its script.

use kit::{Vec2, ticks};
use serde::{Deserialize, Serialize};

use crate::stages::{Attack, Bout, Form, Gait, Lair, is_in_range};

pub const WARNING_TICKS: u32 = ticks(2.0);
pub const GLOB_TICKS: u32 = ticks(1.5);
const MOST_GLOBS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Warning,
    Attacking,
    /// Its weak point shows.
    Bare,
    /// From a wound.
    Reeling,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glob {
    pub from: Vec2,
    pub to: Vec2,
    pub age: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Virus {
    pub form: Form,
    /// Its body, and then its guards.
    pub places: Vec<Vec2>,
    /// Its body, a tick ago.
    pub before: Vec2,
    pub wounds: u8,
    /// Attacks begun in this bout before the present one.
    pub(super) turn: u8,
    pub stance: Stance,
    /// Of that stance.
    pub ticks_left: u32,
    pub globs: Vec<Glob>,
}

impl Virus {
    pub fn new(lair: Lair) -> Self {
        let guards = match lair.form.script().gait {
            Gait::Slithers(guards) | Gait::Escorted(guards) => guards,
            Gait::Sways | Gait::Hops => 0,
        };
        Self {
            form: lair.form,
            places: vec![lair.at; 1 + usize::from(guards)],
            before: lair.at,
            wounds: 0,
            turn: 0,
            stance: Stance::Warning,
            ticks_left: WARNING_TICKS,
            globs: Vec::new(),
        }
    }

    pub fn at(&self) -> Vec2 {
        self.places[0]
    }

    /// Of one of its places.
    pub fn radius(index: usize) -> f32 {
        Lair::RADII[index.min(1)]
    }

    /// Wounds that kill it.
    pub fn health(&self) -> u8 {
        self.form.script().bouts.iter().map(|bout| bout.wounds).sum()
    }

    /// The present bout, and its place among the script's.
    pub fn bout(&self) -> (usize, &'static Bout) {
        let (bouts, mut passed) = (self.form.script().bouts, 0);
        let is_unfinished = |bout: &Bout| {
            passed += bout.wounds;
            self.wounds < passed
        };
        let index = bouts.iter().position(is_unfinished).unwrap_or(bouts.len() - 1);
        (index, &bouts[index])
    }

    /// The one that it warns of, is making or has just made.
    pub fn attack(&self) -> Attack {
        let attacks = self.bout().1.attacks;
        attacks[usize::from(self.turn) % attacks.len()]
    }

    pub fn is_making(&self, attack: Attack) -> bool {
        self.stance == Stance::Attacking && self.attack() == attack
    }

    /// The way along x that its next or present lean goes: right in one round of its attacks, left in the next.
    pub fn leaning(&self) -> f32 {
        if (usize::from(self.turn) / self.bout().1.attacks.len()).is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    pub(super) fn is_possible(&self) -> bool {
        let of_globs = self.globs.iter().flat_map(|glob| [glob.from, glob.to]);
        !self.places.is_empty()
            && self.globs.len() <= MOST_GLOBS
            && self.wounds < self.health()
            && self.places.iter().copied().chain(of_globs).chain([self.before]).all(is_in_range)
    }
}
