//! Drawing. It reads the rules, never the other way round.

mod actors;
mod art;
mod backdrop;
mod decor;
mod dressing;
mod ground;
mod hero;
mod hud;
mod scenery;
mod signs;
#[cfg(test)]
mod tests;
mod things;

pub use kit::sway;
use kit::{Canvas, Color, Face, Font, Rect, Sheet, Sprite, Style, Theme, Vec2, View, seconds};

pub use art::Art;
pub use hud::{draw_medal_notice, draw_wallet, medal, time_text};

use self::art::{DARKNESS, LANTERN_RADIUS, Stagecraft};
use crate::rules::{Area, Game, SCREEN, Tile, World};

pub const INK: Color = Color::hex(0x140b1c);
pub const BONE: Color = Color::hex(0xf5ead0);
pub const GOLD: Color = Color::hex(0xffbe2e);
pub const BLOOD: Color = Color::hex(0xd81e3c);
pub const ROT: Color = Color::hex(0xa6e070);
pub const PAPER_INK: Color = Color::hex(0x3a2418);

pub const THEME: Theme = Theme {
    assets: &crate::ASSETS,
    title_font: font(32),
    font: font(20),
    small_font: font(15),
    panel: Color::hex(0x1d1430),
    edge: Color::hex(0x5d5288),
    ink: BONE,
    dim: Color::hex(0xa39cd0),
    accent: GOLD,
    on_accent: INK,
    on_chosen: Color::hex(0xffe9b0),
    corner: 10,
};

/// Black letter, where it is large enough to be read at a glance.
pub const fn font(size: u8) -> Font {
    const SMALLEST_BLACK_LETTER: u8 = 20;
    Font::Pen(if size < SMALLEST_BLACK_LETTER { Face::Quill } else { Face::Gothic }, size)
}

/// Lettering that reads over any picture.
pub const fn outlined(size: u8, color: Color) -> Style {
    Style::new(font(size), color).outline(INK)
}

/// The frame of `name-0`, `name-1`… that shows after `seconds`, going round.
pub fn frame<'a>(sheet: &'a Sheet, name: &str, count: u32, fps: f32, seconds: f32) -> &'a Sprite {
    sheet.frame(name, count as usize, (seconds * fps).max(0.0))
}

/// One frame of a run: all that the drawing functions read.
struct Scene<'a> {
    game: &'a Game,
    world: &'a World,
    art: &'a Stagecraft,
    view: &'a View<'a>,
    /// What the screen shows, in the stage's pixels.
    window: Area,
    seconds: f32,
    /// Whether he is behind a false wall, which then lets us see in.
    is_in_nook: bool,
}

impl Scene<'_> {
    fn sprite(&self, name: &str) -> &Sprite {
        self.art.common.sprite(name)
    }

    fn frame(&self, name: &str, count: u32, fps: f32) -> &Sprite {
        frame(&self.art.common, name, count, fps, self.seconds)
    }

    fn sees(&self, at: Vec2) -> bool {
        const MARGIN_PIXELS: f32 = 150.0;
        self.window.grown(MARGIN_PIXELS).contains(at)
    }

    fn between(&self, before: Vec2, now: Vec2) -> Vec2 {
        before.lerp(now, self.view.blend)
    }

    /// Where to draw what moves at `velocity` while the clock runs.
    fn flying(&self, at: Vec2, velocity: Vec2) -> Vec2 {
        if self.is_still() { at } else { at - velocity * (1.0 - self.view.blend) }
    }

    fn is_still(&self) -> bool {
        self.world.freeze > 0 || self.world.phase != crate::rules::Phase::Playing
    }

    fn hero_at(&self) -> Vec2 {
        self.between(self.world.hero.before, self.world.hero.body.at)
    }
}

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    let world = &game.world;
    let (art, backdrop) = art.stagecraft(world, view.gore);
    art.prepare(canvas);
    let hero = world.hero.before.lerp(world.hero.body.at, view.blend);
    let centre = world.camera.before.lerp(world.camera.centre, view.blend);
    // While the camera moves it is rounded with him, so that he does not tremble against it.
    let follows = (world.camera.centre - world.camera.before).abs().cmpgt(Vec2::ONE);
    let centre =
        Vec2::select(follows, canvas.snapped(hero) - canvas.snapped(hero - centre), canvas.snapped(centre));
    let corner = centre - canvas.snapped(SCREEN / 2.0 - game.effects.shake.offset(view).as_vec2());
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
        actors::draw_foes(&scene, canvas);
        if world.level.is_dark {
            draw_darkness(&scene, canvas);
            scenery::draw_flames(&scene, canvas);
            actors::draw_eyes(&scene, canvas);
        }
        ground::draw_moving(&scene, canvas);
        things::draw_pickups(&scene, canvas);
        hero::draw(&scene, canvas);
        decor::draw_specks(&scene, canvas);
        // Last, so that no gore hides a danger.
        actors::draw_shots(&scene, canvas);
        signs::draw(&scene, canvas);
    });
    hud::draw(&scene, canvas);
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
