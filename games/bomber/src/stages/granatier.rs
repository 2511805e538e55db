//! An arena of Granatier, KDE's game of this kind: `<Arena>` holds a `<Row>` of symbols for each row. Its
//! handbook lists the symbols.

use kit::{Refusal, Source, ivec2};

use super::cell::{Cell, Direction};
use super::checks;
use super::grid::Grid;
use super::layout::{Layout, MOST_SEATS, World};
use super::tile::{Block, Floor};

const WALL: char = '=';
const HOLE: char = ' ';

/// The name in the `.desktop` file beside it, or else that of its own file, as words.
pub(super) fn title(source: &Source) -> String {
    let entry = source.beside(&format!("{}.desktop", source.stem())).unwrap_or_default();
    let entry = String::from_utf8_lossy(&entry);
    let mut pairs = entry.lines().filter_map(|line| line.split_once('='));
    let name = pairs.find(|(key, _)| key.trim() == "Name").map(|(_, name)| name.trim());
    name.filter(|name| !name.is_empty()).map_or_else(|| source.stem().replace('_', " "), str::to_owned)
}

pub(super) fn read(source: &Source) -> Result<Layout, Refusal> {
    let rows = kit::map::read_rows(source, "arena", "row")?;
    let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
    let whole = ivec2(width as i32, rows.len() as i32);
    let symbols = || {
        (0..).zip(&rows).flat_map(|(y, (line, row))| {
            (0..).zip(row.chars()).map(move |(x, symbol)| (ivec2(x, y), *line, symbol))
        })
    };
    // Ours has a border of its own, so one of walls and holes is left off where the arena stays large enough.
    let is_on_rim = |at: kit::IVec2| at.min_element() == 0 || at.x == whole.x - 1 || at.y == whole.y - 1;
    let has_rim = symbols().all(|(at, _, symbol)| !is_on_rim(at) || [WALL, HOLE].contains(&symbol));
    let rim = i32::from(has_rim && checks::size(whole - 2).is_ok());
    let size = whole - 2 * rim;
    checks::size(size)?;
    let mut layout =
        Layout::bare(Grid::empty(size.x, size.y), World::ALL[source.stem().len() % World::ALL.len()]);
    // An editor may have cut the spaces from the end of a row.
    layout.grid.cells().for_each(|cell| layout.grid.tile_mut(cell).block = Block::Pit);
    for (at, line, symbol) in symbols() {
        let cell = Cell::new(at.x - rim, at.y - rim);
        if layout.grid.contains(cell) {
            let unknown =
                || Refusal::file("map-unknown-symbol").with("symbol", symbol).on_line(line).at_cell(at);
            put(&mut layout, cell, symbol).ok_or_else(unknown)?;
        }
    }
    layout.starts.truncate(MOST_SEATS);
    if layout.starts.len() < 2 {
        return Err(Refusal::file("map-one-start"));
    }
    spread_out(&mut layout.starts);
    make_room_to_hide(&mut layout);
    Ok(layout)
}

fn put(layout: &mut Layout, cell: Cell, symbol: char) -> Option<()> {
    let tile = layout.grid.tile_mut(cell);
    tile.block = Block::None;
    match symbol {
        '_' => {}
        HOLE => tile.block = Block::Pit,
        WALL => tile.block = Block::Hard,
        '+' => tile.block = Block::Soft,
        'x' => layout.loose.push(cell),
        '-' => tile.floor = Floor::Ice,
        'o' => tile.floor = Floor::Spring,
        'p' => layout.starts.push(cell),
        _ => tile.floor = Floor::Arrow(Direction::ALL["rdlu".find(symbol)?]),
    }
    Some(())
}

/// Orders the starts so that each is the farthest from those before it: few players then begin far apart.
fn spread_out(starts: &mut [Cell]) {
    for seat in 1..starts.len() {
        let gap = |other: &usize| starts[..seat].iter().map(|taken| taken.distance(starts[*other])).min();
        let farthest = (seat..starts.len()).max_by_key(gap).unwrap_or(seat);
        starts.swap(seat, farthest);
    }
}

/// Our first Bomb reaches a Cell further than Granatier's, so a start may need a Soft Block or two taken off.
fn make_room_to_hide(layout: &mut Layout) {
    let mut dug = layout.clone();
    for cell in layout.grid.find(|tile| tile.block == Block::Soft) {
        dug.grid.tile_mut(cell).block = Block::None;
    }
    for start in &dug.starts {
        if layout.way_to_hide(*start, Direction::ALL).is_none() {
            for cell in dug.way_to_hide(*start, Direction::ALL).unwrap_or_default() {
                layout.grid.tile_mut(cell).block = Block::None;
            }
        }
    }
}
