//! Wind and darkness.

use kit::{Bitmap, Canvas, Color, Paint, Rect, Sprite, Vec2, vec2};

use super::camera::WINDOW;
use super::palette::{GOLD, INK};
use super::scene::{MIDDLE_X, Scene, blend};
use crate::rules::{Block, Cell, FLAME_TURNS, Floor, Life, Phase, WIND_TURNS, Wind};

const GUSTS: u32 = 9;
const GUST_SECONDS: f32 = 1.6;
const GUST_PIXELS: f32 = 170.0;
/// The vane begins to swing this long before the wind turns.
const SWING_TURNS: u32 = 90;
const DARKNESS: f32 = 0.93;
const SAMPLES_A_CELL: i32 = 2;
/// Cells of light around a Character, a Bomb or anything else that glows, and a flame.
const LANTERN_CELLS: f32 = 3.6;
const GLOW_CELLS: f32 = 1.6;
const BLAST_CELLS: f32 = 2.5;

pub(super) fn draw_gusts(scene: &Scene, canvas: &mut Canvas) {
    let field = &scene.game.field;
    let Some(way) = field.setting.weather.wind_at(field.turn).map(|way| way.xy().as_vec2()) else { return };
    let area = Rect::new(
        scene.origin.x,
        scene.origin.y,
        field.grid.width * scene.camera.cell,
        field.grid.height * scene.camera.cell,
    );
    let (corner, far) = (
        vec2(area.x.max(WINDOW.x) as f32, area.y.max(WINDOW.y) as f32),
        vec2(area.right().min(WINDOW.right()) as f32, area.bottom().min(WINDOW.bottom()) as f32),
    );
    for gust in 0..GUSTS {
        let age = scene.seconds / GUST_SECONDS + gust as f32 / GUSTS as f32;
        let number = (gust + GUSTS * age as u32) as f32;
        let middle = corner + (far - corner) * (0.15 + 0.7 * (vec2(0.755, 0.57) * number).fract());
        let paint = Paint::PLAIN.opacity(0.7 - 1.4 * (age.fract() - 0.5).abs());
        let at = middle + way * GUST_PIXELS * (age.fract() - 0.5);
        canvas.draw_turned(scene.art.pieces.sprite("gust"), at, Vec2::ONE, angle_of(way), paint);
    }
}

fn angle_of(way: Vec2) -> f32 {
    kit::libm::atan2f(way.y, way.x)
}

/// Beside the clock.
pub(super) fn draw_vane(scene: &Scene, canvas: &mut Canvas) {
    const CENTRE: Vec2 = vec2(MIDDLE_X as f32 - 116.0, 25.0);
    let (field, weather) = (&scene.game.field, scene.game.field.setting.weather);
    let Some(way) = weather.wind_at(field.turn) else { return };
    let swung =
        (field.turn % WIND_TURNS).saturating_sub(WIND_TURNS - SWING_TURNS) as f32 / SWING_TURNS as f32;
    let swing = if weather.wind == Some(Wind::Turning) { swung * std::f32::consts::FRAC_PI_2 } else { 0.0 };
    canvas.disc(CENTRE, 24.0, GOLD);
    canvas.disc(CENTRE, 22.0, INK);
    let (size, flutter) = (Vec2::splat(1.0 / scene.camera.scaled(1.0)), 0.06 * scene.sway(0.7, 0.0));
    canvas.draw_turned(
        scene.art.pieces.sprite("vane"),
        CENTRE,
        size,
        angle_of(way.xy().as_vec2()) + swing + flutter,
        Paint::PLAIN,
    );
}

pub(super) fn is_dark(scene: &Scene) -> bool {
    scene.game.field.setting.weather.is_dark && matches!(scene.game.phase, Phase::Play | Phase::Ready)
}

/// Only a Monster's eyes show in it.
pub(super) fn draw_darkness(scene: &Scene, canvas: &mut Canvas) {
    const EYE: Color = Color::hex(0xfff04a);
    let (Some(first), Some(last), true) = (scene.shown().next(), scene.shown().last(), is_dark(scene)) else {
        return;
    };
    let (lights, cells) = (lights(scene), last.xy() - first.xy() + 1);
    let darkness_at = |place: Vec2| {
        let shade =
            |(centre, reach): &(Vec2, f32)| (2.2 * centre.distance(place) / reach - 1.2).clamp(0.0, 1.0);
        lights.iter().map(shade).fold(1.0, f32::min)
    };
    let shade = Bitmap::from_fn(cells.x * SAMPLES_A_CELL, cells.y * SAMPLES_A_CELL, |x, y| {
        let place = first.xy().as_vec2() + (vec2(x as f32, y as f32) + 0.5) / SAMPLES_A_CELL as f32 - 0.5;
        INK.mix(Color::BLACK, 0.6).alpha(DARKNESS * darkness_at(place)).pixel()
    });
    let (corner, size) = (scene.corner(first), cells * scene.camera.cell);
    canvas.draw(&Sprite::soft(shade, Rect::new(0, 0, size.x, size.y)), corner.x, corner.y);
    for monster in scene.game.field.living_monsters() {
        let (head, dark) =
            (scene.feet(&monster.body) + scene.up(22.0), darkness_at(monster.body.during(1.0)));
        for side in [-5.0, 5.0].into_iter().filter(|_| dark > 0.5) {
            canvas.disc(
                head + Vec2::X * scene.camera.scaled(side),
                scene.camera.scaled(2.4),
                EYE.alpha(2.0 * dark - 1.0),
            );
        }
    }
}

/// Each place in Cells, and how far it lights.
fn lights(scene: &Scene) -> Vec<(Vec2, f32)> {
    let (field, share) = (&scene.game.field, blend(scene.game, scene.view));
    let carriers = field.characters.iter().filter(|one| one.life != Life::Gone).map(|one| one.body);
    let lanterns = carriers
        .chain(field.friend.iter().map(|friend| friend.body))
        .map(|body| (body.during(share), LANTERN_CELLS));
    let bodies = field.bombs.iter().map(|bomb| bomb.body).chain(field.carts.iter().map(|cart| cart.body));
    let glows = |cell: &Cell| {
        let tile = field.grid.tile(*cell);
        tile.treasure.is_some() && tile.block == Block::None
            || tile.floor == Floor::Exit
            || matches!(tile.block, Block::Beacon(_) | Block::Idol)
    };
    let small = bodies
        .map(|body| body.during(share))
        .chain(scene.shown().filter(glows).map(|cell| cell.xy().as_vec2()));
    // A blast's light swells and dies slowly, so that it does not flash.
    let blasts = field.explosions.iter().map(|flame| {
        let swell = 1.0 - (2.0 * f32::from(flame.age) / f32::from(FLAME_TURNS) - 1.0).abs();
        (flame.cell.xy().as_vec2(), GLOW_CELLS + BLAST_CELLS * swell.max(0.0))
    });
    lanterns.chain(small.map(|place| (place, GLOW_CELLS))).chain(blasts).collect()
}
