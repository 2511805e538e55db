//! What outlives a run. The top tens are the shell's.

use std::collections::{BTreeMap, BTreeSet};

use kit::RunFacts;
use serde::{Deserialize, Serialize};

use crate::rules::arcade::Arcade;
use crate::rules::{ArcadeStage, Game, Grade, Loop, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of a clean run of Classic; 0 before the first.
    pub furthest_wave: u32,
    /// Arcade's two loops.
    loops: [LoopProgress; 2],
}

/// Stages are named by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct LoopProgress {
    /// By any run, so that assists open as much as clean play does.
    cleared: BTreeSet<String>,
    /// Of clean runs.
    grades: BTreeMap<String, Grade>,
}

impl LoopProgress {
    fn keep_grade(&mut self, id: String, grade: Grade) {
        let best = self.grades.entry(id).or_insert(grade);
        *best = grade.max(*best);
    }
}

impl Progress {
    pub fn bank(&mut self, game: &Game, facts: RunFacts) {
        match game {
            Game::Classic(_) if facts.is_assisted => {}
            Game::Classic(game) => self.furthest_wave = self.furthest_wave.max(game.wave.number()),
            Game::Arcade(game) => self.bank_arcade(game, facts),
        }
    }

    fn bank_arcade(&mut self, game: &Arcade, facts: RunFacts) {
        let progress = &mut self.loops[game.setup.lap as usize];
        for (stage, grade) in game.graded_stages() {
            progress.cleared.insert(stage.id());
            if !facts.is_assisted {
                progress.keep_grade(stage.id(), grade);
            }
        }
    }

    /// Whether its boss has been beaten.
    pub fn has_finished(&self, lap: Loop, sector: usize) -> bool {
        self.loops[lap as usize].cleared.contains(&ArcadeStage::at(sector, 0).last_of_sector().id())
    }

    pub fn has_second_loop(&self) -> bool {
        self.has_finished(Loop::First, ArcadeStage::LAST.sector_index())
    }

    pub fn grade(&self, lap: Loop, stage: ArcadeStage) -> Option<Grade> {
        self.loops[lap as usize].grades.get(&stage.id()).copied()
    }

    pub fn with_best_grades(&self, mut setup: Setup) -> Setup {
        if let Setup::Arcade(setup) = &mut setup {
            setup.best_grades.clone_from(&self.loops[setup.lap as usize].grades);
        }
        setup
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.furthest_wave = self.furthest_wave.max(other.furthest_wave);
        for (own, other) in self.loops.iter_mut().zip(&other.loops) {
            own.cleared.extend(other.cleared.iter().cloned());
            other.grades.iter().for_each(|(id, &grade)| own.keep_grade(id.clone(), grade));
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let stages = self.loops.iter().map(|progress| progress.cleared.len() as u64).sum();
        let marks =
            self.loops.iter().flat_map(|progress| progress.grades.values()).map(|&grade| grade as u64).sum();
        vec![
            ("progress-wave", self.furthest_wave.into()),
            ("progress-stages", stages),
            ("progress-marks", marks),
        ]
    }
}
