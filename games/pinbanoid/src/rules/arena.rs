//! The half in play, with all that moves in it.

use kit::{Controls, Rng, Shared, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::ball::{Ball, Hold};
use super::flipper::Flipper;
use super::paddle::{Paddle, RESTING_Y, SERVE_OFFSET};
use super::pickups::Pickups;
use super::table::Table;
use crate::stages::{BALL_DIAMETER, Block, Layout, STAGES, Stage, is_in_range};

/// Ball diameters a second on the field, in the first stage and the last.
const FIELD_SPEEDS: [f32; 2] = [18.0, 30.0];
/// How much faster the last table runs than the first.
const PACE_GAIN: f32 = 1.0 / 3.0;
/// On the first table, and from the last on.
const BALL_SAVE_SECONDS: [f32; 2] = [16.0, 10.0];
/// A later loop plays like the stage this many places on, and gains half as much with each stage.
const LOOP_LEAD: f32 = 9.5;
const MOST_BALLS: usize = 12;
pub(super) const TICK_SECONDS: f32 = 1.0 / kit::TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Table,
    Field,
}

impl Half {
    /// Where its top left corner is on the canvas.
    pub const fn corner(self) -> Vec2 {
        match self {
            Half::Table => vec2(272.0, 12.0),
            Half::Field => vec2(28.0, 28.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartState {
    /// A rollover that is lit, or a target that is down.
    pub is_lit: bool,
    /// Ticks for which it still shows its last hit.
    pub busy: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub half: Half,
    pub layout: Shared<Layout>,
    /// 0 in the first stage, 1 in the last, and more in later loops.
    difficulty: f32,
    pub tick: u32,
    pub balls: Vec<Ball>,
    pub blocks: Vec<Block>,
    /// One for each of the layout's.
    pub parts: Vec<PartState>,
    pub flippers: Vec<Flipper>,
    pub table: Table,
    pub paddle: Paddle,
    pub pickups: Pickups,
    /// Ticks of play since a block was last damaged.
    pub(super) dry_ticks: u32,
    pub(super) controls: Controls,
    pub(super) rng: Rng,
}

impl Arena {
    pub fn new(stage: &Stage, half: Half, round: usize, seed: u64) -> Self {
        let layout = if half == Half::Table { &stage.table } else { &stage.field };
        let place =
            if round < STAGES { round as f32 } else { LOOP_LEAD + (round - STAGES).min(STAGES) as f32 / 2.0 };
        let mut arena = Self {
            half,
            layout: layout.clone(),
            difficulty: place / (STAGES - 1) as f32,
            tick: 0,
            balls: Vec::new(),
            blocks: layout.blocks.clone(),
            parts: vec![PartState::default(); layout.parts.len()],
            flippers: vec![Flipper::default(); layout.flippers.len()],
            table: Table::default(),
            paddle: Paddle::default(),
            pickups: Pickups::default(),
            dry_ticks: 0,
            controls: Controls::default(),
            rng: Rng::new(seed),
        };
        arena.give_ball();
        arena
    }

    /// How fast time runs on the table.
    pub fn pace(&self) -> f32 {
        if self.half == Half::Table { 1.0 + PACE_GAIN * self.difficulty } else { 1.0 }
    }

    /// Pixels a second.
    pub fn field_speed(&self) -> f32 {
        BALL_DIAMETER * (FIELD_SPEEDS[0] + (FIELD_SPEEDS[1] - FIELD_SPEEDS[0]) * self.difficulty)
    }

    pub(super) fn ball_save_ticks(&self) -> u32 {
        let [first, last] = BALL_SAVE_SECONDS;
        ticks(first + (last - first) * self.difficulty.min(1.0))
    }

    pub fn blocks_left(&self) -> usize {
        self.blocks.iter().filter(|block| block.must_be_cleared()).count()
    }

    /// For a new life.
    pub fn give_ball(&mut self) {
        match self.half {
            Half::Table => self.load_plunger(),
            Half::Field => self.put_ball_on_paddle(),
        }
    }

    /// Makes the last tick's places these, so that nothing is drawn moving.
    pub fn stand_still(&mut self) {
        self.balls.iter_mut().for_each(|ball| ball.before = ball.at);
        self.flippers.iter_mut().for_each(|flipper| flipper.before = flipper.raised);
        self.blocks.iter_mut().for_each(|block| block.flash = block.flash.saturating_sub(1));
        self.paddle.before = self.paddle.x;
    }

    /// When the half is won.
    pub fn clear_away(&mut self) {
        self.balls.clear();
        self.pickups = Pickups::default();
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_held_well =
            |ball: &Ball| !matches!(ball.hold, Some(Hold::Hole { part, .. }) if part >= self.parts.len());
        let of_balls = self.balls.iter().flat_map(|ball| {
            let offset = if let Some(Hold::Paddle { offset }) = ball.hold { offset } else { 0.0 };
            [ball.at, ball.before, ball.velocity, Vec2::X * offset]
        });
        let of_flippers = self
            .flippers
            .iter()
            .flat_map(|flipper| [vec2(flipper.raised, flipper.before), Vec2::X * flipper.speed]);
        let of_pickups = self.pickups.falling.iter().map(|(_, at)| at).chain(&self.pickups.lasers);
        self.layout.is_possible()
            && self.parts.len() == self.layout.parts.len()
            && self.flippers.len() == self.layout.flippers.len()
            && (0.0..2.0).contains(&self.difficulty)
            && self.balls.len() <= MOST_BALLS
            && self.balls.iter().all(is_held_well)
            && self.blocks.iter().all(Block::is_possible)
            && self.paddle.is_possible()
            && of_balls.chain(of_flippers).chain(of_pickups.copied()).all(is_in_range)
    }

    pub(super) fn load_plunger(&mut self) {
        self.table = Table { has_save: true, heat: 0, is_tilted: false, ..self.table };
        self.balls.push(Ball::held(self.layout.plunger, Hold::Plunger));
    }

    pub(super) fn put_ball_on_paddle(&mut self) {
        let at = vec2(self.paddle.x + SERVE_OFFSET, RESTING_Y);
        self.balls.push(Ball::held(at, Hold::Paddle { offset: SERVE_OFFSET }));
    }
}
