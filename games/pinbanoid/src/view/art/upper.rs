//! Paints what stands over a table's floor: the plastic housings, and the ramps with their wire lanes.
//! Distances are the table's pixels.

use kit::pixel_art::{BLUE, GREEN, INK, Ramp as Tones, STEEL, VIOLET};
use kit::{Bitmap, Color, IVec2, Paint, Sheet, Sprite, ivec2};

use super::plastics::encloses;
use crate::stages::{CELL, CLIMB_LENGTH, Housing, Layout, Ramp, Shape, ShotKind, Survey, TABLE_SIZE};
use crate::view::liveries::Livery;

const SIZE: IVec2 = ivec2((TABLE_SIZE.x / CELL) as i32, (TABLE_SIZE.y / CELL) as i32);
/// From the middle of a track to the edge of its slope, and to each wire.
const SLOPE_HALF_WIDTH: f32 = 13.0;
const WIRE_OFFSET: f32 = 6.0;
const TIE_PITCH: f32 = 28.0;
const CHEVRON_PITCH: f32 = 16.0;
/// From a housing's throat to the toy or the decal on its roof.
const ROOF_DISTANCE: f32 = 26.0;

/// The housings go into `floor`, with the shadow of the rest, which is given as a picture of its own.
pub fn paint(
    table: &Layout,
    livery: Livery,
    [on_lock, decal]: [&Sprite; 2],
    sprites: &Sheet,
    floor: &mut Bitmap,
) -> Bitmap {
    let mut upper = Bitmap::new(SIZE.x, SIZE.y);
    for housing in &table.housings {
        let kind = table.shots.iter().find(|shot| shot.mouth == housing.mouth()).map(|shot| shot.kind);
        let tones = match kind {
            Some(ShotKind::Ramp) => livery.plastic,
            Some(ShotKind::Lock) => BLUE,
            Some(_) => VIOLET,
            None => GREEN,
        };
        paint_housing(housing, tones, floor);
        for lip in housing.lips() {
            floor.draw_at(sprites.sprite("post"), (lip / CELL).floor(), Paint::PLAIN);
        }
        let roof = ((housing.throat + housing.way * ROOF_DISTANCE) / CELL).round();
        match kind {
            Some(ShotKind::Lock) => upper.draw_at(on_lock, (roof + 3.0 * housing.way).round(), Paint::PLAIN),
            Some(ShotKind::Scoop) => floor.draw_at(decal, roof, Paint::PLAIN),
            _ => {}
        }
    }
    for ramp in &table.ramps {
        upper.draw(&Sprite::cornered(paint_ramp(ramp, livery)), 0, 0);
    }
    floor.draw_with(&Sprite::cornered(upper.clone()), 3, 4, Paint::PLAIN.tint(INK, 1.0).opacity(0.4));
    upper
}

fn paint_housing(housing: &Housing, tones: Tones, floor: &mut Bitmap) {
    const REACH_CELLS: i32 = 40;
    let (walls, middle) = (housing.walls(), (housing.throat / CELL).as_ivec2());
    let around = -REACH_CELLS..REACH_CELLS;
    for cell in around.clone().flat_map(|y| around.clone().map(move |x| middle + ivec2(x, y))) {
        let at = Survey::centre(cell);
        let touches = walls.iter().map(|wall| wall.shape.touch(0.0, at));
        let Some(touch) = touches.min_by(|one, other| one.gap.total_cmp(&other.gap)) else { return };
        let is_inside = encloses(walls.iter().map(|wall| wall.shape.ends()), at);
        let (ahead, aside) =
            (housing.way.dot(at - housing.mouth()), housing.way.perp_dot(at - housing.throat).abs());
        let color = match touch.gap {
            _ if is_inside && (cell.x + cell.y) % 4 == 0 => tones.light,
            _ if is_inside => tones.base,
            ..2.4 if touch.normal.x + touch.normal.y < 0.0 => tones.glint,
            ..2.4 => tones.dark,
            ..4.4 => INK,
            _ if (0.0..40.0).contains(&ahead) && aside < housing.width / 2.0 - ahead / 2.0 + 1.0 => {
                tones.dark.mix(INK, 0.2 + (ahead / 8.0).floor() / 6.0)
            }
            _ => continue,
        };
        floor.fill(kit::Rect::new(cell.x, cell.y, 1, 1), color);
    }
}

fn paint_ramp(ramp: &Ramp, livery: Livery) -> Bitmap {
    const REACH_CELLS: i32 = 9;
    let pitch = ramp.length() / (ramp.points.len() - 1) as f32;
    // For each cell: how far it is from the track, and how far along the track.
    let mut nearest = vec![(f32::MAX, 0.0); (SIZE.x * SIZE.y) as usize];
    for (index, pair) in ramp.points.windows(2).enumerate() {
        let middle = (pair[0] / CELL).as_ivec2();
        let (least, most) = ((middle - REACH_CELLS).max(IVec2::ZERO), (middle + REACH_CELLS).min(SIZE - 1));
        for cell in (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| ivec2(x, y))) {
            let at = Survey::centre(cell);
            let foot = Shape::Segment([pair[0], pair[1]]).nearest(at);
            let known = &mut nearest[(cell.y * SIZE.x + cell.x) as usize];
            if foot.distance(at) < known.0 {
                *known = (foot.distance(at), index as f32 * pitch + foot.distance(pair[0]));
            }
        }
    }
    Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| {
        let (aside, along) = nearest[(y * SIZE.x + x) as usize];
        if along < CLIMB_LENGTH {
            slope(aside, along, livery.plastic)
        } else {
            wires(aside, along, ramp.length() - along, livery.neon)
        }
        .pixel()
    })
}

/// Clear plastic, which narrows as it climbs.
fn slope(aside: f32, along: f32, tones: Tones) -> Color {
    match SLOPE_HALF_WIDTH - 3.0 * Ramp::height(along) - aside {
        _ if along == 0.0 => Color::CLEAR,
        2.2.. if (along + aside) % CHEVRON_PITCH < 5.0 => tones.light.alpha(0.85),
        2.2.. => tones.dark.mix(tones.base, Ramp::height(along)).alpha(0.7),
        0.0.. => tones.glint,
        -2.0.. => INK,
        _ => Color::CLEAR,
    }
}

fn wires(aside: f32, along: f32, to_end: f32, neon: Tones) -> Color {
    let is_tie = (along - CLIMB_LENGTH) % TIE_PITCH < 2.6 && to_end > WIRE_OFFSET;
    match aside - WIRE_OFFSET {
        ..4.5 if is_tie => neon.base,
        -1.2..1.2 if along % (2.0 * TIE_PITCH) < 12.0 => Color::WHITE,
        -1.2..1.2 => STEEL.light,
        1.2..3.0 => INK.alpha(0.8),
        _ => Color::CLEAR,
    }
}
