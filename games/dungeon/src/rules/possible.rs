//! What a run read from a save must be like to be stepped and drawn.

use kit::{Vec2, ticks};

use super::effects::Effects;
use super::gun::FULL_ROUNDS;
use super::level::LARGEST_MAP;
use super::tile::TILE;
use super::world::World;

/// Nothing is ever farther from the map's corner, nor faster in pixels a tick.
const FARTHEST_PIXELS: f32 = 2.0 * LARGEST_MAP.x as f32 * TILE;
const LONGEST_RUN_TICKS: u32 = ticks(3600.0) * 10_000;

fn are_near(points: impl IntoIterator<Item = Vec2>) -> bool {
    points.into_iter().all(|point| point.abs().max_element() < FARTHEST_PIXELS)
}

impl World {
    pub fn is_possible(&self) -> bool {
        let (hero, body, level) = (&self.hero, &self.hero.body, &self.level);
        let enemies =
            self.enemies.iter().chain(self.ambushes.iter().flat_map(|ambush| &ambush.waiting)).flat_map(
                |enemy| [enemy.at, enemy.before, enemy.home, enemy.velocity, Vec2::splat(enemy.push)],
            );
        let zones =
            self.surges_ahead.iter().chain(&level.zones).chain(self.surge.iter().map(|surge| &surge.zone));
        let boss = self.bosses().flat_map(|boss| {
            [
                boss.at,
                boss.before,
                boss.walls.into(),
                Vec2::new(boss.floor, boss.leap_speed),
                Vec2::splat(boss.aim),
            ]
        });
        level.is_possible()
            && self.gear.is_possible()
            && self.clock < LONGEST_RUN_TICKS
            && hero.health <= self.gear.max_health()
            && self.gun.rounds <= FULL_ROUNDS
            && are_near([body.at, body.velocity, body.lent, hero.before, hero.safe_ground, self.exit])
            && are_near([
                self.camera.centre,
                self.camera.before,
                Vec2::new(self.camera.look, self.camera.ground),
            ])
            && are_near(enemies.chain(boss))
            && are_near(zones.flat_map(|zone| [zone.area.min, zone.area.max]))
            && are_near(self.surge.map(|surge| Vec2::splat(surge.reach)))
            && are_near(self.remains.iter().map(|remains| remains.at))
            && are_near(level.pendulums.iter().map(|pendulum| pendulum.pivot))
            && are_near(level.lifts.iter().flat_map(|lift| [lift.from, lift.to]))
            && are_near(level.things.iter().map(|placed| placed.at).chain(self.stalls.iter().copied()))
            && are_near(self.pet.iter().flat_map(|pet| [pet.at, pet.before]))
            && are_near(self.shots.iter().flat_map(|shot| [shot.at, shot.velocity]))
            && are_near(self.missiles.iter().flat_map(|missile| [missile.at, missile.velocity, missile.pull]))
            && are_near(self.pickups.iter().flat_map(|pickup| [pickup.at, pickup.velocity]))
            && are_near(self.props.iter().map(|prop| prop.at).chain(self.caches.iter().map(|cache| cache.at)))
    }
}

impl Effects {
    pub fn is_possible(&self) -> bool {
        let specks = self.specks.live.iter();
        self.notices.iter().all(|(_, medal)| (1..=3).contains(medal))
            && are_near(
                specks.flat_map(|speck| [speck.at, speck.velocity, Vec2::new(speck.gravity, speck.drag)]),
            )
    }
}
