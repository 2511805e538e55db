//! What outlives a run. The rankings are the shell's.

use std::collections::BTreeMap;

use kit::Completion;
use serde::{Deserialize, Serialize};

use crate::collection::Collection;
use crate::rules::{Chapter, Difficulty, Game, Gender, Origin, STAR_SCORES, stars};

/// The best score of each level that has been cleared.
type Bests = BTreeMap<Chapter, u32>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// On normal, which is the story.
    pub best: Bests,
    pub hard: Bests,
    pub expert: Bests,
    /// From before timing counted. These levels are cleared, and their stars are silver.
    pub earlier: Bests,
    pub gender: Gender,
    /// See [`crate::rules::Setup::shows_answers`].
    pub shows_answers: bool,
    #[serde(skip_serializing_if = "Collection::is_empty")]
    pub songs: Collection,
}

impl Progress {
    pub fn bank(&mut self, game: &Game) {
        if let Origin::Story(chapter) = game.setup.origin
            && game.is_cleared()
            && game.setup.practice.is_none()
        {
            let bests = match game.setup.difficulty {
                Difficulty::Easy | Difficulty::Normal => &mut self.best,
                Difficulty::Hard => &mut self.hard,
                Difficulty::Expert => &mut self.expert,
            };
            raise(bests, chapter, game.percent());
        }
    }

    pub fn best_of(&self, chapter: Chapter, difficulty: Difficulty) -> Option<u32> {
        [&self.best, &self.best, &self.hard, &self.expert][difficulty as usize].get(&chapter).copied()
    }

    pub fn has_cleared(&self, chapter: Chapter) -> bool {
        self.best.contains_key(&chapter) || self.earlier.contains_key(&chapter)
    }

    /// A level opens when the one before it is cleared. One that is cleared stays open, whatever comes before it.
    pub fn is_open(&self, chapter: Chapter) -> bool {
        let mut before = Chapter::ALL[..chapter as usize].iter().rev();
        self.has_cleared(chapter) || before.next().is_none_or(|before| self.has_cleared(*before))
    }

    /// Where the story stopped; once it is over, its last level.
    pub fn frontier(&self) -> Chapter {
        Chapter::ALL.into_iter().find(|chapter| !self.has_cleared(*chapter)).unwrap_or(Chapter::Sloth)
    }

    pub fn furthest_open(&self) -> Chapter {
        Chapter::ALL.into_iter().rfind(|chapter| self.is_open(*chapter)).unwrap_or_default()
    }
}

fn raise(bests: &mut Bests, chapter: Chapter, score: u32) {
    let best = bests.entry(chapter).or_default();
    *best = score.max(*best);
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        let pairs = [
            (&mut self.best, &other.best),
            (&mut self.hard, &other.hard),
            (&mut self.expert, &other.expert),
            (&mut self.earlier, &other.earlier),
        ];
        for (ours, theirs) in pairs {
            theirs.iter().for_each(|(chapter, score)| raise(ours, *chapter, *score));
        }
        self.songs.join(&other.songs);
    }

    /// The design has no achievements, so this only mirrors the stars. Silver ones count towards the ending.
    fn completion(&self) -> Completion {
        let stars_in = |bests: &Bests, chapter: Chapter| bests.get(&chapter).copied().map_or(0, stars);
        let gold = Chapter::ALL.map(|chapter| stars_in(&self.best, chapter));
        let any = Chapter::ALL
            .map(|chapter| stars_in(&self.best, chapter).max(stars_in(&self.earlier, chapter).min(1)));
        let all = STAR_SCORES.len() * Chapter::ALL.len();
        Completion {
            percent: Completion::percent_of(&[(100, any.iter().sum(), all)]),
            has_ending: !any.contains(&0),
            is_mastered: gold.iter().sum::<usize>() == all,
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let scores =
            [&self.best, &self.hard, &self.expert, &self.earlier].into_iter().flat_map(Bests::values);
        let cleared = Chapter::ALL.into_iter().filter(|chapter| self.has_cleared(*chapter)).count();
        let story =
            [("progress-stages", cleared as u64), ("progress-points", scores.copied().map(u64::from).sum())];
        [story, self.songs.figures()].concat()
    }
}
