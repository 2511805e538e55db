//! Nanny rides a pram, and plays nursery games.

use std::f32::consts::TAU;

use kit::{Vec2, libm, ticks, vec2};

use super::arena::{Arena, HANGING_TICKS, LOW, THROW_SPEED, arc};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::statues::Gaze;
use crate::rules::tile::TILE;

const BALL_THROW: Vec2 = vec2(3.4, -6.0);
const BALL_GRAVITY: f32 = 0.3;
const PRAM_SPEED: f32 = 4.2;
const BUMP_TICKS: u32 = 60;
const BUMP_PIXELS: f32 = 130.0;
const MOBILE_TICKS: u32 = ticks(3.6);
const MOBILE_RADIUS: f32 = 125.0;
const MOBILE_RADIANS_A_TICK: f32 = 0.02;
const MOBILE_DRIFT: f32 = 0.9;
const PARKING_SPEED: f32 = 11.0;
const LONGEST_GAME_TICKS: u32 = ticks(18.0);
/// He tags her from this near her pram.
const TAGGING_PIXELS: f32 = TILE;

impl Boss {
    fn toss_ball(&self, way: f32, arena: &mut Arena) {
        let ball = Missile::new(MissileKind::Bouncer, self.mouth(), BALL_THROW * vec2(way, 1.0));
        arena.throw(Missile { pull: Vec2::Y * BALL_GRAVITY, ..ball });
    }

    pub(super) fn bounce(&self, arena: &mut Arena) -> bool {
        self.beats(64, 2 + self.more(), |_| self.toss_ball(self.facing(), arena))
    }

    pub(super) fn pram(&mut self, arena: &mut Arena) -> bool {
        let (has_room, age) = (self.stride(self.facing() * PRAM_SPEED), self.age % BUMP_TICKS);
        self.at.y = self.floor - BUMP_PIXELS * arc(age as f32 / BUMP_TICKS as f32);
        arena.events.extend((age == 0).then_some(Event::Slammed(self.at)));
        has_room || age > 0
    }

    pub(super) fn mobile(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.aim = arena.prey.x;
        }
        let turning = self.age.saturating_sub(HANGING_TICKS);
        if turning > 0 {
            self.aim += (arena.prey.x - self.aim).clamp(-MOBILE_DRIFT, MOBILE_DRIFT);
        }
        let (hub, toys) = (vec2(self.aim, self.floor - LOW - MOBILE_RADIUS), 3 + self.more() as usize / 2);
        let place = |toy: usize| {
            let turn = self.facing() * turning as f32 * MOBILE_RADIANS_A_TICK;
            let (sine, cosine) = libm::sincosf(turn + TAU * (toy as f32 + 0.5) / toys as f32);
            hub + vec2(sine, cosine) * MOBILE_RADIUS
        };
        if self.age == 1 {
            (0..toys)
                .for_each(|toy| arena.throw(Missile::waiting(MissileKind::Toy, place(toy), HANGING_TICKS)));
        }
        arena.lead(MissileKind::Toy, place);
        self.age < MOBILE_TICKS
    }

    /// From her second phase her counts are uneven, and in the last she tosses balls over her shoulder.
    pub(super) fn statues(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.aim = (self.across(0.5) - arena.prey.x).signum();
        }
        let Some((gaze, age)) = self.gaze() else { return false };
        self.faces_left = (self.aim < 0.0) != (gaze == Gaze::Looking);
        match gaze {
            Gaze::Parking => {
                self.stride_within(self.aim * PARKING_SPEED, 0.0);
                return true;
            }
            Gaze::Looking if arena.prey_stirs => {
                let aim = (arena.chest() - self.mouth()).normalize_or(Vec2::X) * 1.5 * THROW_SPEED;
                arena.throw(Missile::new(MissileKind::Thrown, self.mouth(), aim));
                arena.events.push(Event::Refused);
                return false;
            }
            // The toys play too, or he would be asked to dodge and to keep still at once.
            Gaze::Looking => arena.missiles.iter_mut().for_each(|missile| missile.delay = 2),
            _ if self.area().grown(TAGGING_PIXELS).contains(arena.chest()) => {
                self.score(self.mouth(), arena.events)
            }
            Gaze::Turning if age == 0 => arena.events.push(Event::Warned(self.at)),
            Gaze::Away if age == 0 && self.is_in_last_phase() => self.toss_ball(-self.aim, arena),
            Gaze::Turning | Gaze::Away => {}
        }
        self.age < LONGEST_GAME_TICKS
    }
}
