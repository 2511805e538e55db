//! How well a stage was played. Nothing here depends on what earlier runs collected.

use std::collections::BTreeSet;

use kit::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::Level;
use super::thing::Thing;

/// For a map that names none.
const USUAL_PAR_SECONDS: u32 = 180;
/// What a run at par, with no wound, enough kills and every secret, gets for each.
pub const FULL_MARKS: [u32; 4] = [3000, 3000, 2000, 2000];
const POINTS_A_WOUND: u32 = 600;
/// The percentage of the enemies that earns full marks, since a fork's other way has some too.
const ENOUGH_KILLS_PERCENT: usize = 75;

/// What the grade counts. A new start at a boss's door carries it on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub ticks: u32,
    pub wounds: u32,
    /// These two hold places among the stage's things.
    pub slain: BTreeSet<u32>,
    pub found: BTreeSet<u32>,
}

impl Feats {
    pub(super) fn note(&mut self, event: Event) {
        match event {
            Event::Hurt => self.wounds = self.wounds.saturating_add(1),
            Event::Killed { thing, .. } => self.slain.extend(thing),
            Event::Found(thing) => self.found.extend([thing]),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Letter {
    D,
    C,
    B,
    A,
    S,
}

impl Letter {
    /// With the least points for each, the best first.
    const ALL: [(Self, u32); 4] = [(Self::S, 9300), (Self::A, 7800), (Self::B, 6200), (Self::C, 4500)];

    pub fn of(points: u32) -> Self {
        Self::ALL.into_iter().find(|(_, least)| points >= *least).map_or(Self::D, |(letter, _)| letter)
    }

    pub fn id(self) -> &'static str {
        ["d", "c", "b", "a", "s"][self as usize]
    }
}

/// Pairs are what he did, and what earns full marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub ticks: (u32, u32),
    pub wounds: u32,
    pub kills: (u32, u32),
    pub secrets: (u32, u32),
}

impl Grade {
    pub fn of(feats: &Feats, level: &Level) -> Self {
        let enemies = level.things.iter().filter(|placed| matches!(placed.thing, Thing::Enemy(_))).count();
        let par = level.par_seconds.unwrap_or(USUAL_PAR_SECONDS).saturating_mul(TICKS_PER_SECOND);
        Self {
            ticks: (feats.ticks, par.max(1)),
            wounds: feats.wounds,
            kills: (feats.slain.len() as u32, (enemies * ENOUGH_KILLS_PERCENT / 100) as u32),
            secrets: (feats.found.len() as u32, level.secrets().count() as u32),
        }
    }

    /// For time, wounds, kills and secrets. Time falls to nothing at three times par, and beating par adds to it.
    pub fn marks(self) -> [u32; 4] {
        let [time, wounds, kills, secrets] = FULL_MARKS;
        let share =
            |full: u32, (done, all): (u32, u32)| (full * done.min(all)).checked_div(all).unwrap_or(full);
        let (taken, par) = (u64::from(self.ticks.0), u64::from(self.ticks.1));
        [
            (u64::from(time) * (3 * par).saturating_sub(taken) / (2 * par)) as u32,
            wounds.saturating_sub(self.wounds.saturating_mul(POINTS_A_WOUND)),
            share(kills, self.kills),
            share(secrets, self.secrets),
        ]
    }

    pub fn points(self) -> u32 {
        self.marks().iter().sum()
    }

    pub fn letter(self) -> Letter {
        Letter::of(self.points())
    }
}
