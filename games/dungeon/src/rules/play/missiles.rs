//! Missiles in flight, and those that can be shot.

use kit::{Vec2, vec2};

use crate::rules::area::Area;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::{TILE, Tile};
use crate::rules::world::World;

const BOUNCE_SPEED: f32 = 9.0;
const KEG_HOP_SPEED: f32 = 4.5;
const SHARD_SPEED: f32 = 4.0;
const RETURN_SPEED: f32 = 9.0;
const BLAST_DAMAGE: u16 = 100;

impl Missile {
    /// `floor` is the arena's.
    fn fly(&mut self, prey: Vec2, floor: f32) {
        self.velocity += self.pull;
        if let Some((turn, speed)) = self.kind.homing() {
            let towards = (prey - self.at).normalize_or_zero();
            self.velocity = (self.velocity + towards * turn).clamp_length_max(speed);
        }
        self.at += self.velocity;
        self.age = self.age.saturating_add(1);
        let resting = floor - self.kind.size().y / 2.0;
        let rebound = match self.kind {
            MissileKind::Bouncer => BOUNCE_SPEED,
            MissileKind::Keg | MissileKind::LitKeg => KEG_HOP_SPEED,
            MissileKind::Bar | MissileKind::Spade | MissileKind::Slipper | MissileKind::Bubble => 0.0,
            _ => return,
        };
        if self.at.y > resting {
            (self.at.y, self.velocity.y) = (resting, -rebound);
        }
    }

    /// What it leaves where it meets the arena's floor.
    fn splash(&self, floor: f32) -> Vec<Self> {
        let on_floor = |kind: MissileKind| Self::standing(kind, vec2(self.at.x, floor), 0);
        let shard = |way: f32| Self { velocity: Vec2::X * way * SHARD_SPEED, ..on_floor(MissileKind::Shard) };
        match self.kind {
            MissileKind::Bile if self.at.y >= floor => vec![on_floor(MissileKind::Puddle)],
            MissileKind::Cup if self.at.y >= floor => vec![shard(-1.0), shard(1.0)],
            _ => Vec::new(),
        }
    }
}

impl World {
    pub(super) fn move_missiles(&mut self, events: &mut Vec<Event>) {
        let (prey, floor) = (self.hero.centre(), self.boss.map_or(f32::MAX, |boss| boss.floor));
        let mut left = Vec::new();
        self.missiles.retain_mut(|missile| {
            if missile.delay > 0 {
                missile.delay -= 1;
                return true;
            }
            missile.fly(prey, floor);
            if missile.kind == MissileKind::Blast && missile.age == 1 {
                events.push(Event::Exploded(missile.at));
                for enemy in self.enemies.iter_mut().filter(|enemy| enemy.area().overlaps(missile.area())) {
                    enemy.health = enemy.health.saturating_sub(BLAST_DAMAGE);
                }
            }
            let tile = self.level.tile_at(missile.at);
            let has_no_ground = missile.kind == MissileKind::Shockwave
                && !self.level.tile_at(missile.at + vec2(0.0, TILE / 2.0)).bears(self.clock);
            let is_stopped =
                has_no_ground || missile.kind.stops_at_walls() && (tile.is_solid() || tile == Tile::Gate);
            if is_stopped {
                left.extend(missile.splash(floor));
            }
            let is_spent = is_stopped || missile.age >= missile.kind.life_ticks();
            let is_seen_off = is_spent && !matches!(missile.kind, MissileKind::Flame | MissileKind::Grave);
            events.extend(is_seen_off.then_some(Event::ShotSpent(missile.at)));
            !is_spent
        });
        self.missiles.append(&mut left);
    }

    /// Says where a harmful missile that touches `area` came from. Most are spent by that.
    pub(super) fn take_missile(&mut self, area: Area) -> Option<Vec2> {
        let index =
            self.missiles.iter().position(|missile| missile.is_harmful() && missile.area().overlaps(area))?;
        let missile = self.missiles[index];
        if !missile.kind.outlasts_a_hit() {
            self.missiles.remove(index);
        }
        Some(missile.at - missile.velocity * 10.0)
    }

    /// Says whether a shot in `area` met a missile that answers to one.
    pub(super) fn strike_missile(&mut self, area: Area, events: &mut Vec<Event>) -> bool {
        let hero = self.hero.centre();
        let is_met = |missile: &Missile| {
            (missile.is_target(hero) || missile.kind == MissileKind::Soul) && missile.area().overlaps(area)
        };
        let Some(index) = self.missiles.iter().position(is_met) else { return false };
        let missile = &mut self.missiles[index];
        let at = missile.at;
        match missile.kind {
            MissileKind::Keg => {
                missile.kind = MissileKind::LitKeg;
                events.push(Event::Scored(at));
            }
            // Shot too soon, it shrinks to a common soul, so that a held trigger does not return it.
            MissileKind::Soul if !missile.is_target(hero) => {
                missile.kind = MissileKind::Orb;
                events.push(Event::ShotSpent(at));
            }
            MissileKind::Soul => {
                let back = Vec2::X * -missile.velocity.x.signum() * RETURN_SPEED;
                *missile = Missile::new(MissileKind::ReturnedSoul, at, back);
                events.push(Event::Guarded(at));
            }
            MissileKind::Candle => {
                self.missiles.remove(index);
                self.boss.iter_mut().for_each(|boss| boss.score(at, events));
            }
            _ => events.push(Event::ShotSpent(self.missiles.remove(index).at)),
        }
        true
    }
}
