//! Touching an enemy, and shooting one.

use kit::{Vec2, vec2};

use crate::rules::area::Area;
use crate::rules::enemy::{DUCK, Enemy, FLASH_TICKS, Mood};
use crate::rules::event::Event;
use crate::rules::gun::Shot;
use crate::rules::world::World;

const KILL_STOP_TICKS: u8 = 4;
const HIT_STOP_TICKS: u8 = 1;

impl World {
    /// The middle of an enemy or a boss whose touch reaches `area`.
    pub(super) fn enemy_touching(&self, area: Area) -> Option<Vec2> {
        /// Their combs and feathers do no harm.
        const SOFT_PIXELS: f32 = 4.0;
        let near = self.enemies.iter().filter(|enemy| (enemy.at.x - area.min.x).abs() < 2.0 * DUCK);
        let boss = self.boss.iter().filter(|boss| boss.is_fighting()).map(|boss| boss.area());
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
            enemy.health = enemy.health.saturating_sub(shot.damage);
            (enemy.flash, enemy.push) = (FLASH_TICKS, way * enemy.species.figures().recoil);
            if enemy.mood == Mood::Roam {
                enemy.faces_left = way > 0.0;
            }
            events.push(Event::Hit { at: vec2(enemy.at.x, area.centre().y), way });
            (has_struck, self.freeze) = (true, self.freeze.max(HIT_STOP_TICKS));
        }
        while has_struck && let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let dead = self.enemies.remove(index);
            events.push(Event::Killed { species: dead.species, at: dead.area().centre(), way });
            self.spill(dead.species.bounty(), dead.area().centre());
            self.freeze = self.freeze.max(KILL_STOP_TICKS);
        }
        has_struck
    }
}
