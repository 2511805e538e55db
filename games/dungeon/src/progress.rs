//! What outlives a run: the wallet, purchases, records and deeds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::rules::{Ability, Deed, Game, Gear, Item, Level, STAGES, Setup, Tally, Thing};
use crate::stages;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub wallet: u32,
    pub gear: Gear,
    pub deeds: Tally,
    /// By stage, from 1.
    pub records: BTreeMap<u8, Record>,
    pub has_chosen_gore: bool,
    pub has_seen_opening: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best_ticks: Option<u32>,
    /// The cells, as column and row, whose money, breakable, cache or note has been had. Cells outlast
    /// an edit to the stage, where places in a list would not.
    pub taken: BTreeSet<(u16, u16)>,
}

fn cell_of_thing(level: &Level, index: usize) -> Option<(u16, u16)> {
    let cell = crate::rules::cell_of(level.things.get(index)?.at - kit::Vec2::Y);
    Some((cell.x as u16, cell.y as u16))
}

impl Progress {
    fn record(&self, stage: usize) -> Option<&Record> {
        self.records.get(&(stage as u8 + 1))
    }

    pub fn best_ticks(&self, stage: usize) -> Option<u32> {
        self.record(stage)?.best_ticks
    }

    pub fn is_open(&self, stage: usize) -> bool {
        stage == 0 || self.best_ticks(stage - 1).is_some()
    }

    /// The first stage not yet cleared, or else the last.
    pub fn frontier(&self) -> usize {
        (0..STAGES).find(|stage| self.best_ticks(*stage).is_none()).unwrap_or(STAGES - 1)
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
            wallet: self.wallet,
            deeds: self.deeds.clone(),
            counts: true,
            file: None,
            level,
        }
    }

    pub fn bank(&mut self, game: &Game) {
        let world = &game.world;
        let Some(stage) = world.level.stage.filter(|_| game.counts) else { return };
        self.wallet = self.wallet.saturating_add(world.purse.earned).saturating_sub(world.purse.spent);
        self.gear.ammo = world.gear.ammo;
        self.deeds.add_all(&game.deeds);
        let record = self.records.entry(stage + 1).or_default();
        record.taken.extend(
            world.purse.taken.iter().filter_map(|index| cell_of_thing(&world.level, *index as usize)),
        );
        if world.is_won() {
            record.best_ticks = Some(record.best_ticks.map_or(world.clock, |best| best.min(world.clock)));
        }
    }

    /// The cheapest ability that he lacks, if the wallet holds its price.
    pub fn ability_in_reach(&self) -> Option<Item> {
        let items = [Ability::DoubleJump, Ability::Dash, Ability::Glide].map(Ability::item);
        items.into_iter().find(|item| self.gear.price(*item).is_some_and(|price| price <= self.wallet))
    }

    /// Buys the item's next tier and equips it, if the wallet allows.
    pub fn buy(&mut self, item: Item) -> bool {
        let Some(left) = self.gear.price(item).and_then(|price| self.wallet.checked_sub(price)) else {
            return false;
        };
        self.wallet = left;
        *self.gear.tiers.entry(item).or_default() += 1;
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
