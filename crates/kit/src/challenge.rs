//! A short run that is the same for everybody: a stage, a seed and one or two twists.

use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// Of the challenges, so many have a second twist.
const PAIR_PERCENT: u32 = 60;
const ORDER_STREAM: u64 = 1;
const TWIST_STREAM: u64 = 2;

/// A change to a game's rules. The messages `twist-ID` and `twist-ID-about` name and explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twist {
    pub id: &'static str,
    bit: u16,
}

impl Twist {
    /// `number` is from 0 to 15, and is what a stored run knows it by.
    pub const fn new(number: u8, id: &'static str) -> Self {
        Self { id, bit: 1 << number }
    }
}

/// Those that are in force in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twists(u16);

impl Twists {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn has(self, twist: Twist) -> bool {
        self.0 & twist.bit != 0
    }

    pub const fn with(self, twist: Twist) -> Self {
        Self(self.0 | twist.bit)
    }

    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// One of the game's stage ids.
    pub stage: &'static str,
    pub twists: Twists,
    pub seed: u64,
}

/// What a game's challenges are dealt from.
#[derive(Debug)]
pub struct Repertoire {
    /// Each takes one to three minutes.
    pub stages: &'static [&'static str],
    pub twists: &'static [Twist],
    /// No two twists of one group come together.
    pub rivals: &'static [&'static [Twist]],
    /// Twists that would change nothing in a stage, or would spoil it.
    pub unsuited: &'static [(&'static str, &'static [Twist])],
}

impl Repertoire {
    /// The challenge with this number. Numbers in a row go through all the stages before one comes again.
    pub fn deal(&self, number: u64) -> Challenge {
        let count = self.stages.len() as u64;
        let mut order = self.stages.to_vec();
        Rng::stream(number / count, ORDER_STREAM).shuffle(&mut order);
        let stage = order[(number % count) as usize];

        let mut rng = Rng::stream(number, TWIST_STREAM);
        let mut suited: Vec<_> =
            self.twists.iter().copied().filter(|twist| self.suits(stage, *twist)).collect();
        rng.shuffle(&mut suited);
        let first = suited.pop();
        let goes_with_first = |second: &Twist| first.is_some_and(|first| !self.are_rivals(first, *second));
        let second = suited.into_iter().find(goes_with_first).filter(|_| rng.percent(PAIR_PERCENT));
        let twists = first.into_iter().chain(second).fold(Twists::NONE, Twists::with);
        Challenge { stage, twists, seed: rng.bits().into() }
    }

    pub fn twists_of(&self, challenge: Challenge) -> impl Iterator<Item = Twist> + use<> {
        self.twists.iter().copied().filter(move |twist| challenge.twists.has(*twist))
    }

    fn suits(&self, stage: &str, twist: Twist) -> bool {
        !self.unsuited.iter().any(|(id, twists)| *id == stage && twists.contains(&twist))
    }

    fn are_rivals(&self, one: Twist, other: Twist) -> bool {
        self.rivals.iter().any(|group| group.contains(&one) && group.contains(&other))
    }
}

/// A game that has daily challenges, and a round in a tournament. The message `challenge-points` says what scores.
pub trait Challenges<Setup, Run> {
    fn repertoire(&self) -> &'static Repertoire;

    /// It takes nothing from the player's progress.
    fn setup(&self, challenge: Challenge) -> Setup;

    /// What a run has earned so far, whether or not it is won.
    fn points(&self, run: &Run) -> u64;

    /// Whether the game's own display has them. If not, the shell shows them.
    fn shows_points(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const HOT: Twist = Twist::new(0, "hot");
    const COLD: Twist = Twist::new(1, "cold");
    const DARK: Twist = Twist::new(2, "dark");
    const REPERTOIRE: Repertoire = Repertoire {
        stages: &["a", "b", "c", "cave"],
        twists: &[HOT, COLD, DARK],
        rivals: &[&[HOT, COLD]],
        unsuited: &[("cave", &[DARK])],
    };

    #[test]
    fn every_stage_comes_before_any_comes_again() {
        let stages: BTreeSet<_> = (400..404).map(|number| REPERTOIRE.deal(number).stage).collect();
        assert_eq!(stages.len(), 4);
    }

    #[test]
    fn a_challenge_has_one_or_two_twists_that_suit_its_stage_and_each_other() {
        let dealt = (0..400).map(|number| REPERTOIRE.deal(number));
        let named =
            |challenge| REPERTOIRE.twists_of(challenge).map(|twist| twist.id).collect::<Vec<_>>().join("+");
        let (cave, others): (Vec<_>, Vec<_>) = dealt.partition(|challenge| challenge.stage == "cave");
        let seen = |all: Vec<Challenge>| Vec::from_iter(BTreeSet::from_iter(all.into_iter().map(named)));
        assert_eq!(seen(cave), ["cold", "hot"]);
        assert_eq!(seen(others), ["cold", "cold+dark", "dark", "hot", "hot+dark"]);
    }
}
