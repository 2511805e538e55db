//! Buying at a stall.

use kit::Vec2;

use crate::controls::{BUY, LEFT, RIGHT, SPECIAL};
use crate::rules::event::Event;
use crate::rules::stall::{WARE_SPACING, Ware};
use crate::rules::world::World;

impl World {
    pub fn ware_at_hand(&self) -> Option<(Ware, Vec2)> {
        let wares = self.stalls.iter().flat_map(|stall| Ware::ALL.map(|ware| (ware, ware.place(*stall))));
        wares.into_iter().find(|(_, at)| (*at - self.hero.body.at).abs().max_element() <= WARE_SPACING / 2.0)
    }

    /// Whether he stands still at a ware, where the special shot's button buys it.
    pub(super) fn is_browsing(&self) -> bool {
        let body = &self.hero.body;
        body.is_grounded
            && !body.controls.held(LEFT)
            && !body.controls.held(RIGHT)
            && self.ware_at_hand().is_some()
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
        let controls = self.hero.body.controls;
        if !(controls.pressed(BUY) || controls.pressed(SPECIAL) && self.is_browsing()) {
            return;
        }
        let Some((ware, _)) = self.ware_at_hand() else { return };
        if !self.needs(ware) || self.purse.money() < ware.price(self.level.region) {
            return events.push(Event::Refused);
        }
        self.purse.spent = self.purse.spent.saturating_add(ware.price(self.level.region));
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
