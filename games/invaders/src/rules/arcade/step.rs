//! One tick of Arcade.

use kit::{Input, Vec2};

use super::game::Arcade;
use super::tally::count;
use crate::rules::event::Event;
use crate::rules::phase::Phase;
use crate::rules::shot::{EnemyShot, Flight};
use crate::stages::Kind;

impl Arcade {
    pub(in crate::rules) fn advance(&mut self, inputs: &[Input]) {
        self.field.begin_tick(inputs);
        let is_safe = self.plan().is_bonus() || self.field.phase != Phase::Battle;
        self.field.ships.iter_mut().for_each(|ship| ship.is_unhurt |= is_safe);
        self.field.steer_ships(self.handling());
        if matches!(self.field.phase, Phase::Arrival | Phase::Battle) {
            self.fire_ships();
        }
        self.move_enemies();
        if self.field.is_battle_on() {
            self.tally.ticks = self.tally.ticks.saturating_add(1);
            self.cool_fever();
            self.let_enemies_attack();
        }
        self.fly_shots();
        self.work_hazard();
        self.catch_capsules();
        self.resolve_hits();
        self.count_losses();
        self.advance_phase();
    }

    fn move_enemies(&mut self) {
        for enemy in self.fleet.advance(&mut self.field) {
            if enemy.post.is_some() && enemy.kind != Kind::Saucer {
                count(&mut self.tally.escapes);
            }
            self.release_kind();
        }
        self.advance_boss();
    }

    fn fly_shots(&mut self) {
        /// How far from its owner's centre a shot at the muzzle can be.
        const MUZZLE_REACH: f32 = 40.0;
        let parts = self.boss.iter().flat_map(|boss| &boss.parts).map(|part| part.motion);
        let owners = self.fleet.enemies.iter().map(|enemy| enemy.motion).chain(parts);
        self.field.fly_shots(|shot: &EnemyShot| {
            let Flight::Aiming { .. } = shot.flight else { return Vec2::ZERO };
            let near = owners.clone().map(|owner| (owner.before.distance(shot.motion.at), owner));
            let nearest =
                near.filter(|(apart, _)| *apart < MUZZLE_REACH).min_by_key(|(apart, _)| *apart as u32);
            nearest.map_or(Vec2::ZERO, |(_, owner)| owner.last_step())
        });
    }

    /// A ship that is captured is not lost yet.
    fn count_losses(&mut self) {
        if self.field.events.iter().any(|event| matches!(event, Event::ShipLost { .. })) {
            count(&mut self.tally.ships_lost);
            self.chain.fall_back_to(0);
        }
    }
}
