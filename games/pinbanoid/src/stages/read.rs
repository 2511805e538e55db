//! From a Tiled map to a stage. The table is at the map's left, and the paddle's field at its right.

use kit::map::{self, Bounds, Legend, Map, Object};
use kit::{IVec2, Refusal, Shared, Source, Vec2, ivec2, vec2};

use super::block::{BLOCK_HALF, Block, Drift, Material};
use super::layout::Layout;
use super::measures::{FIELD_SIZE, TABLE_SIZE, heading};
use super::mount::{Mount, Side};
use super::part::{Part, PartKind};
use super::shape::Shape;
use super::stage::{STAGES, Stage};
use super::survey::{self, Survey};
use super::walls::{self, Outline, WALL_RADIUS, Wall, WallKind};
use crate::assets::ASSETS;

const MAP_CELLS: IVec2 = ivec2(68, 33);
const CELL_PIXELS: i32 = 16;
const FIELD_LEFT: f32 = 448.0;
/// Blocks of a field stay this far above its foot, clear of the paddle.
const PADDLE_ROOM: f32 = 80.0;
/// Of objects, of the points of all lines together, and of layers.
const MOST_PIECES: usize = 1000;
const FURTHEST_PIXELS: f32 = 2000.0;
const KINDS: [&str; 18] = [
    "wall", "arc", "gate", "door", "exit", "plunger", "flipper", "bumper", "post", "sling", "target",
    "spinner", "lane", "rollover", "hole", "well", "wind", "kicker",
];

/// One half while it is being read.
#[derive(Default)]
struct Draft {
    layout: Layout,
    outlines: Vec<Outline>,
    /// Each hole's place among the parts, by its name.
    holes: Vec<(usize, String)>,
    left: f32,
}

impl Stage {
    pub fn read(source: &Source) -> Result<Self, Refusal> {
        let legend = Legend {
            game: "pinbanoid",
            tileset: ASSETS.text("maps/pinbanoid.tsx"),
            object_kinds: &KINDS,
            untyped_line: None,
            bounds: Bounds::Fixed(MAP_CELLS),
        };
        Map::read(source, &legend, |map| Self::build(map, source))
    }

    fn build(map: &Map, source: &Source) -> Result<Self, Refusal> {
        check_size(map)?;
        let mut halves = [Draft::default(), Draft { left: FIELD_LEFT, ..Draft::default() }];
        for object in &map.objects {
            halves[half_at(object.centre)].add_object(object)?;
        }
        for layer in &map.layers {
            add_blocks(layer, &mut halves)?;
        }
        let [table, mut field] = halves.map(Draft::finish);
        field.walls.extend(field_walls());
        check_table(&table, map)?;
        if field.breakable_blocks() == 0 {
            return Err(Refusal::file("table-empty-field"));
        }
        Ok(Self {
            title: map.properties.text("title").unwrap_or(source.stem()).to_owned(),
            theme: map.properties.number("theme", 1..=STAGES)?.unwrap_or(1) - 1,
            table: Shared::new(table),
            field: Shared::new(field),
            remarks: map.remarks.clone(),
        })
    }
}

fn half_at(point: Vec2) -> usize {
    usize::from(point.x >= TABLE_SIZE.x.midpoint(FIELD_LEFT))
}

fn check_size(map: &Map) -> Result<(), Refusal> {
    if map.size != MAP_CELLS || map.tile_size != IVec2::splat(CELL_PIXELS) {
        return Err(Refusal::file("table-size").with("columns", MAP_CELLS.x).with("rows", MAP_CELLS.y));
    }
    let pieces = map.objects.iter().map(|object| object.points().map_or(1, <[Vec2]>::len)).sum::<usize>();
    if pieces + map.tiles().count() + map.layers.len() > MOST_PIECES {
        return Err(Refusal::file("table-too-busy").with("limit", MOST_PIECES));
    }
    Ok(())
}

fn check_table(table: &Layout, map: &Map) -> Result<(), Refusal> {
    let find = |kind: &str| {
        let on_table = |object: &&Object| object.kind == kind && half_at(object.centre) == 0;
        map.objects.iter().rfind(on_table).ok_or_else(|| Refusal::file("table-lacks").with("kind", kind))
    };
    let (plunger, _, exit) = (find("plunger")?, find("flipper")?, find("exit")?);
    let survey = Survey::of(table);
    if let Some(leak) = survey.leak {
        let gap = survey::gap_near(table, leak);
        return Err(Refusal::file("table-gap")
            .at_cell(map.cell_at(gap))
            .with("x", gap.x.round())
            .with("y", gap.y.round()));
    }
    if !survey.ball_can_be_at(table.mouth()) {
        return Err(plunger.refuse("table-shut-plunger").at_cell(map.cell_at(table.plunger)));
    }
    if !survey.ball_can_be_at(table.exit) {
        return Err(exit.refuse("table-shut-exit").at_cell(map.cell_at(table.exit)));
    }
    Ok(())
}

fn field_walls() -> [Wall; 3] {
    let (least, most) = (-WALL_RADIUS, FIELD_SIZE.x + WALL_RADIUS);
    let wall = |kind, from, to| Wall { kind, shape: Shape::Segment([from, to]) };
    let side = |x| wall(WallKind::Rail, vec2(x, least), vec2(x, 2.0 * FIELD_SIZE.y));
    [side(least), side(most), wall(WallKind::Ceiling, vec2(least, least), vec2(most, least))]
}

/// A block is two cells wide, and stands in the left one.
fn add_blocks(layer: &map::Layer, halves: &mut [Draft; 2]) -> Result<(), Refusal> {
    let first_new = halves.each_ref().map(|half| half.layout.blocks.len());
    for (cell, tile) in layer.tiles() {
        let at = (cell * CELL_PIXELS).as_vec2() + tile.nudge + BLOCK_HALF;
        let material =
            material_named(tile.kind).ok_or_else(|| Refusal::file("table-not-a-block").at_cell(cell))?;
        halves[half_at(at)].add_block(material, at).map_err(|refusal| refusal.at_cell(cell))?;
    }
    let Some(seconds) = layer.properties.number("seconds", 2.0..=120.0)? else { return Ok(()) };
    let reach = |name| layer.properties.number(name, -200.0..=200.0).map(Option::unwrap_or_default);
    for (half, first) in halves.iter_mut().zip(first_new) {
        let Layout { blocks, drifts, .. } = &mut half.layout;
        let blocks = &mut blocks[first..];
        let middle = blocks.iter().map(|block| block.home).sum::<Vec2>() / blocks.len().max(1) as f32;
        let hub = layer.properties.flag("orbit")?.then_some(middle);
        let drift = Drift { seconds, sway: reach("sway")?, bob: reach("bob")?, hub };
        for block in blocks {
            (block.drift, block.at) = (Some(drifts.len()), drift.place(block.home, 0.0));
        }
        drifts.push(drift);
    }
    Ok(())
}

fn material_named(name: &str) -> Option<Material> {
    Material::ALL.into_iter().find(|material| material.id() == name)
}

impl Draft {
    fn add_block(&mut self, material: Material, in_map: Vec2) -> Result<(), Refusal> {
        let at = in_map - Vec2::X * self.left;
        let room = if self.left > 0.0 { FIELD_SIZE - Vec2::Y * PADDLE_ROOM } else { TABLE_SIZE };
        if at.clamp(BLOCK_HALF, room - BLOCK_HALF) != at {
            return Err(Refusal::file("table-block-outside"));
        }
        self.layout.blocks.push(Block::new(material, at));
        Ok(())
    }

    fn add_object(&mut self, object: &Object) -> Result<(), Refusal> {
        let (at, properties) = (object.centre - Vec2::X * self.left, &object.properties);
        let mut points = object.points().into_iter().flatten().chain([&object.centre]);
        if !points.all(|point| point.abs().cmplt(Vec2::splat(FURTHEST_PIXELS)).all()) {
            return Err(object.refuse("table-far-away"));
        }
        let degrees =
            |name, default| properties.number(name, -360.0..=360.0).map(|given| given.unwrap_or(default));
        let radius = (object.size.x / 2.0).clamp(4.0, TABLE_SIZE.x);
        let round = |kind, radius| Part { kind, at, span: Vec2::ZERO, radius };
        match object.kind.as_str() {
            "bumper" => self.layout.parts.push(round(PartKind::Bumper, 22.0)),
            "post" => self.layout.parts.push(round(PartKind::Post, 5.0)),
            "lane" => self.layout.parts.push(round(PartKind::Lane, 10.0)),
            "rollover" => self.layout.parts.push(round(PartKind::Rollover, 10.0)),
            "target" => self.add_straight(PartKind::Target, 3.0, object)?,
            "spinner" => self.add_straight(PartKind::Spinner, 6.0, object)?,
            "hole" => {
                self.holes.push((self.layout.parts.len(), object.name.clone()));
                let eject = heading(degrees("eject", 180.0)?);
                self.layout.parts.push(round(PartKind::Hole { eject, twin: None }, 12.0));
            }
            kind if KINDS.contains(&kind) && self.left > 0.0 => {
                return Err(object.refuse("table-only").with("kind", kind));
            }
            "wall" => self.add_outline(WallKind::Rail, object)?,
            "gate" => self.add_outline(WallKind::Gate, object)?,
            "door" => self.add_outline(WallKind::Door, object)?,
            "arc" => {
                self.layout.walls.extend(walls::arcs(at, radius, degrees("from", 0.0)?, degrees("to", 0.0)?))
            }
            "sling" => self.add_sling(object)?,
            "exit" => self.layout.exit = at,
            "plunger" => self.layout.plunger = at,
            "flipper" => {
                let side = properties.choice("side", &[("left", Side::Left), ("right", Side::Right)])?;
                let rest = properties.number("rest", 0.0..=80.0f32)?.unwrap_or(30.0);
                let side = side.unwrap_or(if at.x < TABLE_SIZE.x / 2.0 { Side::Left } else { Side::Right });
                self.layout.flippers.push(Mount { pivot: at, side, rest_radians: rest.to_radians() });
            }
            "kicker" => self.layout.parts.push(round(PartKind::Kicker, 12.0)),
            "well" => self.layout.parts.push(round(PartKind::Well, radius)),
            "wind" => {
                let kind = PartKind::Wind { towards: heading(degrees("towards", 0.0)?) };
                let span = (object.turned_size().abs() / 2.0).min(TABLE_SIZE);
                self.layout.parts.push(Part { kind, at, span, radius: 0.0 });
            }
            kind => {
                let material = material_named(kind).ok_or_else(|| object.refuse_kind(&KINDS))?;
                self.add_block(material, object.centre).map_err(|refusal| refusal.on_line(object.line))?;
            }
        }
        Ok(())
    }

    fn line_of(&self, object: &Object) -> Result<Vec<Vec2>, Refusal> {
        let points =
            object.points().ok_or_else(|| object.refuse("table-not-a-line").with("kind", &object.kind))?;
        Ok(points.iter().map(|point| *point - Vec2::X * self.left).collect())
    }

    fn add_outline(&mut self, kind: WallKind, object: &Object) -> Result<(), Refusal> {
        let round = object.properties.number("round", 0.0..=1000.0)?.unwrap_or(0.0);
        let is_closed = matches!(object.shape, map::Shape::Polygon(_));
        self.outlines.push(Outline { kind, points: self.line_of(object)?, is_closed, round });
        Ok(())
    }

    fn add_straight(&mut self, kind: PartKind, radius: f32, object: &Object) -> Result<(), Refusal> {
        let points = self.line_of(object)?;
        let (from, to) = (points[0], points[points.len() - 1]);
        self.layout.parts.push(Part { kind, at: from.midpoint(to), span: (to - from) / 2.0, radius });
        Ok(())
    }

    fn add_sling(&mut self, object: &Object) -> Result<(), Refusal> {
        let [a, b, c] = self.line_of(object)?[..] else { return Err(object.refuse("table-not-a-triangle")) };
        let mut turns = [[a, b, c], [b, c, a], [c, a, b]];
        turns.sort_by(|one, other| other[0].distance(other[1]).total_cmp(&one[0].distance(one[1])));
        let [from, to, back] = turns[0];
        let (kind, at, span) = (PartKind::Sling { back }, from.midpoint(to), (to - from) / 2.0);
        self.layout.parts.push(Part { kind, at, span, radius: WALL_RADIUS + 1.0 });
        let sides = [from, to].map(|end| Wall { kind: WallKind::Rail, shape: Shape::Segment([end, back]) });
        self.layout.walls.extend(sides);
        Ok(())
    }

    fn finish(self) -> Layout {
        let Self { mut layout, mut outlines, holes, .. } = self;
        layout.flippers.sort_by(|one, other| other.pivot.y.total_cmp(&one.pivot.y));
        let arcs: Vec<_> =
            layout.walls.iter().copied().filter(|wall| matches!(wall.shape, Shape::Arc { .. })).collect();
        for outline in &mut outlines {
            outline.weld(&arcs, &layout.flippers);
            layout.walls.extend(outline.walls());
        }
        for (index, name) in holes.iter().filter(|(_, name)| !name.is_empty()) {
            if let PartKind::Hole { twin, .. } = &mut layout.parts[*index].kind {
                *twin = holes
                    .iter()
                    .find(|(other, same)| other != index && same == name)
                    .map(|(other, _)| *other);
            }
        }
        layout
    }
}
