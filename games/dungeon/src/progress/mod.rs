//! What outlives a run: the wallet, purchases, records and deeds.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use kit::{Completion, Ledger, RunFacts, Twists};
use serde::{Deserialize, Serialize};

use crate::rules::{
    Ability, Deed, Game, Gear, Item, Journey, Level, RUSH, SECRET_STAGES, STAGES, STORY_STAGES, Setup, Tally,
    Thing, stage_id,
};
use crate::stages;

/// The name in the ledger for what two joined sides had spent of the same money.
const FORGIVEN: &str = "forgiven";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By run.
    pub earned: Ledger,
    /// By run for the stalls, and by item and tier for the shop.
    spent: Ledger,
    pub gear: Gear,
    pub deeds: Tally,
    /// By stage id, with the mark of the journey.
    pub records: BTreeMap<String, Record>,
    pub has_chosen_gore: bool,
    pub has_seen_opening: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub is_cleared: bool,
    /// Of clean runs.
    pub best: Option<Best>,
    /// A time from version 1, when the stage was shorter. It is shown until there is a `best`.
    pub best_ticks: Option<u32>,
    pub has_note: bool,
    /// The cells, as column and row, whose money, breakable, cache or key has been had. Cells outlast
    /// an edit to the stage, where places in a list would not.
    pub taken: BTreeSet<(u16, u16)>,
}

/// The two may come from different runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub points: u32,
    pub ticks: u32,
}

fn record_name(stage: usize, journey: Journey) -> String {
    stage_id(stage) + journey.mark()
}

/// The name in the ledger of an item's tier, which counts from 1.
pub fn purchase_name(item: &str, tier: u8) -> String {
    format!("{item}-{tier}")
}

pub fn cell_of_thing(level: &Level, index: usize) -> Option<(u16, u16)> {
    let cell = crate::rules::cell_of(level.things.get(index)?.at - kit::Vec2::Y);
    Some((cell.x as u16, cell.y as u16))
}

impl Progress {
    /// `stage` counts from 0. What has been found is in the first journey's record, for both.
    fn record(&self, stage: usize, journey: Journey) -> Option<&Record> {
        self.records.get(&record_name(stage, journey))
    }

    pub fn wallet(&self) -> u32 {
        self.earned.total().saturating_sub(self.spent.total())
    }

    pub fn is_cleared(&self, stage: usize, journey: Journey) -> bool {
        self.record(stage, journey).is_some_and(|record| record.is_cleared)
    }

    pub fn best(&self, stage: usize, journey: Journey) -> Option<Best> {
        self.record(stage, journey)?.best
    }

    pub fn best_ticks(&self, stage: usize, journey: Journey) -> Option<u32> {
        let record = self.record(stage, journey)?;
        record.best.map(|best| best.ticks).or(record.best_ticks)
    }

    pub fn has_ended(&self, journey: Journey) -> bool {
        self.is_cleared(STORY_STAGES - 1, journey)
    }

    pub fn is_open(&self, stage: usize, journey: Journey) -> bool {
        match stage {
            0 => true,
            1..STORY_STAGES => (stage - 1..STORY_STAGES).any(|later| self.is_cleared(later, journey)),
            STORY_STAGES..RUSH => {
                let level = stages::stage(SECRET_STAGES[stage - STORY_STAGES].1);
                level
                    .secrets()
                    .any(|index| level.things[index].thing == Thing::Key && self.has_taken(&level, index))
            }
            _ => self.has_ended(journey),
        }
    }

    /// The first stage of the story not yet cleared, or else the last.
    pub fn frontier(&self, journey: Journey) -> usize {
        (0..STORY_STAGES).find(|stage| !self.is_cleared(*stage, journey)).unwrap_or(STORY_STAGES - 1)
    }

    /// The abilities that the stage needs and he has not bought.
    pub fn lacks(&self, level: &Level) -> Vec<Item> {
        level.needs.iter().map(|ability| ability.item()).filter(|item| !self.gear.has(*item)).collect()
    }

    /// Whether the thing at `index` of one of the game's own stages has paid.
    pub fn has_taken(&self, level: &Level, index: usize) -> bool {
        let Some(record) = level.stage.and_then(|stage| self.record(stage.into(), Journey::First)) else {
            return false;
        };
        match level.things[index].thing {
            Thing::Note => record.has_note,
            _ => cell_of_thing(level, index).is_some_and(|cell| record.taken.contains(&cell)),
        }
    }

    pub fn has_note(&self, stage: usize) -> bool {
        self.record(stage, Journey::First).is_some_and(|record| record.has_note)
    }

    pub fn has_every_note(&self) -> bool {
        (0..RUSH).all(|stage| self.has_note(stage))
    }

    /// Whether each of the stage's secrets has been found.
    pub fn secrets(&self, stage: usize) -> Vec<bool> {
        let level = stages::stage(stage);
        level.secrets().map(|index| self.has_taken(&level, index)).collect()
    }

    pub fn setup(&self, stage: usize, journey: Journey) -> Setup {
        let level = stages::stage(stage);
        let taken = (0..level.things.len()).filter(|index| self.has_taken(&level, *index));
        Setup {
            taken: taken.map(|index| index as u32).collect(),
            gear: self.gear.clone(),
            wallet: self.wallet(),
            deeds: self.deeds.clone(),
            counts: true,
            file: None,
            journey,
            from_boss: None,
            twists: Twists::NONE,
            level,
        }
    }

    pub fn bank(&mut self, game: &Game, facts: RunFacts) {
        let world = &game.world;
        let Some(stage) = world.level.stage.filter(|_| game.counts) else { return };
        let run = format!("{:x}", facts.id);
        self.earned.enter(&run, world.purse.earned);
        self.spent.enter(&run, world.purse.spent);
        self.forgive_debt();
        self.gear.ammo = world.gear.ammo;
        self.deeds.join(&game.all_deeds());
        let finds = self.records.entry(stage_id(stage.into())).or_default();
        let taken = world.purse.taken.iter().map(|index| *index as usize);
        finds.taken.extend(taken.clone().filter_map(|index| cell_of_thing(&world.level, index)));
        finds.has_note |=
            taken.filter_map(|index| world.level.things.get(index)).any(|placed| placed.thing == Thing::Note);
        if world.is_won() {
            let best = Best { points: game.grade().points(), ticks: game.feats.ticks };
            let record = self.records.entry(record_name(stage.into(), world.journey)).or_default();
            record.clear((!facts.is_assisted && game.is_graded()).then_some(best));
        }
    }

    /// Two sides may each have spent the same money. Both keep what they bought, and later earnings are whole.
    fn forgive_debt(&mut self) {
        let debt = self.spent.total().saturating_sub(self.earned.total());
        self.earned.enter(FORGIVEN, self.earned.sum_for(FORGIVEN).saturating_add(debt));
    }

    /// The cheapest ability that he lacks, if the wallet holds its price.
    pub fn ability_in_reach(&self) -> Option<Item> {
        let items = Ability::ALL.map(Ability::item);
        items.into_iter().find(|item| self.gear.price(*item).is_some_and(|price| price <= self.wallet()))
    }

    /// Buys the item's next tier and equips it, if the wallet allows.
    pub fn buy(&mut self, item: Item) -> bool {
        let Some(price) = self.gear.price(item).filter(|price| *price <= self.wallet()) else { return false };
        *self.gear.tiers.entry(item).or_default() += 1;
        self.spent.enter(purchase_name(item.id(), self.gear.tier(item)), price);
        self.deeds.add(Deed::Purchases, 1);
        self.equip(item);
        true
    }

    /// Equips an ammunition or a pet that he owns; a pet that is out goes home.
    pub fn equip(&mut self, item: Item) -> bool {
        match (self.gear.has(item), item.ammo(), item.pet()) {
            (true, Some(ammo), _) => self.gear.ammo = ammo,
            (true, _, Some(pet)) => self.gear.pet = (self.gear.pet != Some(pet)).then_some(pet),
            _ => return false,
        }
        true
    }
}

impl Record {
    fn clear(&mut self, best: Option<Best>) {
        let better = |one: Best, other: Best| Best {
            points: one.points.max(other.points),
            ticks: one.ticks.min(other.ticks),
        };
        self.is_cleared = true;
        self.best = self.best.into_iter().chain(best).reduce(better);
    }
}

impl kit::Progress for Progress {
    fn join(&mut self, other: &Self) {
        self.earned.join(&other.earned);
        self.spent.join(&other.spent);
        self.forgive_debt();
        for (item, tier) in &other.gear.tiers {
            self.gear.tiers.insert(*item, self.gear.tier(*item).max(*tier));
        }
        self.deeds.join(&other.deeds);
        for (stage, theirs) in &other.records {
            let record = self.records.entry(stage.clone()).or_default();
            record.taken.extend(&theirs.taken);
            record.has_note |= theirs.has_note;
            record.best_ticks = record.best_ticks.into_iter().chain(theirs.best_ticks).min();
            if theirs.is_cleared {
                record.clear(theirs.best);
            }
        }
        self.has_chosen_gore |= other.has_chosen_gore;
        self.has_seen_opening |= other.has_seen_opening;
    }

    fn completion(&self) -> Completion {
        let cleared =
            |stages: Range<usize>, journey| stages.filter(|stage| self.is_cleared(*stage, journey)).count();
        Completion {
            percent: Completion::percent_of(&[
                (50, cleared(0..STORY_STAGES, Journey::First), STORY_STAGES),
                (15, cleared(STORY_STAGES..STAGES, Journey::First), STAGES - STORY_STAGES),
                (15, (0..RUSH).filter(|stage| self.has_note(*stage)).count(), RUSH),
                (20, cleared(0..STORY_STAGES, Journey::Second), STORY_STAGES),
            ]),
            has_ending: self.has_ended(Journey::First),
            is_mastered: self.has_every_note()
                && self.has_ended(Journey::Second)
                && [Journey::First, Journey::Second]
                    .into_iter()
                    .any(|journey| self.is_cleared(RUSH, journey)),
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        let records = || self.records.values();
        vec![
            ("progress-stages", records().filter(|record| record.is_cleared).count() as u64),
            ("progress-wallet", self.wallet().into()),
            ("progress-purchases", self.gear.tiers.values().copied().map(u64::from).sum()),
            ("progress-medals", self.deeds.medals() as u64),
            ("progress-finds", records().map(|record| record.taken.len() as u64).sum()),
        ]
    }

    fn is_possible(&self) -> bool {
        self.gear.is_possible()
    }
}

#[cfg(test)]
mod tests;
