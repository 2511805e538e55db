//! The camera is a rule, since the laser ends at the edge of the screen.

use kit::{HEIGHT, Vec2, WIDTH, vec2};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::body::Body;
use super::boss::Boss;
use super::level::Level;

pub const SCREEN: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);
const LOOK_AHEAD_PIXELS: f32 = 110.0;
const LOOK_SPEED: f32 = 2.2;
/// The middle of the screen is this far above the ground that he stands on: a floor 5 tiles down is in sight.
const EYE_HEIGHT: f32 = 80.0;
const ARENA_EYE_HEIGHT: f32 = 192.0;
/// How far he may rise or fall from that ground before the camera follows.
const SLACK: (f32, f32) = (115.0, 10.0);
/// The share of the way that it goes each tick.
const EASE: Vec2 = vec2(0.16, 0.1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub centre: Vec2,
    pub before: Vec2,
    pub(super) look: f32,
    pub(super) ground: f32,
}

impl Camera {
    pub fn on(at: Vec2, level: &Level) -> Self {
        let centre = inside(at + vec2(LOOK_AHEAD_PIXELS, -EYE_HEIGHT), level);
        Self { centre, before: centre, look: LOOK_AHEAD_PIXELS, ground: at.y }
    }

    pub fn view(&self) -> Area {
        Area::around(self.centre, SCREEN)
    }

    pub fn follow(&mut self, body: &Body, boss: Option<&Boss>, level: &Level) {
        self.look += (body.facing() * LOOK_AHEAD_PIXELS - self.look).clamp(-LOOK_SPEED, LOOK_SPEED);
        let (rise, fall) = if body.is_grounded { (0.0, 0.0) } else { SLACK };
        self.ground = self.ground.min(body.at.y + rise).max(body.at.y - fall);
        // He may climb out of an arena in the middle of its fight.
        let arena = boss.and_then(arena_centre).filter(|at| Area::around(*at, SCREEN).contains(body.at));
        let wanted = arena.unwrap_or(vec2(body.at.x + self.look, self.ground - EYE_HEIGHT));
        self.centre += (inside(wanted, level) - self.centre) * EASE;
    }
}

/// Where a fight is watched from, if all of it fits on the screen.
fn arena_centre(boss: &Boss) -> Option<Vec2> {
    let (left, right) = boss.walls;
    (boss.is_fighting() && right - left < SCREEN.x)
        .then(|| vec2((left + right) / 2.0, boss.floor - ARENA_EYE_HEIGHT))
}

fn inside(centre: Vec2, level: &Level) -> Vec2 {
    centre.max(SCREEN / 2.0).min(level.pixels() - SCREEN / 2.0)
}
