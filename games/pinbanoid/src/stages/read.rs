//! From a Tiled map to a stage. The table is at the map's left, and the paddle's field at its right.

use kit::map::{self, Bounds, Legend, Map, Object};
use kit::{Faults, IVec2, Refusal, Shared, Source, Vec2, ivec2, ticks};

use super::block::{BLOCK_HALF, Block, Drift};
use super::capsule::Capsule;
use super::draft::{Draft, FIELD_LEFT, KINDS, material_named};
use super::layout::Layout;
use super::measures::TABLE_SIZE;
use super::mission::{MISSIONS, Mission};
use super::stage::{STAGES, Stage};
use super::survey::{self, Survey};
use crate::assets::ASSETS;

pub const MAP_CELLS: IVec2 = ivec2(68, 33);
pub const CELL_PIXELS: i32 = 16;
/// Of objects, of the points of all lines together, and of layers.
const MOST_PIECES: usize = 1000;
pub const USUAL_SAVE_SECONDS: f32 = 10.0;
pub const USUAL_DROP_PERCENT: u32 = 20;

pub fn legend() -> Legend<'static> {
    Legend {
        game: "pinbanoid",
        tileset: ASSETS.text("maps/pinbanoid.tsx"),
        object_kinds: &KINDS,
        untyped_line: None,
        bounds: Bounds::Fixed(MAP_CELLS),
    }
}

impl Stage {
    pub fn read(source: &Source) -> Result<Self, Refusal> {
        Map::read(source, &legend(), |map| Self::build(map, source))
    }

    /// As much of a map as makes sense, for the editor to show. It may not be playable.
    pub fn sketch(map: &Map) -> Self {
        let mut halves = [Draft::default(), Draft::of_field()];
        for object in map.objects.iter().take(MOST_PIECES) {
            _ = halves[half_at(object.centre)].add_object(object);
        }
        map.layers.iter().for_each(|layer| _ = add_blocks(layer, &mut halves, &mut Faults::default()));
        halves.iter_mut().for_each(Draft::finish);
        let [Draft { layout: mut table, shot_names, .. }, field] = halves;
        table.missions = Mission::read_all(&map.properties, &shot_names).unwrap_or_default();
        let has_table = map.properties.word("mode").as_deref() != Some("paddle");
        Self {
            title: String::new(),
            theme: map.properties.number("theme", 1..=STAGES).ok().flatten().unwrap_or(1) - 1,
            table: Shared::new(if has_table { table } else { Layout::default() }),
            field: Shared::new(field.layout),
            remarks: Default::default(),
        }
    }

    fn build(map: &Map, source: &Source) -> Result<Self, Refusal> {
        check_size(map)?;
        let mut halves = [Draft::default(), Draft::of_field()];
        let mut faults = Faults::default();
        for object in &map.objects {
            faults.note(halves[half_at(object.centre)].add_object(object));
        }
        for layer in &map.layers {
            let added = add_blocks(layer, &mut halves, &mut faults);
            faults.note(added);
        }
        halves.iter_mut().for_each(Draft::finish);
        let [table, Draft { layout: mut field, .. }] = halves;
        let modes = [("story", [true, true]), ("table", [true, false]), ("paddle", [false, true])];
        let [has_table, has_field] = map.properties.choice("mode", &modes)?.unwrap_or([true, true]);
        let table = if has_table { finish_table(table, map, &mut faults)? } else { Layout::default() };
        field.drop_percent = map.properties.number("drops", 0..=100)?.unwrap_or(USUAL_DROP_PERCENT);
        field.is_kind = map.properties.choice("curses", &[("true", false), ("false", true)])? == Some(true);
        if !has_field {
            field = Layout::empty_field();
        } else if !field.has_a_goal() {
            faults.add(Refusal::file("table-empty-field"));
        }
        check_seals(&table, 0.0, map, &mut faults);
        check_seals(&field, FIELD_LEFT, map, &mut faults);
        faults.finish()?;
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

fn finish_table(
    Draft { layout: mut table, shot_names, .. }: Draft,
    map: &Map,
    faults: &mut Faults,
) -> Result<Layout, Refusal> {
    check_table(&table, map, faults);
    table.missions = faults.note(Mission::read_all(&map.properties, &shot_names)).unwrap_or_default();
    table.save_ticks = ticks(map.properties.number("save", 0.0..=60.0)?.unwrap_or(USUAL_SAVE_SECONDS));
    Ok(table)
}

fn check_table(table: &Layout, map: &Map, faults: &mut Faults) {
    let find = |kind: &str| {
        let on_table = |object: &&Object| object.kind == kind && half_at(object.centre) == 0;
        map.objects.iter().rfind(on_table).ok_or_else(|| Refusal::file("table-lacks").with("kind", kind))
    };
    let [Some(plunger), Some(_), Some(exit)] =
        ["plunger", "flipper", "exit"].map(|kind| faults.note(find(kind)))
    else {
        return;
    };
    let survey = Survey::of(table);
    if let Some(leak) = survey.leak {
        let gap = survey::gap_near(table, leak);
        faults.add(
            Refusal::file("table-gap")
                .at_cell(map.cell_at(gap))
                .with("x", gap.x.round())
                .with("y", gap.y.round()),
        );
    }
    if !survey.ball_can_be_at(table.mouth()) {
        // Nothing else is reached then.
        return faults.add(plunger.refuse("table-shut-plunger").at_cell(map.cell_at(table.plunger)));
    }
    if !survey.ball_can_be_at(table.exit) {
        faults.add(exit.refuse("table-shut-exit").at_cell(map.cell_at(table.exit)));
    }
    for ramp in table.ramps.iter().filter(|ramp| !survey.ball_can_be_at(ramp.end())) {
        faults.add(Refusal::file("table-ramp-end").at_cell(map.cell_at(ramp.end())));
    }
    let needs_antivirus = table.lair.is_some_and(|lair| lair.form.script().is_armoured);
    if needs_antivirus && !table.shots.iter().any(|shot| shot.kind.flows()) {
        faults.add(Refusal::file("table-lacks").with("kind", "ramp"));
    }
}

/// The half begins `left` pixels into the map.
fn check_seals(half: &Layout, left: f32, map: &Map, faults: &mut Faults) {
    if let Some(block) = half.blocks.iter().find(|block| usize::from(block.seal) > half.missions.len()) {
        let cell = map.cell_at(block.home + Vec2::X * left);
        faults.add(Refusal::file("table-sealed").with("mission", block.seal).at_cell(cell));
    }
}

/// A block is two cells wide, and stands in the left one.
fn add_blocks(layer: &map::Layer, halves: &mut [Draft; 2], faults: &mut Faults) -> Result<(), Refusal> {
    let first_new = halves.each_ref().map(|half| half.layout.blocks.len());
    for (cell, tile) in layer.tiles() {
        let at = (cell * CELL_PIXELS).as_vec2() + tile.nudge + BLOCK_HALF;
        let material = material_named(tile.kind).ok_or_else(|| Refusal::file("table-not-a-block"));
        let added = material.and_then(|material| halves[half_at(at)].add_block(material, at));
        faults.note(added.map_err(|refusal| refusal.at_cell(cell)));
    }
    let capsule = layer.properties.choice("capsule", &Capsule::ALL.map(|capsule| (capsule.id(), capsule)))?;
    let seal = layer.properties.number("mission", 0..=MISSIONS as u8)?.unwrap_or(0);
    for (half, first) in halves.iter_mut().zip(first_new) {
        let Layout { blocks, drifts, .. } = &mut half.layout;
        let drift = read_drift(layer, &blocks[first..])?;
        for block in &mut blocks[first..] {
            (block.capsule, block.seal) = (capsule, seal);
            if let Some(drift) = drift {
                (block.drift, block.at) = (Some(drifts.len()), drift.place(block.home, 0.0));
            }
        }
        drifts.extend(drift.filter(|_| blocks.len() > first));
    }
    Ok(())
}

fn read_drift(layer: &map::Layer, blocks: &[Block]) -> Result<Option<Drift>, Refusal> {
    let Some(seconds) = layer.properties.number("seconds", 2.0..=120.0)? else { return Ok(None) };
    let reach = |name| layer.properties.number(name, -200.0..=200.0).map(Option::unwrap_or_default);
    let middle = blocks.iter().map(|block| block.home).sum::<Vec2>() / blocks.len().max(1) as f32;
    let hub = layer.properties.flag("orbit")?.then_some(middle);
    Ok(Some(Drift { seconds, sway: reach("sway")?, bob: reach("bob")?, hub }))
}
