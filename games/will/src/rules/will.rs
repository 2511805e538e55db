//! Will's body: running, jumping, sliding, punching and falling.
//!
//! A jump is an arc in space, so it keeps its shape and its share of the beat at any tempo.

use kit::{Controls, ticks};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::level::{BEAT_PIXELS, COLUMN_PIXELS, Level};
use crate::controls::{JUMP, PUNCH, SLIDE};

pub const STANDING_PIXELS: f32 = 45.0;
pub const SLIDING_PIXELS: f32 = 30.0;
pub const WIDTH_PIXELS: f32 = 57.0;
pub const JUMP_PIXELS: f32 = 75.0;
/// The highest step that is walked, up or down.
pub const STEP_PIXELS: f32 = 12.0;
pub const PUNCH_TICKS: u32 = ticks(0.24);
const JUMP_LENGTH_PIXELS: f32 = 0.8 * BEAT_PIXELS;
/// Pixels up for each pixel forward, and what that loses with each pixel forward.
const TAKE_OFF_SLOPE: f32 = 4.0 * JUMP_PIXELS / JUMP_LENGTH_PIXELS;
const GRAVITY: f32 = 2.0 * TAKE_OFF_SLOPE / JUMP_LENGTH_PIXELS;
const FOOT_PIXELS: f32 = 10.0;
const BUFFER_TICKS: u32 = ticks(0.1);
const COYOTE_TICKS: u32 = ticks(0.07);
/// After a punch at nothing. A press within it starts it again, so mashing never throws another.
const RECOVERY_TICKS: u32 = ticks(0.2);
/// This far under the floor he is gone.
const LOST_PIXELS: f32 = -70.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Will {
    /// Between his feet.
    pub x: f32,
    pub y: f32,
    /// Pixels up for each pixel forward.
    pub slope: f32,
    pub footing: Footing,
    pub is_sliding: bool,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fist {
    Ready,
    Out { age: u32, has_hit: bool },
    Recovering { left: u32 },
}

impl Will {
    pub fn new(level: &Level) -> Self {
        let y = level.top_at(0.0).unwrap_or(0.0);
        Self {
            x: 0.0,
            y,
            slope: 0.0,
            footing: Footing::Ground,
            is_sliding: false,
            fist: Fist::Ready,
            buffered: 0,
        }
    }

    pub fn is_grounded(&self) -> bool {
        self.footing == Footing::Ground
    }

    pub fn is_on_the_floor(&self) -> bool {
        self.is_grounded() && self.y == 0.0
    }

    pub fn is_lost(&self) -> bool {
        self.y < LOST_PIXELS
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
        self.try_jump(controls, events);
        self.work_fist(controls, events);
        self.x = if let Footing::Pit { wall } = self.footing { to_x.min(wall) } else { to_x };
        match (self.footing, self.support(level)) {
            (Footing::Ground, Some(top)) if top >= self.y - STEP_PIXELS => self.y = top,
            (_, support) => self.fly(level, to_x - from_x, support, events),
        }
        let slides = controls.held(SLIDE) && self.is_grounded() && !self.is_punching();
        if slides && !self.is_sliding {
            events.push(Event::Slid);
        }
        self.is_sliding = slides;
    }

    pub fn is_punching(&self) -> bool {
        matches!(self.fist, Fist::Out { .. })
    }

    /// Throws him out of a pit, when nothing may hurt him.
    pub fn bounce(&mut self, level: &Level, x: f32) {
        let rim = far_rim(level, self.x).1;
        (self.x, self.y, self.slope) = (x, rim, TAKE_OFF_SLOPE / 2.0);
        self.footing = Footing::Air { from: rim, coyote: 0 };
    }

    fn try_jump(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.buffered =
            if controls.pressed(JUMP) { BUFFER_TICKS + 1 } else { self.buffered.saturating_sub(1) };
        let from = match self.footing {
            Footing::Ground => self.y,
            Footing::Air { from, coyote: 1.. } => from,
            _ => return,
        };
        if self.buffered > 0 {
            (self.y, self.slope, self.buffered) = (from, TAKE_OFF_SLOPE, 0);
            self.footing = Footing::Air { from, coyote: 0 };
            events.push(Event::Jumped);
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

    /// The highest thing under his feet that he is not already below: a column's top, or the floor.
    fn support(&self, level: &Level) -> Option<f32> {
        let tops = [self.x - FOOT_PIXELS, self.x + FOOT_PIXELS].into_iter().filter_map(|x| level.top_at(x));
        tops.flat_map(|top| [top, 0.0]).filter(|top| *top <= self.y + STEP_PIXELS).max_by(f32::total_cmp)
    }

    fn fly(&mut self, level: &Level, distance: f32, support: Option<f32>, events: &mut Vec<Event>) {
        self.footing = match self.footing {
            Footing::Ground => Footing::Air { from: self.y, coyote: COYOTE_TICKS },
            Footing::Air { from, coyote } => Footing::Air { from, coyote: coyote.saturating_sub(1) },
            pit => pit,
        };
        self.y += (self.slope - GRAVITY * distance / 2.0) * distance;
        self.slope -= GRAVITY * distance;
        let Footing::Air { from, coyote } = self.footing else { return };
        if let Some(top) = support.filter(|top| self.y <= *top && self.slope <= 0.0) {
            (self.y, self.slope, self.footing) = (top, 0.0, Footing::Ground);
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

/// Where the pit at `x` ends, and the height there.
fn far_rim(level: &Level, x: f32) -> (f32, f32) {
    let columns = level.columns.iter().enumerate().skip((x / COLUMN_PIXELS) as usize);
    let mut rims =
        columns.filter_map(|(index, top)| Some((index as f32 * COLUMN_PIXELS, f32::from((*top)?))));
    rims.next().unwrap_or((x, 0.0))
}
