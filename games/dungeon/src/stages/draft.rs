//! From a Tiled map to a level.

use kit::map::{Document, Map, Object, Shape};
use kit::{Faults, IVec2, Rect, Refusal, Source, Vec2};

use super::legend::{self, Entry};
use super::way_out;
use crate::rules::{
    Ability, Area, LARGEST_MAP, Level, Lift, Pendulum, Placed, Region, TILE, Thing, Tile, Zone, ZoneKind,
    cell_of, foot_of,
};

const MOST_THINGS: usize = 5000;
const MOST_LIFTS: usize = 200;
const MOST_PENDULUMS: usize = 200;
const MOST_ZONES: usize = 100;
const LONGEST_LIFT_TILES: f32 = 24.0;
/// A smaller zone has no room for what happens in it.
const SMALLEST_ZONE_TILES: f32 = 5.0;
const LONGEST_PAR_SECONDS: u32 = 7200;

pub(super) fn build(map: &Map, source: &Source) -> Result<Level, Refusal> {
    if map.size.cmpgt(LARGEST_MAP).any() {
        return Err(Refusal::file("map-too-big").with("width", LARGEST_MAP.x).with("height", LARGEST_MAP.y));
    }
    let regions = Region::ALL.map(|region| (region.id(), region));
    let mut draft = Draft {
        tiles: vec![Tile::Air; map.size.element_product() as usize],
        legend: legend::entries(),
        level: Level {
            title: map.properties.text("title").unwrap_or(source.stem()).to_owned(),
            note: map.properties.text("note").unwrap_or_default().to_owned(),
            region: map.properties.choice("area", &regions)?.unwrap_or_default(),
            is_dark: map.properties.flag("dark")?,
            par_seconds: map.properties.number("par", 1..=LONGEST_PAR_SECONDS)?,
            needs: map
                .properties
                .read("needs", "double-jump, dash, glide", read_abilities)?
                .unwrap_or_default(),
            size: map.size,
            remarks: map.remarks.clone(),
            ..Level::default()
        },
    };
    let mut faults = Faults::default();
    for (cell, tile) in map.tiles() {
        let unknown = || Refusal::file("map-unknown-kind").with("kind", tile.kind).at_cell(cell);
        let entry = draft.entry(tile.kind).ok_or_else(unknown);
        faults.note(entry.and_then(|entry| draft.put(entry.turned(tile.turn(IVec2::X)), cell)));
    }
    for object in &map.objects {
        faults.note(draft.add_object(object, map));
    }
    let mut level = Level { cells: draft.tiles.iter().map(|tile| tile.letter()).collect(), ..draft.level };
    check(&level, &mut faults);
    if let Some(exit) = way_out::shut_exit(&level) {
        let shut = Refusal::file("map-exit-shut");
        if faults.is_empty() {
            // Such a map can be walked about in, as its author may want to before it is finished.
            level.remarks.fault.get_or_insert(shut.at_cell(exit + map.origin).into());
        } else {
            faults.add(shut.at_cell(exit));
        }
    }
    faults.finish().map(|()| level)
}

/// A sketch, with what a document now has on some of its cells in place of what was there.
pub fn retouched(level: &Level, document: &Document, cells: Rect) -> Level {
    let (legend, mut level) = (legend::entries(), level.clone());
    let cells = cells.intersection(Rect::between(IVec2::ZERO, level.size));
    let (mut letters, width) = (std::mem::take(&mut level.cells).into_bytes(), level.size.x);
    let mut set = |cell: IVec2, tile: Tile| letters[(cell.y * width + cell.x) as usize] = tile.letter() as u8;
    cells.points().for_each(|cell| set(cell, Tile::Air));
    level.things.retain(|placed| !cells.contains(cell_of(placed.at - Vec2::Y)));
    level.pendulums.retain(|pendulum| !cells.contains(cell_of(pendulum.pivot + Vec2::Y)));
    let mut draft = Draft { level, tiles: Vec::new(), legend };
    for (cell, tile) in document.tiles_in(cells) {
        match draft.entry(tile.kind).map(|entry| entry.turned(tile.turn(IVec2::X))) {
            Some(Entry::Tile(tile)) => set(cell, tile),
            entry => _ = entry.map(|entry| draft.put(entry, cell)),
        }
    }
    Level { cells: String::from_utf8(letters).unwrap_or_default(), ..draft.level }
}

/// As much of a map as makes sense, for the editor to show. It may not be playable.
pub fn sketch(map: &Map) -> Level {
    let size = map.size.min(LARGEST_MAP);
    let region = map.properties.choice("area", &Region::ALL.map(|region| (region.id(), region)));
    let is_dark = map.properties.flag("dark").unwrap_or(false);
    let mut draft = Draft {
        tiles: vec![Tile::Air; size.element_product() as usize],
        legend: legend::entries(),
        level: Level { region: region.ok().flatten().unwrap_or_default(), is_dark, size, ..Level::default() },
    };
    for (cell, tile) in map.tiles().filter(|(cell, _)| cell.cmplt(size).all()) {
        _ = draft.entry(tile.kind).map(|entry| draft.put(entry.turned(tile.turn(IVec2::X)), cell));
    }
    map.objects.iter().filter(|_| size == map.size).for_each(|object| _ = draft.add_object(object, map));
    Level { cells: draft.tiles.iter().map(|tile| tile.letter()).collect(), ..draft.level }
}

fn read_abilities(list: &str) -> Option<Vec<Ability>> {
    let names = list.split([',', ';', ' ']).filter(|name| !name.is_empty());
    names.map(|name| Ability::ALL.into_iter().find(|ability| ability.item().id() == name)).collect()
}

struct Draft {
    level: Level,
    tiles: Vec<Tile>,
    legend: Vec<(String, Entry)>,
}

impl Draft {
    fn entry(&self, kind: &str) -> Option<Entry> {
        self.legend.iter().find(|(name, _)| name == kind).map(|(_, entry)| *entry)
    }

    fn put(&mut self, entry: Entry, cell: IVec2) -> Result<(), Refusal> {
        match entry {
            Entry::Tile(tile) => self.tiles[(cell.y * self.level.size.x + cell.x) as usize] = tile,
            Entry::Thing(_) if self.level.things.len() == MOST_THINGS => {
                return Err(Refusal::file("map-crowded").with("limit", MOST_THINGS).at_cell(cell));
            }
            Entry::Pendulum(_) if self.level.pendulums.len() == MOST_PENDULUMS => {
                return Err(Refusal::file("map-pendulums").with("limit", MOST_PENDULUMS).at_cell(cell));
            }
            Entry::Pendulum(is_late) => {
                self.level.pendulums.push(Pendulum { pivot: foot_of(cell) - Vec2::Y * TILE, is_late });
            }
            Entry::Thing(thing) => self.level.things.push(Placed { thing, at: foot_of(cell) }),
        }
        Ok(())
    }

    fn add_zone(&mut self, kind: ZoneKind, object: &Object, map: &Map) -> Result<(), Refusal> {
        let scale = TILE / map.tile_size.as_vec2();
        let drawn = Area::around(object.centre * scale, object.turned_size() * scale);
        let area = Area { min: drawn.min.max(Vec2::ZERO), max: drawn.max.min(self.level.pixels()) };
        let is_roomy = (area.max - area.min).cmpge(Vec2::splat(SMALLEST_ZONE_TILES * TILE)).all();
        if object.shape != Shape::Rectangle || !is_roomy || self.level.zones.len() == MOST_ZONES {
            return Err(object
                .refuse("map-zone")
                .with("tiles", SMALLEST_ZONE_TILES)
                .with("limit", MOST_ZONES));
        }
        self.level.zones.push(Zone { kind, area });
        Ok(())
    }

    fn add_object(&mut self, object: &Object, map: &Map) -> Result<(), Refusal> {
        if let Some(kind) = ZoneKind::ALL.into_iter().find(|kind| kind.id() == object.kind) {
            return self.add_zone(kind, object, map);
        }
        let is_inside =
            |point: Vec2| map.cell_at(point).clamp(IVec2::ZERO, map.size - 1) == map.cell_at(point);
        match (&object.shape, object.kind.as_str()) {
            (Shape::Polyline(points), "lift")
                if points.len() == 2 && points.iter().all(|point| is_inside(*point)) =>
            {
                let [from, to] = [points[0], points[1]].map(|point| point / map.tile_size.as_vec2() * TILE);
                if from.distance(to) > LONGEST_LIFT_TILES * TILE || self.level.lifts.len() == MOST_LIFTS {
                    return Err(object
                        .refuse("map-lift-limits")
                        .with("tiles", LONGEST_LIFT_TILES)
                        .with("limit", MOST_LIFTS));
                }
                self.level.lifts.push(Lift { from, to });
                Ok(())
            }
            (Shape::Polyline(_), _) | (_, "lift") => Err(object.refuse("map-lift-shape")),
            _ if !is_inside(object.centre) => Err(object.refuse("map-outside")),
            (_, kind) => {
                let entry =
                    self.entry(kind).ok_or_else(|| object.refuse("map-unknown-kind").with("kind", kind))?;
                self.put(entry.turned(object.turn(IVec2::X)), map.cell_at(object.centre))
            }
        }
    }
}

/// Refuses what could not be played.
fn check(level: &Level, faults: &mut Faults) {
    let cell = |placed: &Placed| cell_of(placed.at - Vec2::Y);
    for (kind, thing) in [("start", Thing::Start), ("exit", Thing::Exit)] {
        let mut found = level.things.iter().filter(|placed| placed.thing == thing);
        faults.note(found.next().ok_or_else(|| Refusal::file("map-missing").with("kind", kind)));
        found
            .for_each(|again| faults.add(Refusal::file("map-twice").with("kind", kind).at_cell(cell(again))));
    }
    for placed in &level.things {
        let kind = match placed.thing {
            Thing::Start => "start",
            Thing::Exit => "exit",
            Thing::Boss(_) => "boss",
            _ => continue,
        };
        if !level.tile_at(placed.at).is_firm() || level.tile(cell(placed) - IVec2::Y).is_solid() {
            faults.add(Refusal::file("map-no-footing").with("kind", kind).at_cell(cell(placed)));
        }
    }
    let buried = level.things.iter().filter(|placed| level.tile(cell(placed)).is_solid());
    buried.for_each(|placed| faults.add(Refusal::file("map-buried").at_cell(cell(placed))));
}
