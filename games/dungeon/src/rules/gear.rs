//! What the outer shop sells, and what Duckgore takes into a stage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pet::PetKind;

const FIRST_HEALTH: u8 = 3;
const RELOAD_TICKS: u32 = 60;
const RELOAD_CUT_A_TIER: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ability {
    Dash,
    DoubleJump,
    Glide,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::DoubleJump, Self::Dash, Self::Glide];

    pub fn item(self) -> Item {
        match self {
            Self::Dash => Item::Dash,
            Self::DoubleJump => Item::DoubleJump,
            Self::Glide => Item::Glide,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    DoubleJump,
    Dash,
    Glide,
    Sine,
    Waterfall,
    Laser,
    MaxHealth,
    Run,
    Jump,
    Dodge,
    Shot,
    Special,
    Reload,
    Magnet,
    Armour,
    Rapid,
    Spread,
    Compass,
    Collector,
    Shooter,
    Shield,
}

/// Each item's id and the price of each of its tiers, in the order of the variants and of the shop.
pub const CATALOGUE: [(Item, &str, &[u32]); 21] = [
    (Item::DoubleJump, "double-jump", &[250]),
    (Item::Dash, "dash", &[600]),
    (Item::Glide, "glide", &[1000]),
    (Item::Sine, "sine", &[]),
    (Item::Waterfall, "waterfall", &[350]),
    (Item::Laser, "laser", &[1200]),
    (Item::MaxHealth, "max-health", &[150, 700, 2000]),
    (Item::Run, "run", &[60, 300, 900]),
    (Item::Jump, "jump", &[60, 300, 900]),
    (Item::Dodge, "dodge", &[50, 250, 800]),
    (Item::Shot, "shot", &[200, 900, 2200]),
    (Item::Special, "special", &[150, 700, 1800]),
    (Item::Reload, "reload", &[200, 800, 1900]),
    (Item::Magnet, "magnet", &[400]),
    (Item::Armour, "armour", &[1800]),
    (Item::Rapid, "rapid", &[2400]),
    (Item::Spread, "spread", &[3500]),
    (Item::Compass, "compass", &[1500]),
    (Item::Collector, "collector", &[500]),
    (Item::Shooter, "shooter", &[1600]),
    (Item::Shield, "shield", &[1300]),
];

impl Item {
    pub fn id(self) -> &'static str {
        CATALOGUE[self as usize].1
    }

    pub fn prices(self) -> &'static [u32] {
        CATALOGUE[self as usize].2
    }

    pub fn ammo(self) -> Option<Ammo> {
        Ammo::SPECIALS.into_iter().find(|ammo| ammo.item() == Some(self))
    }

    pub fn pet(self) -> Option<PetKind> {
        match self {
            Self::Collector => Some(PetKind::Collector),
            Self::Shooter => Some(PetKind::Shooter),
            Self::Shield => Some(PetKind::Shield),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ammo {
    Base,
    Sine,
    Waterfall,
    Laser,
}

impl Ammo {
    pub const SPECIALS: [Self; 3] = [Self::Sine, Self::Waterfall, Self::Laser];

    pub fn item(self) -> Option<Item> {
        [None, Some(Item::Sine), Some(Item::Waterfall), Some(Item::Laser)][self as usize]
    }

    pub fn id(self) -> &'static str {
        self.item().map_or("base", Item::id)
    }
}

/// The part of his gear that changes how he moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prowess {
    pub run: u8,
    pub jump: u8,
    pub dodge: u8,
    pub dash: bool,
    pub double_jump: bool,
    pub glide: bool,
    pub double_tap: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub tiers: BTreeMap<Item, u8>,
    /// What the special shot fires.
    pub ammo: Ammo,
    pub pet: Option<PetKind>,
    pub double_tap: bool,
}

impl Default for Gear {
    fn default() -> Self {
        Self { tiers: BTreeMap::new(), ammo: Ammo::Sine, pet: None, double_tap: true }
    }
}

impl Gear {
    /// With the top tier of each of `items`.
    pub fn with(items: impl IntoIterator<Item = Item>) -> Self {
        let tiers = items.into_iter().map(|item| (item, item.prices().len() as u8)).collect();
        Self { tiers, ..Self::default() }
    }

    /// All that the shop sells, with the laser and the pet that shoots.
    pub fn everything() -> Self {
        Self {
            ammo: Ammo::Laser,
            pet: Some(PetKind::Shooter),
            ..Self::with(CATALOGUE.map(|(item, ..)| item))
        }
    }

    pub fn tier(&self, item: Item) -> u8 {
        self.tiers.get(&item).copied().unwrap_or(0)
    }

    pub fn has(&self, item: Item) -> bool {
        self.tier(item) > 0 || item.prices().is_empty()
    }

    /// Of its next tier, if it has one.
    pub fn price(&self, item: Item) -> Option<u32> {
        item.prices().get(usize::from(self.tier(item))).copied()
    }

    pub fn max_health(&self) -> u8 {
        FIRST_HEALTH + self.tier(Item::MaxHealth)
    }

    pub fn reload_ticks(&self) -> u32 {
        RELOAD_TICKS - RELOAD_CUT_A_TIER * u32::from(self.tier(Item::Reload))
    }

    pub fn owns(&self, ammo: Ammo) -> bool {
        ammo.item().is_some_and(|item| self.has(item))
    }

    /// Equips the next ammunition that he owns.
    pub fn swap_ammo(&mut self) {
        let after = Ammo::SPECIALS.into_iter().cycle().skip_while(|ammo| *ammo != self.ammo).skip(1);
        let mut owned = after.filter(|ammo| self.owns(*ammo));
        self.ammo = owned.next().unwrap_or(Ammo::Sine);
    }

    pub fn prowess(&self) -> Prowess {
        Prowess {
            run: self.tier(Item::Run),
            jump: self.tier(Item::Jump),
            dodge: self.tier(Item::Dodge),
            dash: self.has(Item::Dash),
            double_jump: self.has(Item::DoubleJump),
            glide: self.has(Item::Glide),
            double_tap: self.double_tap,
        }
    }

    pub fn is_possible(&self) -> bool {
        self.ammo != Ammo::Base
            && self.tiers.iter().all(|(item, tier)| usize::from(*tier) <= item.prices().len())
    }
}
