//! What the pinball parts do, in either half.

use kit::{Vec2, ticks};

use super::paddle::steady;
use crate::rules::arena::{Arena, Half, PartState, TICK_SECONDS};
use crate::rules::ball::Hold;
use crate::rules::event::{Award, Event};
use crate::stages::{BALL_DIAMETER, EJECT_SPEED, Part, PartKind, Shape, ShotKind, Side};

/// A switch is deaf for this long after it trips.
const BUSY_TICKS: u32 = ticks(0.35);
const SPIN_TICKS: u32 = ticks(1.0);
const TARGET_RESET_TICKS: u32 = ticks(6.0);
pub const RECHARGE_TICKS: u32 = ticks(8.0);
const HOLD_TICKS: u32 = ticks(0.7);
/// Pixels a second.
const KICKBACK_SPEEDS: [f32; 2] = [680.0, 860.0];
/// A ball from the plunger makes the skill shot if it passes the star at one of these speeds.
const SKILL_SPEEDS: std::ops::Range<f32> = 440.0..510.0;
/// Of a hole, and of a scoop or a lock, which feeds a flipper.
const EJECT_SPREAD_RADIANS: [f32; 2] = [0.1, 0.02];
/// What each repeat of a shot adds to that, and the most that they add.
const REPEAT_SPREAD_RADIANS: (f32, f32) = (0.04, 0.25);
/// Pixels. A ball that ends a tick further from a switch than this did not pass over it.
const SENSOR_REACH: f32 = 64.0;
const SPINNER_SPEED_KEPT: f32 = 0.92;
/// Pixels a second squared; a well's is at its centre, and fades to its rim.
const WELL_PULL: f32 = 1100.0;
const WIND_PUSH: f32 = 620.0;

impl Arena {
    pub(super) fn work_parts(&mut self, events: &mut Vec<Event>) {
        let layout = self.layout.arc();
        self.raise_targets();
        for (index, part) in layout.parts.iter().enumerate() {
            self.parts[index].busy = self.parts[index].busy.saturating_sub(1);
            for ball in 0..self.balls.len() {
                if !part.is_solid() && self.balls[ball].is_free() {
                    self.pass_over(ball, index, part, events);
                }
            }
        }
        for ball in 0..self.balls.len() {
            self.count_down_to_eject(ball, events);
        }
    }

    fn pass_over(&mut self, which: usize, index: usize, part: &Part, events: &mut Vec<Event>) {
        let seconds = TICK_SECONDS * self.pace();
        let ball = &mut self.balls[which];
        let inward = part.at - ball.at;
        let path = Shape::Segment([ball.before, ball.at]);
        match part.kind {
            PartKind::Well => {
                let strength = (1.0 - inward.length() / part.radius.max(1.0)).max(0.0);
                ball.velocity += inward.normalize_or_zero() * WELL_PULL * strength * seconds;
            }
            PartKind::Wind { towards } if inward.abs().cmplt(part.span).all() => {
                ball.velocity += towards * WIND_PUSH * seconds;
            }
            PartKind::Wind { .. } => {}
            _ if inward.abs().max_element() > part.span.abs().max_element() + SENSOR_REACH => {}
            _ if self.parts[index].busy > 0 || part.touch(path.nearest(part.at)).gap > 0.0 => {}
            PartKind::Hole { .. } | PartKind::Lock { .. } => {
                let twin = if let PartKind::Hole { twin, .. } = part.kind { twin } else { None };
                let out = twin.filter(|twin| *twin < self.parts.len()).unwrap_or(index);
                ball.restart(
                    self.layout.parts[out].at,
                    Vec2::ZERO,
                    Some(Hold::Hole { part: out, ticks_left: HOLD_TICKS }),
                );
                self.trip_part(which, index, events);
                self.parts[out].busy = HOLD_TICKS + BUSY_TICKS;
            }
            PartKind::Kicker if self.table.is_tilted || self.parts[index].is_lit => {}
            PartKind::Orbit if ball.is_fresh || ball.velocity.y > 0.0 => {}
            PartKind::Skill
                if self.features.skill_ticks == 0 || !SKILL_SPEEDS.contains(&ball.velocity.length()) =>
            {
                self.features.skill_ticks = 0;
            }
            kind => {
                if kind == PartKind::Kicker {
                    ball.velocity = Vec2::NEG_Y * self.rng.between(KICKBACK_SPEEDS[0], KICKBACK_SPEEDS[1]);
                } else if kind == PartKind::Spinner && self.half == Half::Table {
                    ball.velocity *= SPINNER_SPEED_KEPT;
                }
                self.trip_part(which, index, events);
            }
        }
    }

    pub(super) fn trip_part(&mut self, ball: usize, index: usize, events: &mut Vec<Event>) {
        let Part { kind, at, .. } = self.layout.parts[index];
        events.push(Event::PartHit { kind, at });
        self.features.repeats.note_switch();
        self.parts[index].busy = match kind {
            PartKind::Spinner => SPIN_TICKS,
            PartKind::Kicker => RECHARGE_TICKS,
            _ => BUSY_TICKS,
        };
        // A kicker waits for a step of a mission, and recharges by itself only where there are none.
        let is_spent = kind == PartKind::Kicker && !self.layout.missions.is_empty();
        self.parts[index].is_lit = is_spent || matches!(kind, PartKind::Rollover | PartKind::Target);
        let is_complete =
            self.parts[index].is_lit && self.all_of(kind).iter().all(|index| self.parts[*index].is_lit);
        match kind {
            PartKind::Rollover if is_complete => self.finish_lanes(ball, events),
            PartKind::Target if is_complete => self.finish_targets(ball, events),
            PartKind::Skill => {
                self.features.skill_ticks = 0;
                events.push(Event::Awarded { award: Award::SkillShot, at });
                self.charge(ball, events);
            }
            PartKind::Bumper => self.make_shot(ball, ShotKind::Bumpers, index, events),
            PartKind::Spinner => self.make_shot(ball, ShotKind::Spinners, index, events),
            PartKind::Orbit => self.make_shot(ball, ShotKind::Orbit, index, events),
            PartKind::Standup => self.make_shot(ball, ShotKind::Standup, index, events),
            PartKind::Hole { .. } => self.make_shot(ball, ShotKind::Scoop, index, events),
            PartKind::Lock { .. } => self.make_shot(ball, ShotKind::Lock, index, events),
            _ => {}
        }
    }

    /// On a table that has no missions, or no shot for the antivirus, the lanes stand in for those.
    fn finish_lanes(&mut self, ball: usize, events: &mut Vec<Event>) {
        for index in self.all_of(PartKind::Rollover) {
            self.parts[index] = PartState { is_lit: false, busy: SPIN_TICKS };
        }
        events.push(Event::LanesLit);
        if self.half == Half::Field {
            return self.split_balls();
        }
        self.features.bonus.raises = self.features.bonus.raises.saturating_add(1);
        self.make_shot(ball, ShotKind::Lanes, 0, events);
        if self.features.antivirus_shot(&self.layout).is_none() {
            self.charge(ball, events);
        }
        if self.layout.missions.is_empty() && self.lesson.is_none() {
            self.start_multiball(events);
        }
    }

    fn finish_targets(&mut self, ball: usize, events: &mut Vec<Event>) {
        self.all_of(PartKind::Target).iter().for_each(|index| self.parts[*index].busy = TARGET_RESET_TICKS);
        events.push(Event::TargetsDown);
        match self.half {
            Half::Table if self.table.is_tilted => {}
            Half::Table => {
                self.make_shot(ball, ShotKind::Targets, 0, events);
                if !self.features.repeats.is_stale() {
                    self.table.save_ticks = self.table.save_ticks.max(self.layout.save_ticks);
                }
            }
            Half::Field => self.pickups.has_shield = true,
        }
    }

    fn all_of(&self, kind: PartKind) -> Vec<usize> {
        (0..self.parts.len()).filter(|index| self.layout.parts[*index].kind == kind).collect()
    }

    /// They come up together, a while after the last one fell, and never under a ball.
    fn raise_targets(&mut self) {
        let targets =
            || self.layout.parts.iter().zip(&self.parts).filter(|(part, _)| part.kind == PartKind::Target);
        let is_clear = |part: &Part| self.balls.iter().all(|ball| part.touch(ball.at).gap > BALL_DIAMETER);
        let is_due = |(part, state): (&Part, &PartState)| state.is_lit && state.busy == 0 && is_clear(part);
        if targets().next().is_some() && targets().all(is_due) {
            self.all_of(PartKind::Target).into_iter().for_each(|index| self.parts[index].is_lit = false);
        }
    }

    /// A flipper moves the lit letters one lane its way, so that an unlit one can be put under the ball.
    pub(super) fn shift_rollovers(&mut self, side: Side) {
        let mut lanes = self.all_of(PartKind::Rollover);
        if side == Side::Right {
            lanes.reverse();
        }
        for pair in lanes.windows(2) {
            let [one, other] = [pair[0], pair[1]].map(|index| self.parts[index].is_lit);
            (self.parts[pair[0]].is_lit, self.parts[pair[1]].is_lit) = (other, one);
        }
    }

    fn count_down_to_eject(&mut self, ball: usize, events: &mut Vec<Event>) {
        let Some(Hold::Hole { part, ticks_left }) = self.balls[ball].hold else { return };
        if ticks_left > 0 {
            self.balls[ball].hold = Some(Hold::Hole { part, ticks_left: ticks_left - 1 });
            return;
        }
        let Part { kind, at, .. } = self.layout.parts[part];
        let way =
            if let PartKind::Hole { eject, .. } | PartKind::Lock { eject } = kind { eject } else { Vec2::Y };
        let spread = EJECT_SPREAD_RADIANS
            [usize::from(self.layout.housings.iter().any(|housing| housing.throat == at))];
        let (each, most) = REPEAT_SPREAD_RADIANS;
        let spread = spread + (each * f32::from(self.features.repeats.count())).min(most);
        let way = Vec2::from_angle(self.rng.between(-spread, spread)).rotate(way);
        let velocity =
            if self.half == Half::Table { way * EJECT_SPEED } else { steady(way, self.field_speed()) };
        self.balls[ball].restart(at, velocity, None);
        self.parts[part].busy = self.parts[part].busy.max(BUSY_TICKS);
        events.push(Event::Ejected { at });
    }
}
