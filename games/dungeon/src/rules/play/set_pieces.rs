//! Ambushes, floods and chases. Speeds are pixels a tick.

use kit::{Vec2, ticks};

use crate::rules::area::Area;
use crate::rules::enemy::Enemy;
use crate::rules::event::Event;
use crate::rules::tile::{TILE, Tile};
use crate::rules::world::World;
use crate::rules::zone::{Surge, WAVE_SIZE, WAVE_WARNING_TICKS, Zone, ZoneKind};

/// A wave that he cannot reach must not lock him in for ever.
const LONGEST_WAVE_TICKS: u32 = ticks(60.0);
/// He springs an ambush from this far inside its sides.
const THRESHOLD_PIXELS: f32 = 2.0 * TILE;
const EBBING_SPEED: f32 = 7.0;
/// He has outrun a flood or a chase if he leaves its zone within this many pixels of the far side.
const FINISH_PIXELS: f32 = 4.0 * TILE;

impl Zone {
    /// Its speed, and the most pixels that it ever is behind him.
    fn pace(self) -> (f32, f32) {
        if self.kind == ZoneKind::Flood { (0.6, 4.5 * TILE) } else { (2.4, 9.5 * TILE) }
    }
}

impl World {
    pub(super) fn run_ambush(&mut self, events: &mut Vec<Event>) {
        let body = self.hero.body;
        let margin = Vec2::X * THRESHOLD_PIXELS;
        let is_entered = |area: Area| {
            Area { min: area.min + margin, max: area.max - margin }.contains(body.area().centre())
                && !self.level.any(body.area(), |tile| tile == Tile::Gate)
        };
        let sprung = self.ambushes.iter().position(|ambush| ambush.is_sprung);
        let Some(index) = sprung.or_else(|| self.ambushes.iter().position(|ambush| is_entered(ambush.area)))
        else {
            return;
        };
        let ambush = &mut self.ambushes[index];
        events.extend((!std::mem::replace(&mut ambush.is_sprung, true)).then_some(Event::Locked));
        ambush.age = ambush.age.saturating_add(1);
        let is_inside = |enemy: &Enemy| ambush.area.contains(enemy.area().centre());
        if ambush.lull == 0 && ambush.age < LONGEST_WAVE_TICKS && self.enemies.iter().any(is_inside) {
            return;
        }
        ambush.lull = ambush.lull.saturating_add(1);
        if ambush.waiting.is_empty() {
            self.ambushes.remove(index);
            events.push(Event::Unlocked);
        } else if ambush.lull >= WAVE_WARNING_TICKS {
            (ambush.lull, ambush.age) = (0, 0);
            for enemy in ambush.waiting.drain(..WAVE_SIZE.min(ambush.waiting.len())) {
                events.push(Event::Appeared(enemy.at));
                self.enemies.push(Enemy { faces_left: body.at.x < enemy.at.x, ..enemy });
            }
        }
    }

    pub(super) fn run_surge(&mut self, events: &mut Vec<Event>) {
        let (body, middle) = (self.hero.body, self.hero.centre());
        let Some(surge) = &mut self.surge else {
            if let Some(&zone) = self.surges_ahead.iter().find(|zone| zone.area.contains(middle)) {
                self.surge =
                    Some(Surge { zone, reach: zone.depth(body.at) - zone.pace().1, is_ebbing: false });
                events.push(Event::SurgeBegan);
            }
            return;
        };
        let (zone, (speed, lag)) = (surge.zone, surge.zone.pace());
        let behind = zone.depth(body.at) - lag;
        if !zone.area.contains(middle) || !self.surges_ahead.contains(&zone) {
            if zone.depth(body.at) > zone.length() - FINISH_PIXELS && self.surges_ahead.contains(&zone) {
                self.surges_ahead.retain(|other| *other != zone);
                events.push(Event::Escaped);
            }
            (surge.reach, surge.is_ebbing) = (surge.reach - EBBING_SPEED, true);
            self.surge.take_if(|surge| surge.reach < 0.0);
        } else if surge.is_ebbing {
            surge.reach -= EBBING_SPEED;
            surge.is_ebbing = surge.reach > behind;
        } else {
            // A flood does not hurry after a jump, from which he may yet come down.
            let hurries = surge.reach < behind && (body.is_grounded || zone.kind != ZoneKind::Flood);
            surge.reach = (surge.reach + if hurries { 2.0 * speed } else { speed }).min(zone.length());
        }
    }

    pub(super) fn is_caught_by_surge(&self) -> bool {
        const SOFT_PIXELS: f32 = 8.0;
        let has_caught = |surge: Surge| surge.zone.depth(self.hero.body.at) < surge.reach - SOFT_PIXELS;
        self.surge.is_some_and(|surge| !surge.is_ebbing && has_caught(surge))
    }

    pub(super) fn turn_surge_back(&mut self) {
        self.surge.iter_mut().for_each(|surge| surge.is_ebbing = true);
    }
}
