//! From a map's file to a Layout, or to the place and the cause of its fault.

use kit::map::{Bounds, Legend, Map, Properties, Remarks};
use kit::{Faults, IVec2, Mode, Refusal, Source, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cell::Direction;
use super::conditions::{Goal, Weather, Wind};
use super::draft::Draft;
use super::grid::{Grid, SIDES};
use super::layout::{Layout, World};
use super::{checks, granatier};
use crate::assets::ASSETS;

/// Tiled's two, and Granatier's.
pub const EXTENSIONS: &[&str] = &["tmx", "tmj", "xml"];
const USUAL_RIDDLE_BOMBS: u8 = 3;
const USUAL_COLUMN_SECONDS: u16 = 3;
const USUAL_SURVIVAL_SECONDS: u16 = 60;
const LONGEST_TITLE_LETTERS: usize = 40;
/// What maps made from the first release's template are called, unless their maker changed it.
const UNCHANGED_TITLE: &str = "My arena";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnMap {
    /// As the menu or the command line named it.
    pub file: String,
    pub title: String,
    pub layout: Box<Layout>,
    /// For the start of a run, and so not saved with it.
    #[serde(skip)]
    pub remarks: Remarks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub mode: Mode,
    pub map: OwnMap,
}

impl Reading {
    /// What `fliperama check` prints.
    pub fn describe(&self) -> Result<Value, Refusal> {
        let layout = &self.map.layout;
        self.map.remarks.describe(json!({
            "game": "bomber",
            "title": self.map.title,
            "mode": self.mode,
            "world": layout.world,
            "width": layout.grid.width,
            "height": layout.grid.height,
            "seats": layout.starts.len(),
            "monsters": layout.monsters.len(),
            "boss": layout.boss.is_some(),
            "goal": (self.mode == Mode::Story).then_some(layout.goal.id()),
        }))
    }
}

pub fn legend() -> Legend<'static> {
    Legend {
        game: "bomber",
        tileset: ASSETS.text("maps/bomber.tsx"),
        object_kinds: &[],
        untyped_line: None,
        bounds: Bounds::Drawn { sky_rows: 0 },
    }
}

pub fn read(source: &Source) -> Result<Reading, Refusal> {
    match Map::read(source, &legend(), |map| build(map, source)) {
        Err(refusal) if refusal == Refusal::foreign() => {
            let map = OwnMap::new(source, &granatier::title(source), granatier::read(source)?);
            Ok(Reading { mode: Mode::Battle, map })
        }
        reading => reading,
    }
}

impl OwnMap {
    pub fn new(source: &Source, title: &str, layout: Layout) -> Self {
        Self {
            file: source.name.clone(),
            title: title.chars().take(LONGEST_TITLE_LETTERS).collect(),
            layout: Box::new(layout),
            remarks: Remarks::default(),
        }
    }
}

/// As much of a map as makes sense, for the editor to show. It may not be playable.
pub fn sketch(map: &Map) -> Layout {
    let size = map.size.min(IVec2::splat(*SIDES.end()));
    let world = map.properties.choice("world", &World::ALL.map(|world| (world.id(), world)));
    let mut draft = Draft::new(Layout {
        weather: weather(&map.properties).unwrap_or_default(),
        ..Layout::bare(Grid::empty(size.x, size.y), world.ok().flatten().unwrap_or_default())
    });
    map.tiles().for_each(|(at, tile)| _ = draft.put(tile.kind, at, |way| tile.turn(way)));
    for object in &map.objects {
        _ = draft.put(&object.kind, map.cell_at(object.centre), |way| object.turn(way));
    }
    draft.finish_with(Vec::new())
}

fn build(map: &Map, source: &Source) -> Result<Reading, Refusal> {
    checks::size(map.size)?;
    let properties = &map.properties;
    let world = properties.choice("world", &World::ALL.map(|world| (world.id(), world)))?;
    let mut draft = Draft::new(Layout {
        fill_percent: properties.number("fill", 0..=100)?.unwrap_or(Layout::DEFAULT_FILL_PERCENT),
        goal: goal(properties)?,
        weather: weather(properties)?,
        par: properties.number("par", 1..=3600)?,
        ..Layout::bare(Grid::empty(map.size.x, map.size.y), world.unwrap_or_default())
    });
    let mut faults = Faults::default();
    for (at, tile) in map.tiles() {
        faults.note(draft.put(tile.kind, at, |way| tile.turn(way)).map_err(|refusal| refusal.at_cell(at)));
    }
    for object in &map.objects {
        let at = map.cell_at(object.centre);
        let put = draft.put(&object.kind, at, |way| object.turn(way));
        faults.note(put.map_err(|refusal| refusal.on_line(object.line).at_cell(at)));
    }
    let layout = draft.finish(&mut faults);
    let asked = properties.choice("mode", &[("story", Mode::Story), ("battle", Mode::Battle)])?;
    let is_stage = layout.boss.is_some() || layout.starts.len() < 2 || layout.goal != Goal::Clear;
    let mode = asked.unwrap_or(if is_stage { Mode::Story } else { Mode::Battle });
    checks::places(&layout, &mut faults);
    if !layout.starts.is_empty() {
        faults.note(checks::cast(&layout, mode));
    }
    faults.finish()?;
    let title = properties
        .text("title")
        .map(str::trim)
        .filter(|title| !["", UNCHANGED_TITLE].contains(title))
        .unwrap_or(source.stem());
    Ok(Reading { mode, map: OwnMap { remarks: map.remarks.clone(), ..OwnMap::new(source, title, layout) } })
}

fn goal(properties: &Properties) -> Result<Goal, Refusal> {
    let bombs = properties.number("bombs", 1..=8)?.unwrap_or(USUAL_RIDDLE_BOMBS);
    let seconds: Option<u16> = properties.number("seconds", 1..=600)?;
    let goals = [
        Goal::Clear,
        Goal::Exit,
        Goal::Escape(seconds.unwrap_or(USUAL_COLUMN_SECONDS) * TICKS_PER_SECOND as u16),
        Goal::Rescue,
        Goal::Smash,
        Goal::Puzzle(bombs),
        Goal::Beacons(bombs),
        Goal::Escort,
        Goal::Survive(seconds.unwrap_or(USUAL_SURVIVAL_SECONDS)),
    ];
    Ok(properties.choice("goal", &goals.map(|goal| (goal.id(), goal)))?.unwrap_or_default())
}

fn weather(properties: &Properties) -> Result<Weather, Refusal> {
    let steady = Direction::ALL.map(|way| (way.id(), Some(Wind::Steady(way))));
    let winds = [steady.as_slice(), &[("turning", Some(Wind::Turning)), ("none", None)]].concat();
    Ok(Weather {
        wind: properties.choice("wind", &winds)?.flatten(),
        is_dark: properties.flag("dark")?,
        cannon_seconds: properties.number("cannons", 0..=60)?.unwrap_or(0),
    })
}
