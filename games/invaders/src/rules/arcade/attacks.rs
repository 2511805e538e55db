//! What the squads do to the ships: volleys, dives, captures, revivals and landings.

use kit::{ticks, vec2};

use super::enemy::{Act, Enemy, REAR_TICKS, TRACTOR_HALF_WIDTH};
use super::game::{Arcade, is_due};
use crate::rules::event::Event;
use crate::rules::geometry::{GROUND_Y, Hitbox};
use crate::rules::ship::SHIP_ROW_Y;
use crate::rules::volley::Gunner;
use crate::stages::Kind;

const RAM_DAMAGE: u8 = 2;
/// When so few have been left for so long, they break ranks.
const STRAGGLERS: usize = 3;
const ROUT_TICKS: u32 = ticks(1.0);
const REVIVAL_TICKS: u32 = ticks(2.0);
/// The red ship crosses once in a stage, after this long.
const BONUS_SHIP_TICKS: u32 = ticks(11.0);
/// From this sector on, counted from 0, divers come in pairs.
const PAIRS_FROM_SECTOR: usize = 2;

impl Arcade {
    pub(super) fn let_enemies_attack(&mut self) {
        let plan = self.plan();
        if plan.is_bonus() || self.boss.as_ref().is_some_and(|boss| boss.is_beaten()) {
            return;
        }
        let [volley, dive] = [plan.volley, plan.dive].map(|seconds| self.hurried(seconds));
        if is_due(&mut self.timers.volley, volley) {
            self.field.fire_volley(self.gunners(), self.shot_speed());
        }
        if is_due(&mut self.timers.dive, dive) {
            let divers = if self.stage.sector_index() >= PAIRS_FROM_SECTOR { 2 } else { 1 };
            (0..divers).for_each(|_| self.send_diver());
        }
        if self.tally.ticks.is_multiple_of(REVIVAL_TICKS) {
            self.revive();
        }
        if self.tally.ticks == BONUS_SHIP_TICKS && self.boss.is_none() {
            self.field.bonus.launch(&mut self.field.rng);
        }
        self.rout_stragglers();
        self.field.punish_standing();
    }

    /// The last of a wave dive once and are gone, so that no time goes on hunting them. A captor keeps its catch.
    fn rout_stragglers(&mut self) {
        let is_posted = |enemy: &Enemy| enemy.post.is_some() && enemy.kind != Kind::Saucer;
        if self.fleet.enemies.iter().filter(|enemy| is_posted(enemy)).count() > STRAGGLERS {
            self.timers.rout = ROUT_TICKS;
        } else if is_due(&mut self.timers.rout, ROUT_TICKS / 2) {
            let ranks = Vec::from_iter(
                self.fleet.ranks().filter(|enemy| enemy.captive.is_none()).map(|enemy| enemy.post),
            );
            if let Some(enemy) = self.fleet.enemies.iter_mut().find(|enemy| ranks.contains(&enemy.post)) {
                (enemy.post, enemy.act) = (None, Act::Rearing(REAR_TICKS));
                self.field.tell(Event::Reared { x: enemy.motion.at.x });
            }
        }
    }

    fn gunners(&self) -> Vec<Gunner> {
        let enemies = self.fleet.enemies.iter().filter(|enemy| enemy.is_in_sight()).map(|enemy| Gunner {
            kind: enemy.shape(),
            at: enemy.motion.at,
            is_ready: enemy.act == Act::AtPost && !enemy.is_shielded() && !enemy.is_cloaked(),
        });
        let boss = self.boss.iter().zip(self.plan().boss_plan());
        let parts = boss.flat_map(|(boss, plan)| {
            boss.awake(plan).map(|(_, part, _)| Gunner {
                kind: plan.gun,
                at: part.motion.at,
                is_ready: part.slam.is_none(),
            })
        });
        enemies.chain(parts).collect()
    }

    fn send_diver(&mut self) {
        let all_dive = self.plan().all_dive || self.is_second_loop();
        let may_dive = |enemy: &Enemy| {
            let is_diver = match enemy.kind {
                Kind::Hornet => true,
                Kind::Captor => enemy.captive.is_none(),
                Kind::Queen => false,
                _ => all_dive,
            };
            is_diver
                && enemy.act == Act::AtPost
                && self.fleet.squad_of(enemy).is_some_and(|squad| !squad.is_passing())
        };
        let divers = Vec::from_iter(
            (0..self.fleet.enemies.len()).filter(|&index| may_dive(&self.fleet.enemies[index])),
        );
        if let Some(&index) = self.field.rng.pick(&divers) {
            let enemy = &mut self.fleet.enemies[index];
            enemy.act = Act::Rearing(REAR_TICKS);
            self.field.tell(Event::Reared { x: enemy.motion.at.x });
        }
    }

    /// Each queen brings back the lowest of her squad's dead.
    fn revive(&mut self) {
        let queens = self.fleet.ranks().filter(|enemy| enemy.kind == Kind::Queen);
        for (at, index) in
            Vec::from_iter(queens.filter_map(|queen| Some((queen.motion.at, queen.post?.squad))))
        {
            let squad = &self.fleet.squads[index];
            let mut dead = squad
                .roll
                .iter()
                .rev()
                .filter(|(post, kind)| *kind != Kind::Queen && !self.fleet.is_held(*post));
            let Some(&(post, kind)) = dead.next().filter(|_| squad.revivals > 0) else { continue };
            self.fleet.squads[index].revivals -= 1;
            self.fleet.enemies.push(Enemy::posted(kind, post, at, Act::Returning));
            self.field.tell(Event::Hatched { kind: Kind::Queen, at });
        }
    }

    pub(super) fn resolve_bodies(&mut self) {
        let field = &mut self.field;
        let mut crashes = |enemy: &mut Enemy| {
            enemy.is_ramming()
                && (field.strike_ships(enemy.hitbox()) || field.strike_obstacle(enemy.hitbox(), RAM_DAMAGE))
        };
        let is_harmless = self.stage.plan().is_bonus();
        for enemy in Vec::from_iter(self.fleet.enemies.extract_if(.., |enemy| !is_harmless && crashes(enemy)))
        {
            self.field.tell(Event::EnemyKilled { kind: enemy.shape(), points: 0, at: enemy.motion.at });
            self.release_kind();
        }
        self.capture_ships();
        self.field.crush_obstacles(self.fleet.ranks().map(Enemy::hitbox));
        if self.fleet.bottom() >= SHIP_ROW_Y {
            self.fleet.squads.iter_mut().for_each(|squad| squad.is_retreating = true);
            self.field.suffer_landing();
        }
    }

    /// A player's last ship is never taken, nor one with a wingman.
    fn capture_ships(&mut self) {
        for captor in self.fleet.enemies.iter_mut().filter(|enemy| enemy.ticks_to_capture() == 0) {
            let beam = Hitbox { motion: captor.motion, half_size: vec2(TRACTOR_HALF_WIDTH, GROUND_Y) };
            let is_caught = |&seat: &usize| {
                let ship = &self.field.ships[seat];
                ship.lives > 1 && !ship.has_wingman && self.field.is_struck(seat, beam)
            };
            if let Some(seat) = (0..self.field.ships.len()).find(is_caught) {
                (captor.captive, captor.act) = (Some(seat), Act::Returning);
                let at = self.field.ships[seat].motion.at;
                self.field.lose_ship(seat, Event::ShipCaptured { at });
            }
        }
    }
}
