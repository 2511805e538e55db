//! The half in play, with all that moves in it.

use kit::{Controls, Rng, Shared, Twists, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};

use super::ball::{Ball, Hold};
use super::features::{Bonus, Features};
use super::flipper::Flipper;
use super::lesson::Lesson;
use super::paddle::{Paddle, RESTING_Y, SERVE_OFFSET};
use super::pickups::Pickups;
use super::table::Table;
use super::virus::Virus;
use crate::stages::{Attack, BALL_DIAMETER, Block, Capsule, Layout, PartKind, Stage, is_in_range};

/// Ball diameters a second on the field, in the first stage and the last.
const FIELD_SPEEDS: [f32; 2] = [18.0, 30.0];
/// How much faster the last table runs than the first.
const PACE_GAIN: f32 = 0.25;
/// What each lap of a table that is played for points adds to its difficulty.
const LAP_DIFFICULTY: f32 = 0.2;
/// Each lap after the first starts with this much ball save, however kind the table is.
const LAP_SAVE_TICKS: u32 = ticks(5.0);
/// The story's first two tables are under this.
const FORGIVING_DIFFICULTY: f32 = 0.1;
const HIGHEST_DIFFICULTY: f32 = 2.2;
const MOST_BALLS: usize = 12;
pub(super) const TICK_SECONDS: f32 = 1.0 / kit::TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Table,
    Field,
}

impl Half {
    pub fn first_of(stage: &Stage) -> Self {
        if stage.has_table() { Half::Table } else { Half::Field }
    }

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
    /// A rollover that is lit, a target or a post that is down, or a kicker that is spent.
    pub is_lit: bool,
    /// Ticks for which it still shows its last hit.
    pub busy: u32,
}

/// An explosion that is about to break the blocks around it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Blast {
    pub at: Vec2,
    /// To the middle of the furthest block that it breaks.
    pub reach: Vec2,
    pub ticks_left: u8,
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
    pub dry_ticks: u32,
    pub(super) controls: Controls,
    pub(super) rng: Rng,
    #[serde(default)]
    pub features: Features,
    #[serde(default)]
    pub(super) blasts: Vec<Blast>,
    #[serde(default)]
    pub virus: Option<Virus>,
    #[serde(default)]
    pub lesson: Option<Lesson>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

impl Arena {
    pub fn new(stage: &Stage, half: Half, difficulty: f32, seed: u64) -> Self {
        let layout = if half == Half::Table { &stage.table } else { &stage.field };
        let mut arena = Self {
            half,
            layout: layout.clone(),
            difficulty,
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
            features: Features::default(),
            blasts: Vec::new(),
            virus: layout.lair.map(Virus::new),
            lesson: None,
            twists: Twists::NONE,
        };
        arena.give_ball();
        arena
    }

    /// How fast time runs on the table.
    pub fn pace(&self) -> f32 {
        if self.half == Half::Table { 1.0 + PACE_GAIN * self.difficulty } else { 1.0 }
    }

    pub(super) fn is_forgiving(&self) -> bool {
        self.difficulty < FORGIVING_DIFFICULTY
    }

    /// Pixels a second.
    pub fn field_speed(&self) -> f32 {
        let usual = FIELD_SPEEDS[0] + (FIELD_SPEEDS[1] - FIELD_SPEEDS[0]) * self.difficulty;
        BALL_DIAMETER * usual * self.pickups.speed_share()
    }

    pub fn blocks_left(&self) -> usize {
        self.blocks.iter().filter(|block| block.must_be_cleared()).count()
    }

    pub fn is_clear(&self) -> bool {
        self.virus.is_none() && self.lesson.is_none() && !self.blocks.iter().any(Block::must_be_cleared)
    }

    pub fn is_dark(&self) -> bool {
        self.pickups.has(Capsule::Dark) || self.suffers(Attack::Dark)
    }

    /// Whether left is right.
    pub fn is_reversed(&self) -> bool {
        self.pickups.has(Capsule::Reverse) || self.suffers(Attack::Swap)
    }

    /// The way along x that the virus leans the half, or 0.
    pub fn lean(&self) -> f32 {
        self.virus.as_ref().filter(|virus| virus.is_making(Attack::Lean)).map_or(0.0, Virus::leaning)
    }

    fn suffers(&self, attack: Attack) -> bool {
        self.virus.as_ref().is_some_and(|virus| virus.is_making(attack))
    }

    /// The blocks and the virus come back, the table runs faster and the post between the flippers sinks. What
    /// was earned on it stays.
    pub(super) fn rebuild(&mut self) {
        self.difficulty = (self.difficulty + LAP_DIFFICULTY).min(HIGHEST_DIFFICULTY);
        (self.blocks, self.virus) = (self.layout.blocks.clone(), self.layout.lair.map(Virus::new));
        self.load_plunger();
        self.table =
            Table { open_ticks: None, queued: 0, has_save: false, save_ticks: LAP_SAVE_TICKS, ..self.table };
        for (part, state) in self.layout.parts.iter().zip(&mut self.parts) {
            state.is_lit |= part.kind == PartKind::Post && part.at.y > self.layout.mouth().y;
        }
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
        self.virus.iter_mut().for_each(|virus| virus.before = virus.at());
    }

    /// When the half is won.
    pub fn clear_away(&mut self) {
        self.balls.clear();
        self.blasts.clear();
        self.pickups = Pickups::default();
    }

    pub(super) fn is_possible(&self) -> bool {
        let is_held_well = |ball: &Ball| match ball.hold {
            Some(Hold::Hole { part, .. }) => part < self.parts.len(),
            Some(Hold::Ramp { ramp, along, speed }) => {
                ramp < self.layout.ramps.len() && is_in_range(vec2(along, speed))
            }
            Some(Hold::Paddle { offset }) => is_in_range(Vec2::X * offset),
            Some(Hold::Plunger) | None => true,
        };
        let of_balls = self
            .balls
            .iter()
            .flat_map(|ball| [ball.at, ball.before, ball.velocity, vec2(ball.spin, ball.turn)]);
        let of_flippers = self.flippers.iter().flat_map(|flipper| {
            [flipper.raised, flipper.before, flipper.speed, flipper.settling, flipper.releasing]
                .map(Vec2::splat)
        });
        let of_pickups = self.pickups.falling.iter().map(|(_, at)| at).chain(&self.pickups.lasers);
        self.layout.is_possible()
            && self.parts.len() == self.layout.parts.len()
            && self.flippers.len() == self.layout.flippers.len()
            && (0.0..=HIGHEST_DIFFICULTY).contains(&self.difficulty)
            && self.balls.len() <= MOST_BALLS
            && self.balls.iter().all(is_held_well)
            && self.blocks.iter().all(Block::is_possible)
            && self.paddle.is_possible()
            && self.virus.as_ref().is_none_or(Virus::is_possible)
            && self.blasts.iter().all(|blast| is_in_range(blast.at) && is_in_range(blast.reach))
            && of_balls.chain(of_flippers).chain(of_pickups.copied()).all(is_in_range)
    }

    pub(super) fn load_plunger(&mut self) {
        self.table = Table { has_save: true, heat: 0, is_tilted: false, ..self.table };
        self.features.bonus = Bonus::default();
        self.features.repeats.forgive();
        self.relight_kickers();
        self.balls.push(Ball::held(self.layout.plunger, Hold::Plunger));
    }

    pub(super) fn relight_kickers(&mut self) {
        for (part, state) in self.layout.parts.iter().zip(&mut self.parts) {
            if part.kind == PartKind::Kicker {
                *state = PartState::default();
            }
        }
    }

    pub(super) fn put_ball_on_paddle(&mut self) {
        let at = vec2(self.paddle.x + SERVE_OFFSET, RESTING_Y);
        self.balls.push(Ball::held(at, Hold::Paddle { offset: SERVE_OFFSET }));
    }
}
