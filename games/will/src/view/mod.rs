//! Drawing. It reads the rules, never the other way round.

mod actors;
mod art;
mod backdrop;
mod banners;
mod calls;
mod decor;
mod fog;
mod hud;
pub mod layout;
mod light;
mod marks;
pub mod palette;
mod prompts;
mod result;
mod scene;
mod sloth;
mod terrain;
#[cfg(test)]
mod tests;
mod timing;

use kit::{Canvas, View};

pub use actors::will_pose;
pub use art::Art;
pub use backdrop::{Liveliness, draw_backdrop};
pub use layout::{FLOOR_Y, MIDDLE_X};
pub use palette::THEME;
pub use result::draw_stars;
pub use terrain::draw_floor;

use self::scene::Scene;
use crate::rules::Game;

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    art.prepare(game.level(), game.setup.gender, canvas);
    let scene = Scene::new(game, art, view);
    terrain::draw_worlds(&scene, canvas);
    canvas.shifted(game.effects.shake.offset(view), |canvas| {
        terrain::draw_ground(&scene, canvas);
        terrain::draw_darkness(&scene, canvas);
        marks::draw(&scene, canvas);
        sloth::draw(&scene, canvas);
        calls::draw_teacher(&scene, canvas);
        actors::draw(&scene, canvas);
        decor::draw(&scene, canvas);
    });
    fog::draw(&scene, canvas);
    canvas.unread(|canvas| hud::draw(&scene, canvas));
    if game.is_cleared() {
        return result::draw(&scene, canvas);
    }
    calls::draw_strip(&scene, canvas);
    canvas.unread(|canvas| timing::draw_remark(&scene, canvas));
    if !view.attract {
        banners::draw(&scene, canvas);
    }
}
