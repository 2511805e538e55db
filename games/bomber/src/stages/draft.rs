//! A Layout, as the tiles of a Tiled map are put on it one by one.

use kit::{Faults, IVec2, Refusal};

use super::cell::{Cell, Direction};
use super::kinds::{Kind, Powerup};
use super::layout::{Layout, MOST_CARTS, MOST_MONSTERS, MOST_SEATS, World};
use super::tile::{Block, Floor, PROPS, Treasure};

const BLOCKS: [(&str, Block); 8] = [
    ("hard", Block::Hard),
    ("soft", Block::Soft),
    ("pit", Block::Pit),
    ("barricade", Block::Barricade),
    ("lever", Block::Lever(0)),
    ("beacon", Block::Beacon(false)),
    ("keg", Block::Keg),
    ("idol", Block::Idol),
];
const FLOORS: [(&str, Floor); 9] = [
    ("ice", Floor::Ice),
    ("tunnel", Floor::Tunnel),
    ("grass", Floor::Grass),
    ("shore", Floor::Shore),
    ("rail", Floor::Rail),
    ("crack", Floor::Crack),
    ("spring", Floor::Spring),
    ("nest", Floor::Nest),
    ("exit", Floor::Exit),
];
const TREASURES: [(&str, Treasure); 4] = [
    ("key", Treasure::Key),
    ("cage", Treasure::Duckling),
    ("secret", Treasure::Secret),
    ("crown", Treasure::Crown),
];

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|(_, thing)| *thing)
}

pub(super) struct Draft {
    layout: Layout,
    starts: [Option<Cell>; MOST_SEATS],
    friend: Option<Cell>,
    /// By Cell.
    is_path: Vec<bool>,
}

impl Draft {
    pub(super) fn new(layout: Layout) -> Self {
        Self { is_path: vec![false; layout.grid.area()], layout, starts: [None; MOST_SEATS], friend: None }
    }

    /// `turn` tells where a flipped or turned tile's arrow points.
    pub(super) fn put(
        &mut self,
        kind: &str,
        at: IVec2,
        turn: impl Fn(IVec2) -> IVec2,
    ) -> Result<(), Refusal> {
        let layout = &mut self.layout;
        if at.min_element() < 0 || at.x >= layout.grid.width || at.y >= layout.grid.height {
            return Err(Refusal::file("map-outside"));
        }
        let cell = Cell::new(at.x, at.y);
        let tile = layout.grid.tile_mut(cell);
        let unknown =
            || Refusal::file("map-unknown-kind").with("kind", kind.chars().take(40).collect::<String>());
        let turned = |id: &str| {
            let drawn = Direction::ALL.into_iter().find(|known| known.id() == id).ok_or_else(unknown)?;
            Ok(Direction::ALL.into_iter().find(|known| known.xy() == turn(drawn.xy())).unwrap_or(drawn))
        };
        match kind.split_once('-').unwrap_or((kind, "")) {
            _ if let Some(block) = named(&BLOCKS, kind) => tile.block = block,
            _ if let Some(floor) = named(&FLOORS, kind) => tile.floor = floor,
            _ if let Some(treasure) = named(&TREASURES, kind) => tile.treasure = Some(treasure),
            ("floor", "") => {}
            ("maybe", "soft") => layout.loose.push(cell),
            ("conveyor", way) => tile.floor = Floor::Conveyor(turned(way)?),
            ("arrow", way) => tile.floor = Floor::Arrow(turned(way)?),
            ("cannon", way) => tile.block = Block::Cannon(turned(way)?),
            ("mirror", slope @ ("rising" | "falling")) => {
                let up_the_slope =
                    turn(IVec2::X) + turn(if slope == "rising" { IVec2::NEG_Y } else { IVec2::Y });
                tile.block = Block::Mirror(up_the_slope.x != up_the_slope.y);
            }
            ("prop", look) => {
                tile.block = Block::Prop(look.parse().ok().filter(|look| *look < PROPS).ok_or_else(unknown)?)
            }
            ("power", id) => {
                tile.powerup =
                    Some(Powerup::all().into_iter().find(|known| known.id() == id).ok_or_else(unknown)?);
            }
            _ => return self.put_cast(kind, cell).unwrap_or_else(|| Err(unknown())),
        }
        Ok(())
    }

    /// What moves, and where. `None` if there is no such kind.
    fn put_cast(&mut self, kind: &str, cell: Cell) -> Option<Result<(), Refusal>> {
        let layout = &mut self.layout;
        let fault = match kind.split_once('-').unwrap_or((kind, "")) {
            ("path", "") => {
                self.is_path[layout.grid.index(cell)] = true;
                None
            }
            ("friend", "") => self.friend.replace(cell).map(|_| Refusal::file("map-friend-twice")),
            ("cart", "") => {
                layout.carts.push(cell);
                (layout.carts.len() > MOST_CARTS)
                    .then(|| Refusal::file("map-too-many-carts").with("limit", MOST_CARTS))
            }
            ("start", number) => {
                let start = self.starts.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?;
                start.replace(cell).map(|_| Refusal::file("map-start-twice").with("number", number))
            }
            ("boss", id) => {
                let world = World::ALL.into_iter().find(|known| known.id() == id)?;
                layout.boss.replace((world, cell)).map(|_| Refusal::file("map-boss-twice"))
            }
            _ => {
                layout.monsters.push((Kind::all().into_iter().find(|known| known.id() == kind)?, cell));
                (layout.monsters.len() > MOST_MONSTERS)
                    .then(|| Refusal::file("map-too-many-monsters").with("limit", MOST_MONSTERS))
            }
        };
        Some(fault.map_or(Ok(()), Err))
    }

    pub(super) fn finish(mut self, faults: &mut Faults) -> Layout {
        let path = self.trace_path(faults);
        self.finish_with(path)
    }

    /// Some things bring their own Tile, so that a map need not have it on another layer.
    pub(super) fn finish_with(self, path: Vec<Cell>) -> Layout {
        let mut layout = Layout { starts: self.starts.into_iter().flatten().collect(), path, ..self.layout };
        let Layout { loose, grid, monsters, carts, path, .. } = &mut layout;
        carts.iter().for_each(|cart| grid.tile_mut(*cart).floor = Floor::Rail);
        for (kind, den) in monsters.iter() {
            let block = &mut grid.tile_mut(*den).block;
            match (kind, *block) {
                (Kind::Piranha, Block::None) => *block = Block::Pit,
                (Kind::Mask, Block::None) => *block = Block::Soft,
                _ => {}
            }
        }
        for cell in grid.cells() {
            let tile = grid.tile_mut(cell);
            match (tile.treasure, tile.block) {
                (Some(Treasure::Duckling), Block::None) => tile.block = Block::Soft,
                (Some(Treasure::Secret), Block::Hard) => tile.block = Block::Hollow,
                _ => {}
            }
        }
        loose.sort_unstable();
        loose.dedup();
        loose.retain(|cell| {
            grid.block(*cell) == Block::None
                && monsters.iter().all(|(_, den)| den != cell)
                && path.first() != Some(cell)
        });
        layout
    }

    fn trace_path(&mut self, faults: &mut Faults) -> Vec<Cell> {
        let grid = &self.layout.grid;
        let mut path = Vec::from_iter(self.friend);
        while let Some(&cell) = path.last() {
            self.is_path[grid.index(cell)] = false;
            let mut ways = cell
                .around()
                .into_iter()
                .filter(|next| grid.contains(*next) && self.is_path[grid.index(*next)]);
            match (ways.next(), ways.next()) {
                (None, _) => break,
                (Some(next), None) => path.push(next),
                (Some(next), Some(_)) => {
                    faults.add(Refusal::file("map-path-forks").at_cell(cell.xy()));
                    path.push(next);
                }
            }
        }
        path
    }
}
