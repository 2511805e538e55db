//! From a Tiled map to a Layout, or to the place and the cause of its fault.

use kit::map::{Bounds, Legend, Map, Remarks};
use kit::{IVec2, Mode, Refusal, Source};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::grid::{Block, Cell, Direction, Floor, Grid, SIDES};
use super::kinds::{Kind, Powerup};
use super::layout::{Layout, MOST_MONSTERS, MOST_PLAYERS, MOST_SEATS, World};
use crate::assets::ASSETS;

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
        }))
    }
}

pub fn read(source: &Source) -> Result<Reading, Refusal> {
    let legend = Legend {
        game: "bomber",
        tileset: ASSETS.text("maps/bomber.tsx"),
        object_kinds: &[],
        untyped_line: None,
        bounds: Bounds::Drawn { sky_rows: 0 },
    };
    Map::read(source, &legend, |map| build(map, source))
}

fn build(map: &Map, source: &Source) -> Result<Reading, Refusal> {
    if !SIDES.contains(&map.size.x) || !SIDES.contains(&map.size.y) {
        return Err(Refusal::file("map-grid-size").with("width", map.size.x).with("height", map.size.y));
    }
    let properties = &map.properties;
    let mut draft = Draft {
        layout: Layout {
            world: properties
                .choice("world", &World::ALL.map(|world| (world.id(), world)))?
                .unwrap_or_default(),
            grid: Grid::empty(map.size.x, map.size.y),
            loose: Vec::new(),
            fill_percent: properties.number("fill", 0..=100)?.unwrap_or(Layout::DEFAULT_FILL_PERCENT),
            starts: Vec::new(),
            monsters: Vec::new(),
            boss: None,
        },
        starts: [None; MOST_SEATS],
    };
    for (at, tile) in map.tiles() {
        draft.put(tile.kind, at, |way| tile.turn(way)).map_err(|refusal| refusal.at_cell(at))?;
    }
    for object in &map.objects {
        let at = map.cell_at(object.centre);
        draft
            .put(&object.kind, at, |way| object.turn(way))
            .map_err(|refusal| refusal.on_line(object.line).at_cell(at))?;
    }
    let layout = draft.finish();
    let asked = properties.choice("mode", &[("story", Mode::Story), ("battle", Mode::Battle)])?;
    let mode = asked.unwrap_or(if layout.boss.is_some() || layout.starts.len() < 2 {
        Mode::Story
    } else {
        Mode::Battle
    });
    check_places(&layout)?;
    check_cast(&layout, mode)?;
    let title = properties
        .text("title")
        .map(str::trim)
        .filter(|title| !["", UNCHANGED_TITLE].contains(title))
        .unwrap_or(source.stem());
    Ok(Reading {
        mode,
        map: OwnMap {
            file: source.name.clone(),
            title: title.chars().take(LONGEST_TITLE_LETTERS).collect(),
            layout: Box::new(layout),
            remarks: map.remarks.clone(),
        },
    })
}

struct Draft {
    layout: Layout,
    starts: [Option<Cell>; MOST_SEATS],
}

impl Draft {
    /// `turn` tells where a flipped or turned tile's arrow points.
    fn put(&mut self, kind: &str, at: IVec2, turn: impl Fn(IVec2) -> IVec2) -> Result<(), Refusal> {
        let layout = &mut self.layout;
        if at.min_element() < 0 || at.x >= layout.grid.width || at.y >= layout.grid.height {
            return Err(Refusal::file("map-outside"));
        }
        let cell = Cell::new(at.x, at.y);
        let tile = layout.grid.tile_mut(cell);
        let unknown =
            || Refusal::file("map-unknown-kind").with("kind", kind.chars().take(40).collect::<String>());
        match kind.split_once('-').unwrap_or((kind, "")) {
            ("floor", "") => {}
            ("hard", "") => tile.block = Block::Hard,
            ("soft", "") => tile.block = Block::Soft,
            ("maybe", "soft") => layout.loose.push(cell),
            ("ice", "") => tile.floor = Floor::Ice,
            ("tunnel", "") => tile.floor = Floor::Tunnel,
            ("conveyor", way) => {
                let drawn = Direction::ALL.into_iter().find(|known| known.id() == way).ok_or_else(unknown)?;
                let turned = Direction::ALL.into_iter().find(|known| known.xy() == turn(drawn.xy()));
                tile.floor = Floor::Conveyor(turned.unwrap_or(drawn));
            }
            ("power", id) => {
                tile.powerup =
                    Some(Powerup::all().into_iter().find(|known| known.id() == id).ok_or_else(unknown)?);
            }
            ("start", number) => {
                let seat = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let start = seat.and_then(|seat| self.starts.get_mut(seat)).ok_or_else(unknown)?;
                if start.replace(cell).is_some() {
                    return Err(Refusal::file("map-start-twice").with("number", number));
                }
            }
            ("boss", id) => {
                let world = World::ALL.into_iter().find(|known| known.id() == id).ok_or_else(unknown)?;
                if layout.boss.replace((world, cell)).is_some() {
                    return Err(Refusal::file("map-boss-twice"));
                }
            }
            _ if layout.monsters.len() == MOST_MONSTERS => {
                return Err(Refusal::file("map-too-many-monsters").with("limit", MOST_MONSTERS));
            }
            _ => layout
                .monsters
                .push((Kind::ALL.into_iter().find(|known| known.id() == kind).ok_or_else(unknown)?, cell)),
        }
        Ok(())
    }

    fn finish(self) -> Layout {
        let mut layout = Layout { starts: self.starts.into_iter().flatten().collect(), ..self.layout };
        let Layout { loose, grid, monsters, .. } = &mut layout;
        loose.sort_unstable();
        loose.dedup();
        loose.retain(|cell| grid.block(*cell) == Block::None && monsters.iter().all(|(_, den)| den != cell));
        layout
    }
}

fn check_places(layout: &Layout) -> Result<(), Refusal> {
    let grid = &layout.grid;
    let first = *layout.starts.first().ok_or_else(|| Refusal::file("map-no-start"))?;
    let is_reached = reachable(grid, first);
    let starts = layout.starts.iter().copied().chain(layout.boss.map(|(_, cell)| cell));
    let dens = layout.monsters.iter().map(|(kind, cell)| (*cell, *kind == Kind::Ghost));
    for (cell, passes_blocks) in starts.clone().map(|cell| (cell, false)).chain(dens) {
        let block = grid.block(cell);
        if block.is_hard() || block.is_soft() && !passes_blocks {
            return Err(Refusal::file("map-in-block").at_cell(cell.xy()));
        }
        if !is_reached[grid.index(cell)] {
            return Err(Refusal::file("map-walled-off").at_cell(cell.xy()));
        }
    }
    for (place, start) in starts.clone().enumerate() {
        if starts
            .clone()
            .take(place)
            .chain(layout.monsters.iter().map(|(_, den)| *den))
            .any(|other| other == start)
        {
            return Err(Refusal::file("map-start-shared").at_cell(start.xy()));
        }
        if layout.way_to_hide(start, Direction::ALL).is_none() {
            return Err(Refusal::file("map-no-hiding").at_cell(start.xy()));
        }
    }
    let tunnels = grid.tunnels().count();
    match grid.tunnels().nth(tunnels / 2) {
        Some(middle) if tunnels % 2 == 1 => Err(Refusal::file("map-odd-tunnel").at_cell(middle.xy())),
        _ => Ok(()),
    }
}

fn check_cast(layout: &Layout, mode: Mode) -> Result<(), Refusal> {
    match (mode, layout.boss) {
        (Mode::Battle, Some((_, cell))) => Err(Refusal::file("map-boss-in-battle").at_cell(cell.xy())),
        (Mode::Battle, None) if layout.starts.len() < 2 => Err(Refusal::file("map-one-start")),
        (Mode::Story, None) if layout.monsters.is_empty() => Err(Refusal::file("map-nothing-to-beat")),
        (Mode::Story, _) if layout.starts.len() > MOST_PLAYERS => {
            Err(Refusal::file("map-story-starts").at_cell(layout.starts[MOST_PLAYERS].xy()))
        }
        _ => Ok(()),
    }
}

/// For each Cell, whether walking, digging and tunnels lead to it from `start`.
fn reachable(grid: &Grid, start: Cell) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; grid.area()], vec![start]);
    let tunnels: Vec<_> = grid.tunnels().collect();
    while let Some(cell) = pending.pop() {
        if !grid.block(cell).is_hard() && !std::mem::replace(&mut is_reached[grid.index(cell)], true) {
            pending.extend(Direction::ALL.map(|way| cell.next(way)));
            let place = tunnels.binary_search_by_key(&grid.index(cell), |tunnel| grid.index(*tunnel));
            pending.extend(place.map(|place| tunnels[tunnels.len() - 1 - place]));
        }
    }
    is_reached
}
