//! Firing the blunderbuss, and the flight of its four ammunitions.

use kit::{Vec2, WIDTH, libm, vec2};

use crate::controls::{FIRE, NEXT_SHOT, SPECIAL};
use crate::rules::area::Area;
use crate::rules::event::Event;
use crate::rules::gear::{Ammo, Item};
use crate::rules::gun::{BEAM_TICKS, FULL_ROUNDS, Shot};
use crate::rules::tile::Tile;
use crate::rules::twists::{MUSKET, MUSKET_DAMAGE_TIMES};
use crate::rules::world::World;

/// From his feet. Low enough to hit a hatchling.
const BARREL: Vec2 = vec2(12.0, -17.0);
const SHOT_SIZE: Vec2 = vec2(18.0, 12.0);
const BEAM_THICKNESS: f32 = 16.0;
const SHOT_TICKS: u8 = 46;
const SPREAD_SLOPE: f32 = 0.17;
const WAVE_PIXELS: f32 = 44.0;
const WAVE_RADIANS_A_TICK: f32 = 0.24;
const WATERFALL_GRAVITY: f32 = 0.36;
const WATERFALL_THROWS: [Vec2; 3] = [vec2(3.4, -7.0), vec2(4.8, -6.0), vec2(6.2, -4.6)];

struct Load {
    rounds: u8,
    rest_ticks: u8,
    damage: u16,
    damage_a_tier: u16,
    speed: f32,
}

impl Ammo {
    fn load(self) -> Load {
        match self {
            Self::Base => Load { rounds: 1, rest_ticks: 12, damage: 10, damage_a_tier: 4, speed: 11.0 },
            Self::Sine => Load { rounds: 2, rest_ticks: 18, damage: 22, damage_a_tier: 8, speed: 7.5 },
            Self::Waterfall => Load { rounds: 3, rest_ticks: 22, damage: 16, damage_a_tier: 6, speed: 0.0 },
            Self::Laser => Load { rounds: 5, rest_ticks: 32, damage: 55, damage_a_tier: 20, speed: 0.0 },
        }
    }
}

impl Shot {
    /// Whether it goes on.
    fn fly(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        let wave =
            |age: u8| -WAVE_PIXELS * (0.5 - 0.5 * libm::cosf(f32::from(age) * WAVE_RADIANS_A_TICK)) * 2.0;
        match self.ammo {
            Ammo::Laser => return self.age < BEAM_TICKS,
            Ammo::Sine => self.velocity.y = wave(self.age) - wave(self.age - 1),
            Ammo::Waterfall => self.velocity.y = (self.velocity.y + WATERFALL_GRAVITY).min(12.0),
            Ammo::Base => {}
        }
        self.at += self.velocity;
        self.age < if self.ammo == Ammo::Base { SHOT_TICKS } else { 3 * SHOT_TICKS / 2 }
    }
}

impl World {
    pub(super) fn work_gun(&mut self, events: &mut Vec<Event>) {
        let body = self.hero.body;
        if body.controls.pressed(NEXT_SHOT) || body.holds_both_ways() && body.controls.pressed(SPECIAL) {
            let before = self.gear.ammo;
            self.gear.swap_ammo();
            events.extend((self.gear.ammo != before).then_some(Event::Swapped));
        }
        let is_special_free = !body.holds_both_ways() && !self.is_browsing();
        let gun = &mut self.gun;
        (gun.rest, gun.ticks_since_shot) =
            (gun.rest.saturating_sub(1), gun.ticks_since_shot.saturating_add(1));
        if gun.rounds == 0 {
            gun.reloading = gun.reloading.saturating_add(1);
            if gun.reloading >= self.gear.reload_ticks() {
                (gun.rounds, gun.reloading) = (FULL_ROUNDS, 0);
                events.push(Event::Reloaded);
            }
        } else if gun.rest > 0 || self.hero.body.stun > 0 {
        } else if body.controls.held(SPECIAL) && is_special_free {
            self.fire(self.gear.ammo, Item::Special, events);
        } else if self.hero.body.controls.held(FIRE) {
            self.fire(Ammo::Base, Item::Shot, events);
        }
    }

    fn fire(&mut self, ammo: Ammo, upgrade: Item, events: &mut Vec<Event>) {
        let (load, powers) = (ammo.load(), self.hero.powers);
        let (rounds, times) =
            if self.twists.has(MUSKET) { (FULL_ROUNDS, MUSKET_DAMAGE_TIMES) } else { (load.rounds, 1) };
        self.gun.rounds = self.gun.rounds.saturating_sub(rounds);
        self.gun.rest = if powers.rapid { load.rest_ticks * 3 / 5 } else { load.rest_ticks };
        self.gun.ticks_since_shot = 0;
        events.push(Event::Fired(ammo));
        events.extend((self.gun.rounds == 0).then_some(Event::Emptied));

        let forwards = vec2(self.hero.body.facing(), 1.0);
        let at = self.hero.body.at + BARREL * forwards;
        let damage = times * (load.damage + u16::from(self.gear.tier(upgrade)) * load.damage_a_tier);
        let shot = |velocity: Vec2| Shot { ammo, at, velocity: velocity * forwards, damage, age: 0 };
        match ammo {
            Ammo::Base if powers.spread => {
                self.shots
                    .extend([0.0, -1.0, -2.0].map(|fan| shot(vec2(1.0, fan * SPREAD_SLOPE) * load.speed)));
            }
            Ammo::Base | Ammo::Sine => self.shots.push(shot(vec2(load.speed, 0.0))),
            Ammo::Waterfall => self.shots.extend(WATERFALL_THROWS.map(shot)),
            Ammo::Laser => {
                let edge = self.camera.centre.x + forwards.x * WIDTH as f32 / 2.0;
                let beam = shot(vec2((edge - at.x).abs(), 0.0));
                let area =
                    Area::around(at + beam.velocity / 2.0, vec2(beam.velocity.x.abs(), BEAM_THICKNESS));
                self.strike(area, &beam, events);
                self.shots.push(beam);
            }
        }
    }

    pub(super) fn move_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let goes_on = shot.fly();
            if shot.ammo == Ammo::Laser {
                return goes_on;
            }
            let size = if shot.ammo == Ammo::Base { SHOT_SIZE } else { Vec2::splat(SHOT_SIZE.x + 4.0) };
            if self.strike(Area::around(shot.at, size), shot, events) {
                return false;
            }
            let tile = self.level.tile_at(shot.at);
            let is_spent = !goes_on || tile.is_solid() || tile == Tile::Web;
            events.extend(is_spent.then_some(Event::ShotSpent(shot.at)));
            !is_spent
        });
        self.shots = shots;
    }

    /// Harms the first thing in `area`, or with a beam every one. Says whether it met any.
    fn strike(&mut self, area: Area, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let stops = shot.ammo != Ammo::Laser;
        let mut has_struck = self.strike_enemies(area, shot, stops, events);
        if !(has_struck && stops) {
            has_struck |= self.strike_missile(area, events);
        }
        if !(has_struck && stops) {
            has_struck |= self.strike_boss(area, shot, events);
        }
        if !(has_struck && stops) {
            has_struck |= self.strike_props(area, shot, stops, events);
        }
        has_struck
    }
}
