//! Arcade's five sectors, and a stage by its place among them.

use serde::{Deserialize, Serialize};

use super::boss_plan::BossPlan;
use super::kind::Kind;
use super::plan::Plan;
use super::sectors::{eclipse, harbour, hive, ice, storm};

pub const STAGES_IN_A_SECTOR: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// Rocks fall on marked places.
    Meteors,
    /// Gusts carry everyone's shots aside.
    Wind,
    /// Blocks drift across, and stop everyone's shots.
    Ice,
    /// It wanders, and drags the ship along the ground.
    BlackHole,
    /// Beams come down in pairs, and close in on the ship.
    Lasers,
}

pub struct Sector {
    /// Its name in the assets.
    pub id: &'static str,
    pub music: &'static str,
    pub hazard: Hazard,
    /// Pixels a second.
    pub shot_speed: f32,
    pub stages: &'static [Plan; STAGES_IN_A_SECTOR],
}

impl Sector {
    pub fn boss(&self) -> &'static BossPlan {
        self.stages[STAGES_IN_A_SECTOR - 1].boss_plan().expect("a sector ends with its boss")
    }
}

#[rustfmt::skip]
pub static SECTORS: [Sector; 5] = [
    Sector { id: "harbour", music: "sector-1", hazard: Hazard::Meteors, shot_speed: 180.0, stages: &harbour::STAGES },
    Sector { id: "storm", music: "sector-2", hazard: Hazard::Wind, shot_speed: 205.0, stages: &storm::STAGES },
    Sector { id: "ice", music: "sector-3", hazard: Hazard::Ice, shot_speed: 230.0, stages: &ice::STAGES },
    Sector { id: "eclipse", music: "sector-4", hazard: Hazard::BlackHole, shot_speed: 255.0, stages: &eclipse::STAGES },
    Sector { id: "hive", music: "sector-5", hazard: Hazard::Lasers, shot_speed: 275.0, stages: &hive::STAGES },
];

/// Counted from 0, through all the sectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ArcadeStage(usize);

impl ArcadeStage {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(SECTORS.len() * STAGES_IN_A_SECTOR - 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::LAST.0).map(Self)
    }

    /// Both count from 0.
    pub const fn at(sector: usize, place: usize) -> Self {
        Self(sector * STAGES_IN_A_SECTOR + place)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn sector_index(self) -> usize {
        self.0 / STAGES_IN_A_SECTOR
    }

    /// In its sector, from 0.
    pub const fn place(self) -> usize {
        self.0 % STAGES_IN_A_SECTOR
    }

    pub const fn last_of_sector(self) -> Self {
        Self::at(self.sector_index(), STAGES_IN_A_SECTOR - 1)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1).min(Self::LAST)
    }

    /// Such as `2-5`.
    pub fn id(self) -> String {
        format!("{}-{}", self.sector_index() + 1, self.place() + 1)
    }

    pub fn sector(self) -> &'static Sector {
        &SECTORS[self.sector_index()]
    }

    pub fn plan(self) -> &'static Plan {
        &self.sector().stages[self.place()]
    }

    /// The kind, of those that only Arcade has, that is first seen here.
    pub fn newcomer(self) -> Option<Kind> {
        let is_new = |kind| (0..self.0).all(|earlier| Self(earlier).plan().kinds().all(|met| met != kind));
        let kinds = Kind::ALL.into_iter().skip(Kind::CLASSIC.len());
        kinds.filter(|&kind| self.plan().kinds().any(|here| here == kind)).find(|&kind| is_new(kind))
    }

    pub fn is_possible(self) -> bool {
        self <= Self::LAST
    }
}
