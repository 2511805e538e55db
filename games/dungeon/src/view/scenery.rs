//! The backdrop, and the torches, windows and props that dress any map by themselves.

use kit::{Canvas, IVec2, Paint, Rect, Sprite, Vec2, ivec2, vec2};

use super::ground::{self, SIDE};
use super::{Scene, frame};
use crate::rules::{Level, TILE, Thing, Tile, foot_of};

const FAR_PERIOD: i32 = 640;
/// The far layer moves a pixel for this many of the camera's.
const FAR_SLOWNESS: i32 = 5;
const WALL_CELLS: IVec2 = ivec2(24, 18);

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Light,
    Window,
    Floor(u32),
    Hang(u32),
    Wall(u32),
    Buried(u32),
    Cobweb(bool),
}

pub struct Dressing {
    piece: Piece,
    at: Vec2,
}

/// The same number for a cell every time, and no pattern among cells.
pub fn scatter(cell: IVec2) -> u32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

pub fn dress(level: &Level) -> Vec<Dressing> {
    let mut dressing = Vec::<Dressing>::new();
    for cell in (0..level.size.x).flat_map(|x| (0..level.size.y).map(move |y| ivec2(x, y))) {
        for (piece, at, room) in candidates(level, cell) {
            let crowds = |other: &&Dressing| {
                let is_kin = std::mem::discriminant(&other.piece) == std::mem::discriminant(&piece);
                other.at.distance(at) < if is_kin { room * TILE } else { 2.4 * TILE }
            };
            let mut recent =
                dressing.iter().rev().take_while(|other| at.x - other.at.x < (room + 3.0) * TILE);
            if recent.find(crowds).is_none() && !hides_a_thing(level, at) {
                dressing.push(Dressing { piece, at });
                break;
            }
        }
    }
    dressing.sort_by_key(|item| item.piece == Piece::Light);
    dressing
}

fn hides_a_thing(level: &Level, at: Vec2) -> bool {
    level.things.iter().any(|placed| match placed.thing {
        Thing::Shop => (at - placed.at - vec2(140.0, -40.0)).abs().cmplt(vec2(240.0, 70.0)).all(),
        Thing::Start | Thing::Exit | Thing::Sign(_) => {
            (at - placed.at + vec2(0.0, 40.0)).abs().max_element() < 70.0
        }
        Thing::Landmark => (at - placed.at + vec2(0.0, 80.0)).abs().cmplt(vec2(130.0, 100.0)).all(),
        _ => false,
    })
}

/// What would fit at `cell`, where, and how many tiles it wants from the next of its kind.
fn candidates(level: &Level, cell: IVec2) -> impl Iterator<Item = (Piece, Vec2, f32)> {
    let all = |from: IVec2, to: IVec2, tile: Tile| {
        (from.y..=to.y).all(|y| (from.x..=to.x).all(|x| level.tile(cell + ivec2(x, y)) == tile))
    };
    let is = |x: i32, y: i32, tile: Tile| level.tile(cell + ivec2(x, y)) == tile;
    let (roll, foot) = (scatter(cell), foot_of(cell));
    let (middle, top) = (foot - vec2(0.0, TILE / 2.0), foot - vec2(0.0, TILE));
    let has_floor = |depth: i32| level.tile(cell + ivec2(0, depth)).bears(0);
    let is_air = is(0, 0, Tile::Air);
    let is_clear = is_air && all(ivec2(-1, -1), ivec2(1, 1), Tile::Air);
    let is_roofed = is_air && is(0, -1, Tile::Rock) && all(IVec2::ZERO, ivec2(0, 4), Tile::Air);
    let stands =
        is_air && all(ivec2(-2, 1), ivec2(2, 1), Tile::Rock) && all(ivec2(-2, -4), ivec2(2, 0), Tile::Air);
    let is_buried = !is_air && roll % 7 == 0 && all(ivec2(-3, -2), ivec2(3, 2), Tile::Rock);
    let variant = roll / 16;
    [
        (
            is_roofed && is(-1, 0, Tile::Rock) && roll % 2 == 0,
            Piece::Cobweb(false),
            top - Vec2::X * TILE / 2.0,
            4.0,
        ),
        (
            is_roofed && is(1, 0, Tile::Rock) && roll % 2 == 0,
            Piece::Cobweb(true),
            top + Vec2::X * TILE / 2.0,
            4.0,
        ),
        (is_clear && has_floor(3) && is(0, 2, Tile::Air), Piece::Light, middle, 9.5),
        (is_clear && has_floor(7) && all(ivec2(-2, -2), ivec2(2, 4), Tile::Air), Piece::Window, middle, 30.0),
        (stands && roll % 3 == 0, Piece::Floor(variant % 4), foot, 11.0),
        (is_roofed && roll % 3 == 0, Piece::Hang(variant % 3), top, 5.0),
        (is_clear && roll % 11 == 0 && !is(0, 4, Tile::Pit), Piece::Wall(variant % 3), middle, 9.0),
        (is_buried, Piece::Buried(variant % 2), middle, 12.0),
    ]
    .into_iter()
    .filter_map(|(fits, piece, at, room)| fits.then_some((piece, at, room)))
}

/// A sprite, its place in the stage, and how it is laid.
type Stamp<'a> = (&'a Sprite, Vec2, Paint);

/// For each cell of the wall's picture, row by row, whether the far layer shows through it.
pub fn wall_holes(wall: &Sprite) -> Vec<bool> {
    let cells = (0..WALL_CELLS.y).flat_map(|y| (0..WALL_CELLS.x).map(move |x| ivec2(x, y)));
    let has_hole = |cell: IVec2| {
        let corner = cell * SIDE + wall.origin();
        (0..SIDE * SIDE).any(|at| wall.image().pixel(corner.x + at % SIDE, corner.y + at / SIDE) >> 24 < 255)
    };
    cells.map(has_hole).collect()
}

/// Each unbroken row of the cells on screen that are `wanted`, in the stage's pixels.
fn strips(scene: &Scene, wanted: impl Fn(IVec2) -> bool) -> Vec<Rect> {
    let mut strips = Vec::<Rect>::new();
    for IVec2 { x, y } in ground::cells(scene, 0).filter(|cell| wanted(*cell)).map(|cell| cell * SIDE) {
        match strips.last_mut() {
            Some(last) if last.y == y && last.right() == x => last.w += SIDE,
            _ => strips.push(Rect::new(x, y, SIDE, SIDE)),
        }
    }
    strips
}

/// All that is behind the ground, drawn only where the ground will not cover it.
pub fn draw_backdrop(scene: &Scene, corner: IVec2, canvas: &mut Canvas) {
    let (far, wall) = (scene.art.region.sprite("far"), scene.art.region.sprite("wall"));
    let is_open = |cell: IVec2| !ground::is_wall(scene, cell);
    let has_hole = |cell: IVec2| {
        let IVec2 { x, y } = cell.rem_euclid(WALL_CELLS);
        scene.art.wall_holes[(y * WALL_CELLS.x + x) as usize]
    };
    let far_x = corner.x - corner.x / FAR_SLOWNESS;
    for strip in strips(scene, |cell| is_open(cell) && has_hole(cell)) {
        canvas.clipped(strip, |canvas| canvas.draw_repeating(far, FAR_PERIOD, far_x, corner.y, Paint::PLAIN));
    }
    let (period, stamps) = (WALL_CELLS * SIDE, stamps(scene, |piece| !matches!(piece, Piece::Buried(_))));
    for strip in strips(scene, is_open) {
        canvas.clipped(strip, |canvas| {
            canvas.draw_repeating(wall, period.x, 0, strip.y - strip.y.rem_euclid(period.y), Paint::PLAIN);
            lay(&stamps, canvas);
        });
    }
}

pub fn draw_buried(scene: &Scene, canvas: &mut Canvas) {
    lay(&stamps(scene, |piece| matches!(piece, Piece::Buried(_))), canvas);
}

/// The lights again, over the darkness.
pub fn draw_flames(scene: &Scene, canvas: &mut Canvas) {
    for item in scene.art.dressing.iter().filter(|item| item.piece == Piece::Light && scene.sees(item.at)) {
        lay(&light(scene, item.at), canvas);
    }
}

fn lay(stamps: &[Stamp], canvas: &mut Canvas) {
    stamps.iter().for_each(|(sprite, at, paint)| canvas.draw_at(sprite, *at, *paint));
}

fn stamps<'a>(scene: &'a Scene, wanted: impl Fn(Piece) -> bool) -> Vec<Stamp<'a>> {
    let (region, near, mut stamps) = (&scene.art.region, scene.window.grown(320.0), Vec::new());
    for item in scene.art.dressing.iter().filter(|item| near.contains(item.at) && wanted(item.piece)) {
        let stamp = |name: &str, paint: Paint| (region.sprite(name), item.at, paint);
        let prop = |place: &str, variant: u32| stamp(&format!("prop-{place}-{variant}"), Paint::PLAIN);
        match item.piece {
            Piece::Floor(variant) => stamps.push(prop("floor", variant)),
            Piece::Hang(variant) => stamps.push(prop("hang", variant)),
            Piece::Wall(variant) => stamps.push(prop("wall", variant)),
            Piece::Buried(variant) => stamps.push(prop("buried", variant)),
            Piece::Cobweb(is_right) => stamps.push(stamp("web", Paint::PLAIN.flip_x(is_right))),
            Piece::Window => stamps.extend([stamp("window", Paint::PLAIN), stamp("beam", Paint::LIGHT)]),
            Piece::Light if scene.world.level.is_dark => {}
            Piece::Light => stamps.extend(light(scene, item.at)),
        }
    }
    stamps
}

fn light<'a>(scene: &'a Scene, at: Vec2) -> [Stamp<'a>; 2] {
    let flame = frame(&scene.art.region, "light", 4, 10.0, scene.seconds + at.x / 97.0);
    [(scene.art.region.sprite("glow"), at, Paint::LIGHT), (flame, at, Paint::PLAIN)]
}
