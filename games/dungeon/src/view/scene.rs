//! What one frame is drawn from.

use kit::{Sheet, Sprite, Vec2, View};

use super::stagecraft::Stagecraft;
use crate::rules::{Area, Game, World};

/// The frame of `name-0`, `name-1`… that shows after `seconds`, going round.
pub fn frame<'a>(sheet: &'a Sheet, name: &str, count: u32, fps: f32, seconds: f32) -> &'a Sprite {
    sheet.frame(name, count as usize, (seconds * fps).max(0.0))
}

/// One frame of a run: all that the drawing functions read.
pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) world: &'a World,
    pub(super) art: &'a Stagecraft,
    pub(super) view: &'a View<'a>,
    /// What the screen shows, in the stage's pixels.
    pub(super) window: Area,
    pub(super) seconds: f32,
    /// Whether he is behind a false wall, which then lets us see in.
    pub(super) is_in_nook: bool,
}

impl Scene<'_> {
    pub(super) fn sprite(&self, name: &str) -> &Sprite {
        self.art.common.sprite(name)
    }

    pub(super) fn frame(&self, name: &str, count: u32, fps: f32) -> &Sprite {
        frame(&self.art.common, name, count, fps, self.seconds)
    }

    pub(super) fn sees(&self, at: Vec2) -> bool {
        const MARGIN_PIXELS: f32 = 150.0;
        self.window.grown(MARGIN_PIXELS).contains(at)
    }

    pub(super) fn between(&self, before: Vec2, now: Vec2) -> Vec2 {
        before.lerp(now, self.view.blend)
    }

    /// Where to draw what moves at `velocity` while the clock runs.
    pub(super) fn flying(&self, at: Vec2, velocity: Vec2) -> Vec2 {
        if self.is_still() { at } else { at - velocity * (1.0 - self.view.blend) }
    }

    pub(super) fn is_still(&self) -> bool {
        self.world.freeze > 0 || self.world.phase != crate::rules::Phase::Playing
    }

    pub(super) fn hero_at(&self) -> Vec2 {
        self.between(self.world.hero.before, self.world.hero.body.at)
    }
}
