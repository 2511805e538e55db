//! Drawing. It reads the rules, never the other way round.

mod art;
mod banners;
mod decor;
mod defence;
mod enemies;
mod hints;
mod hud;
mod layout;
pub mod palette;
mod scene;
mod scenery;
#[cfg(test)]
mod tests;

use kit::{Canvas, Clock, View};

pub use art::{Art, Sky};
pub use defence::{draw_obstacle, draw_ship_body};
pub use enemies::{draw_bonus_ship, draw_enemy, draw_shot_head};
pub use layout::MIDDLE_X;
pub use palette::THEME;
pub use scenery::draw_scenery;

use self::scene::Scene;
use crate::rules::Game;

pub fn draw(game: &Game, art: &Art, view: &View, canvas: &mut Canvas) {
    // Blending a frozen game would play its last move over and over.
    let view = &View { blend: if game.effects.is_frozen() { 1.0 } else { view.blend }, ..*view };
    let scene = Scene { game, art, view, clock: Clock::new(game.tick, view.blend) };
    let shake = game.effects.shake.offset(view);
    scenery::draw(&scene, shake, canvas);
    canvas.shifted(shake, |canvas| {
        defence::draw_obstacles(&scene, canvas);
        enemies::draw_fleet(&scene, canvas);
        defence::draw_ship(&scene, canvas);
        decor::draw(&scene, canvas);
        // Last, so that no explosion hides a danger.
        defence::draw_shots(&scene, canvas);
        enemies::draw_shots(&scene, canvas);
    });
    banners::draw(&scene, canvas);
    if !view.attract {
        hints::draw(&scene, canvas);
    }
    hud::draw(&scene, canvas);
}
