//! What outlives a run: how far the campaign has come, and the last battle's choices.

use std::collections::{BTreeMap, BTreeSet};

use kit::Completion;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Animal, BattleRules, Course, Game, HANDICAPS, Layout, MOST_SEATS, Mode, Phase, Powers, Powerup, SIDES,
    Setup, Skill, StorySetup, cap_of,
};
use crate::stages::{ARENAS, STORY};
use crate::unlocks::{PRIZES, Prize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the campaign's stages that are won.
    won: BTreeSet<String>,
    /// The id of the stage where the last campaign stood.
    last_stage: String,
    /// The most that the first player has brought to the furthest stage.
    pub powers: Powers,
    pub animal: Animal,
    pub battle: BattleChoices,
    /// By a stage's id.
    records: BTreeMap<String, Record>,
}

/// The best that has been done in one stage, in any runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub seconds: Option<u32>,
    /// For time, for the secret, and for no death.
    pub medals: [bool; 3],
}

impl Record {
    fn join(&mut self, other: Self) {
        self.seconds = self.seconds.into_iter().chain(other.seconds).min();
        self.medals = [0, 1, 2].map(|medal| self.medals[medal] || other.medals[medal]);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleChoices {
    /// A stage's id.
    pub arena: String,
    /// Of the generated arena.
    pub size: [i32; 2],
    pub rules: BattleRules,
    pub bots: Vec<Skill>,
    /// By seat.
    pub handicaps: [i8; MOST_SEATS],
}

impl Default for BattleChoices {
    fn default() -> Self {
        let (arena, size) = (ARENAS[0].to_owned(), Layout::DEFAULT_SIZE);
        Self {
            arena,
            size,
            rules: BattleRules::default(),
            bots: vec![Skill::Easy, Skill::Easy, Skill::Normal],
            handicaps: [0; MOST_SEATS],
        }
    }
}

/// Of the deeds for time, the secret and no death. An assisted run earns only the medal for a secret.
pub fn medals_earned([is_in_time, has_secret, is_clean]: [bool; 3], is_assisted: bool) -> [bool; 3] {
    [is_in_time && !is_assisted, has_secret, is_clean && !is_assisted]
}

impl Progress {
    pub fn bank(&mut self, game: &Game, is_assisted: bool) {
        let Mode::Story(story) = &game.mode else { return };
        for feat in story.feats.iter().filter(|_| story.is_campaign) {
            let medals = medals_earned([feat.is_in_time, feat.has_secret, feat.is_clean], is_assisted);
            let record = Record { seconds: Some(feat.seconds).filter(|_| !is_assisted), medals };
            self.records.entry(STORY[feat.stage].to_owned()).or_default().join(record);
        }
        let is_won = story.is_won || matches!(game.phase, Phase::Collect | Phase::Cleared);
        let cleared = story.stage + usize::from(is_won);
        if story.is_campaign {
            self.last_stage = STORY[cleared.min(STORY.len() - 1)].to_owned();
        }
        if story.is_campaign && cleared >= self.cleared() {
            let brought = if is_won { game.survivors()[0].powers } else { story.brought };
            // On the way to a new stage, a death may have taken the uncounted Powerups.
            let kept = if cleared == self.cleared() { self.powers } else { self.powers.after_death() };
            self.powers = brought.joined(kept);
            self.clear(cleared);
        }
    }

    pub fn record(&self, stage: usize) -> Record {
        self.records.get(STORY[stage]).copied().unwrap_or_default()
    }

    pub fn medals(&self) -> usize {
        (0..STORY.len()).flat_map(|stage| self.record(stage).medals).filter(|is_won| *is_won).count()
    }

    pub fn has(&self, prize: Prize) -> bool {
        self.medals() >= prize.price()
    }

    /// What the medals of the run's last won stage unlock, on top of its earlier ones and of this progress.
    pub fn unlocked_by_last_stage(&self, game: &Game, is_assisted: bool) -> Vec<Prize> {
        let mut earlier = game.clone();
        if let Mode::Story(story) = &mut earlier.mode {
            story.feats.pop();
        }
        let [before, after] = [&earlier, game].map(|game| {
            let mut paid = self.clone();
            paid.bank(game, is_assisted);
            paid
        });
        PRIZES
            .into_iter()
            .map(|(_, prize)| prize)
            .filter(|prize| after.has(*prize) && !before.has(*prize))
            .collect()
    }

    /// Whether the campaign last stood at this stage, and so has shown its scene already.
    pub fn stands_at(&self, stage: usize) -> bool {
        self.last_stage == STORY[stage]
    }

    /// Counts the first `stages` of the campaign as won.
    pub fn clear(&mut self, stages: usize) {
        self.won.extend(STORY[..stages].iter().map(|id| id.to_string()));
    }

    /// How many stages lie behind the furthest that is open.
    pub fn cleared(&self) -> usize {
        STORY.iter().rposition(|id| self.won.contains(*id)).map_or(0, |index| index + 1)
    }

    pub fn furthest_stage(&self) -> usize {
        self.cleared().min(STORY.len() - 1)
    }

    /// The first stage starts afresh; any other, with the Powerups that were kept, as far as its world allows.
    pub fn powers_for(&self, stage: usize) -> Powers {
        if stage == 0 { Powers::default() } else { cap_of(stage).limit(self.powers) }
    }

    /// A campaign begins again at the stage where it stood, not where it began.
    pub fn restart(&self, setup: &Setup) -> Setup {
        match setup {
            Setup::Story(story @ StorySetup { course: Course::CampaignFrom(first), .. }) => {
                let stage = STORY.iter().position(|id| *id == self.last_stage).unwrap_or(0).max(*first);
                let (course, powers) = (Course::CampaignFrom(stage), self.powers_for(stage));
                Setup::Story(StorySetup::new(course, story.players.clone(), powers))
            }
            other => other.clone(),
        }
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.won.extend(other.won.iter().cloned());
        other
            .records
            .iter()
            .for_each(|(id, record)| self.records.entry(id.clone()).or_default().join(*record));
        // Kick and Bomb pass rule each other out, and the same one must win in either order.
        let [first, second] =
            if other.powers.kick { [other.powers, self.powers] } else { [self.powers, other.powers] };
        self.powers = first.joined(second);
    }

    fn completion(&self) -> Completion {
        let medals = STORY.len() * Record::default().medals.len();
        Completion {
            percent: Completion::percent_of(&[
                (50, self.cleared(), STORY.len()),
                (50, self.medals(), medals),
            ]),
            has_ending: self.cleared() == STORY.len(),
            is_mastered: self.medals() == medals,
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let powerups = Powerup::all().map(|powerup| u64::from(self.powers.level(powerup)));
        vec![
            ("progress-stages", self.cleared() as u64),
            ("progress-powerups", powerups.iter().sum()),
            ("progress-medals", self.medals() as u64),
        ]
    }

    fn is_possible(&self) -> bool {
        self.powers.is_possible()
            && self.battle.rules.is_possible()
            && self.battle.bots.len() < MOST_SEATS
            && self.battle.bots.iter().all(|skill| Skill::CHOICES.contains(skill))
            && self.battle.handicaps.iter().all(|handicap| HANDICAPS.contains(handicap))
            && self.battle.size.iter().all(|side| SIDES.contains(side))
    }
}
