//! Tiles and lifts.

use kit::{Canvas, Color, IVec2, Paint, Rect, Vec2, ivec2, sway, vec2};

use super::dressing::scatter;
use super::palette::INK;
use super::scene::Scene;
use crate::rules::{Eruption, LIFT_WIDTH, TILE, Tile, cell_of, foot_of, jet_share};

pub const SIDE: i32 = TILE as i32;
const FILLS: [&str; 4] = ["fill-0", "fill-1", "fill-2", "fill-3"];
const TOPS: [&str; 8] =
    ["edge-n-0", "edge-n-1", "edge-n-2", "edge-n-0", "edge-n-1", "edge-n-2", "edge-n-1", "edge-n-3"];
const SIDES: [(IVec2, &str); 3] = [(IVec2::NEG_X, "edge-w"), (IVec2::X, "edge-e"), (IVec2::Y, "edge-s")];
const SHADES: [(IVec2, &str); 3] =
    [(IVec2::NEG_Y, "shade-n"), (IVec2::NEG_X, "shade-w"), (IVec2::X, "shade-e")];
const CORNERS: [(IVec2, &str, &str); 4] = [
    (ivec2(-1, -1), "inner-nw", "corner-nw"),
    (ivec2(1, -1), "inner-ne", "corner-ne"),
    (ivec2(-1, 1), "inner-sw", "corner-sw"),
    (ivec2(1, 1), "inner-se", "corner-se"),
];
/// A ghost plank trembles and fades for this long before it goes.
const GHOST_WARNING_TICKS: u32 = 45;

/// The cells on screen, and `below` more rows under it.
pub fn cells(scene: &Scene, below: i32) -> impl Iterator<Item = IVec2> + Clone {
    let (min, max) = (cell_of(scene.window.min) - 1, cell_of(scene.window.max));
    (min.y..=max.y + below).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)))
}

/// Of an area whose sides lie between cells.
pub fn cells_in(area: Rect) -> impl Iterator<Item = IVec2> + Clone {
    let columns = area.x / SIDE..area.right() / SIDE;
    (area.y / SIDE..area.bottom() / SIDE).flat_map(move |y| columns.clone().map(move |x| ivec2(x, y)))
}

pub fn is_wall(scene: &Scene, cell: IVec2) -> bool {
    let level = &scene.world.level;
    match level.tile(cell) {
        Tile::FalseWall => !scene.is_in_nook,
        Tile::Pit if cell.y >= level.size.y => level.tile(ivec2(cell.x, level.size.y - 1)).is_solid(),
        // So that the rock under a pit gets no edge, which would look like a floor.
        Tile::Pit => true,
        tile => tile.is_solid(),
    }
}

/// The rock in `area` of the stage.
pub fn paint(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    let level = &scene.world.level;
    let is_wall = |cell: IVec2| is_wall(scene, cell);
    let put = |canvas: &mut Canvas, name: &str, cell: IVec2| {
        canvas.draw(scene.art.scenery(name), cell.x * SIDE, cell.y * SIDE);
    };
    for cell in cells_in(area) {
        if is_wall(cell) {
            put(canvas, FILLS[scatter(cell) as usize % FILLS.len()], cell);
        } else {
            SHADES
                .iter()
                .filter(|(side, _)| is_wall(cell + *side))
                .for_each(|(_, name)| put(canvas, name, cell));
        }
    }
    // An edge may stick out of its cell.
    for cell in cells_in(area.inset(-SIDE)).filter(|cell| is_wall(*cell) && level.tile(*cell) != Tile::Pit) {
        let open_sides =
            |corner: IVec2| [corner * IVec2::X, corner * IVec2::Y].map(|side| !is_wall(cell + side));
        for (corner, inner, _) in CORNERS {
            if open_sides(corner) == [false; 2] && !is_wall(cell + corner) {
                put(canvas, inner, cell);
            }
        }
        SIDES.iter().filter(|(side, _)| !is_wall(cell + *side)).for_each(|(_, name)| put(canvas, name, cell));
        if !is_wall(cell - IVec2::Y) {
            put(canvas, TOPS[scatter(cell) as usize % TOPS.len()], cell);
        }
        CORNERS
            .iter()
            .filter(|(corner, ..)| open_sides(*corner) == [true; 2])
            .for_each(|(.., name)| put(canvas, name, cell));
        if level.tile(cell) == Tile::FalseWall && shows_a_crack(scene, cell) {
            put(canvas, "false-wall", cell);
        }
    }
}

/// Only where he would walk or fall in, so that a large false wall is not cracked all over.
fn shows_a_crack(scene: &Scene, cell: IVec2) -> bool {
    let is_open = |side: IVec2| !is_wall(scene, cell + side);
    let is_at_the_foot = scene.world.level.tile(cell + IVec2::Y) != Tile::FalseWall;
    is_open(IVec2::NEG_Y) || is_at_the_foot && (is_open(IVec2::X) || is_open(IVec2::NEG_X))
}

/// Planks, traps and the like.
pub fn draw_fixtures(scene: &Scene, canvas: &mut Canvas) {
    for cell in cells(scene, 3) {
        draw_fixture(scene, cell, canvas);
    }
}

fn draw_fixture(scene: &Scene, cell: IVec2, canvas: &mut Canvas) {
    let (level, region) = (&scene.world.level, &scene.art.region);
    let (tile, IVec2 { x, y }) = (level.tile(cell), cell * SIDE);
    let sprite = match tile {
        Tile::Plank => {
            let joins =
                [IVec2::NEG_X, IVec2::X].map(|side| level.tile(cell + side)).map(|tile| tile == Tile::Plank);
            region.sprite(if !joins[0] {
                "ledge-l"
            } else if !joins[1] {
                "ledge-r"
            } else {
                "ledge-m"
            })
        }
        Tile::Pit if cell.y < level.size.y || !level.tile(ivec2(cell.x, level.size.y - 1)).is_solid() => {
            if level.tile(cell - IVec2::Y) != Tile::Pit {
                canvas.draw(scene.art.scenery("pit"), x, y - 3 * SIDE);
            }
            return canvas
                .fill(Rect::new(x, y, SIDE, SIDE), INK.alpha(if cell.y < level.size.y { 0.3 } else { 1.0 }));
        }
        Tile::Spikes => scene.sprite("spikes"),
        Tile::Gate => scene.sprite(if scene.world.is_locked() { "gate" } else { "gate-open" }),
        Tile::Web => scene.sprite("thick-web"),
        Tile::Grease => scene.sprite("grease"),
        Tile::Spring => {
            let is_struck =
                scene.world.hero.body.velocity.y < -13.0 && scene.hero_at().distance(foot_of(cell)) < 140.0;
            scene.sprite(if is_struck { "spring-1" } else { "spring-0" })
        }
        Tile::BeltRight => scene.frame("belt", 4, 24.0),
        Tile::BeltLeft => {
            return canvas.draw_with(scene.frame("belt", 4, 24.0), x + SIDE, y, Paint::PLAIN.flip_x(true));
        }
        Tile::Vent | Tile::LateVent => return canvas.draw(scene.sprite("vent"), x + SIDE / 2, y),
        _ => return,
    };
    canvas.draw(sprite, x, y);
}

/// What moves or glows, and so shows in the dark too.
pub fn draw_moving(scene: &Scene, canvas: &mut Canvas) {
    let (level, clock) = (&scene.world.level, scene.world.clock);
    for cell in cells(scene, 4) {
        let (tile, corner, top) = (level.tile(cell), cell.as_vec2() * TILE, foot_of(cell - IVec2::Y));
        match (tile, tile.eruption(clock), tile.ghost_ticks_left(clock)) {
            (Tile::Draught, ..) => {
                let rise = (scene.seconds * 2.5 + (scatter(ivec2(cell.x, 0)) % 8) as f32 / 8.0).fract();
                canvas.draw_at(
                    scene.sprite("draught"),
                    corner + vec2(0.0, TILE / 2.0 - rise * TILE),
                    Paint::PLAIN,
                );
            }
            (Tile::Ghost | Tile::LateGhost, _, 0) => {
                canvas.draw_at(scene.sprite("ghost-plank-gone"), corner, Paint::PLAIN)
            }
            (_, _, left @ 1..GHOST_WARNING_TICKS) => {
                let paint = Paint::PLAIN.opacity(0.35 + 0.65 * left as f32 / GHOST_WARNING_TICKS as f32);
                canvas.draw_at(
                    scene.sprite("ghost-plank"),
                    corner + Vec2::X * 1.5 * sway(left as f32 / 5.0),
                    paint,
                );
            }
            (_, _, 1..) => canvas.draw_at(scene.sprite("ghost-plank"), corner, Paint::PLAIN),
            (_, Eruption::Warning(_), _) => {
                canvas.draw_at(scene.frame("vent-warn", 2, 12.0), top, Paint::PLAIN)
            }
            (_, Eruption::Jet(age), _) => match jet_share(age) {
                1.0 => canvas.draw_at(scene.frame("jet", 4, 15.0), top, jet_paint()),
                share => {
                    canvas.draw_turned(scene.frame("jet", 4, 15.0), top, vec2(1.0, share), 0.0, jet_paint())
                }
            },
            _ => {}
        }
    }
    for lift in level.lifts.iter().filter(|lift| lift.sweep().grown(TILE).overlaps(scene.window)) {
        let dots = (lift.from.distance(lift.to) / 12.0).max(1.0) as u32;
        for dot in 0..=dots {
            let at = lift.from.lerp(lift.to, dot as f32 / dots as f32) + Vec2::Y * 12.0;
            canvas.draw_at(scene.art.region.sprite("rail"), at, Paint::PLAIN);
        }
        let at = scene.flying(lift.at(clock), lift.at(clock) - lift.at(clock.saturating_sub(1)));
        canvas.draw_at(scene.art.region.sprite("platform"), at - Vec2::X * LIFT_WIDTH / 2.0, Paint::PLAIN);
    }
}

/// Rows of white-hot jets would flash as the view falls past them.
fn jet_paint() -> Paint {
    const EMBER: Color = Color::hex(0xe8480c);
    Paint::PLAIN.tint(EMBER, 0.4)
}
