//! The pet follows him, and fetches, shoots or shields.

use kit::{Vec2, ticks, vec2};

use crate::rules::area::Area;
use crate::rules::event::Event;
use crate::rules::gear::Ammo;
use crate::rules::gun::Shot;
use crate::rules::pet::{PERCH, PetKind};
use crate::rules::world::World;

const FETCH_PIXELS: f32 = 260.0;
const FETCH_SPEED: f32 = 7.0;
const SHOOTER_RANGE: f32 = 340.0;
const SHOOTER_REST_TICKS: u32 = ticks(0.9);
const SHIELD_REST_TICKS: u32 = ticks(4.0);
/// Longer, or he could wait a boss out in a corner.
const SHIELD_DUEL_REST_TICKS: u32 = ticks(16.0);
const SHIELD_SIZE: Vec2 = Vec2::splat(64.0);

impl World {
    pub(super) fn move_pet(&mut self, events: &mut Vec<Event>) {
        let Some(mut pet) = self.pet else { return };
        pet.rest = pet.rest.saturating_sub(1);
        let perch = self.hero.body.at + PERCH * vec2(self.hero.body.facing(), 1.0);
        let mut step = (perch - pet.at) * 0.12;
        match pet.kind {
            PetKind::Collector => {
                let money =
                    self.pickups.iter().filter(|pickup| pickup.is_loose_money()).map(|pickup| pickup.at);
                if let Some(coin) = self.nearest_in_sight(money, FETCH_PIXELS) {
                    step = (coin - pet.at).clamp_length_max(FETCH_SPEED);
                }
            }
            PetKind::Shooter if pet.rest == 0 => {
                let boss = self.boss.iter().filter(|boss| boss.is_fighting()).map(|boss| boss.area());
                let foes = self
                    .enemies
                    .iter()
                    .filter(|enemy| !enemy.is_disguised())
                    .map(|enemy| enemy.area())
                    .chain(boss)
                    .map(Area::centre);
                if let Some(foe) = self.nearest_in_sight(foes, SHOOTER_RANGE) {
                    let velocity = (foe - pet.at).normalize_or(Vec2::X) * 10.0;
                    self.shots.push(Shot { ammo: Ammo::Base, at: pet.at, velocity, damage: 10, age: 0 });
                    pet.rest = SHOOTER_REST_TICKS;
                    events.push(Event::PetFired);
                }
            }
            PetKind::Shield if pet.rest == 0 => {
                if self.take_missile(Area::around(self.hero.centre(), SHIELD_SIZE)).is_some() {
                    let is_duel = self.boss.is_some_and(|boss| boss.is_fighting());
                    pet.rest = if is_duel { SHIELD_DUEL_REST_TICKS } else { SHIELD_REST_TICKS };
                    self.forfeit_opening();
                    events.push(Event::Shielded);
                }
            }
            PetKind::Shooter | PetKind::Shield => {}
        }
        pet.at += step;
        self.pet = Some(pet);
    }

    fn nearest_in_sight(&self, places: impl Iterator<Item = Vec2>, range: f32) -> Option<Vec2> {
        let hero = self.hero.centre();
        let seen = places.filter(|at| at.distance(hero) < range && self.level.is_in_sight(hero, *at));
        seen.min_by(|one, other| one.distance(hero).total_cmp(&other.distance(hero)))
    }
}
