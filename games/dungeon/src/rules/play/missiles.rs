//! Missiles in flight.

use kit::{Vec2, ticks, vec2};

use crate::rules::area::Area;
use crate::rules::event::Event;
use crate::rules::missile::MissileKind;
use crate::rules::world::World;

const LONGEST_FLIGHT_TICKS: u32 = ticks(4.0);

impl World {
    pub(super) fn move_missiles(&mut self, events: &mut Vec<Event>) {
        self.missiles.retain_mut(|missile| {
            if missile.delay > 0 {
                missile.delay -= 1;
                return true;
            }
            missile.velocity += missile.pull;
            missile.at += missile.velocity;
            missile.age = missile.age.saturating_add(1);
            let is_stopped = match missile.kind {
                MissileKind::Slipper => false,
                MissileKind::Shockwave
                    if !self.level.tile_at(missile.at + vec2(0.0, 16.0)).bears(self.clock) =>
                {
                    true
                }
                _ => self.level.tile_at(missile.at).is_solid(),
            };
            let is_spent = is_stopped || missile.age > LONGEST_FLIGHT_TICKS;
            events.extend(is_spent.then_some(Event::ShotSpent(missile.at)));
            !is_spent
        });
    }

    /// Removes a missile in flight that touches `area`, and says where it came from.
    pub(super) fn take_missile(&mut self, area: Area) -> Option<Vec2> {
        let index =
            self.missiles.iter().position(|missile| missile.delay == 0 && missile.area().overlaps(area))?;
        let missile = self.missiles.remove(index);
        Some(missile.at - missile.velocity * 10.0)
    }
}
