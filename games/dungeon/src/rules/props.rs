//! Breakables and caches. Each pays once, ever.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::enemy::FLASH_TICKS;
use super::{Area, Event, Level, Shot, World};

const PROP_SIZE: Vec2 = vec2(28.0, 32.0);
const FIRST_CACHE: u32 = 125;
const CACHE_RISE_A_STAGE: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breakable {
    Skull,
    Bones,
    Corpse,
    Vase,
    Stone,
    Crate,
    Barrel,
    Crystal,
    Statue,
    Chest,
}

impl Breakable {
    /// With each one's id, health and worth in the cellar, in the order of the variants.
    pub const ALL: [(Self, &str, u16, u32); 10] = [
        (Self::Skull, "skull", 10, 1),
        (Self::Bones, "bones", 10, 2),
        (Self::Corpse, "corpse", 20, 3),
        (Self::Vase, "vase", 10, 2),
        (Self::Stone, "stone", 30, 3),
        (Self::Crate, "crate", 20, 3),
        (Self::Barrel, "barrel", 20, 4),
        (Self::Crystal, "crystal", 30, 8),
        (Self::Statue, "statue", 50, 10),
        (Self::Chest, "chest", 30, 20),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl Level {
    /// Half as much again in the kitchen, and double in the crypt.
    pub fn worth_of(&self, breakable: Breakable) -> u32 {
        Breakable::ALL[breakable as usize].3 * (2 + self.region as u32) / 2
    }

    pub fn cache_worth(&self) -> u32 {
        FIRST_CACHE + CACHE_RISE_A_STAGE * u32::from(self.stage.unwrap_or(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub kind: Breakable,
    pub at: Vec2,
    pub flash: u8,
    health: u16,
    thing: u32,
    /// Whether it was broken in an earlier run, and so is empty.
    pub is_empty: bool,
}

impl Prop {
    pub fn new(kind: Breakable, at: Vec2, thing: u32, is_empty: bool) -> Self {
        Self { kind, at, flash: 0, health: Breakable::ALL[kind as usize].2, thing, is_empty }
    }

    pub fn area(&self) -> Area {
        Area::standing(self.at, PROP_SIZE)
    }
}

/// A hoard that only an ability reaches. It opens at a touch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    pub at: Vec2,
    pub is_open: bool,
    pub(super) thing: u32,
}

pub fn cache_area(at: Vec2) -> Area {
    Area::standing(at, PROP_SIZE)
}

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
        if let Some(cache) =
            self.caches.iter_mut().find(|cache| !cache.is_open && cache_area(cache.at).overlaps(hero))
        {
            cache.is_open = true;
            let at = cache_area(cache.at).centre();
            self.purse.taken.push(cache.thing);
            events.push(Event::OpenedCache(at));
            self.spill(self.level.cache_worth(), at);
        }
    }
}
