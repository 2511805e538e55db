//! What outlives a run. The rankings are the shell's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Chapter, Game, Gender, Origin};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The best score of each level that has been cleared.
    pub best: BTreeMap<Chapter, u32>,
    pub gender: Gender,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        if let Origin::Story(chapter) = game.setup.origin
            && game.is_cleared()
            && !game.setup.is_practice
        {
            let best = self.best.entry(chapter).or_default();
            *best = game.percent().max(*best);
        }
    }

    pub fn has_cleared(&self, chapter: Chapter) -> bool {
        self.best.contains_key(&chapter)
    }

    /// Where the story stopped; once it is over, its last level.
    pub fn frontier(&self) -> Chapter {
        Chapter::ALL.into_iter().find(|chapter| !self.has_cleared(*chapter)).unwrap_or(Chapter::Sloth)
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        for (chapter, score) in &other.best {
            let best = self.best.entry(*chapter).or_default();
            *best = (*score).max(*best);
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let points = self.best.values().copied().map(u64::from).sum();
        vec![("progress-stages", self.best.len() as u64), ("progress-points", points)]
    }
}
