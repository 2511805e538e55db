//! The shop inside a stage. Its wares stand in a row: he walks up to one and buys it.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Event, World};
use crate::controls::BUY;

const FIRST_WARE_PIXELS: f32 = 96.0;
const WARE_SPACING: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Heal,
    Armour,
    Rapid,
    Spread,
    Magnet,
}

impl Ware {
    pub const ALL: [Self; 5] = [Self::Heal, Self::Armour, Self::Rapid, Self::Spread, Self::Magnet];

    pub fn id(self) -> &'static str {
        ["heal", "armour", "rapid", "spread", "magnet"][self as usize]
    }

    pub fn price(self) -> u32 {
        [15, 25, 30, 35, 10][self as usize]
    }

    /// Its foot, to the right of the stall at `stall`.
    pub fn place(self, stall: Vec2) -> Vec2 {
        stall + vec2(FIRST_WARE_PIXELS + WARE_SPACING * f32::from(self as u8), 0.0)
    }
}

/// One wallet serves both shops.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub brought: u32,
    pub earned: u32,
    pub spent: u32,
    /// The stage's things that paid in this run.
    pub taken: Vec<u32>,
}

impl Purse {
    pub fn money(&self) -> u32 {
        self.brought.saturating_add(self.earned).saturating_sub(self.spent)
    }
}

impl World {
    pub fn ware_at_hand(&self) -> Option<(Ware, Vec2)> {
        let wares = self.stalls.iter().flat_map(|stall| Ware::ALL.map(|ware| (ware, ware.place(*stall))));
        wares.into_iter().find(|(_, at)| (*at - self.hero.body.at).abs().max_element() <= WARE_SPACING / 2.0)
    }

    pub fn needs(&self, ware: Ware) -> bool {
        let powers = self.hero.powers;
        match ware {
            Ware::Heal => self.hero.health < self.gear.max_health(),
            Ware::Armour => !powers.armour,
            Ware::Rapid => !powers.rapid,
            Ware::Spread => !powers.spread,
            Ware::Magnet => !powers.magnet,
        }
    }

    pub(super) fn shop(&mut self, events: &mut Vec<Event>) {
        if !self.hero.body.controls.pressed(BUY) {
            return;
        }
        let Some((ware, _)) = self.ware_at_hand() else { return };
        if !self.needs(ware) || self.purse.money() < ware.price() {
            return events.push(Event::Refused);
        }
        self.purse.spent = self.purse.spent.saturating_add(ware.price());
        match ware {
            Ware::Heal => self.hero.health += 1,
            Ware::Armour => self.hero.powers.armour = true,
            Ware::Rapid => self.hero.powers.rapid = true,
            Ware::Spread => self.hero.powers.spread = true,
            Ware::Magnet => self.hero.powers.magnet = true,
        }
        events.push(Event::Bought(ware));
    }
}
