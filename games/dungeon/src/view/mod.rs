//! Drawing. It reads the rules, never the other way round.

mod actors;
mod art;
mod backdrop;
mod bosses;
mod cards;
mod cast;
mod decor;
mod dressing;
mod easel;
mod ground;
mod hero;
mod hud;
mod missiles;
mod palette;
mod perils;
mod scene;
mod scenery;
mod shots;
mod signs;
mod stagecraft;
#[cfg(test)]
mod tests;
mod things;

use kit::{Canvas, Rect, Vec2, View, seconds};

pub use art::Art;
pub use cards::{draw_medal_notice, medal, stage_title};
pub use easel::Sketcher;
pub use hero::pose as hero_pose;
pub use hud::{draw_wallet, time_text};
pub use palette::{BLOOD, BONE, GOLD, INK, PAPER_INK, ROT, THEME, font, outlined};
pub use scene::frame;

use self::art::{DARKNESS, LANTERN_RADIUS};
use self::scene::Scene;
use crate::rules::{Area, Game, SCREEN, Tile};

/// Play never shakes so far, but a damaged save might.
const WIDEST_SHAKE_PIXELS: f32 = 32.0;

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    let world = &game.world;
    let (art, backdrop) = art.stagecraft(world, view.gore);
    art.prepare(world, canvas);
    let hero = world.hero.before.lerp(world.hero.body.at, view.blend);
    let centre = world.camera.before.lerp(world.camera.centre, view.blend);
    // While the camera moves it is rounded with him, so that he does not tremble against it.
    let follows = (world.camera.centre - world.camera.before).abs().cmpgt(Vec2::ONE);
    let centre =
        Vec2::select(follows, canvas.snapped(hero) - canvas.snapped(hero - centre), canvas.snapped(centre));
    let shake = game.effects.shake.offset(view).as_vec2().clamp_length_max(WIDEST_SHAKE_PIXELS);
    let corner = centre - canvas.snapped(SCREEN / 2.0 - shake);
    let scene = Scene {
        game,
        world,
        art,
        view,
        window: Area { min: corner, max: corner + SCREEN },
        seconds: seconds(world.clock),
        is_in_nook: world.level.any(world.hero.body.area().grown(2.0), |tile| tile == Tile::FalseWall),
    };
    canvas.scrolled(-corner, |canvas| {
        backdrop.draw(&scene, corner, canvas);
        decor::draw_wall_stains(&scene, canvas);
        if !world.level.is_dark {
            scenery::draw_flames(&scene, canvas);
        }
    });
    if !world.level.is_dark {
        canvas.draw(scene.sprite("vignette"), 0, 0);
    }
    canvas.scrolled(-corner, |canvas| {
        ground::draw_fixtures(&scene, canvas);
        decor::draw_floor_stains(&scene, canvas);
        things::draw_fixed(&scene, canvas);
        if !world.level.is_dark {
            decor::draw_large_sums(&scene, canvas);
        }
        actors::draw_foes(&scene, canvas);
        if world.level.is_dark {
            draw_darkness(&scene, canvas);
            scenery::draw_flames(&scene, canvas);
            decor::draw_large_sums(&scene, canvas);
            actors::draw_eyes(&scene, canvas);
        }
        ground::draw_moving(&scene, canvas);
        things::draw_pickups(&scene, canvas);
        // Behind him, since he jumps as high as they hang.
        signs::draw(&scene, canvas);
        hero::draw_ghost(&scene, canvas);
        hero::draw(&scene, canvas);
        decor::draw_specks(&scene, canvas);
        // Last, so that no gore hides a danger.
        perils::draw(&scene, canvas);
        shots::draw_shots(&scene, canvas);
    });
    cards::draw_ending(&scene, canvas);
    canvas.unread(|canvas| hud::draw(&scene, canvas));
    cards::draw(&scene, canvas);
}

fn draw_darkness(scene: &Scene, canvas: &mut Canvas) {
    const CHEST_LIFT: f32 = 24.0;
    let lit = Rect::around(0, 0, 2 * LANTERN_RADIUS, 2 * LANTERN_RADIUS);
    let all = lit.inset(-Rect::SCREEN.w);
    canvas.scrolled(scene.hero_at() - Vec2::Y * CHEST_LIFT, |canvas| {
        canvas.clipped(lit, |canvas| canvas.draw(scene.sprite("lantern"), 0, 0));
        canvas.frame(all, Rect::SCREEN.w, INK.alpha(DARKNESS));
    });
}
