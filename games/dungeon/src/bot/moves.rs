//! The short button sequences that routes are made of. Each ends with his feet on something, if only
//! a spring.

use kit::Input;

use crate::controls::{DODGE, DROP, JUMP, LEFT, RIGHT};
use crate::rules::{Body, Level, Prowess, TILE, Tile};

/// A stride crosses one column of this many pixels.
pub const STRIDE_PIXELS: f32 = 16.0;
pub const WAIT_TICKS: u32 = 16;
const LONGEST_STRIDE_TICKS: u32 = 24;
const LONGEST_MOVE_TICKS: u32 = 400;
const ALWAYS: u32 = u32::MAX;
const AIR_JUMP_TICK: u32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Wait,
    /// Turns round if he must, and stands.
    Face,
    Stride,
    /// With the ticks for which the button is held.
    Jump(u32),
    DoubleJump(u32),
    /// With the ticks from one stroke to the next, and those after which he lets himself sink.
    Swim(u32, u32),
    Drop,
    Dodge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub start: Start,
    /// -1, 0 or 1.
    way: i8,
    /// The ticks between which that way is held.
    steer: (u32, u32),
    /// Whether the other way is held after that, to come back from a spring or round a ledge.
    returns: bool,
    dash_tick: Option<u32>,
}

impl Move {
    pub const WAIT: Self = Self::new(Start::Wait, 0);

    pub const fn new(start: Start, way: i8) -> Self {
        Self { start, way, steer: (0, ALWAYS), returns: false, dash_tick: None }
    }

    const fn steering(self, from: u32, until: u32) -> Self {
        Self { steer: (from, until), ..self }
    }

    /// Every move worth trying with these abilities.
    pub fn all(prowess: Prowess) -> Vec<Self> {
        const FULL: u32 = 19;
        let mut moves = vec![Self::WAIT, Self::new(Start::Jump(FULL), 0), Self::new(Start::Drop, 0)];
        for way in [1, -1] {
            let (stride, jump) = (Self::new(Start::Stride, way), Self::new(Start::Jump(FULL), way));
            moves.extend([stride, stride.steering(0, 10), Self::new(Start::Jump(7), way)]);
            moves.extend([jump, jump.steering(0, 22), jump.steering(12, ALWAYS)]);
            moves.extend([13, 32].map(|tick| Self { returns: true, ..jump.steering(0, tick) }));
            let strokes = [(18, 36), (18, 90), (34, 130)]
                .map(|(every, until)| Self::new(Start::Swim(every, until), way));
            moves.extend(strokes.into_iter().chain([
                strokes[1].steering(50, ALWAYS),
                Self::new(Start::Swim(18, 160), way).steering(40, ALWAYS),
            ]));
            let hold = if prowess.glide { ALWAYS } else { AIR_JUMP_TICK + FULL };
            let mut flights = vec![jump];
            if prowess.double_jump {
                flights.push(Self::new(Start::DoubleJump(hold), way));
            }
            if prowess.glide {
                flights.push(Self::new(Start::Jump(hold), way));
            }
            for flight in &flights[1..] {
                moves.extend([*flight, flight.steering(26, ALWAYS), flight.steering(110, ALWAYS)]);
            }
            for flight in flights.iter().filter(|_| prowess.dash) {
                moves.extend([5, 16, 34].map(|tick| Self { dash_tick: Some(tick), ..*flight }));
            }
            if prowess.double_jump && prowess.dash && prowess.glide {
                let over_a_wall = Self { dash_tick: Some(34), ..Self::new(Start::DoubleJump(hold), way) };
                moves.extend([60, 110].map(|tick| over_a_wall.steering(0, tick)));
            }
        }
        moves
    }

    pub fn suits(self, body: &Body, level: &Level) -> bool {
        !matches!(self.start, Start::Swim(..))
            || level.any(body.area().grown(TILE), |tile| tile == Tile::Water)
    }

    /// What to press `age` ticks into the move.
    pub fn input(self, age: u32, body: &Body) -> Input {
        let steers = match self.start {
            Start::Face => age == 0 && body.faces_left != (self.way < 0),
            Start::Dodge => age == 0,
            _ => (self.steer.0..self.steer.1).contains(&age),
        };
        let jumps = match self.start {
            Start::Jump(hold) => age < hold,
            Start::DoubleJump(hold) => age < hold && age != AIR_JUMP_TICK - 1,
            Start::Swim(every, until) => age < until && age % every < every - 1,
            _ => false,
        };
        let way = if self.returns && age >= self.steer.1 { -self.way } else { self.way * i8::from(steers) };
        // A button still down from the last move has to come up first.
        let is_stale = age == 0 && body.controls.held(JUMP);
        (Input::IDLE.with_if(LEFT, way < 0).with_if(RIGHT, way > 0))
            .with_if(JUMP, jumps && !is_stale)
            .with_if(DROP, self.start == Start::Drop && age == 0)
            .with_if(DODGE, self.start == Start::Dodge && age == 0 || self.dash_tick == Some(age))
    }

    /// Whether it is over after `age` ticks, having begun at `from_x`.
    pub fn is_over(self, age: u32, from_x: f32, body: &Body) -> bool {
        let has_run = match self.start {
            Start::Wait => age >= WAIT_TICKS,
            Start::Face => age >= WAIT_TICKS / 2,
            Start::Stride => column(from_x) != column(body.at.x) || age >= LONGEST_STRIDE_TICKS,
            _ => age >= 2,
        };
        has_run && body.is_grounded && body.burst.is_none()
            || age > 0 && body.is_sprung()
            || age >= LONGEST_MOVE_TICKS
    }
}

pub fn column(x: f32) -> i32 {
    (x / STRIDE_PIXELS) as i32
}
