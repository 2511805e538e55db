//! What a Layout must be like to be played.

use kit::{Faults, IVec2, Mode, Refusal};

use super::cell::{Cell, Direction};
use super::conditions::Goal;
use super::grid::{Grid, SIDES};
use super::kinds::{Kind, Powerup};
use super::layout::{Layout, MOST_PLAYERS};
use super::tile::{Block, Floor, Tile, Treasure};

pub(super) fn size(size: IVec2) -> Result<(), Refusal> {
    if SIDES.contains(&size.x) && SIDES.contains(&size.y) {
        return Ok(());
    }
    Err(Refusal::file("map-grid-size").with("width", size.x).with("height", size.y))
}

impl Kind {
    /// Whether a Monster of this kind can be in a Cell with that Block.
    pub fn enters(self, block: Block) -> bool {
        match self {
            Self::Piranha => block == Block::Pit,
            Self::Ghost => matches!(block, Block::None | Block::Soft),
            Self::Bat | Self::Cloud => matches!(block, Block::None | Block::Soft | Block::Pit),
            _ => block == Block::None,
        }
    }
}

pub(super) fn places(layout: &Layout, faults: &mut Faults) {
    let grid = &layout.grid;
    let Some(&first) = layout.starts.first() else { return faults.add(Refusal::file("map-no-start")) };
    let mut fault = |message: &'static str, cell: Cell| faults.add(Refusal::file(message).at_cell(cell.xy()));
    let starts = layout.starts.iter().copied().chain(layout.boss.map(|(_, cell)| cell));
    let is_den = |(kind, cell): &&(Kind, Cell)| {
        kind.enters(grid.block(*cell)) || *kind == Kind::Mask && grid.block(*cell) == Block::Soft
    };
    let standing = starts.clone().chain(layout.path.first().copied());
    let stuck = standing.filter(|cell| grid.block(*cell) != Block::None);
    for cell in stuck.chain(layout.monsters.iter().filter(|one| !is_den(one)).map(|(_, cell)| *cell)) {
        fault("map-in-block", cell);
    }
    for cell in
        layout.path.iter().filter(|cell| grid.block(**cell).is_lasting() || grid.block(**cell) == Block::Pit)
    {
        fault("map-path-blocked", *cell);
    }
    let is_reached = reachable(grid, first);
    let is_needed = |tile: Tile| tile.treasure.is_some() || tile.floor == Floor::Exit;
    let dens = layout.monsters.iter().map(|(_, cell)| *cell);
    let needed = starts.clone().chain(dens.clone()).chain(grid.find(is_needed));
    // From inside a Block nothing is reached, and that has been told.
    for cell in needed.filter(|cell| is_reached[grid.index(first)] && !is_reached[grid.index(*cell)]) {
        fault("map-walled-off", cell);
    }
    for (place, start) in starts.clone().enumerate() {
        if starts.clone().take(place).chain(dens.clone()).any(|other| other == start) {
            fault("map-start-shared", start);
        } else if layout.way_to_hide(start, Direction::ALL).is_none() {
            fault("map-no-hiding", start);
        }
    }
    let tunnels = grid.tunnels().count();
    if let Some(middle) = grid.tunnels().nth(tunnels / 2).filter(|_| tunnels % 2 == 1) {
        fault("map-odd-tunnel", middle);
    }
}

/// The Powerups that nobody can get to. The map can be played all the same.
pub fn sealed_powerups(layout: &Layout) -> Vec<Cell> {
    let grid = &layout.grid;
    let Some(&first) = layout.starts.first().filter(|first| !grid.block(**first).is_lasting()) else {
        return Vec::new();
    };
    let is_reached = reachable(grid, first);
    // A goat leaps over walls.
    if grid.find(|tile| tile.powerup == Some(Powerup::Goat)).any(|cell| is_reached[grid.index(cell)]) {
        return Vec::new();
    }
    grid.find(|tile| tile.powerup.is_some()).filter(|cell| !is_reached[grid.index(*cell)]).collect()
}

pub(super) fn cast(layout: &Layout, mode: Mode) -> Result<(), Refusal> {
    match (mode, layout.boss) {
        (Mode::Battle, Some((_, cell))) => Err(Refusal::file("map-boss-in-battle").at_cell(cell.xy())),
        (Mode::Battle, None) if layout.starts.len() < 2 => Err(Refusal::file("map-one-start")),
        (Mode::Battle, None) | (_, Some(_)) if layout.goal != Goal::Clear => {
            Err(Refusal::file("map-goal-unused"))
        }
        (Mode::Battle, None) => Ok(()),
        _ if layout.starts.len() > MOST_PLAYERS => {
            Err(Refusal::file("map-story-starts").at_cell(layout.starts[MOST_PLAYERS].xy()))
        }
        _ => goal(layout),
    }
}

fn goal(layout: &Layout) -> Result<(), Refusal> {
    let has = |is_it: fn(&Tile) -> bool| layout.grid.count(is_it) > 0;
    let (tiles, is_there) = match layout.goal {
        Goal::Clear | Goal::Survive(_) if layout.boss.is_none() && layout.monsters.is_empty() => {
            return Err(Refusal::file("map-nothing-to-beat"));
        }
        Goal::Clear | Goal::Survive(_) => return Ok(()),
        Goal::Exit | Goal::Escape(_) => ("exit", has(|tile| tile.floor == Floor::Exit)),
        Goal::Rescue => ("cage", has(|tile| tile.treasure == Some(Treasure::Duckling))),
        Goal::Smash | Goal::Puzzle(_) => ("idol", has(|tile| tile.block == Block::Idol)),
        Goal::Beacons(_) => ("beacon", has(|tile| tile.block == Block::Beacon(false))),
        Goal::Escort => ("friend, path", layout.path.len() > 1),
    };
    let lack = || Refusal::file("map-goal-needs").with("goal", layout.goal.id()).with("tiles", tiles);
    is_there.then_some(()).ok_or_else(lack)
}

/// For each Cell, whether walking, digging and tunnels lead to it from `start`. Pits count as open, since
/// flames and thrown Bombs cross them.
fn reachable(grid: &Grid, start: Cell) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; grid.area()], vec![start]);
    let tunnels: Vec<_> = grid.tunnels().collect();
    while let Some(cell) = pending.pop() {
        if !grid.block(cell).is_lasting() && !std::mem::replace(&mut is_reached[grid.index(cell)], true) {
            pending.extend(cell.around());
            let place = tunnels.binary_search_by_key(&grid.index(cell), |tunnel| grid.index(*tunnel));
            pending.extend(place.map(|place| tunnels[tunnels.len() - 1 - place]));
        }
    }
    is_reached
}
