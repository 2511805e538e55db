//! Balls on the second level. Speeds are pixels a second.

use kit::Vec2;

use crate::rules::arena::{Arena, TICK_SECONDS};
use crate::rules::ball::{Ball, Hold};
use crate::rules::event::Event;
use crate::stages::{BALL_DIAMETER, CLIMB_LENGTH, Shape, ShotKind, THROAT_RADIUS};

const LEAST_ENTRY_SPEED: f32 = 60.0;
/// Pixels a second squared. A ball needs 300 at the throat to get to the top.
const CLIMB_BRAKING: f32 = 700.0;
/// The wires bring every ball towards this speed, by the second figure's share each second.
const WIRE_SPEED: (f32, f32) = (330.0, 4.0);
/// A ball leaves the wires at some speed between these.
const DROP_SPEEDS: [f32; 2] = [20.0, 120.0];
/// What each repeat of a shot adds to the higher, and the most that they add. The ball is then too fast to
/// cradle, so that no rhythm keeps it for ever.
const REPEAT_DROP_SPEED: (f32, f32) = (130.0, 780.0);

impl Arena {
    /// `speeds` are the balls' before they moved in this tick.
    pub(super) fn work_ramps(&mut self, speeds: &[f32], events: &mut Vec<Event>) {
        for (index, speed) in speeds.iter().enumerate() {
            match self.balls[index].hold {
                None => self.enter_ramp(index, *speed, events),
                Some(Hold::Ramp { ramp, along, speed }) => self.ride(index, ramp, along, speed, events),
                Some(_) => {}
            }
        }
    }

    fn enter_ramp(&mut self, index: usize, speed_before: f32, events: &mut Vec<Event>) {
        let ball = &mut self.balls[index];
        let path = Shape::Segment([ball.before, ball.at]);
        let is_entered = |throat: Vec2| {
            path.touch(THROAT_RADIUS, throat).gap < 0.0 && throat.distance(ball.before) > THROAT_RADIUS
        };
        let Some(ramp) = self.layout.ramps.iter().position(|ramp| is_entered(ramp.throat())) else { return };
        // In this tick it may have met the back of the throat, which a ball that climbs does not.
        let speed = ball.velocity.length().max(speed_before);
        if speed > LEAST_ENTRY_SPEED {
            (ball.at, ball.hold) =
                (self.layout.ramps[ramp].throat(), Some(Hold::Ramp { ramp, along: 0.0, speed }));
            events.push(Event::RampEntered { at: ball.at });
        }
    }

    fn ride(&mut self, index: usize, ramp: usize, from: f32, speed: f32, events: &mut Vec<Event>) {
        let (seconds, layout) = (TICK_SECONDS * self.pace(), self.layout.arc());
        let (track, (cruise, easing)) = (&layout.ramps[ramp], WIRE_SPEED);
        let speed =
            speed + seconds * if from < CLIMB_LENGTH { -CLIMB_BRAKING } else { (cruise - speed) * easing };
        let along = (from + speed * seconds).min(track.length());
        let (at, way) = track.place(along);
        let is_taken =
            self.balls.iter().any(|other| other.is_free() && other.at.distance(at) < BALL_DIAMETER);
        let ball = &mut self.balls[index];
        let mut drop = |velocity| {
            *ball = Ball { before: ball.before, is_charged: ball.is_charged, ..Ball::new(at, velocity) }
        };
        if along < 0.0 {
            drop(way * speed);
        } else if along == track.length() && !is_taken {
            let (each, most) = REPEAT_DROP_SPEED;
            let added = (each * f32::from(self.features.repeats.count())).min(most);
            drop(way * self.rng.between(DROP_SPEEDS[0], DROP_SPEEDS[1] + added));
        } else {
            (ball.at, ball.velocity, ball.hold) = (at, way * speed, Some(Hold::Ramp { ramp, along, speed }));
        }
        if from < CLIMB_LENGTH && along >= CLIMB_LENGTH {
            self.make_shot(index, ShotKind::Ramp, ramp, events);
        }
    }
}
