//! Buying at a stall.

use kit::Vec2;

use crate::controls::BUY;
use crate::rules::event::Event;
use crate::rules::stall::{WARE_SPACING, Ware};
use crate::rules::world::World;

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
