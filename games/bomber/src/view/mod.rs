//! Drawing. It reads the rules, never the other way round.

mod actors;
mod aloft;
mod art;
mod banners;
mod board;
mod boss_defeat;
mod camera;
mod cards;
mod celebration;
mod creatures;
mod decor;
mod easel;
mod ending;
mod flames;
mod floors;
mod goal;
mod ground;
mod hints;
mod hud;
pub mod palette;
mod results;
mod scene;
mod story_scene;
#[cfg(test)]
mod tests;
mod warnings;
mod weather;

use kit::{Canvas, HEIGHT, IVec2, Rect, TICKS_PER_SECOND, View, WIDTH};

pub use art::Art;
pub use camera::ART_CELL;
pub use cards::draw_tag;
pub use easel::Sketcher;
pub use goal::MEDALS;
pub use palette::clock_text;
pub use scene::MIDDLE_X;

use self::camera::{Camera, WINDOW};
use self::scene::{Scene, blend};
use crate::rules::{Floor, Game, Phase};

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    let camera = Camera::of(game);
    art.load_stage(game, camera, canvas);
    let focus = camera.follows.map(|seat| game.field.characters[seat].body.during(blend(game, view)));
    let shake = game.effects.shake.offset(view);
    let exact_origin = camera.origin(focus.unwrap_or_default()) + shake.as_vec2();
    let (origin, scroll) = (exact_origin.round().as_ivec2(), exact_origin - exact_origin.round());
    let seconds = (game.tick as f32 + view.blend) / TICKS_PER_SECOND as f32;
    let mut cards = std::mem::take(&mut art.cards);
    let scene = Scene { game, art, view, camera, window: WINDOW, origin, scroll, seconds };
    if !results::draw(&scene, canvas) {
        draw_backdrop(&scene, shake, canvas);
        canvas.unread(|canvas| canvas.shifted(shake, |canvas| hud::draw_cards(&scene, &mut cards, canvas)));
        draw_play(&scene, canvas);
    }
    art.cards = cards;
}

fn draw_backdrop(scene: &Scene, shake: IVec2, canvas: &mut Canvas) {
    let uncovered = [
        Rect::new(if shake.x < 0 { WIDTH + shake.x - 1 } else { 0 }, 0, shake.x.abs() + 1, HEIGHT),
        Rect::new(0, if shake.y < 0 { HEIGHT + shake.y - 1 } else { 0 }, WIDTH, shake.y.abs() + 1),
    ];
    for edge in uncovered.into_iter().filter(|_| shake != IVec2::ZERO) {
        canvas.clipped(edge, |canvas| canvas.draw(&scene.art.backdrop, 0, 0));
    }
    canvas.draw(&scene.art.backdrop, shake.x, shake.y);
}

fn draw_play(scene: &Scene, canvas: &mut Canvas) {
    if let Some(seat) = scene.camera.follows {
        // It is rounded with whom it follows, so that they do not tremble against it.
        let feet = scene.feet(&scene.game.field.characters[seat].body);
        let scroll = canvas.snapped(feet + scene.scroll) - canvas.snapped(feet);
        canvas.clipped(scene.camera.window(), |canvas| {
            canvas.scrolled(scroll, |canvas| draw_field(scene, canvas))
        });
        canvas.frame(scene.camera.filled().inset(-4), 5, palette::INK);
        goal::draw_pointers(scene, canvas);
        hud::draw(scene, canvas);
    } else {
        // The clock must not hide the head of whoever walks the top row.
        hud::draw(scene, canvas);
        draw_field(scene, canvas);
    }
    weather::draw_vane(scene, canvas);
    if !decor::has_large_labels(scene) {
        canvas.unread(|canvas| hints::draw_markers(scene, canvas));
    }
    if !scene.view.attract {
        hints::draw(scene, canvas);
        banners::draw(scene, canvas);
    }
}

fn draw_field(scene: &Scene, canvas: &mut Canvas) {
    if let Some(floor) = &scene.art.floor {
        canvas.draw(floor, scene.origin.x, scene.origin.y);
    }
    floors::draw(scene, canvas);
    decor::draw_below(scene, canvas);
    board::draw_blocks(scene, canvas);
    // Neither grass nor darkness hides a warning or a flame.
    let is_dark = weather::is_dark(scene);
    let is_covered = |cell| is_dark || scene.game.field.grid.tile(cell).floor == Floor::Grass;
    let draw_large_words = |is_its_turn: bool, canvas: &mut Canvas| {
        if is_its_turn && decor::has_large_labels(scene) {
            canvas.unread(|canvas| hints::draw_markers(scene, canvas));
            decor::draw_large_labels(scene, canvas);
        }
    };
    draw_large_words(!is_dark, canvas);
    warnings::draw(scene, |cell| !is_covered(cell), canvas);
    if !is_dark {
        flames::draw(scene, canvas);
    }
    actors::draw(scene, canvas);
    weather::draw_darkness(scene, canvas);
    draw_large_words(is_dark, canvas);
    if is_dark {
        flames::draw(scene, canvas);
    }
    warnings::draw(scene, is_covered, canvas);
    board::draw_glints(scene, canvas);
    board::draw_front(scene, canvas);
    aloft::draw(scene, canvas);
    weather::draw_gusts(scene, canvas);
    if scene.game.phase != Phase::Ready {
        warnings::draw_falling(scene, canvas);
    }
    decor::draw_above(scene, canvas);
}
