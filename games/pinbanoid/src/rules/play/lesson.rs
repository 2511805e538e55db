//! A lesson feeds ball after ball to one flipper, and judges what the pupil does with each.

use kit::{Vec2, ticks, vec2};

use crate::rules::arena::Arena;
use crate::rules::ball::Ball;
use crate::rules::event::Event;
use crate::rules::lesson::{Lesson, Technique};
use crate::stages::{BALL_RADIUS, ShotKind, Side, TABLE_SIZE};

const PAUSE_TICKS: u32 = ticks(1.5);
const LONGEST_TRY_TICKS: u32 = ticks(20.0);
/// From midway between the flippers: over the in-lane, and over the flipper.
const IN_LANE: Vec2 = vec2(-127.0, -110.0);
const OVERHEAD: Vec2 = vec2(-36.0, -170.0);
/// A ball that gets this many pixels over the flippers was shot, and not passed or caught.
const HIGHEST_PASS: f32 = 180.0;
/// Pixels a second.
const RESTING_SPEED: f32 = 6.0;
const SHOT_SPEED: f32 = 250.0;

impl Arena {
    /// Where each ball of this lesson appears.
    pub fn feeding_place(&self, technique: Technique) -> Vec2 {
        let is_dropped = matches!(technique, Technique::DeadBounce | Technique::LiveCatch);
        let side = vec2(if technique == Technique::Aim { -1.0 } else { 1.0 }, 1.0);
        self.layout.mouth() + side * if is_dropped { OVERHEAD } else { IN_LANE }
    }

    pub(super) fn teach(&mut self, mut lesson: Lesson, events: &mut Vec<Event>) {
        lesson.age = lesson.age.saturating_add(1);
        if lesson.age == PAUSE_TICKS {
            self.balls = vec![Ball::new(self.feeding_place(lesson.technique), Vec2::ZERO)];
            (self.table.heat, self.table.is_tilted) = (0, false);
        }
        if self.balls.iter().any(|ball| self.is_cradled(ball) && ball.velocity.length() < RESTING_SPEED) {
            lesson.cradled_at = Some(lesson.age);
        }
        if let Some(has_passed) =
            (lesson.age > PAUSE_TICKS).then(|| self.judge(&mut lesson, events)).flatten()
        {
            let (passes, tries) =
                (lesson.passes.saturating_add(has_passed.into()), lesson.tries.saturating_add(1));
            lesson = Lesson { passes, tries, ..Lesson::new(lesson.technique) };
            events.push(Event::Tried { has_passed });
        }
        self.balls.retain(|ball| ball.at.y < TABLE_SIZE.y + BALL_RADIUS);
        self.lesson = Some(lesson);
    }

    /// `None` while the try goes on.
    fn judge(&self, lesson: &mut Lesson, events: &[Event]) -> Option<bool> {
        let Some(ball) = self.balls.first() else { return Some(false) };
        let touches = |side: Side, is_raised: Option<bool>| {
            self.layout.flippers.iter().zip(&self.flippers).any(|(mount, flipper)| {
                let touch = mount.touch(mount.axis(flipper.raised), ball.at);
                let is_on_top = touch.gap < BALL_RADIUS + 4.0 && touch.normal.y < -0.5;
                mount.side == side
                    && is_on_top
                    && is_raised.is_none_or(|is_raised| is_raised == (flipper.raised > 0.0))
            })
        };
        let rests_on = |side| touches(side, Some(true)) && ball.velocity.length() < RESTING_SPEED;
        let saw = |fits: fn(&Event) -> bool| events.iter().any(fits);
        let (is_half_done, is_done) = match lesson.technique {
            Technique::Cradle => (true, rests_on(Side::Left)),
            Technique::Aim => {
                (true, saw(|event| matches!(event, Event::ShotMade { kind: ShotKind::Ramp, .. })))
            }
            Technique::DeadBounce if touches(Side::Left, Some(true)) => return Some(false),
            Technique::DeadBounce => {
                let is_sent = ball.at.x > self.layout.mouth().x && ball.velocity.y < -SHOT_SPEED;
                (touches(Side::Left, Some(false)), is_sent || rests_on(Side::Right))
            }
            Technique::LiveCatch => (true, saw(|event| matches!(event, Event::LiveCatch { .. }))),
            Technique::PostPass => (rests_on(Side::Left), rests_on(Side::Right)),
        };
        lesson.is_half_done |= is_half_done;
        let has_left = ball.at.y < self.layout.mouth().y - HIGHEST_PASS;
        let is_spoilt = match lesson.technique {
            Technique::Aim => has_left && ball.is_free() && ball.velocity.y > 0.0,
            Technique::LiveCatch => saw(|event| matches!(event, Event::FlipperHit { .. })),
            _ => has_left,
        };
        let has_passed = is_done && lesson.is_half_done;
        (has_passed || is_spoilt || lesson.age > LONGEST_TRY_TICKS).then_some(has_passed)
    }
}
