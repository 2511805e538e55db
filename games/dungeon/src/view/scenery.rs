//! A room's wall and furniture, painted into a patch of the backdrop; and the flames, which move.

use kit::{Canvas, IVec2, Paint, Rect, Vec2, ivec2};

use super::dressing::{BAY_COLUMNS, Dressing, Piece};
use super::ground::{self, SIDE};
use super::palette::THEME;
use super::scene::{Scene, frame};
use crate::rules::Tile;

/// The wall and the pillar repeat after this many pixels, and the dado and the frieze after half as many.
const WALL_PERIOD: i32 = 192;
/// No piece, with its light, reaches farther than this many pixels from its place.
const REACH: i32 = 320;
/// A lower room has no frieze.
const FRIEZE_ROWS: i32 = 4;
/// From 0 to 1, so that furniture stands back from what can be touched.
const FURNITURE_DIMMING: f32 = 0.22;

pub fn near<'a>(scene: &'a Scene, area: Rect) -> impl Iterator<Item = &'a Dressing> + Clone {
    scene.art.dressing.iter().filter(move |item| area.inset(-REACH).contains(item.at.as_ivec2()))
}

/// Paints `area` of the stage, and gives the boxes of the holes that are left for the far layer.
pub fn paint_room(scene: &Scene, area: Rect, canvas: &mut Canvas) -> Vec<Rect> {
    let (art, mut openings) = (scene.art, Vec::new());
    paint_wall(scene, area, canvas);
    let hole = art.scenery("opening-hole");
    for at in near(scene, area).filter(|item| item.piece == Piece::Opening).map(|item| item.at.as_ivec2()) {
        canvas.draw_with(hole, at.x, at.y, Paint::ERASE);
        openings.push(hole.bounds().inset(-2).shifted(at.x, at.y).intersection(area));
    }
    openings.retain(|opening| !opening.is_empty());
    let dim = Paint::PLAIN.tint(THEME.panel, FURNITURE_DIMMING);
    let mut stamp = |name: &str, item: &Dressing, paint: Paint| {
        canvas.draw_at(art.scenery(name), item.at, paint.flip_x(item.flips));
    };
    for item in near(scene, area) {
        match item.piece {
            Piece::Opening => {
                stamp("opening", item, Paint::PLAIN);
                stamp("haze", item, Paint::LIGHT);
            }
            Piece::Alcove => stamp("alcove", item, dim),
            Piece::Clutter(name) => stamp(&format!("{}-{name}", scene.world.level.region.id()), item, dim),
            Piece::Prop(name) => stamp(name, item, dim),
            Piece::Window => {
                stamp("window", item, Paint::PLAIN);
                stamp("beam", item, Paint::LIGHT);
            }
            Piece::Light if !scene.world.level.is_dark => stamp("glow", item, Paint::LIGHT),
            Piece::Light | Piece::Buried(_) => {}
        }
    }
    openings
}

fn paint_wall(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    let (art, level) = (scene.art, &scene.world.level);
    let courses = (area.y - area.y.rem_euclid(WALL_PERIOD)..area.bottom()).step_by(WALL_PERIOD as usize);
    for y in courses.clone() {
        canvas.draw_repeating(art.scenery("wall"), WALL_PERIOD, ivec2(0, y).as_vec2(), Paint::PLAIN);
    }
    let trim = |name: &str, cell: IVec2, y: i32, canvas: &mut Canvas| {
        canvas.clipped(Rect { x: cell.x * SIDE, w: SIDE, ..area }, |canvas| {
            canvas.draw_repeating(art.scenery(name), WALL_PERIOD / 2, ivec2(0, y).as_vec2(), Paint::PLAIN);
        });
    };
    let is_air = |cell: IVec2| level.tile(cell) == Tile::Air;
    let cells = ground::cells_in(Rect { y: area.y - SIDE, h: area.h + 2 * SIDE, ..area });
    for cell in cells.clone().filter(|cell| is_air(*cell) && level.tile(*cell + IVec2::Y).is_solid()) {
        trim("dado", cell, (cell.y + 1) * SIDE, canvas);
    }
    for y in courses {
        canvas.draw_repeating(
            art.scenery("pillar"),
            BAY_COLUMNS * SIDE,
            ivec2(SIDE / 2, y).as_vec2(),
            Paint::PLAIN,
        );
    }
    for cell in cells.filter(|cell| level.tile(*cell - IVec2::Y).is_solid()) {
        if (0..FRIEZE_ROWS).all(|down| is_air(cell + ivec2(0, down))) {
            trim("frieze", cell, cell.y * SIDE, canvas);
        }
    }
}

pub fn paint_buried(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    for item in near(scene, area) {
        if let Piece::Buried(name) = item.piece {
            canvas.draw_at(scene.art.scenery(name), item.at, Paint::PLAIN.flip_x(item.flips));
        }
    }
}

/// In a dark stage they come after the darkness, and so bring their glow with them.
pub fn draw_flames(scene: &Scene, canvas: &mut Canvas) {
    let sheet = if scene.art.room.get("light-0").is_some() { &scene.art.room } else { &scene.art.region };
    let lights = scene.art.dressing.iter().filter(|item| item.piece == Piece::Light);
    for at @ Vec2 { x, .. } in lights.map(|item| item.at).filter(|at| scene.sees(*at)) {
        if scene.world.level.is_dark {
            canvas.draw_at(scene.art.scenery("glow"), at, Paint::LIGHT);
        }
        canvas.draw_at(frame(sheet, "light", 4, 10.0, scene.seconds + x / 97.0), at, Paint::PLAIN);
    }
}
