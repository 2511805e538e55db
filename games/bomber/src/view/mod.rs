//! Drawing. It reads the rules, never the other way round.

mod actors;
mod art;
mod banners;
mod board;
mod camera;
mod cards;
mod celebration;
mod decor;
mod ending;
mod flames;
mod ground;
mod hints;
mod hud;
pub mod palette;
mod results;
#[cfg(test)]
mod tests;

use kit::{Canvas, HEIGHT, IVec2, Paint, Rect, TICKS_PER_SECOND, Vec2, View, WIDTH, ease_out};

pub use art::Art;
pub use cards::draw_tag;

use self::camera::{Camera, WINDOW};
use crate::rules::{Body, Cell, Game, Mode, Phase};

pub const MIDDLE_X: i32 = WIDTH / 2;

/// One frame of a run: all that the drawing functions read.
struct Scene<'a> {
    game: &'a Game,
    art: &'a Art,
    view: &'a View<'a>,
    camera: Camera,
    /// Of the Grid, on the screen.
    origin: IVec2,
    /// What a scrolling Grid is moved by besides, which is less than a unit.
    scroll: Vec2,
    seconds: f32,
}

impl Scene<'_> {
    /// A place in Cells, on the screen.
    fn screen(&self, at: Vec2) -> Vec2 {
        self.origin.as_vec2() + (at + 0.5) * self.camera.cell as f32
    }

    fn centre(&self, cell: Cell) -> Vec2 {
        self.screen(cell.xy().as_vec2())
    }

    fn corner(&self, cell: Cell) -> IVec2 {
        self.origin + cell.xy() * self.camera.cell
    }

    /// Where a moving thing stands in this frame.
    fn feet(&self, body: &Body) -> Vec2 {
        self.screen(body.during(blend(self.game, self.view))) + self.up(-10.0)
    }

    /// So many of the art's pixels upwards.
    fn up(&self, pixels: f32) -> Vec2 {
        Vec2::NEG_Y * self.camera.scaled(pixels)
    }

    fn piece(&self, canvas: &mut Canvas, name: &str, at: Vec2, paint: Paint) {
        canvas.draw_at(self.art.pieces.sprite(name), at, paint);
    }

    /// Which of `count` frames to show, at `rate` frames a second.
    fn frame(&self, rate: f32, count: u32) -> u32 {
        (self.seconds * rate) as u32 % count
    }

    /// Between -1 and 1, `lead` periods ahead.
    fn sway(&self, period: f32, lead: f32) -> f32 {
        kit::sway(self.seconds / period + lead)
    }

    fn phase_seconds(&self) -> f32 {
        (self.game.phase_age as f32 + self.view.blend) / TICKS_PER_SECOND as f32
    }

    /// The seats of the people at this machine. Online, the others have no keys here.
    fn people_here(&self) -> impl Iterator<Item = usize> {
        let has_keys = |seat: usize| self.view.prompts.seats.get(seat).is_none_or(|keys| !keys.is_empty());
        (0..self.game.seats.len())
            .filter(move |seat| self.game.seats[*seat].brain.is_none() && has_keys(*seat))
    }

    fn has_teams(&self) -> bool {
        matches!(&self.game.mode, Mode::Battle(battle) if battle.rules.has_teams)
    }
}

/// A Field that stands still is not drawn between turns.
fn blend(game: &Game, view: &View) -> f32 {
    if game.phase.moves_field() { view.blend } else { 1.0 }
}

pub fn draw(game: &Game, art: &mut Art, view: &View, canvas: &mut Canvas) {
    let camera = Camera::of(game);
    art.load_stage(game, camera, canvas);
    let focus = camera.follows.map(|seat| game.field.characters[seat].body.during(blend(game, view)));
    let shake = game.effects.shake.offset(view);
    let exact_origin = camera.origin(focus.unwrap_or_default()) + shake.as_vec2();
    let (origin, scroll) = (exact_origin.round().as_ivec2(), exact_origin - exact_origin.round());
    let seconds = (game.tick as f32 + view.blend) / TICKS_PER_SECOND as f32;
    let mut cards = std::mem::take(&mut art.cards);
    let scene = Scene { game, art, view, camera, origin, scroll, seconds };
    if !results::draw(&scene, canvas) {
        draw_backdrop(&scene, shake, canvas);
        canvas.shifted(shake, |canvas| hud::draw_cards(&scene, &mut cards, canvas));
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
        canvas.clipped(WINDOW, |canvas| canvas.scrolled(scroll, |canvas| draw_field(scene, canvas)));
        canvas.frame(WINDOW.inset(-4), 5, palette::INK);
        hud::draw(scene, canvas);
    } else {
        // The clock must not hide the head of whoever walks the top row.
        hud::draw(scene, canvas);
        draw_field(scene, canvas);
    }
    hints::draw_markers(scene, canvas);
    if !scene.view.attract {
        hints::draw(scene, canvas);
        banners::draw(scene, canvas);
    }
}

fn draw_field(scene: &Scene, canvas: &mut Canvas) {
    if let Some(floor) = &scene.art.floor {
        canvas.draw(floor, scene.origin.x, scene.origin.y);
    }
    board::draw_floor(scene, canvas);
    decor::draw_below(scene, canvas);
    board::draw_blocks(scene, canvas);
    board::draw_warnings(scene, canvas);
    flames::draw(scene, canvas);
    actors::draw(scene, canvas);
    board::draw_front(scene, canvas);
    if scene.game.phase != Phase::Ready {
        board::draw_falling(scene, canvas);
    }
    decor::draw_above(scene, canvas);
}

/// `1:05`
pub fn clock_text(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
