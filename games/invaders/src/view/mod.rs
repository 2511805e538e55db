//! Drawing. It reads the rules, never the other way round.

mod arcade;
mod art;
mod banners;
mod beams;
mod classic;
mod decor;
mod defence;
mod easel;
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

pub use arcade::{draw_boss_portrait, draw_capsule, prize_icon};
pub use art::{Art, Sky};
pub use defence::{draw_obstacle, draw_ship_body};
pub use easel::{Sketcher, map_corner};
pub use enemies::{draw_bonus_ship, draw_enemy, draw_shot_head};
pub use layout::MIDDLE_X;
pub use palette::THEME;
pub use scenery::draw_scenery;

use self::scene::Scene;
use crate::rules::Game;

pub fn draw(game: &Game, art: &Art, view: &View, canvas: &mut Canvas) {
    let field = game.field();
    // Blending a frozen game would play its last move over and over.
    let view = &View { blend: if field.effects.is_frozen() { 1.0 } else { view.blend }, ..*view };
    let scene =
        |phase_length| Scene { field, phase_length, art, view, clock: Clock::new(field.tick, view.blend) };
    match game {
        Game::Classic(game) => classic::draw(&scene(game.phase_length()), game, canvas),
        Game::Arcade(game) => arcade::draw(&scene(game.phase_length()), game, canvas),
    }
}
