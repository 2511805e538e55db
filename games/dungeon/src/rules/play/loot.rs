//! Spilling money, and picking things up.

use kit::{Vec2, vec2};

use crate::rules::event::Event;
use crate::rules::level::Level;
use crate::rules::loot::{Pickup, Prize, SPILL_TICKS};
use crate::rules::money::Money;
use crate::rules::tile::Tile;
use crate::rules::world::World;

const REACH_PIXELS: f32 = 30.0;
const MAGNET_PIXELS: f32 = 150.0;
/// Spilt money is drawn to him from this near even with no magnet, so that picking it up is no chore.
const SPILT_PULL_PIXELS: f32 = 70.0;
/// The least sum that counts as a hoard.
const HOARD: u32 = 100;
const PULL_SPEED: f32 = 7.0;

impl Pickup {
    fn tumble(&mut self, level: &Level) {
        const RADIUS: f32 = 10.0;
        self.age = self.age.saturating_add(1);
        if level.tile_at(self.at + vec2(self.velocity.x + self.velocity.x.signum() * RADIUS, 0.0)).is_solid()
        {
            self.velocity.x *= -0.5;
        }
        self.velocity.y = (self.velocity.y + 0.4).min(9.0);
        let ahead = level.tile_at(self.at + vec2(0.0, self.velocity.y + self.velocity.y.signum() * RADIUS));
        let lands = self.velocity.y > 0.0 && matches!(ahead, Tile::Plank | Tile::Spikes | Tile::Pit);
        if ahead.is_solid() || lands {
            self.velocity *= vec2(0.6, if self.velocity.y > 1.5 { -0.45 } else { 0.0 });
        }
        if self.velocity.x.abs() < 0.05 {
            self.velocity.x = 0.0;
        }
        self.at += self.velocity;
    }
}

impl World {
    pub(super) fn spill(&mut self, sum: u32, at: Vec2) {
        const THROWS: [Vec2; 7] = [
            vec2(0.3, -5.5),
            vec2(-1.1, -4.6),
            vec2(1.3, -5.0),
            vec2(-0.5, -6.6),
            vec2(1.9, -4.0),
            vec2(-1.8, -5.8),
            vec2(0.8, -7.0),
        ];
        self.pickups.extend(Money::change(sum).zip(THROWS.into_iter().cycle()).map(|(money, velocity)| {
            Pickup { is_hoard: sum >= HOARD, ..Pickup::spilt(Prize::Money(money), at, velocity) }
        }));
    }

    pub(super) fn gather(&mut self, events: &mut Vec<Event>) {
        let (hero, magnet) = (self.hero.centre(), self.hero.powers.magnet);
        let collector = self.pet.and_then(|pet| pet.collects_at());
        let mut pickups = std::mem::take(&mut self.pickups);
        pickups.retain_mut(|pickup| {
            let is_spilt = pickup.thing.is_none();
            if !is_spilt && (pickup.at.x - hero.x).abs() > 3.0 * MAGNET_PIXELS {
                return true;
            }
            let distance = pickup.at.distance(hero);
            let pull = match (pickup.is_hoard, magnet, is_spilt) {
                // A hoard follows him, so that none of it is lost.
                (true, ..) => f32::MAX,
                (_, true, _) => MAGNET_PIXELS,
                (.., true) => SPILT_PULL_PIXELS,
                _ => 0.0,
            };
            if pickup.is_loose_money() && distance < pull {
                pickup.velocity = (hero - pickup.at).clamp_length_max(PULL_SPEED);
                pickup.at += pickup.velocity;
            } else if !is_spilt {
                pickup.velocity = Vec2::ZERO;
            } else if pickup.velocity != Vec2::ZERO || pickup.age < u8::MAX {
                pickup.tumble(&self.level);
            }
            let is_fetched =
                pickup.is_loose_money() && collector.is_some_and(|pet| pet.distance(pickup.at) < 16.0);
            let is_reached = pickup.age >= SPILL_TICKS && distance < REACH_PIXELS;
            !((is_reached || is_fetched) && self.take(pickup, events))
        });
        self.pickups = pickups;
    }

    /// What was spilt and left lying is his when he leaves by the door.
    pub(super) fn sweep_up(&mut self, events: &mut Vec<Event>) {
        let near = self.camera.view();
        let swept: Vec<_> = self
            .pickups
            .extract_if(.., |pickup| pickup.thing.is_none() && near.contains(pickup.at))
            .collect();
        for pickup in swept {
            self.take(&pickup, events);
        }
    }

    fn take(&mut self, pickup: &Pickup, events: &mut Vec<Event>) -> bool {
        match pickup.prize {
            Prize::Health if self.hero.health >= self.gear.max_health() => return false,
            Prize::Health => {
                self.hero.health += 1;
                events.push(Event::Healed(pickup.at));
                return true;
            }
            Prize::Note | Prize::Key => {
                let event = if pickup.prize == Prize::Note { Event::ReadNote } else { Event::TookKey };
                events.push(event(!pickup.is_known));
                events.extend(pickup.thing.map(Event::Found));
            }
            Prize::Money(money) => {
                self.purse.earned = self.purse.earned.saturating_add(money.worth());
                events.push(Event::Collected(money, pickup.at));
            }
        }
        self.purse.taken.extend(pickup.thing);
        true
    }
}
