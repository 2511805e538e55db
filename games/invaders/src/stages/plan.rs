//! The words in which Arcade's stages are written.

use serde::{Deserialize, Serialize};

use super::boss_plan::BossPlan;
use super::kind::Kind;
use super::weapon::Weapon;

/// Where a squad flies in from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Left,
    Right,
    /// Each half from its own side, crossing over.
    Sides,
    Above,
    /// Down the middle, and then outwards and up.
    Fountain,
}

/// How a squad moves once it is there. All but a passing one also sink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    /// From wall to wall, with a step down at each.
    March,
    Sway,
    /// Its halves part and meet again.
    Split,
    /// Each row slides against the next.
    Shear,
    /// A wave runs along its columns.
    Ripple,
    /// Each row is a ring, the first outermost, and turns against the next.
    Wheel,
    /// Each row is a train on a figure of eight.
    Eight,
    /// Each row is a train that crosses the screen and is gone.
    Pass(Route),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    Dip,
    Slalom,
    Loop,
    /// In from a wall, and back out before the middle.
    Nook,
    /// Down from the top and back up, to one side of the middle.
    Drop,
    /// Level and slow, with the rows in step.
    Parade,
    /// Level and fast.
    Dash,
}

pub struct SquadPlan {
    pub entry: Entry,
    pub drill: Drill,
    /// In [`Kind::from_letter`]'s letters, from the top down, with spaces between rows.
    pub rows: &'static str,
    /// From the usual place, in lanes to the right and rows down.
    pub shift: (f32, f32),
    /// Seconds after its wave begins.
    pub delay: f32,
}

pub const fn squad(entry: Entry, drill: Drill, rows: &'static str) -> SquadPlan {
    SquadPlan { entry, drill, rows, shift: (0.0, 0.0), delay: 0.0 }
}

impl SquadPlan {
    pub const fn at(self, lanes: f32, rows: f32) -> Self {
        Self { shift: (lanes, rows), ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.rows.chars().filter_map(Kind::from_letter)
    }
}

/// The squads that are on the field together. The next wave comes when they are gone.
pub type WavePlan = &'static [SquadPlan];

pub enum Task {
    Waves(&'static [WavePlan]),
    /// Nothing can hurt the ship, and it is lent the weapon.
    Bonus(Option<Weapon>, &'static [WavePlan]),
    Boss(&'static BossPlan),
}

pub struct Plan {
    pub task: Task,
    /// Seconds of battle within which the mark for speed is earned.
    pub par: f32,
    /// Seconds between volleys.
    pub volley: f32,
    /// Seconds between dives.
    pub dive: f32,
    /// Whether every kind dives, and not only hornets and captors.
    pub all_dive: bool,
    pub has_hazard: bool,
}

impl Plan {
    const fn of(task: Task, par: f32, volley: f32) -> Self {
        Self { task, par, volley, dive: 3.0, all_dive: false, has_hazard: false }
    }

    pub const fn battle(par: f32, volley: f32, waves: &'static [WavePlan]) -> Self {
        Self::of(Task::Waves(waves), par, volley)
    }

    pub const fn bonus(lent: Option<Weapon>, waves: &'static [WavePlan]) -> Self {
        Self::of(Task::Bonus(lent, waves), 0.0, 0.0)
    }

    pub const fn boss(par: f32, volley: f32, boss: &'static BossPlan) -> Self {
        Self::of(Task::Boss(boss), par, volley)
    }

    pub const fn diving_every(self, dive: f32) -> Self {
        Self { dive, ..self }
    }

    pub const fn all_diving_every(self, dive: f32) -> Self {
        Self { dive, all_dive: true, ..self }
    }

    pub const fn with_hazard(self) -> Self {
        Self { has_hazard: true, ..self }
    }

    pub const fn waves(&self) -> &'static [WavePlan] {
        match self.task {
            Task::Waves(waves) | Task::Bonus(_, waves) => waves,
            Task::Boss(_) => &[],
        }
    }

    pub const fn boss_plan(&self) -> Option<&'static BossPlan> {
        if let Task::Boss(boss) = self.task { Some(boss) } else { None }
    }

    pub const fn lent_weapon(&self) -> Option<Weapon> {
        if let Task::Bonus(lent, _) = self.task { lent } else { None }
    }

    pub const fn is_bonus(&self) -> bool {
        matches!(self.task, Task::Bonus(..))
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.waves().iter().flat_map(|wave| wave.iter()).flat_map(SquadPlan::kinds)
    }
}
