//! The twelve stages and a player's own, from Tiled maps.

mod legend;
#[cfg(test)]
mod tests;
mod way_out;

use std::sync::OnceLock;

use kit::map::{Bounds, Legend, Map, Object, Shape};
use kit::{IVec2, Refusal, Shared, Source, Vec2};

use self::legend::Entry;
use crate::assets::ASSETS;
use crate::rules::{LARGEST_MAP, Level, Lift, Placed, Region, STAGES, TILE, Thing, Tile, foot_of};

const MOST_THINGS: usize = 5000;
const MOST_LIFTS: usize = 200;
const LONGEST_LIFT_TILES: f32 = 24.0;
/// The air over an infinite map that has no roof: room for a spring's throw and a jump from its top.
const SKY_ROWS: i32 = 12;

/// One of the game's own, from 0.
pub fn stage(index: usize) -> Shared<Level> {
    static READ: [OnceLock<Shared<Level>>; STAGES] = [const { OnceLock::new() }; STAGES];
    let load = || {
        let name = format!("stages/{:02}.tmx", index + 1);
        let level = read(&Source::new(&name, ASSETS.bytes(&name)));
        debug_assert!(level.is_ok(), "stage {index}: {level:?}");
        Shared::new(Level { stage: Some(index as u8), ..level.unwrap_or_default() })
    };
    READ[index].get_or_init(load).clone()
}

pub fn read(source: &Source) -> Result<Level, Refusal> {
    let legend = Legend {
        game: "dungeon",
        tileset: ASSETS.text("maps/dungeon.tsx"),
        object_kinds: &["lift"],
        untyped_line: Some("lift"),
        bounds: Bounds::Drawn { sky_rows: SKY_ROWS },
    };
    Map::read(source, &legend, |map| build(map, source))
}

fn build(map: &Map, source: &Source) -> Result<Level, Refusal> {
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
            size: map.size,
            remarks: map.remarks.clone(),
            ..Level::default()
        },
    };
    for (cell, tile) in map.tiles() {
        let unknown = || Refusal::file("map-unknown-kind").with("kind", tile.kind).at_cell(cell);
        draft.put(draft.entry(tile.kind).ok_or_else(unknown)?.turned(tile.turn(IVec2::X)), cell)?;
    }
    for object in &map.objects {
        draft.add_object(object, map)?;
    }
    let mut level = Level { cells: draft.tiles.iter().map(|tile| tile.letter()).collect(), ..draft.level };
    check(&level)?;
    // Such a map can be walked about in, as its author may want to before it is finished.
    if let Some(exit) = way_out::shut_exit(&level) {
        level.remarks.fault.get_or_insert(Refusal::file("map-exit-shut").at_cell(exit + map.origin).into());
    }
    Ok(level)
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
            Entry::Thing(thing) => self.level.things.push(Placed { thing, at: foot_of(cell) }),
        }
        Ok(())
    }

    fn add_object(&mut self, object: &Object, map: &Map) -> Result<(), Refusal> {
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
fn check(level: &Level) -> Result<(), Refusal> {
    type Test = fn(Thing) -> bool;
    let cell = |placed: &Placed| crate::rules::cell_of(placed.at - Vec2::Y);
    let kinds: [(&str, Test); 3] = [
        ("start", |thing| thing == Thing::Start),
        ("exit", |thing| thing == Thing::Exit),
        ("boss", |thing| matches!(thing, Thing::Boss(_))),
    ];
    for (kind, is_of_kind) in kinds {
        let mut found = level.things.iter().filter(|placed| is_of_kind(placed.thing));
        match (found.next(), found.next()) {
            (None, _) if kind != "boss" => return Err(Refusal::file("map-missing").with("kind", kind)),
            (_, Some(second)) => {
                return Err(Refusal::file("map-twice").with("kind", kind).at_cell(cell(second)));
            }
            (Some(only), _)
                if !level.tile_at(only.at).is_firm() || level.tile(cell(only) - IVec2::Y).is_solid() =>
            {
                return Err(Refusal::file("map-no-footing").with("kind", kind).at_cell(cell(only)));
            }
            _ => {}
        }
    }
    let buried = level.things.iter().find(|placed| level.tile(cell(placed)).is_solid());
    buried.map_or(Ok(()), |placed| Err(Refusal::file("map-buried").at_cell(cell(placed))))
}

impl Level {
    /// What the stage pays in all on a first visit: placed money, breakables, enemies, and caches.
    pub fn payout(&self) -> [u32; 4] {
        let mut sums = [0; 4];
        for placed in &self.things {
            match placed.thing {
                Thing::Money(money) => sums[0] += money.worth(),
                Thing::Breakable(kind) => sums[1] += self.worth_of(kind),
                Thing::Enemy(species) => sums[2] += species.bounty(),
                Thing::Boss(kind) => sums[2] += kind.bounty(),
                Thing::Cache(_) => sums[3] += self.cache_worth(),
                _ => {}
            }
        }
        sums
    }
}

/// What `fliperama check` prints.
pub fn describe(level: &Level) -> Result<serde_json::Value, Refusal> {
    let enemies =
        level.things.iter().filter(|placed| matches!(placed.thing, Thing::Enemy(_) | Thing::Boss(_)));
    level.remarks.describe(serde_json::json!({
        "game": "dungeon",
        "title": level.title,
        "area": level.region.id(),
        "width": level.size.x,
        "height": level.size.y,
        "enemies": enemies.count(),
        "lifts": level.lifts.len(),
        "caches": level.caches().count(),
        "money": level.payout().iter().sum::<u32>(),
    }))
}
