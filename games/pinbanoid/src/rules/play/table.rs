//! The table's controls and its own rules: flippers, plunger, nudge and tilt, ball save, multiball, exit.

use kit::{Vec2, ticks, vec2};

use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::arena::{Arena, TICK_SECONDS};
use crate::rules::ball::{Ball, Hold};
use crate::rules::event::Event;
use crate::rules::table::Table;
use crate::stages::{BALL_DIAMETER, Shape, Side};

/// Pixels a second. Even a tap clears the lane.
const LAUNCH_SPEEDS: [f32; 2] = [700.0, 1250.0];
const LAUNCH_SPREAD: f32 = 20.0;
/// The plunger's lane is taken while a ball is this near above it.
const LANE_SIZE: Vec2 = vec2(BALL_DIAMETER, 300.0);
const MULTIBALL_BALLS: usize = 3;
/// Pixels a second, sideways and up.
const NUDGE_PUSH: Vec2 = vec2(70.0, -70.0);
/// Each nudge adds this much heat, and one goes with each tick.
const NUDGE_HEAT: u32 = ticks(2.5);
const TILT_HEAT: u32 = 3 * NUDGE_HEAT;
const EXIT_RADIUS: f32 = 18.0;
/// The open exit draws in a ball that is this near its door, ever harder as the wait grows.
const BEAM_REACH: f32 = 90.0;
/// Pixels a second squared, at its strongest.
const BEAM_PULL: f32 = 1500.0;
const BEAM_GROWTH_TICKS: u32 = ticks(25.0);

impl Arena {
    pub(super) fn control_table(&mut self, events: &mut Vec<Event>) {
        self.table.save_ticks = self.table.save_ticks.saturating_sub(1);
        self.table.heat = self.table.heat.saturating_sub(1);
        for (side, button) in [(Side::Left, LEFT), (Side::Right, RIGHT)] {
            self.hold_flippers(side, self.controls.held(button) && !self.table.is_tilted, events);
        }
        self.work_plunger(events);
        if self.controls.pressed(NUDGE) && !self.table.is_tilted && self.balls.iter().any(Ball::is_free) {
            self.nudge(events);
        }
    }

    fn hold_flippers(&mut self, side: Side, is_up: bool, events: &mut Vec<Event>) {
        let mut changed = false;
        for (flipper, mount) in self.flippers.iter_mut().zip(&self.layout.flippers) {
            changed |= mount.side == side && std::mem::replace(&mut flipper.is_held, is_up) != is_up;
        }
        if changed {
            events.push(Event::Flipped { side, is_up });
        }
        if changed && is_up {
            self.table.has_flipped = true;
            self.shift_rollovers(side);
        }
    }

    fn work_plunger(&mut self, events: &mut Vec<Event>) {
        let plunger = self.layout.plunger;
        let is_in_lane = |ball: &Ball| (plunger - ball.at).abs().cmplt(LANE_SIZE).all();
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
                self.balls.remove(index);
                self.launch(self.table.pull(), events);
            }
            None if self.table.queued > 0
                && !self.balls.iter().any(is_in_lane)
                && self.balls.len() < MULTIBALL_BALLS =>
            {
                self.table.queued -= 1;
                let pull = self.rng.unit();
                self.launch(pull, events);
            }
            _ => {}
        }
    }

    fn launch(&mut self, pull: f32, events: &mut Vec<Event>) {
        let speed = LAUNCH_SPEEDS[0]
            + (LAUNCH_SPEEDS[1] - LAUNCH_SPEEDS[0]) * pull
            + self.rng.between(0.0, LAUNCH_SPREAD);
        self.balls.push(Ball::new(self.layout.plunger, Vec2::NEG_Y * speed));
        self.table.pull_ticks = 0;
        if std::mem::take(&mut self.table.has_save) {
            self.table.save_ticks = self.ball_save_ticks();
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

    pub(super) fn start_multiball(&mut self, events: &mut Vec<Event>) {
        let missing = MULTIBALL_BALLS.saturating_sub(self.balls.len() + usize::from(self.table.queued));
        if missing > 0 && !self.table.is_tilted {
            self.table.queued += missing as u8;
            events.push(Event::Multiball);
        }
    }

    pub(super) fn work_exit(&mut self, events: &mut Vec<Event>) {
        let Some(waited) = self.table.open_ticks else {
            if self.blocks_left() == 0 {
                self.table.open_ticks = Some(0);
                events.push(Event::ExitOpened);
            }
            return;
        };
        self.table.open_ticks = Some(waited.saturating_add(1));
        let (exit, doorway) = (self.layout.exit, self.layout.doorway());
        let pull = BEAM_PULL * TICK_SECONDS * (waited as f32 / BEAM_GROWTH_TICKS as f32).min(1.0);
        for ball in self.balls.iter_mut().filter(|ball| ball.is_free()) {
            if Shape::Segment([ball.before, ball.at]).touch(EXIT_RADIUS, exit).gap < 0.0 {
                return events.push(Event::Exited { at: exit });
            }
            let is_inside = ball.at.distance(exit) < doorway.distance(exit) + BALL_DIAMETER / 2.0;
            if ball.at.distance(doorway) < BEAM_REACH && ball.velocity.dot(exit - doorway) > 0.0 {
                ball.velocity +=
                    (if is_inside { exit } else { doorway } - ball.at).normalize_or_zero() * pull;
            }
        }
    }
}
