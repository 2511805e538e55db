//! What the drawing functions are given.

use kit::{Sheet, TICKS_PER_SECOND, Vec2, View, WIDTH, ease_out, vec2};

use super::art::Art;
use super::layout::{FLOOR_Y, WILL_X};
use crate::rules::{BEAT_PIXELS, Game, Level, Moment, Phase, Visibility, between, second_of};

/// Things this far outside the screen may still reach into it.
const MARGIN_PIXELS: f32 = 70.0;
/// A sudden move appears this long before it is due: time enough to survive it, and too little to learn it.
const SUDDEN_SECONDS: f64 = 0.45;

/// One frame of a run: all that the drawing functions read.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub level: &'a Level,
    pub art: &'a Art,
    pub view: &'a View<'a>,
    /// Of the music.
    pub second: f64,
    /// Where in the level the camera holds Will.
    pub x: f32,
    pub phase_seconds: f32,
    /// For what moves on after the music has stopped.
    pub clock: f32,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Game, art: &'a Art, view: &'a View<'a>) -> Self {
        let seconds = |ticks: u32, blend: f32| {
            (f64::from(ticks) - 1.0 + f64::from(blend)).max(0.0) / f64::from(TICKS_PER_SECOND)
        };
        let is_running = game.phase == Phase::Running;
        let second = seconds(game.attempt.runner.tick, if is_running { view.blend } else { 1.0 });
        let phase_seconds = seconds(game.phase_age, view.blend) as f32;
        let clock = second as f32 + if is_running { 0.0 } else { phase_seconds };
        Self {
            game,
            level: game.level(),
            art,
            view,
            second,
            x: game.level().x_at(second),
            phase_seconds,
            clock,
        }
    }

    /// The level's x at the screen's left edge.
    pub fn left(&self) -> f32 {
        self.x - WILL_X
    }

    pub fn right(&self) -> f32 {
        self.left() + WIDTH as f32
    }

    /// Whether the move at `index` can be seen for what it is.
    pub fn shows(&self, index: usize) -> bool {
        let Some(press) = self.level.route.get(index) else { return true };
        let is_judged = self.game.attempt.judge.of(Moment::Start(index)).is_some();
        match press.visibility {
            Visibility::Plain => true,
            _ if self.game.setup.shows_answers => true,
            Visibility::Sudden => second_of(press.tick) - self.second < SUDDEN_SECONDS,
            Visibility::Dark | Visibility::Unseen => is_judged,
        }
    }

    pub fn place(&self, x: f32, height: f32) -> Vec2 {
        vec2(x - self.left(), FLOOR_Y as f32 - height)
    }

    pub fn visible<T>(
        &self,
        items: &'a [T],
        x_of: fn(&T) -> f32,
    ) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        between(items, x_of, self.left() - MARGIN_PIXELS, self.right() + MARGIN_PIXELS)
    }

    pub fn world_at(&self, x: f32) -> &'a Sheet {
        self.art.world(self.level.stretch_at(x).scenery)
    }

    pub fn beats(&self) -> f32 {
        self.x / BEAT_PIXELS
    }

    /// 1 on the beat, falling to 0 before the next.
    pub fn pulse(&self) -> f32 {
        1.0 - ease_out(self.beats().fract() * 1.3)
    }
}
