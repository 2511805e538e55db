//! Will's body: running, jumping, sliding, punching and falling.
//!
//! A jump is an arc in space. Near a mark it has the length that the level gives it, to land before the next move.

use kit::{Controls, ticks};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::{BEAT_PIXELS, COLUMN_PIXELS, Level, between};
use crate::controls::{JUMP, Move, PUNCH, SLIDE};

pub const STANDING_PIXELS: f32 = 45.0;
pub const SLIDING_PIXELS: f32 = 30.0;
pub const WIDTH_PIXELS: f32 = 57.0;
pub const JUMP_PIXELS: f32 = 75.0;
/// The highest step that is walked, up or down.
pub const STEP_PIXELS: f32 = 12.0;
pub const PUNCH_TICKS: u32 = ticks(0.24);
/// The height of a jump off a drum.
pub const BOUNCE_PIXELS: f32 = 125.0;
const PLAIN_JUMP: Arc = Arc { length: 0.8 * BEAT_PIXELS, height: JUMP_PIXELS };
/// A jump from this near to a mark takes that mark's arc.
const MARK_REACH_PIXELS: f32 = 0.5 * BEAT_PIXELS;
pub const FOOT_PIXELS: f32 = 10.0;
const BUFFER_TICKS: u32 = ticks(0.2);
const COYOTE_TICKS: u32 = ticks(0.07);
/// After a punch at nothing. A press within it starts it again, so mashing never throws another.
const RECOVERY_TICKS: u32 = ticks(0.2);
/// This far under the floor he is gone.
const LOST_PIXELS: f32 = -70.0;
/// And this far behind the camera, when he is stuck.
const LEFT_BEHIND_PIXELS: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Will {
    /// Between his feet.
    pub x: f32,
    pub y: f32,
    /// Pixels up for each pixel forward.
    pub slope: f32,
    /// What the slope loses with each pixel forward.
    gravity: f32,
    pub footing: Footing,
    pub is_sliding: bool,
    /// Where he gets up from the slide last begun, even if it is still held.
    slides_until: f32,
    pub fist: Fist,
    /// Ticks for which a press of jump still waits for the ground.
    buffered: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Footing {
    Ground,
    /// `from` is the height that he left; `coyote` the ticks in which he may still jump.
    Air {
        from: f32,
        coyote: u32,
    },
    /// Under the rim of a pit, whose far wall stops him at `wall`.
    Pit {
        wall: f32,
    },
    /// At the foot of a platform that he did not get onto.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fist {
    Ready,
    Out { age: u32, has_hit: bool },
    Recovering { left: u32 },
}

/// The shape of a jump over level ground.
#[derive(Clone, Copy)]
struct Arc {
    length: f32,
    height: f32,
}

impl Arc {
    fn at(level: &Level, x: f32) -> Self {
        let near = between(&level.route, |press| press.x, x - MARK_REACH_PIXELS, x + MARK_REACH_PIXELS);
        let jumps = near.map(|(_, press)| press).filter(|press| press.action == Move::Jump);
        jumps.min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs())).map_or(PLAIN_JUMP, |press| Self {
            length: (press.end_x - press.x).max(COLUMN_PIXELS),
            height: if press.has_drum { BOUNCE_PIXELS } else { JUMP_PIXELS },
        })
    }

    fn slope(self) -> f32 {
        4.0 * self.height / self.length
    }

    fn gravity(self) -> f32 {
        2.0 * self.slope() / self.length
    }
}

impl Will {
    pub fn new(level: &Level) -> Self {
        let y = level.top_at(0.0).unwrap_or(0.0);
        Self {
            x: 0.0,
            y,
            slope: 0.0,
            gravity: PLAIN_JUMP.gravity(),
            footing: Footing::Ground,
            is_sliding: false,
            slides_until: 0.0,
            fist: Fist::Ready,
            buffered: 0,
        }
    }

    pub fn is_grounded(&self) -> bool {
        self.footing == Footing::Ground
    }

    /// In a pit or at a wall, while the camera goes on.
    pub fn is_held_up(&self) -> bool {
        matches!(self.footing, Footing::Pit { .. } | Footing::Stuck)
    }

    pub fn is_lost(&self, camera_x: f32) -> bool {
        self.y < LOST_PIXELS || self.footing == Footing::Stuck && camera_x - self.x > LEFT_BEHIND_PIXELS
    }

    pub fn height(&self) -> f32 {
        if self.is_sliding { SLIDING_PIXELS } else { STANDING_PIXELS }
    }

    /// One tick, in which the camera goes from `from_x` to `to_x`.
    pub fn step(
        &mut self,
        level: &Level,
        controls: Controls,
        (from_x, to_x): (f32, f32),
        events: &mut Vec<Event>,
    ) {
        if self.footing == Footing::Stuck {
            self.y = (self.y - STEP_PIXELS).max(level.top_at(self.x).unwrap_or(0.0));
            return;
        }
        self.try_jump(level, controls, events);
        self.work_fist(controls, events);
        self.x = if let Footing::Pit { wall } = self.footing { to_x.min(wall) } else { to_x };
        match (self.footing, self.support(level)) {
            (Footing::Ground, Some(top)) if top >= self.y - STEP_PIXELS => self.y = top,
            (_, support) => self.fly(level, to_x - from_x, support, events),
        }
        self.meet_a_wall(level, events);
        let is_swinging = matches!(self.fist, Fist::Out { has_hit: false, .. });
        if controls.pressed(SLIDE) {
            self.slides_until = furthest_slide(level, from_x);
        }
        let slides = controls.held(SLIDE) && self.x < self.slides_until && self.is_grounded() && !is_swinging;
        if slides && !self.is_sliding {
            events.push(Event::Slid);
        }
        self.is_sliding = slides;
    }

    /// Throws him out of a pit or over a wall, when nothing may hurt him.
    pub fn lift_out(&mut self, level: &Level, x: f32) {
        let rim = far_rim(level, x).1;
        (self.x, self.y, self.slope, self.gravity) = (x, rim, PLAIN_JUMP.slope() / 2.0, PLAIN_JUMP.gravity());
        self.footing = Footing::Air { from: rim, coyote: 0 };
    }

    fn try_jump(&mut self, level: &Level, controls: Controls, events: &mut Vec<Event>) {
        self.buffered =
            if controls.pressed(JUMP) { BUFFER_TICKS + 1 } else { self.buffered.saturating_sub(1) };
        let from = match self.footing {
            Footing::Ground => self.y,
            Footing::Air { from, coyote: 1.. } => from,
            _ => return,
        };
        if self.buffered > 0 {
            let arc = Arc::at(level, self.x);
            (self.y, self.slope, self.gravity, self.buffered) = (from, arc.slope(), arc.gravity(), 0);
            self.footing = Footing::Air { from, coyote: 0 };
            events.push(if arc.height > JUMP_PIXELS { Event::Bounced } else { Event::Jumped });
        }
    }

    fn work_fist(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.fist = match (self.fist, controls.pressed(PUNCH)) {
            (Fist::Ready | Fist::Out { has_hit: true, .. }, true) => {
                events.push(Event::Punched);
                Fist::Out { age: 0, has_hit: false }
            }
            (Fist::Out { age, has_hit }, _) if age + 1 < PUNCH_TICKS => Fist::Out { age: age + 1, has_hit },
            (Fist::Out { has_hit: false, .. }, _) => Fist::Recovering { left: RECOVERY_TICKS },
            (Fist::Recovering { .. }, true) => {
                events.push(Event::Fumbled);
                Fist::Recovering { left: RECOVERY_TICKS }
            }
            (Fist::Recovering { left: left @ 2.. }, false) => Fist::Recovering { left: left - 1 },
            _ => Fist::Ready,
        };
    }

    /// The highest thing under his feet that he is not already below.
    fn support(&self, level: &Level) -> Option<f32> {
        let tops = [self.x - FOOT_PIXELS, self.x + FOOT_PIXELS].into_iter().filter_map(|x| level.top_at(x));
        tops.filter(|top| *top <= self.y + STEP_PIXELS).max_by(f32::total_cmp)
    }

    /// He may rise through a platform's side, but he cannot run or fall through it.
    fn meet_a_wall(&mut self, level: &Level, events: &mut Vec<Event>) {
        let is_below = level.top_at(self.x).is_some_and(|top| top > self.y + STEP_PIXELS);
        if is_below && self.slope <= 0.0 && !self.is_held_up() {
            let wall = (self.x / COLUMN_PIXELS).floor() * COLUMN_PIXELS - FOOT_PIXELS;
            let has_a_foot = level.top_at(wall).is_some();
            (self.x, self.fist) = (wall, Fist::Ready);
            self.footing = if has_a_foot { Footing::Stuck } else { Footing::Pit { wall } };
            events.push(if has_a_foot { Event::Stuck } else { Event::Fell });
        }
    }

    fn fly(&mut self, level: &Level, distance: f32, support: Option<f32>, events: &mut Vec<Event>) {
        self.footing = match self.footing {
            Footing::Ground => Footing::Air { from: self.y, coyote: COYOTE_TICKS },
            Footing::Air { from, coyote } => Footing::Air { from, coyote: coyote.saturating_sub(1) },
            pit => pit,
        };
        self.y += (self.slope - self.gravity * distance / 2.0) * distance;
        self.slope -= self.gravity * distance;
        let Footing::Air { from, coyote } = self.footing else { return };
        if let Some(top) = support.filter(|top| self.y <= *top && self.slope <= 0.0) {
            (self.y, self.slope, self.gravity, self.footing) =
                (top, 0.0, PLAIN_JUMP.gravity(), Footing::Ground);
            events.push(Event::Landed);
        } else if level.top_at(self.x).is_none() && coyote == 0 {
            let (wall, rim) = far_rim(level, self.x);
            if self.y < from.min(rim) - STEP_PIXELS {
                self.footing = Footing::Pit { wall: (wall - 2.0 * FOOT_PIXELS).max(self.x) };
                events.push(Event::Fell);
            }
        }
    }
}

/// A slide lasts a beat, or a little past the end of the line that it is begun on.
fn furthest_slide(level: &Level, x: f32) -> f32 {
    let begun = &level.route[..level.route.partition_point(|press| press.x <= x + MARK_REACH_PIXELS)];
    let line = begun.iter().rev().take(3).find(|press| press.action == Move::Slide);
    (x + BEAT_PIXELS).max(line.map_or(0.0, |press| press.end_x + MARK_REACH_PIXELS))
}

/// How far he falls in running across a pit of this width with no jump.
pub fn walked_fall_pixels(width: f32) -> f32 {
    let unsupported = width - 2.0 * FOOT_PIXELS;
    PLAIN_JUMP.gravity() * unsupported * unsupported / 2.0
}

/// Where the pit at `x` ends, and the height there.
fn far_rim(level: &Level, x: f32) -> (f32, f32) {
    let columns = level.columns.iter().enumerate().skip((x / COLUMN_PIXELS) as usize);
    let mut rims =
        columns.filter_map(|(index, top)| Some((index as f32 * COLUMN_PIXELS, f32::from((*top)?))));
    rims.next().unwrap_or((x, 0.0))
}
