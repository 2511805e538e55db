//! Drawing. It reads the rules, never the other way round.

mod art;
mod banners;
mod closing;
mod decor;
mod display;
mod easel;
mod field;
mod guide;
mod hud;
mod inserts;
mod liveries;
pub mod palette;
mod parts;
mod pieces;
mod pixels;
mod scene;
pub mod story;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod virus;

use kit::{Canvas, Clock, Color, HEIGHT, IVec2, TICKS_PER_SECOND, Vec2, View, smooth};

pub use art::{Art, draw_panel};
pub use easel::Sketcher;
pub use pieces::draw_miniature;
pub use titles::stage_title;

use self::scene::{STAGE_AREA, Scene};
use crate::rules::{Arena, CLOSING, Game, Half, Phase};

/// Bright things that rush past at full strength would flicker.
const WARP_DIMMING: f32 = 0.45;
const WIDEST_SHAKE: IVec2 = IVec2::splat(8);

pub fn draw(game: &Game, art: &Art, view: &View, canvas: &mut Canvas) {
    const ENDING_GO_ON_X: i32 = 850;
    let clock = Clock::new(game.tick, view.blend);
    if game.phase == CLOSING {
        return closing::draw(game, art, view, canvas);
    } else if let Phase::Ending { page } = game.phase {
        story::draw(story::Page::Ending(page), Clock::new(game.phase_age, view.blend), art, view, canvas);
        return banners::draw_go_on(game, view, ENDING_GO_ON_X, canvas);
    }
    let scenery = art.scenery(&game.stage);
    let scene = Scene { game, arena: &game.arena, art, scenery: &scenery, view, clock };
    let shake = game.effects.shake.offset(view).clamp(-WIDEST_SHAKE, WIDEST_SHAKE);
    if shake != IVec2::ZERO || matches!(game.phase, Phase::Warp { .. }) {
        canvas.draw(scenery.of(game.arena.half), 0, 0);
    }
    match game.phase {
        Phase::Warp { from } => canvas.clipped(STAGE_AREA, |canvas| draw_warp(&scene, from, canvas)),
        _ if shake == IVec2::ZERO => draw_half(&scene, canvas),
        _ => canvas.clipped(STAGE_AREA, |canvas| canvas.shifted(shake, |canvas| draw_half(&scene, canvas))),
    }
    canvas.unread(|canvas| {
        display::draw(&scene, canvas);
        hud::draw(&scene, canvas);
        guide::draw_at_right(&scene, canvas);
    });
    banners::draw(&scene, canvas);
}

fn draw_half(scene: &Scene, canvas: &mut Canvas) {
    let half = scene.arena.half;
    canvas.draw(scene.scenery.of(half), 0, 0);
    if half == Half::Table {
        canvas.unread(|canvas| guide::draw_beside_table(scene, canvas));
    }
    canvas.shifted(half.corner().as_ivec2(), |canvas| match half {
        Half::Table => table::draw(scene, canvas),
        Half::Field => field::draw(scene, canvas),
    });
    if half == scene.game.arena.half {
        decor::draw(scene, canvas);
    }
}

/// The picture climbs from the table to the field, and the ball flies to its place on the paddle.
fn draw_warp(scene: &Scene, from: Vec2, canvas: &mut Canvas) {
    const STILL_SHARE: f32 = 0.15;
    const CLIMBING_SHARE: f32 = 0.7;
    let length = scene.game.phase.length().unwrap_or(1) as f32 / TICKS_PER_SECOND as f32;
    let share = scene.phase_seconds() / length;
    let climbed = Vec2::Y * smooth((share - STILL_SHARE) / CLIMBING_SHARE) * HEIGHT as f32;
    let mut field = Arena::new(&scene.game.stage, Half::Field, 0.0, 0);
    let to = Half::Field.corner() + field.balls.pop().map_or(Vec2::ZERO, |ball| ball.at);
    canvas.scrolled(climbed, |canvas| draw_half(scene, canvas));
    canvas.scrolled(climbed - Vec2::Y * HEIGHT as f32, |canvas| {
        draw_half(&Scene { arena: &field, ..*scene }, canvas)
    });
    canvas.fill(STAGE_AREA, Color::BLACK.alpha(WARP_DIMMING * smooth(5.0 * share.min(1.0 - share))));
    decor::draw_flight(scene, Half::Table.corner() + from, to, share, canvas);
}
