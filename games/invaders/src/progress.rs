//! What outlives a run. The top tens are the shell's.

use std::collections::{BTreeMap, BTreeSet};

use kit::{Completion, RunFacts};
use serde::{Deserialize, Serialize};

use crate::rules::arcade::Arcade;
use crate::rules::{ArcadeStage, DESIGNED_WAVES, Game, Grade, Loop, Setup, Showing};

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
    bests: BTreeMap<String, Showing>,
}

impl LoopProgress {
    fn keep(&mut self, id: String, showing: Showing) {
        let best = self.bests.entry(id).or_insert(showing);
        *best = showing.best(*best);
    }
}

impl Progress {
    pub fn bank(&mut self, game: &Game, facts: RunFacts) {
        match game {
            Game::Classic(game) if facts.is_assisted || game.own.is_some() => {}
            Game::Classic(game) => self.furthest_wave = self.furthest_wave.max(game.wave.number()),
            Game::Arcade(game) => self.bank_arcade(game, facts),
        }
    }

    fn bank_arcade(&mut self, game: &Arcade, facts: RunFacts) {
        let progress = &mut self.loops[game.setup.lap as usize];
        for (stage, showing) in game.cleared_stages() {
            progress.cleared.insert(stage.id());
            if !facts.is_assisted {
                progress.keep(stage.id(), showing);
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

    pub fn best(&self, lap: Loop, stage: ArcadeStage) -> Option<Showing> {
        self.loops[lap as usize].bests.get(&stage.id()).copied()
    }

    pub fn with_bests(&self, mut setup: Setup) -> Setup {
        if let Setup::Arcade(setup) = &mut setup {
            setup.bests.clone_from(&self.loops[setup.lap as usize].bests);
        }
        setup
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.furthest_wave = self.furthest_wave.max(other.furthest_wave);
        for (own, other) in self.loops.iter_mut().zip(&other.loops) {
            own.cleared.extend(other.cleared.iter().cloned());
            other.bests.iter().for_each(|(id, &showing)| own.keep(id.clone(), showing));
        }
    }

    fn completion(&self) -> Completion {
        let stages = ArcadeStage::all().count();
        let is_fine =
            |stage: &ArcadeStage| self.best(Loop::First, *stage).is_some_and(|best| best.grade >= Grade::A);
        let fine = ArcadeStage::all().filter(is_fine).count();
        Completion {
            percent: Completion::percent_of(&[
                (10, self.furthest_wave.saturating_sub(1) as usize, DESIGNED_WAVES as usize - 1),
                (45, self.loops[0].cleared.len(), stages),
                (25, fine, stages),
                (20, self.loops[1].cleared.len(), stages),
            ]),
            has_ending: self.has_second_loop(),
            is_mastered: fine == stages && self.has_finished(Loop::Second, ArcadeStage::LAST.sector_index()),
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let stages = self.loops.iter().map(|progress| progress.cleared.len() as u64).sum();
        let marks = self
            .loops
            .iter()
            .flat_map(|progress| progress.bests.values())
            .map(|best| best.grade as u64)
            .sum();
        vec![
            ("progress-wave", self.furthest_wave.into()),
            ("progress-stages", stages),
            ("progress-marks", marks),
        ]
    }
}
