//! A stage or an arena before the dice have filled it.

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Direction};
use super::conditions::{Goal, Weather};
use super::grid::Grid;
use super::kinds::Kind;
use super::tile::{Block, Floor};

pub const MOST_SEATS: usize = 8;
/// Of a campaign.
pub const MOST_PLAYERS: usize = 2;
/// Cells that a Bomb reaches before any Powerup.
pub const FIRST_STRENGTH: u8 = 2;
pub const MOST_MONSTERS: usize = 48;
pub const MOST_CARTS: usize = 8;
/// A start's hiding place is at most this many steps away: half of what the fuse allows.
const STEPS_TO_HIDE: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum World {
    #[default]
    Garden,
    Beach,
    Mine,
    Carnival,
    Dunes,
    Peak,
}

impl World {
    pub const ALL: [Self; 6] =
        [Self::Garden, Self::Beach, Self::Mine, Self::Carnival, Self::Dunes, Self::Peak];

    pub const fn id(self) -> &'static str {
        ["garden", "beach", "mine", "carnival", "dunes", "peak"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub world: World,
    pub grid: Grid,
    /// Cells that get a Soft Block by chance, unless a start needs the room.
    pub loose: Vec<Cell>,
    pub fill_percent: u32,
    /// By seat.
    pub starts: Vec<Cell>,
    pub monsters: Vec<(Kind, Cell)>,
    pub boss: Option<(World, Cell)>,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default)]
    pub weather: Weather,
    /// The seconds within which a stage earns its medal for time.
    #[serde(default)]
    pub par: Option<u32>,
    #[serde(default)]
    pub carts: Vec<Cell>,
    /// The friend's, from where she begins.
    #[serde(default)]
    pub path: Vec<Cell>,
}

impl Layout {
    pub const DEFAULT_SIZE: [i32; 2] = [13, 11];
    pub const DEFAULT_FILL_PERCENT: u32 = 80;

    /// With nothing on it but its Tiles.
    pub fn bare(grid: Grid, world: World) -> Self {
        Self {
            world,
            grid,
            loose: Vec::new(),
            fill_percent: Self::DEFAULT_FILL_PERCENT,
            starts: Vec::new(),
            monsters: Vec::new(),
            boss: None,
            goal: Goal::Clear,
            weather: Weather::default(),
            par: None,
            carts: Vec::new(),
            path: Vec::new(),
        }
    }

    /// The classic arena. Pillars are counted from the nearer border, so even sides are symmetric too.
    pub fn generated([width, height]: [i32; 2], world: World) -> Self {
        let mut grid = Grid::empty(width, height);
        let is_odd = |at: i16, side: i32| i32::from(at).min(side - 1 - i32::from(at)) % 2 == 1;
        let (pillars, loose): (Vec<_>, Vec<_>) =
            grid.cells().partition(|cell| is_odd(cell.x, width) && is_odd(cell.y, height));
        pillars.into_iter().for_each(|cell| grid.tile_mut(cell).block = Block::Hard);
        let (right, foot) = (width - 1, height - 1);
        let (across, down) = (right / 2, foot / 2);
        let corners = [(0, 0), (right, foot), (right, 0), (0, foot)];
        let sides = [(across, 0), (right - across, foot), (0, down), (right, foot - down)];
        let seats = match (width.min(height), width.max(height)) {
            (9.., 11..) => 8,
            (7.., 11..) if width > height => 6,
            (7.., _) | (_, 9..) => 4,
            _ => 2,
        };
        let starts = corners.into_iter().chain(sides).take(seats).map(|(x, y)| Cell::new(x, y)).collect();
        Self { loose, starts, ..Self::bare(grid, world) }
    }

    /// A shortest walk from `start` to a Cell that a first Bomb laid there does not reach, trying `ways`
    /// in their order.
    pub fn way_to_hide(&self, start: Cell, ways: [Direction; 4]) -> Option<Vec<Cell>> {
        self.way_to_hide_by(start, ways, |_| true)
    }

    /// The same, over only the Cells that are allowed.
    pub fn way_to_hide_by(
        &self,
        start: Cell,
        ways: [Direction; 4],
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let strength = i32::from(FIRST_STRENGTH);
        let is_hidden = |cell: Cell| start.way_to(cell).is_none() || start.distance(cell) > strength;
        let mut walks = vec![vec![start]];
        for _ in 0..STEPS_TO_HIDE {
            let mut longer = Vec::new();
            for (walk, way) in walks.iter().flat_map(|walk| ways.map(|way| (walk, way))) {
                let next = walk.last()?.next(way);
                let tile = self.grid.tile(next);
                if tile.block == Block::None
                    && tile.floor != Floor::Tunnel
                    && !walk.contains(&next)
                    && is_allowed(next)
                {
                    longer.push([walk.as_slice(), &[next]].concat());
                    if is_hidden(next) {
                        return longer.pop();
                    }
                }
            }
            walks = longer;
        }
        None
    }

    pub fn is_possible(&self) -> bool {
        let monsters = self.monsters.iter().map(|(_, cell)| cell);
        let boss = self.boss.iter().map(|(_, cell)| cell);
        let lists = [&self.loose, &self.starts, &self.carts, &self.path];
        let mut cells = lists.into_iter().flatten().chain(monsters).chain(boss);
        self.grid.is_possible()
            && self.carts.len() <= MOST_CARTS
            && self.path.windows(2).all(|step| step[0].distance(step[1]) == 1)
            && (1..=MOST_SEATS).contains(&self.starts.len())
            && cells.all(|cell| self.grid.contains(*cell))
    }
}
