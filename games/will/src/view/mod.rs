//! Drawing. It reads the rules, never the other way round.

mod actors;
mod art;
mod backdrop;
mod banners;
mod decor;
mod hud;
pub mod palette;
mod result;
mod sloth;
mod terrain;
#[cfg(test)]
mod tests;

use kit::{Canvas, Sheet, TICKS_PER_SECOND, Vec2, View, WIDTH, vec2};
pub use kit::{ease_out, sway};

pub use art::Art;
pub use backdrop::draw_backdrop;
pub use palette::THEME;
pub use result::draw_stars;
pub use terrain::draw_floor;

use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Game, Level, Phase, between};

/// Where the camera holds Will. What is to his right is at least 1.5 s of running.
pub const WILL_X: f32 = 176.0;
pub const FLOOR_Y: i32 = 480;
pub const MIDDLE_X: i32 = WIDTH / 2;
/// Things this far outside the screen may still reach into it.
const MARGIN_PIXELS: f32 = 70.0;

/// One frame of a run: all that the drawing functions read.
struct Scene<'a> {
    game: &'a Game,
    level: &'a Level,
    art: &'a Art,
    view: &'a View<'a>,
    /// Of the music.
    second: f64,
    /// Where in the level the camera holds Will.
    x: f32,
    phase_seconds: f32,
    /// For what moves on after the music has stopped.
    clock: f32,
}

impl<'a> Scene<'a> {
    fn new(game: &'a Game, art: &'a Art, view: &'a View<'a>) -> Self {
        let seconds = |ticks: u32, blend: f32| {
            (f64::from(ticks) - 1.0 + f64::from(blend)).max(0.0) / f64::from(TICKS_PER_SECOND)
        };
        let is_running = game.phase == Phase::Running;
        let second = seconds(game.runner.tick, if is_running { view.blend } else { 1.0 });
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
    fn left(&self) -> f32 {
        self.x - WILL_X
    }

    fn place(&self, x: f32, height: f32) -> Vec2 {
        vec2(x - self.left(), FLOOR_Y as f32 - height)
    }

    fn visible<T>(
        &self,
        items: &'a [T],
        x_of: fn(&T) -> f32,
    ) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        between(items, x_of, self.left() - MARGIN_PIXELS, self.left() + WIDTH as f32 + MARGIN_PIXELS)
    }

    fn world_at(&self, x: f32) -> &'a Sheet {
        self.art.world(self.level.stretch_at(x).scenery)
    }

    fn beats(&self) -> f32 {
        self.x / BEAT_PIXELS
    }

    /// 1 on the beat, falling to 0 before the next.
    fn pulse(&self) -> f32 {
        1.0 - ease_out(self.beats().fract() * 1.3)
    }
}

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    art.prepare(game.level(), game.setup.gender, canvas);
    let scene = Scene::new(game, art, view);
    terrain::draw_worlds(&scene, canvas);
    canvas.shifted(game.effects.shake.offset(view), |canvas| {
        terrain::draw_ground(&scene, canvas);
        sloth::draw(&scene, canvas);
        actors::draw(&scene, canvas);
        decor::draw(&scene, canvas);
    });
    hud::draw(&scene, canvas);
    if game.is_cleared() {
        result::draw(&scene, canvas);
    } else if !view.attract {
        banners::draw(&scene, canvas);
    }
}

pub fn badge(action: Move) -> &'static str {
    ["cue-jump", "cue-slide", "cue-punch"][action as usize]
}
