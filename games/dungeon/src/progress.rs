//! What outlives a run: the wallet, purchases, records and deeds.

use std::collections::{BTreeMap, BTreeSet};

use kit::{Ledger, RunFacts};
use serde::{Deserialize, Serialize};

use crate::rules::{Ability, Deed, Game, Gear, Item, Level, STAGES, Setup, Tally, Thing};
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
    /// By stage id.
    pub records: BTreeMap<String, Record>,
    pub has_chosen_gore: bool,
    pub has_seen_opening: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub is_cleared: bool,
    /// Of a clean run.
    pub best_ticks: Option<u32>,
    /// The cells, as column and row, whose money, breakable, cache or note has been had. Cells outlast
    /// an edit to the stage, where places in a list would not.
    pub taken: BTreeSet<(u16, u16)>,
}

/// `stage` counts from 0.
pub fn stage_id(stage: usize) -> String {
    (stage + 1).to_string()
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
    fn record(&self, stage: usize) -> Option<&Record> {
        self.records.get(&stage_id(stage))
    }

    pub fn wallet(&self) -> u32 {
        self.earned.total().saturating_sub(self.spent.total())
    }

    pub fn is_cleared(&self, stage: usize) -> bool {
        self.record(stage).is_some_and(|record| record.is_cleared)
    }

    pub fn best_ticks(&self, stage: usize) -> Option<u32> {
        self.record(stage)?.best_ticks
    }

    pub fn is_open(&self, stage: usize) -> bool {
        stage == 0 || (stage - 1..STAGES).any(|later| self.is_cleared(later))
    }

    /// The first stage not yet cleared, or else the last.
    pub fn frontier(&self) -> usize {
        (0..STAGES).find(|stage| !self.is_cleared(*stage)).unwrap_or(STAGES - 1)
    }

    /// Whether the thing at `index` of one of the game's own stages has paid.
    pub fn has_taken(&self, level: &Level, index: usize) -> bool {
        let record = level.stage.and_then(|stage| self.record(stage.into()));
        record.zip(cell_of_thing(level, index)).is_some_and(|(record, cell)| record.taken.contains(&cell))
    }

    pub fn has_note(&self, stage: usize) -> bool {
        let level = stages::stage(stage);
        let note = level.things.iter().position(|placed| placed.thing == Thing::Note);
        note.is_some_and(|index| self.has_taken(&level, index))
    }

    pub fn setup(&self, stage: usize) -> Setup {
        let level = stages::stage(stage);
        let taken = (0..level.things.len()).filter(|index| self.has_taken(&level, *index));
        Setup {
            taken: taken.map(|index| index as u32).collect(),
            gear: self.gear.clone(),
            wallet: self.wallet(),
            deeds: self.deeds.clone(),
            counts: true,
            file: None,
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
        let record = self.records.entry(stage_id(stage.into())).or_default();
        record.taken.extend(
            world.purse.taken.iter().filter_map(|index| cell_of_thing(&world.level, *index as usize)),
        );
        if world.is_won() {
            record.clear((!facts.is_assisted).then_some(world.clock));
        }
    }

    /// Two sides may each have spent the same money. Both keep what they bought, and later earnings are whole.
    fn forgive_debt(&mut self) {
        let debt = self.spent.total().saturating_sub(self.earned.total());
        self.earned.enter(FORGIVEN, self.earned.sum_for(FORGIVEN).saturating_add(debt));
    }

    /// The cheapest ability that he lacks, if the wallet holds its price.
    pub fn ability_in_reach(&self) -> Option<Item> {
        let items = [Ability::DoubleJump, Ability::Dash, Ability::Glide].map(Ability::item);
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
    fn clear(&mut self, ticks: Option<u32>) {
        self.is_cleared = true;
        self.best_ticks = self.best_ticks.into_iter().chain(ticks).min();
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
            if theirs.is_cleared {
                record.clear(theirs.best_ticks);
            }
        }
        self.has_chosen_gore |= other.has_chosen_gore;
        self.has_seen_opening |= other.has_seen_opening;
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
mod tests {
    use kit::Progress as _;

    use super::*;
    use crate::rules::Phase;

    fn play(progress: &mut Progress, facts: RunFacts, earned: u32, spent: u32) {
        let mut game = Game::new(&progress.setup(0), 0);
        (game.world.phase, game.world.clock) = (Phase::Leaving(0), 900);
        (game.world.purse.earned, game.world.purse.spent) = (earned, spent);
        progress.bank(&game, facts);
    }

    fn clean(id: u64) -> RunFacts {
        RunFacts { id, is_assisted: false }
    }

    /// Also checks that the order and a repeat change nothing.
    fn joined(one: &Progress, other: &Progress) -> Progress {
        let (mut forth, mut back) = (one.clone(), other.clone());
        forth.join(other);
        [one, other, one].into_iter().for_each(|side| back.join(side));
        assert_eq!(forth, back);
        forth
    }

    #[test]
    fn money_from_before_two_sides_parted_counts_once_and_the_rest_adds_up() {
        let mut here = Progress::default();
        play(&mut here, clean(1), 400, 0);
        let mut there = here.clone();
        play(&mut here, clean(2), 50, 15);
        play(&mut there, clean(3), 30, 10);
        assert!(here.buy(Item::Run) && there.buy(Item::Run) && there.buy(Item::Dodge));
        assert_eq!(joined(&here, &there).wallet(), 400 + 50 - 15 + 30 - 10 - 60 - 50);
    }

    #[test]
    fn money_spent_on_both_sides_leaves_both_purchases_and_no_debt() {
        let mut here = Progress::default();
        play(&mut here, clean(1), 300, 0);
        let mut there = here.clone();
        assert!(here.buy(Item::Dash) && there.buy(Item::DoubleJump));
        let mut both = joined(&here, &there);
        assert!(both.gear.has(Item::Dash) && both.gear.has(Item::DoubleJump) && both.wallet() == 0);
        play(&mut both, clean(2), 20, 0);
        assert_eq!(joined(&both, &there).wallet(), 20);
    }

    #[test]
    fn a_run_that_ends_twice_pays_its_better_ending() {
        let mut progress = Progress::default();
        [30, 50, 40].into_iter().for_each(|earned| play(&mut progress, clean(1), earned, 0));
        assert_eq!(progress.wallet(), 50);
    }

    #[test]
    fn an_assisted_run_opens_the_next_stage_and_sets_no_best_time() {
        let mut progress = Progress::default();
        play(&mut progress, RunFacts { id: 1, is_assisted: true }, 0, 0);
        assert_eq!((progress.is_open(1), progress.best_ticks(0)), (true, None));
    }
}
