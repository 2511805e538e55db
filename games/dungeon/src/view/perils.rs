//! What is drawn over the actors: pendulums, water, floods and chases.

use kit::{Canvas, Color, IVec2, Paint, Rect, Vec2, vec2};

use super::ground::{SIDE, cells};
use super::palette::INK;
use super::scene::Scene;
use crate::rules::{Surge, TILE, Tile, ZoneKind};

const GRAVY: Color = Color::hex(0x5a1420);
const CREST_SIZE: Vec2 = vec2(64.0, 32.0);
/// The crest's foam stands this far over the height at which it scalds.
const FOAM_PIXELS: f32 = 8.0;
const MINCER_SIZE: Vec2 = vec2(96.0, 96.0);

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (world, level) = (scene.world, &scene.world.level);
    for pendulum in
        level.pendulums.iter().filter(|pendulum| pendulum.sweep().grown(TILE).overlaps(scene.window))
    {
        let [before, now] = [world.clock.saturating_sub(1), world.clock].map(|clock| pendulum.radians(clock));
        let radians = scene.flying(Vec2::splat(now), Vec2::splat(now - before)).x;
        canvas.draw_turned(scene.sprite("pendulum"), pendulum.pivot, Vec2::ONE, radians, Paint::PLAIN);
        canvas.draw_at(scene.sprite("pendulum-mount"), pendulum.pivot, Paint::PLAIN);
    }
    for cell in cells(scene, 0).filter(|cell| level.tile(*cell) == Tile::Water) {
        let is_surface = level.tile(cell - IVec2::Y) == Tile::Air;
        let sprite = if is_surface { scene.frame("water-top", 4, 6.0) } else { scene.sprite("water") };
        canvas.draw(sprite, cell.x * SIDE, cell.y * SIDE);
    }
    if let Some(surge) = &world.surge {
        let area = surge.zone.area;
        canvas.clipped(between(area.min, area.max), |canvas| match surge.zone.kind {
            ZoneKind::Flood => draw_flood(scene, surge, canvas),
            _ => draw_chase(scene, surge, canvas),
        });
    }
}

fn between(one: Vec2, other: Vec2) -> Rect {
    let (min, max) = (one.min(other).as_ivec2(), one.max(other).as_ivec2());
    Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
}

/// The starts of the pieces, each `side` long, that cover the screen from `from` to `to`.
fn pieces(from: f32, to: f32, side: f32) -> impl Iterator<Item = f32> {
    ((from / side).floor() as i32..=(to / side) as i32).map(move |piece| piece as f32 * side)
}

fn draw_flood(scene: &Scene, surge: &Surge, canvas: &mut Canvas) {
    let (window, top) = (scene.window, (surge.zone.area.max.y - surge.reach - FOAM_PIXELS).round());
    let body = top + CREST_SIZE.y - 1.0;
    canvas.fill(between(vec2(window.min.x - TILE, body), window.max.max(vec2(0.0, body)) + TILE), GRAVY);
    for x in pieces(window.min.x, window.max.x, CREST_SIZE.x) {
        canvas.draw_at(scene.frame("flood-top", 4, 8.0), vec2(x, top), Paint::PLAIN);
    }
}

fn draw_chase(scene: &Scene, surge: &Surge, canvas: &mut Canvas) {
    let (window, area, goes_left) = (scene.window, surge.zone.area, surge.zone.kind == ZoneKind::ChaseLeft);
    let (from, way) = if goes_left { (area.max.x, -1.0) } else { (area.min.x, 1.0) };
    let front = (from + way * surge.reach).round();
    canvas.fill(
        between(vec2(from - way * MINCER_SIZE.x, area.min.y), vec2(front - way * MINCER_SIZE.x, area.max.y)),
        INK,
    );
    for y in pieces(window.min.y, window.max.y, MINCER_SIZE.y) {
        canvas.draw_at(scene.frame("chase", 4, 12.0), vec2(front, y), Paint::PLAIN.flip_x(goes_left));
    }
}
