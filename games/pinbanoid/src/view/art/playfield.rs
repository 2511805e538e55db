//! Paints any table from its geometry: floor, printed art, rails, slings and the cabinet around them.
//! Places here are pixels of the art.

use std::f32::consts::TAU;

use kit::pixel_art::{INK, Ramp, STEEL};
use kit::{Bitmap, Color, IVec2, Paint, Sheet, Sprite, Vec2, ivec2, libm};

use super::plastics::{self, EMBLEM_LIFT};
use super::upper;
use crate::assets::ASSETS;
use crate::stages::{CELL, Housing, Layout, Part, PartKind, Shape, Survey, TABLE_SIZE, WALL_RADIUS};
use crate::view::liveries::{LIVERIES, Livery, Weave};

const EMBLEM_RADIUS: f32 = 24.0;
const SIZE: IVec2 = ivec2((TABLE_SIZE.x / CELL) as i32, (TABLE_SIZE.y / CELL) as i32);
const PRINT_TONES: f32 = 14.0;
/// The floor shows through the print, which so stays behind all that the ball can hit.
const PRINT_STRENGTH: f32 = 11.0 / PRINT_TONES;
const CORNER_CUT: i32 = 12;
const BAYER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/// Bitmap pixels between two lamps or studs.
const ORNAMENT_SPACING: f32 = 40.0;
/// In the table's pixels: of the star under a bumper, and of the strip before a mouth.
const BURST_RADII: [f32; 2] = [28.0, 40.0];
const BURST_POINTS: f32 = 12.0;
const RUNWAY_LENGTH: f32 = 60.0;

struct Painter<'a> {
    table: &'a Layout,
    survey: Survey,
    livery: Livery,
    emblem: Vec2,
    picture: Bitmap,
}

pub struct Playfield {
    pub floor: Bitmap,
    /// What a ball on the floor passes under.
    pub upper: Bitmap,
    /// In canvas pixels.
    pub lamps: Vec<Vec2>,
}

pub fn paint_table(table: &Layout, theme: usize, sprites: &Sheet) -> Playfield {
    let (livery, name) = (LIVERIES[theme], format!("stage-{}", theme + 1));
    let picture = Bitmap::from_svg(ASSETS.text(&format!("prints/{name}.svg")), 1.0);
    let painter = Painter {
        table,
        survey: Survey::of(table),
        livery,
        emblem: (table.mouth() + EMBLEM_LIFT) / CELL,
        picture,
    };
    let mut image = Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| painter.shade(ivec2(x, y)).pixel());
    let mut emblems = Sheet::default();
    emblems.add_svg_parts(ASSETS.text("prints/emblems.svg"), 1.0, |id| id == name);
    image.draw_at(emblems.sprite(&name), painter.emblem.round(), Paint::PLAIN.opacity(0.7));
    for stud in painter.spread(|cell| {
        painter.is_apron(cell) && painter.survey.clearance(cell) > 11.0 && edge_distance(cell) > 7
    }) {
        image.draw_at(sprites.sprite("stud"), stud / CELL, Paint::PLAIN);
    }
    let (mut figures, ids) = (Sheet::default(), ["toy", "decal"].map(|kind| format!("{kind}-{}", theme + 1)));
    figures.add_svg_parts(ASSETS.text("prints/plastics.svg"), 1.0, |id| ids.iter().any(|own| own == id));
    let [toy, decal] = ids.each_ref().map(|id| figures.sprite(id));
    for part in &table.parts {
        if let PartKind::Sling { back } = part.kind {
            paint_sling(part, back, livery.plastic, decal, sprites, &mut image);
        }
    }
    let is_free = |at: Vec2| {
        table.parts.iter().all(|part| part.radius > 30.0 || part.at.distance(at) > 30.0)
            && at.distance(table.exit) > 40.0
            && table.housings.iter().all(|housing| housing.throat.distance(at) > 46.0)
    };
    let by_wall = |cell: IVec2| {
        cell.y < SIZE.y / 2
            && painter.survey.is_floor(cell)
            && (14.0..16.0).contains(&painter.survey.clearance(cell))
    };
    let has_placed_toy = plastics::paint(table, &painter.survey, livery.plastic, [toy, decal], &mut image);
    let upper =
        upper::paint(table, livery, [if has_placed_toy { decal } else { toy }, decal], sprites, &mut image);
    Playfield {
        floor: image,
        upper,
        lamps: painter.spread(|cell| by_wall(cell) && is_free(Survey::centre(cell))),
    }
}

fn edge_distance(cell: IVec2) -> i32 {
    let side = cell.x.min(SIZE.x - 1 - cell.x);
    side.min(cell.y).min((side + cell.y - CORNER_CUT) * 3 / 4)
}

/// `share` in a few steps, with the ordered dither between them.
pub(super) fn stepped(share: f32, steps: f32, cell: IVec2) -> f32 {
    (share.clamp(0.0, 1.0) * steps + f32::from(BAYER[(cell.y % 4 * 4 + cell.x % 4) as usize]) / 16.0).floor()
        / steps
}

impl Painter<'_> {
    fn is_apron(&self, cell: IVec2) -> bool {
        !self.survey.is_floor(cell) && self.survey.clearance(cell) >= WALL_RADIUS
    }

    /// Places that `fit`, none near another.
    fn spread(&self, fits: impl Fn(IVec2) -> bool) -> Vec<Vec2> {
        let mut places: Vec<Vec2> = Vec::new();
        let cells = (0..SIZE.y - 4).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y)));
        for at in cells.filter(|cell| fits(*cell)).map(Survey::centre) {
            if places.iter().all(|other| other.distance(at) > ORNAMENT_SPACING) {
                places.push(at - CELL / 2.0);
            }
        }
        places
    }

    fn shade(&self, cell: IVec2) -> Color {
        let (clearance, trim) = (self.survey.clearance(cell), self.livery.trim);
        match edge_distance(cell) {
            ..0 => Color::CLEAR,
            _ if clearance < WALL_RADIUS + 0.2 => self.rail(cell),
            _ if clearance < WALL_RADIUS + 2.2 => INK,
            _ if self.survey.is_floor(cell) => self.floor(cell),
            0 | 5 => INK,
            1 if cell.x < SIZE.x / 2 || cell.y < CORNER_CUT => trim.light,
            1 | 2 => trim.base,
            3 | 4 => trim.dark,
            _ if clearance < 6.2 => self.livery.neon.dark,
            _ if is_woven(self.livery.weave, cell) => self.livery.apron,
            _ => self.livery.apron.mix(INK, 0.35),
        }
    }

    /// Chrome where it stands free, and neon where it edges the cabinet.
    fn rail(&self, cell: IVec2) -> Color {
        let is_edge =
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].iter().any(|way| self.is_apron(cell + 3 * *way));
        let is_lit = [IVec2::NEG_X, IVec2::NEG_Y]
            .iter()
            .any(|way| self.survey.clearance(cell + *way) >= WALL_RADIUS + 0.2);
        match (is_edge, is_lit) {
            (true, true) => self.livery.neon.light,
            (true, false) => self.livery.neon.base,
            (false, true) => Color::WHITE,
            (false, false) => STEEL.light,
        }
    }

    fn floor(&self, cell: IVec2) -> Color {
        let ([top, foot], neon, trim) = (self.livery.floor, self.livery.neon, self.livery.trim);
        let depth = cell.y as f32 / SIZE.y as f32;
        let mut color = top.mix(foot, stepped(depth * 2.2 - 0.5, 4.0, cell));
        let out = cell.as_vec2() - self.emblem;
        if let [opacity @ 1..=255, channels @ ..] = self.picture.pixel(cell.x, cell.y).to_be_bytes() {
            let [red, green, blue] =
                channels.map(|channel| (255.0 * f32::from(channel) / f32::from(opacity)) as u8);
            color = color.mix(
                Color::rgb(red, green, blue),
                stepped(PRINT_STRENGTH * f32::from(opacity) / 255.0, PRINT_TONES, cell),
            );
        }
        color = match EMBLEM_RADIUS - out.length() {
            0.0..1.0 | 9.0..10.0 => trim.base.mix(color, 0.3),
            1.0.. => foot.mix(INK, 0.5),
            _ => color,
        };
        for part in &self.table.parts {
            color = print(part, cell, color, neon.base);
        }
        if self.table.housings.iter().any(|housing| is_on_runway(housing, cell)) {
            color = color.mix(neon.dark, 0.45);
        }
        let is_shaded = !self.survey.is_floor(cell - ivec2(2, 3));
        let dusk = 0.3 * stepped(1.0 - self.survey.clearance(cell) / 18.0, 2.0, cell);
        color.mix(INK, if is_shaded { 0.5 } else { dusk })
    }
}

/// The pointed strip that is printed in front of a mouth.
fn is_on_runway(housing: &Housing, cell: IVec2) -> bool {
    let out = Survey::centre(cell) - housing.mouth();
    let (before, aside) = (-housing.way.dot(out), housing.way.perp_dot(out).abs());
    before >= 0.0 && aside < (housing.width / 2.0 - 4.0 - before / 4.0).min(RUNWAY_LENGTH - before)
}

/// What is printed on the floor under a part.
fn print(part: &Part, cell: IVec2, floor: Color, ink: Color) -> Color {
    let out = Survey::centre(cell) - part.at;
    match part.kind {
        PartKind::Bumper if out.length() < BURST_RADII[1] => {
            let point = ((libm::atan2f(out.y, out.x) / TAU * BURST_POINTS).rem_euclid(1.0) - 0.5).abs() * 2.0;
            match BURST_RADII[0] + (BURST_RADII[1] - BURST_RADII[0]) * point - out.length() {
                2.5.. => floor.mix(ink, 0.22),
                0.0.. => floor.mix(ink, 0.6),
                _ => floor,
            }
        }
        PartKind::Well if out.length() < part.radius => {
            let arm = (libm::atan2f(out.y, out.x) / TAU * 4.0 + out.length() / 50.0).rem_euclid(1.0);
            let strength = stepped(1.2 - out.length() / part.radius, 4.0, cell);
            if arm < 0.4 { floor.mix(ink, 0.4 * strength) } else { floor.mix(INK, strength) }
        }
        PartKind::Wind { .. } => {
            floor.mix(ink, 0.18 * stepped((part.span - out.abs()).min_element() / 12.0, 2.0, cell))
        }
        _ => floor,
    }
}

/// Whether the apron has its lighter tone here.
fn is_woven(weave: Weave, IVec2 { x, y }: IVec2) -> bool {
    match weave {
        Weave::Stripes => (x + y) / 4 % 2 == 0,
        Weave::Checks => (x / 4 + y / 4) % 2 == 0,
        Weave::Bricks => y % 5 != 0 && (x + y / 5 % 2 * 5) % 10 != 0,
        Weave::Zigzag => (y + (x % 10 - 5).abs()) / 3 % 2 == 0,
        Weave::Mesh => (x + y) % 8 != 0 && (x - y) % 8 != 0,
    }
}

fn paint_sling(sling: &Part, back: Vec2, ramp: Ramp, decal: &Sprite, sprites: &Sheet, image: &mut Bitmap) {
    let [from, to] = sling.line().ends();
    let sides = [[from, to], [to, back], [back, from]];
    let plastic = Bitmap::from_fn(SIZE.x, SIZE.y, |x, y| {
        let at = Survey::centre(ivec2(x, y));
        if at.distance_squared(sling.at) > (sling.span.length() + 6.0) * (sling.span.length() + 6.0) {
            return 0;
        }
        let turns = sides.map(|[from, to]| (to - from).perp_dot(at - from) > 0.0);
        let gap = sides.iter().map(|side| Shape::Segment(*side).touch(0.0, at).gap).fold(f32::MAX, f32::min);
        let is_outside = turns[0] != turns[1] || turns[1] != turns[2];
        match gap {
            ..3.0 if is_outside => Color::WHITE.mix(STEEL.light, (at - sling.at).y / 60.0),
            ..5.0 if is_outside => INK,
            _ if is_outside => Color::CLEAR,
            ..1.6 => ramp.dark,
            _ if (x + y) % 2 == 0 && y % 2 == 0 => ramp.dark,
            _ => ramp.base,
        }
        .pixel()
    });
    image.draw(&Sprite::cornered(plastic), 0, 0);
    image.draw_at(decal, ((from + to + 2.0 * back) / 4.0 / CELL - Vec2::Y).round(), Paint::PLAIN);
    for corner in [from, to, back] {
        image.draw_at(sprites.sprite("post"), (corner / CELL).floor(), Paint::PLAIN);
    }
}

/// For a stage that has no table.
impl Default for Playfield {
    fn default() -> Self {
        Self { floor: Bitmap::new(1, 1), upper: Bitmap::new(1, 1), lamps: Vec::new() }
    }
}
