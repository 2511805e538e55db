//! Moving Duckgore, and what hurts him.

use kit::{Input, ticks};

use crate::rules::body::{Body, Setting};
use crate::rules::event::Event;
use crate::rules::hero::GRACE_TICKS;
use crate::rules::missile::MissileKind;
use crate::rules::world::{Phase, World};

const HURT_STOP_TICKS: u8 = 7;
const TICKS_A_FOOTSTEP: u32 = 14;

impl World {
    pub(super) fn move_hero(&mut self, input: Input, events: &mut Vec<Event>) {
        let is_crowded =
            self.hero.body.burst.is_some() && self.enemy_touching(self.hero.body.area()).is_some();
        let (is_locked, wind) = (self.is_locked(), self.boss.map_or(0.0, |boss| boss.wind()));
        let setting = Setting {
            is_crowded,
            is_locked,
            wind,
            ..Setting::calm(&self.level, self.clock, self.gear.prowess())
        };
        let body = &mut self.hero.body;
        events.extend(body.step(input, &setting).map(Event::Moved));
        if body.is_grounded && body.velocity.x.abs() > 2.0 && self.clock.is_multiple_of(TICKS_A_FOOTSTEP) {
            events.push(Event::Stepped);
        }
        let is_clear = || {
            !self.level.stings(body.area(), self.clock)
                && !self.level.pendulums.iter().any(|pendulum| pendulum.sweep().overlaps(body.area()))
        };
        if body.is_on_firm_ground(&self.level) && is_clear() {
            self.hero.safe_ground = body.at;
        }
        self.hero.grace = self.hero.grace.saturating_sub(1);
    }

    pub(super) fn suffer(&mut self, unhurt: bool, events: &mut Vec<Event>) {
        let body = self.hero.body;
        if body.is_in_pit(&self.level) {
            events.push(Event::Fell);
            self.hero.body = Body::standing_at(self.hero.safe_ground);
            (self.hero.body.controls, self.hero.body.faces_left) = (body.controls, body.faces_left);
            self.hero.before = self.hero.safe_ground;
            // A blow that throws him into a pit costs one head, not two.
            if self.hero.grace == 0 {
                self.wound(unhurt, events);
            }
            self.hero.grace = GRACE_TICKS;
            self.hero.body.stun = ticks(0.4) as u8;
            self.turn_surge_back();
        } else if self.is_caught_by_surge() {
            self.turn_surge_back();
            if self.hero.grace == 0 {
                self.wound(unhurt, events);
            }
        } else if self.hero.grace > 0 {
        } else if self.level.stings(body.hurt_area(), self.clock) || self.is_on_a_gravestone() {
            self.hero.body.knock(-body.facing());
            self.wound(unhurt, events);
        } else if body.burst.is_none()
            && let Some(from) =
                self.enemy_touching(body.hurt_area()).or_else(|| self.take_missile(body.hurt_area()))
        {
            self.hero.body.knock(if from.x > body.at.x { -1.0 } else { 1.0 });
            self.wound(unhurt, events);
        }
    }

    /// Like spikes, they come from below, and a dodge does not take him through.
    fn is_on_a_gravestone(&self) -> bool {
        let mut risen =
            self.missiles.iter().filter(|missile| missile.kind == MissileKind::Grave && missile.is_harmful());
        risen.any(|stone| stone.area().overlaps(self.hero.body.hurt_area()))
    }

    fn wound(&mut self, unhurt: bool, events: &mut Vec<Event>) {
        (self.hero.grace, self.freeze) = (GRACE_TICKS, HURT_STOP_TICKS);
        // With the assist he need not dodge, and so cannot be asked to.
        if !unhurt {
            self.forfeit_opening();
        }
        if unhurt || std::mem::take(&mut self.hero.powers.armour) {
            return events.push(Event::Shielded);
        }
        self.hero.health = self.hero.health.saturating_sub(1);
        events.push(Event::Hurt);
        if self.hero.health == 0 {
            self.phase = Phase::Dying(0);
            events.push(Event::Died);
        }
    }
}
