//! Wind and darkness.

use kit::{Bitmap, Canvas, Color, IVec2, Paint, Rect, Sprite, Vec2, vec2};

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
    scene.game.field.is_dark() && matches!(scene.game.phase, Phase::Play | Phase::Ready)
}

/// Only a Monster's eyes show in it.
pub(super) fn draw_darkness(scene: &Scene, canvas: &mut Canvas) {
    const EYE: Color = Color::hex(0xfff04a);
    let (Some(first), Some(last), true) = (scene.shown().next(), scene.shown().last(), is_dark(scene)) else {
        return;
    };
    let (lights, shown) = (lights(scene), Rect::between(first.xy(), last.xy() + 1));
    let darkness_at = |place: Vec2| {
        let shade =
            |(centre, reach): &(Vec2, f32)| (2.2 * centre.distance(place) / reach - 1.2).clamp(0.0, 1.0);
        lights.iter().map(shade).fold(1.0, f32::min)
    };
    let ink = |darkness: f32| INK.mix(Color::BLACK, 0.6).alpha(DARKNESS * darkness);
    let on_screen = |cells: Rect| {
        let corner = |at: IVec2| scene.corner(Cell::new(at.x, at.y));
        Rect::between(corner(cells.corner()), corner(cells.corner() + cells.size()))
    };
    // Stretching a bitmap is dear, so only the lit patches have one, and the rest is filled.
    let patches = lit_patches(&lights, shown);
    for &patch in &patches {
        let size = patch.size() * SAMPLES_A_CELL;
        let shade = Bitmap::from_fn(size.x, size.y, |x, y| {
            let sample = (vec2(x as f32, y as f32) + 0.5) / SAMPLES_A_CELL as f32;
            ink(darkness_at(patch.corner().as_vec2() + sample - 0.5)).pixel()
        });
        let area = on_screen(patch);
        canvas.clipped(area, |canvas| canvas.draw(&Sprite::soft(shade, area.inset(-1)), 0, 0));
    }
    for y in shown.y..shown.bottom() {
        let mut row: Vec<_> = patches.iter().filter(|patch| (patch.y..patch.bottom()).contains(&y)).collect();
        row.sort_by_key(|patch| patch.x);
        let starts = [shown.x].into_iter().chain(row.iter().map(|patch| patch.right()));
        let ends = row.iter().map(|patch| patch.x).chain([shown.right()]);
        for (start, end) in starts.zip(ends).filter(|(start, end)| start < end) {
            canvas.fill(on_screen(Rect::new(start, y, end - start, 1)), ink(1.0));
        }
    }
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

/// Boxes of Cells, none on another, that hold all the light in `shown`.
fn lit_patches(lights: &[(Vec2, f32)], shown: Rect) -> Vec<Rect> {
    let far = |area: Rect| area.corner() + area.size();
    let mut patches: Vec<Rect> = Vec::new();
    for (centre, reach) in lights {
        let mut from = (*centre + 0.5 - *reach).floor().as_ivec2().max(shown.corner());
        let mut to = (*centre + 0.5 + *reach).ceil().as_ivec2().min(far(shown));
        if from.cmpge(to).any() {
            continue;
        }
        while let Some(met) =
            patches.iter().position(|one| one.corner().cmplt(to).all() && from.cmplt(far(*one)).all())
        {
            let other = patches.swap_remove(met);
            (from, to) = (from.min(other.corner()), to.max(far(other)));
        }
        patches.push(Rect::between(from, to));
    }
    patches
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
