//! The table's controls and its own rules: flippers, plunger, nudge and tilt, ball save and exit.

use kit::{Vec2, ticks, vec2};

use super::shots::MULTIBALL_BALLS;
use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::arena::Arena;
use crate::rules::ball::{Ball, Hold};
use crate::rules::event::Event;
use crate::rules::table::Table;
use crate::stages::{BALL_DIAMETER, Shape, Side};

/// Pixels a second. Even a tap clears the lane.
const LAUNCH_SPEEDS: [f32; 2] = [620.0, 1150.0];
const LAUNCH_SPREAD: f32 = 10.0;
/// The plunger's lane is taken while a ball is this near above it.
const LANE_SIZE: Vec2 = vec2(BALL_DIAMETER, 300.0);
const SKILL_TICKS: u32 = ticks(2.5);
/// Pixels a second, sideways and up.
const NUDGE_PUSH: Vec2 = vec2(70.0, -70.0);
/// Each nudge adds this much heat, and one goes with each tick.
const NUDGE_HEAT: u32 = ticks(2.5);
const TILT_HEAT: u32 = 3 * NUDGE_HEAT;
/// Of ball save, in each tick of flapping.
const WASTED_SAVE_TICKS: u32 = 6;
const EXIT_RADIUS: f32 = 18.0;

impl Arena {
    pub(super) fn control_table(&mut self, events: &mut Vec<Event>) {
        let spent = if self.is_wasting_save() { WASTED_SAVE_TICKS } else { u32::from(!self.is_at_rest()) };
        self.table.save_ticks = self.table.save_ticks.saturating_sub(spent);
        self.table.strain.ease();
        self.table.heat = self.table.heat.saturating_sub(1);
        let buttons = if self.is_reversed() { [RIGHT, LEFT] } else { [LEFT, RIGHT] };
        for (side, button) in [Side::Left, Side::Right].into_iter().zip(buttons) {
            self.hold_flippers(side, self.controls.held(button) && !self.table.is_tilted, events);
        }
        self.work_plunger(events);
        if self.controls.pressed(NUDGE) && !self.table.is_tilted && self.balls.iter().any(Ball::is_free) {
            self.nudge(events);
        }
    }

    /// Flapping runs ball save down. The first tables forgive it, and so does play with several balls.
    pub fn is_wasting_save(&self) -> bool {
        self.table.strain.is_flapping()
            && self.table.save_ticks > 0
            && !self.is_forgiving()
            && self.balls_in_play() == 1
            && self.features.final_ticks == 0
            && !self.is_at_rest()
    }

    fn hold_flippers(&mut self, side: Side, is_up: bool, events: &mut Vec<Event>) {
        let mut changed = false;
        for (flipper, mount) in self.flippers.iter_mut().zip(&self.layout.flippers) {
            changed |= mount.side == side && flipper.hold(is_up);
        }
        if changed {
            events.push(Event::Flipped { side, is_up });
        }
        if changed && is_up {
            self.table.has_flipped = true;
            self.table.strain.note_stroke(side as usize);
            if self.is_wasting_save() && !events.contains(&Event::SaveWasted) {
                events.push(Event::SaveWasted);
            }
            self.shift_rollovers(side);
        }
    }

    fn work_plunger(&mut self, events: &mut Vec<Event>) {
        let plunger = self.layout.plunger;
        let is_in_lane = |ball: &Ball| ball.is_free() && (plunger - ball.at).abs().cmplt(LANE_SIZE).all();
        for ball in &mut self.balls {
            if is_in_lane(ball) && ball.velocity.y > 0.0 && ball.at.distance(plunger) < BALL_DIAMETER {
                // A ball that fell back is fired again: nothing jams the lane.
                ball.velocity = Vec2::NEG_Y * LAUNCH_SPEEDS[1];
            }
        }
        let is_loaded = self.balls.iter().position(|ball| ball.hold == Some(Hold::Plunger));
        match is_loaded {
            Some(_) if self.controls.held(LAUNCH) => {
                events.extend((self.table.pull_ticks == 0).then_some(Event::Pulled));
                self.table.pull_ticks = self.table.pull_ticks.saturating_add(1);
            }
            Some(index) if self.table.pull_ticks > 0 => {
                let is_charged = self.balls.remove(index).is_charged;
                self.launch(self.table.pull(), is_charged, events);
                self.features.skill_ticks = SKILL_TICKS;
            }
            None if self.table.queued > 0
                && !self.balls.iter().any(is_in_lane)
                && self.balls.len() < MULTIBALL_BALLS =>
            {
                self.table.queued -= 1;
                let pull = self.rng.unit();
                self.launch(pull, false, events);
            }
            _ => {}
        }
    }

    fn launch(&mut self, pull: f32, is_charged: bool, events: &mut Vec<Event>) {
        let speed = LAUNCH_SPEEDS[0]
            + (LAUNCH_SPEEDS[1] - LAUNCH_SPEEDS[0]) * pull
            + self.rng.between(0.0, LAUNCH_SPREAD);
        self.balls.push(Ball {
            is_charged,
            is_fresh: true,
            ..Ball::new(self.layout.plunger, Vec2::NEG_Y * speed)
        });
        self.table.pull_ticks = 0;
        if std::mem::take(&mut self.table.has_save) {
            self.table.save_ticks = self.layout.save_ticks;
        }
        events.push(Event::Launched { at: self.layout.plunger });
    }

    /// Up, and towards the flipper that is held, or else towards the middle.
    fn nudge(&mut self, events: &mut Vec<Event>) {
        self.table.heat = self.table.heat.saturating_add(NUDGE_HEAT);
        if self.table.heat > TILT_HEAT {
            self.table = Table { is_tilted: true, save_ticks: 0, queued: 0, ..self.table };
            return events.push(Event::Tilted);
        }
        let (asked, middle) = (self.controls.axis(LEFT, RIGHT) as f32, self.layout.mouth().x);
        for ball in self.balls.iter_mut().filter(|ball| ball.is_free()) {
            let way = if asked == 0.0 { (middle - ball.at.x).signum() } else { asked };
            ball.velocity += NUDGE_PUSH * vec2(way, 1.0);
        }
        events.push(Event::Nudged { is_warning: self.table.heat > TILT_HEAT - NUDGE_HEAT });
    }

    pub(super) fn work_exit(&mut self, events: &mut Vec<Event>) {
        let Some(waited) = self.table.open_ticks else {
            if self.is_clear() {
                self.table.open_ticks = Some(0);
                events.push(Event::ExitOpened);
            }
            return;
        };
        self.table.open_ticks = Some(waited.saturating_add(1));
        let exit = self.layout.exit;
        let is_in = |ball: &Ball| Shape::Segment([ball.before, ball.at]).touch(EXIT_RADIUS, exit).gap < 0.0;
        if self.balls.iter().any(|ball| ball.is_free() && is_in(ball)) {
            events.push(Event::Exited { at: exit });
        }
    }
}
