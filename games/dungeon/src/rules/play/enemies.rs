//! Touching an enemy, and shooting one.

use kit::{Vec2, vec2};

use crate::rules::area::Area;
use crate::rules::enemy::{DUCK, Enemy, FLASH_TICKS, Kind, Mood, Remains};
use crate::rules::event::Event;
use crate::rules::gear::Ammo;
use crate::rules::gun::Shot;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::world::World;

const KILL_STOP_TICKS: u8 = 4;
const HIT_STOP_TICKS: u8 = 1;
const FUSE_TICKS: u32 = 42;
/// Past this many, the oldest can no longer be raised.
const MOST_REMAINS: usize = 12;

impl World {
    /// The middle of an enemy or a boss whose touch reaches `area`.
    pub(super) fn enemy_touching(&self, area: Area) -> Option<Vec2> {
        /// Their combs and feathers do no harm.
        const SOFT_PIXELS: f32 = 4.0;
        let near = self.enemies.iter().filter(|enemy| (enemy.at.x - area.min.x).abs() < 2.0 * DUCK);
        let boss = self.boss.iter().filter(|boss| boss.hurts_to_touch()).map(|boss| boss.touch_area());
        let mut bodies = near.map(Enemy::area).chain(boss);
        bodies.find(|body| body.grown(-SOFT_PIXELS).overlaps(area)).map(Area::centre)
    }

    pub(super) fn strike_enemies(
        &mut self,
        area: Area,
        shot: &Shot,
        stops: bool,
        events: &mut Vec<Event>,
    ) -> bool {
        let way = shot.velocity.x.signum();
        let struck = self.enemies.iter_mut().filter(|enemy| enemy.area().overlaps(area));
        let mut has_struck = false;
        for enemy in struck.take(if stops { 1 } else { usize::MAX }) {
            has_struck = true;
            let comes_over_the_lid = enemy.species.kind == Kind::Lid && shot.ammo == Ammo::Waterfall;
            if enemy.is_guarded(way) && !comes_over_the_lid {
                events.push(Event::Guarded(vec2(enemy.at.x - way * DUCK / 3.0, area.centre().y)));
                if enemy.species.kind == Kind::Mimic && enemy.mood == Mood::Roam {
                    (enemy.mood, enemy.age, enemy.faces_left) = (Mood::Warn, 0, way > 0.0);
                }
                continue;
            }
            enemy.health = enemy.health.saturating_sub(shot.damage);
            (enemy.flash, enemy.push) = (FLASH_TICKS, way * enemy.species.figures().recoil);
            if enemy.mood == Mood::Roam && enemy.species.kind != Kind::Lid {
                enemy.faces_left = way > 0.0;
            }
            events.push(Event::Hit { at: vec2(enemy.at.x, area.centre().y), way });
            self.freeze = self.freeze.max(HIT_STOP_TICKS);
        }
        if has_struck {
            self.bury_the_dead(way, events);
        }
        has_struck
    }

    /// `way` is that of the shot, along which their bits fly.
    pub(super) fn bury_the_dead(&mut self, way: f32, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let dead = self.enemies.remove(index);
            let (species, at) = (dead.species, dead.area().centre());
            events.push(Event::Killed { species, at, way, thing: dead.thing });
            self.spill(if dead.is_summoned { 0 } else { species.bounty() }, at);
            self.freeze = self.freeze.max(KILL_STOP_TICKS);
            match species.kind {
                Kind::Windup => {
                    self.missiles.push(Missile {
                        delay: FUSE_TICKS,
                        ..Missile::new(MissileKind::Blast, at, Vec2::ZERO)
                    });
                }
                Kind::Priest => {}
                _ => {
                    self.remains.drain(..self.remains.len().saturating_sub(MOST_REMAINS));
                    let at = if species.kind.walks() { vec2(dead.at.x, dead.home.y) } else { dead.home };
                    self.remains.push(Remains { species, at });
                }
            }
        }
    }
}
