//! Missiles in flight.

use kit::{Vec2, ticks, vec2};

use crate::rules::area::Area;
use crate::rules::event::Event;
use crate::rules::missile::{BLAST_TICKS, MissileKind};
use crate::rules::tile::Tile;
use crate::rules::world::World;

const LONGEST_FLIGHT_TICKS: u32 = ticks(4.0);
const BOUNCE_SPEED: f32 = 9.0;
const BLAST_DAMAGE: u16 = 100;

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
                MissileKind::Blast => {
                    if missile.age == 1 {
                        events.push(Event::Exploded(missile.at));
                        for enemy in
                            self.enemies.iter_mut().filter(|enemy| enemy.area().overlaps(missile.area()))
                        {
                            enemy.health = enemy.health.saturating_sub(BLAST_DAMAGE);
                        }
                    }
                    missile.age >= BLAST_TICKS
                }
                MissileKind::Bouncer if self.boss.is_some_and(|boss| missile.area().max.y >= boss.floor) => {
                    missile.velocity.y = -BOUNCE_SPEED;
                    false
                }
                MissileKind::Shockwave
                    if !self.level.tile_at(missile.at + vec2(0.0, 16.0)).bears(self.clock) =>
                {
                    true
                }
                _ => {
                    self.level.tile_at(missile.at).is_solid() || self.level.tile_at(missile.at) == Tile::Gate
                }
            };
            let is_spent = is_stopped || missile.age > LONGEST_FLIGHT_TICKS;
            events.extend(is_spent.then_some(Event::ShotSpent(missile.at)));
            !is_spent
        });
    }

    /// Says where a missile in flight that touches `area` came from. Unless it is a blast, that spends it.
    pub(super) fn take_missile(&mut self, area: Area) -> Option<Vec2> {
        let index =
            self.missiles.iter().position(|missile| missile.delay == 0 && missile.area().overlaps(area))?;
        let missile = self.missiles[index];
        if missile.kind != MissileKind::Blast {
            self.missiles.remove(index);
        }
        Some(missile.at - missile.velocity * 10.0)
    }
}
