//! Paints the plastics that cover a table's islands, and finds room on them for the toy and the decals.

use kit::pixel_art::{INK, Ramp};
use kit::{Bitmap, IVec2, Paint, Rect, Sprite, Vec2, ivec2};

use crate::stages::{CELL, Layout, Shape, Survey, TABLE_SIZE, WALL_RADIUS};

/// The table's pixels from the middle of an island to its nearest side, for it to carry the toy or a decal.
const TOY_ROOM: f32 = 17.0;
const DECAL_ROOM: f32 = 10.0;
/// From the flippers up to the middle of the printed emblem, in canvas pixels.
pub const EMBLEM_LIFT: Vec2 = kit::vec2(0.0, -120.0);

/// Gives whether the toy has found a place, which is on the roomiest island above the emblem.
/// Those lower down are a pair beside the flippers, and must look alike.
pub fn paint(
    table: &Layout,
    survey: &Survey,
    tones: Ramp,
    [toy, decal]: [&Sprite; 2],
    floor: &mut Bitmap,
) -> bool {
    let mut middles: Vec<_> =
        table.plastics.iter().filter_map(|corners| cover(corners, table, survey, tones, floor)).collect();
    middles.sort_by(|one, other| one.1.total_cmp(&other.1));
    let is_high = |cell: IVec2| Survey::centre(cell).y < (table.mouth() + EMBLEM_LIFT).y;
    let roomiest = middles.iter().rposition(|(cell, room)| *room >= TOY_ROOM && is_high(*cell));
    let throne = roomiest.map(|index| middles.remove(index));
    for (cell, _) in middles.iter().filter(|(_, room)| *room >= DECAL_ROOM) {
        floor.draw_at(decal, cell.as_vec2(), Paint::PLAIN);
    }
    if let Some((cell, _)) = throne {
        floor.draw_at(toy, (cell + ivec2(2, 1)).as_vec2(), Paint::PLAIN.tint(INK, 1.0).opacity(0.5));
        floor.draw_at(toy, (cell - IVec2::Y).as_vec2(), Paint::PLAIN);
    }
    throne.is_some()
}

/// Gives the cell that is furthest from the island's sides and from the ramps over it, and how far that is.
fn cover(
    corners: &[Vec2],
    table: &Layout,
    survey: &Survey,
    tones: Ramp,
    floor: &mut Bitmap,
) -> Option<(IVec2, f32)> {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let sides: Vec<_> = ends.map(|(from, to)| [*from, *to]).collect();
    let cell_of = |point: Vec2| (point.clamp(Vec2::ZERO, TABLE_SIZE - CELL) / CELL).as_ivec2();
    let [least, most] = [Vec2::min, Vec2::max].map(|pick| corners.iter().copied().reduce(pick).map(cell_of));
    let (least, most, mut middle) = (least?, most?, None::<(IVec2, f32)>);
    let is_inside = |cell: IVec2| encloses(sides.iter().copied(), Survey::centre(cell));
    let cells = (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| ivec2(x, y)));
    let inside: Vec<_> = cells.filter(|cell| is_solid(survey, *cell) && is_inside(*cell)).collect();
    for cell in out_to_the_walls(&inside, survey).unwrap_or(inside) {
        let (at, clearance) = (Survey::centre(cell), survey.clearance(cell));
        let is_lit = survey.clearance(cell - IVec2::ONE) < clearance;
        let color = match clearance - WALL_RADIUS {
            ..1.6 => INK,
            ..4.4 if is_lit => tones.light,
            ..4.4 => tones.dark,
            _ if (cell.x + cell.y) % 14 < 2 => tones.base.mix(tones.light, 0.5),
            ..7.0 => tones.base,
            _ => tones.base.mix(tones.dark, 0.55),
        };
        floor.fill(Rect::new(cell.x, cell.y, 1, 1), color);
        let room = sides.iter().map(|side| Shape::Segment(*side).touch(0.0, at).gap).fold(f32::MAX, f32::min);
        if middle.is_some_and(|(_, most)| most >= room) || !is_inside(cell) {
            continue;
        }
        let overhead = table.ramps.iter().flat_map(|ramp| &ramp.points);
        let room = overhead.map(|point| point.distance(at)).fold(room, f32::min);
        middle = middle.filter(|(_, most)| *most >= room).or(Some((cell, room)));
    }
    middle
}

fn is_solid(survey: &Survey, cell: IVec2) -> bool {
    !survey.is_floor(cell) && survey.clearance(cell) >= WALL_RADIUS + 0.2
}

/// The whole island around these cells, since a curved wall leaves its outline. `None` if it joins the cabinet.
fn out_to_the_walls(cells: &[IVec2], survey: &Survey) -> Option<Vec<IVec2>> {
    let size = (TABLE_SIZE / CELL).as_ivec2();
    let index = |cell: IVec2| (cell.y * size.x + cell.x) as usize;
    let (mut island, mut is_seen) = (cells.to_vec(), vec![false; size.element_product() as usize]);
    cells.iter().for_each(|cell| is_seen[index(*cell)] = true);
    let mut next = 0;
    while let Some(&cell) = island.get(next) {
        if cell.min_element() == 0 || (size - cell).min_element() == 1 {
            return None;
        }
        for near in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way) {
            if !std::mem::replace(&mut is_seen[index(near)], true) && is_solid(survey, near) {
                island.push(near);
            }
        }
        next += 1;
    }
    Some(island)
}

/// A line out of a closed shape crosses an odd number of its sides.
pub fn encloses(sides: impl Iterator<Item = [Vec2; 2]>, at: Vec2) -> bool {
    let is_crossed = |[from, to]: &[Vec2; 2]| {
        (from.y > at.y) != (to.y > at.y)
            && from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x) > at.x
    };
    sides.filter(is_crossed).count() % 2 == 1
}
