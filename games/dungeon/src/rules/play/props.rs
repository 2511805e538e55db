//! Breaking props and opening caches.

use crate::rules::area::Area;
use crate::rules::enemy::FLASH_TICKS;
use crate::rules::event::Event;
use crate::rules::gun::Shot;
use crate::rules::props::{Cache, cache_area};
use crate::rules::world::World;

impl World {
    pub(super) fn strike_props(
        &mut self,
        area: Area,
        shot: &Shot,
        stops: bool,
        events: &mut Vec<Event>,
    ) -> bool {
        let struck = self.props.iter_mut().filter(|prop| prop.area().overlaps(area));
        let mut has_struck = false;
        for prop in struck.take(if stops { 1 } else { usize::MAX }) {
            (prop.health, prop.flash, has_struck) =
                (prop.health.saturating_sub(shot.damage), FLASH_TICKS, true);
            events.extend((prop.health > 0).then_some(Event::Chipped(prop.kind, prop.area().centre())));
        }
        while has_struck && let Some(index) = self.props.iter().position(|prop| prop.health == 0) {
            let broken = self.props.remove(index);
            events.push(Event::Broke(broken.kind, broken.area().centre()));
            if !broken.is_empty {
                self.purse.taken.push(broken.thing);
                self.spill(self.level.worth_of(broken.kind), broken.area().centre());
            }
        }
        has_struck
    }

    pub(super) fn tend_props(&mut self, events: &mut Vec<Event>) {
        for prop in &mut self.props {
            prop.flash = prop.flash.saturating_sub(1);
        }
        let hero = self.hero.body.area();
        let is_met = |cache: &&mut Cache| !cache.is_visited && cache_area(cache.at).overlaps(hero);
        let Some(cache) = self.caches.iter_mut().find(is_met) else { return };
        cache.is_visited = true;
        events.push(Event::Found(cache.thing));
        if !std::mem::replace(&mut cache.is_open, true) {
            let at = cache_area(cache.at).centre();
            self.purse.taken.push(cache.thing);
            events.push(Event::OpenedCache(at));
            self.spill(self.level.cache_worth(), at);
        }
    }
}
