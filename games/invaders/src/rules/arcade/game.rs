//! All that a run of Arcade holds, and the figures that follow from its stage, loop and upgrades.

use kit::ticks;
use serde::{Deserialize, Serialize};

use super::boss::Boss;
use super::capsule::Capsule;
use super::chain::Chain;
use super::fleet::Fleet;
use super::rock::Rock;
use super::squad::Post;
use super::tally::Tally;
use super::upgrade::Upgrade;
use crate::rules::field::Field;
use crate::rules::setup::{ArcadeSetup, Loop};
use crate::rules::ship::Handling;
use crate::rules::twists;
use crate::stages::plan::Plan;
use crate::stages::{ArcadeStage, Showing, Weapon, per_second};

const HANDLING: Handling = Handling {
    speed: per_second(340.0),
    shot_speed: per_second(780.0),
    reload_ticks: ticks(0.25),
    shots_in_a_lane: 1,
};
const THRUSTERS_SPEED: f32 = per_second(430.0);
const FEVER_RELOAD_TICKS: u32 = ticks(0.15);
/// In the second loop shots fly this much faster, and attacks come this much more often.
const SECOND_LOOP_SHOT_SPEED: f32 = 1.25;
const SECOND_LOOP_PACE: f32 = 1.4;
const FIRST_VOLLEY_TICKS: u32 = ticks(3.0);
const FIRST_DIVE_TICKS: u32 = ticks(4.0);
const FIRST_HAZARD_TICKS: u32 = ticks(3.5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arcade {
    pub setup: ArcadeSetup,
    pub field: Field,
    pub stage: ArcadeStage,
    /// How many of the stage's waves have come.
    pub waves: usize,
    pub fleet: Fleet,
    pub boss: Option<Boss>,
    pub rocks: Vec<Rock>,
    pub capsules: Vec<Capsule>,
    /// Two players share it.
    pub chain: Chain,
    pub tally: Tally,
    pub upgrades: Vec<Upgrade>,
    /// What can be chosen, between sectors.
    pub offered: Vec<Upgrade>,
    /// Of the stages cleared, from the setup's first.
    pub showings: Vec<Showing>,
    /// The posts of the last kills, the latest last.
    pub(super) kills: Vec<Post>,
    pub(super) timers: Timers,
}

/// Ticks until each comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timers {
    pub volley: u32,
    pub dive: u32,
    pub hazard: u32,
    pub rout: u32,
}

impl Timers {
    pub const FIRST: Self = Self {
        volley: FIRST_VOLLEY_TICKS,
        dive: FIRST_DIVE_TICKS,
        hazard: FIRST_HAZARD_TICKS,
        rout: u32::MAX,
    };
}

/// Counts a timer down. When it runs out, winds it up again and says so.
pub(super) fn is_due(timer: &mut u32, period: u32) -> bool {
    *timer = timer.saturating_sub(1);
    let is_due = *timer == 0;
    if is_due {
        *timer = period;
    }
    is_due
}

impl Arcade {
    pub fn plan(&self) -> &'static Plan {
        self.stage.plan()
    }

    /// Those that this run has cleared.
    pub fn cleared_stages(&self) -> impl Iterator<Item = (ArcadeStage, Showing)> {
        ArcadeStage::all().skip(self.setup.first.index()).zip(self.showings.iter().copied())
    }

    /// The one that never runs out.
    pub fn lent_weapon(&self) -> Option<Weapon> {
        twists::weapon(self.setup.twists).or(self.plan().lent_weapon())
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub(super) fn is_second_loop(&self) -> bool {
        self.setup.lap == Loop::Second
    }

    /// Of the ships' shots. In a bonus stage they are put away.
    pub fn are_obstacles_in_the_way(&self) -> bool {
        !self.has(Upgrade::Portholes) && !self.plan().is_bonus()
    }

    pub fn handling(&self) -> Handling {
        let is_fever = self.chain.fever > 0;
        Handling {
            speed: if self.has(Upgrade::Thrusters) { THRUSTERS_SPEED } else { HANDLING.speed },
            reload_ticks: if is_fever { FEVER_RELOAD_TICKS } else { HANDLING.reload_ticks },
            shots_in_a_lane: if is_fever { usize::MAX } else { 1 + usize::from(self.has(Upgrade::Twin)) },
            ..HANDLING
        }
    }

    /// Of the enemies, in pixels a tick.
    pub(super) fn shot_speed(&self) -> f32 {
        per_second(self.stage.sector().shot_speed)
            * if self.is_second_loop() { SECOND_LOOP_SHOT_SPEED } else { 1.0 }
    }

    /// The ticks between attacks that come every so many seconds in the first loop.
    pub(super) fn hurried(&self, seconds: f32) -> u32 {
        ticks(if self.is_second_loop() { seconds / SECOND_LOOP_PACE } else { seconds })
    }

    pub fn is_possible(&self) -> bool {
        let is_boss_possible = || match (&self.boss, self.plan().boss_plan()) {
            (Some(boss), Some(plan)) => boss.is_possible(plan),
            (boss, plan) => boss.is_none() && plan.is_none(),
        };
        self.setup.is_possible()
            && (self.setup.first..=self.setup.last).contains(&self.stage)
            && self.field.is_possible(self.setup.players)
            && self.fleet.is_possible(self.field.ships.len())
            && self.chain.is_possible()
            && self.rocks.iter().all(|rock| rock.motion.offset(rock.velocity).is_possible())
            && self.capsules.iter().all(|capsule| capsule.motion.is_possible())
            && is_boss_possible()
    }
}
