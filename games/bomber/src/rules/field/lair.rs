//! The ground as a Boss's fight reads it: its posts, the lanes that trip it, and where a Bomb opens its guard.

use super::cart::way_on;
use super::explosion::{CANNON_STRENGTH, KEG_STRENGTH, MIRROR_STRENGTH};
use super::fights::{FIGHTS, Opening, Post, Stance};
use super::state::Field;
use super::timer::Due;
use crate::stages::{Block, Cell, Direction, FIRST_STRENGTH, Floor, Wind, World};

/// A Boss settles no nearer than this to the mirror that threatens it.
const LEAST_BEAM_CELLS: i32 = 3;

impl Field {
    pub fn is_dark(&self) -> bool {
        let boss = self.boss().and_then(|one| one.boss);
        self.setting.weather.is_dark || boss.is_some_and(|boss| boss.opening() == Some(Opening::Decoy))
    }

    /// Whether all three phases of that world's fight can be won here.
    pub(super) fn is_home_of(&self, world: World) -> bool {
        let has = |is_it: fn(Block) -> bool| self.grid.count(|tile| is_it(tile.block)) > 0;
        FIGHTS[world as usize].iter().all(|bout| {
            let has_posts = match bout.stance {
                Stance::Keeps(post, _) => self.posts(post).len() > 1,
                Stance::Walks | Stance::Stands => true,
            };
            has_posts
                && match bout.opening {
                    Opening::Cart => !self.carts.is_empty() && has(|block| matches!(block, Block::Lever(_))),
                    Opening::Crash => has(|block| block == Block::Keg),
                    Opening::Veer => self.setting.weather.wind == Some(Wind::Turning),
                    _ => true,
                }
        })
    }

    pub(super) fn posts(&self, post: Post) -> Vec<Cell> {
        let grid = &self.grid;
        let main_line = if post == Post::Siding { self.cart_line(false) } else { Vec::new() };
        let is_water = |cell: Cell| grid.block(cell) == Block::Pit && grid.tile(cell).floor != Floor::Crack;
        let is_post = |cell: &Cell| {
            let (cell, tile) = (*cell, grid.tile(*cell));
            let is_bare = |floor: Floor| tile.block == Block::None && tile.floor == floor;
            match post {
                Post::Grass => is_bare(Floor::Grass),
                Post::Crack => is_bare(Floor::Crack) && !self.is_breaking(cell),
                Post::Siding => is_bare(Floor::Rail) && !main_line.contains(&cell),
                Post::Water => is_water(cell) && cell.around().into_iter().all(is_water),
                Post::DryLane | Post::WetLane => {
                    let is_fit =
                        |from: &Cell| (grid.tile(*from).floor == Floor::Shore) == (post == Post::WetLane);
                    is_water(cell)
                        && cell.around().into_iter().all(|next| grid.contains(next))
                        && self.firing_cells(Opening::Cannon, cell).iter().any(is_fit)
                }
                Post::Beam => {
                    let is_far = |from: &Cell| from.distance(cell) > LEAST_BEAM_CELLS;
                    let cells = self.firing_cells(Opening::Mirror, cell);
                    tile.block == Block::None && !cells.is_empty() && cells.iter().all(is_far)
                }
            }
        };
        grid.cells().filter(is_post).collect()
    }

    /// The Cells that the carts keep passing, with the points set that way.
    pub fn cart_line(&self, is_switched: bool) -> Vec<Cell> {
        let rails = self.grid.count(|tile| tile.floor == Floor::Rail);
        let runs = self.carts.iter().flat_map(|cart| {
            let steps =
                std::iter::successors(Some((cart.body.cell, cart.heading)), move |&(cell, heading)| {
                    way_on(&self.grid, cell, heading, is_switched).map(|way| (cell.next(way), way))
                });
            // A cart may first have to leave a siding.
            steps.skip(rails).take(2 * rails)
        });
        runs.map(|(cell, _)| cell).collect()
    }

    /// Whether a cracked floor there is about to fall, or has.
    pub fn is_breaking(&self, cell: Cell) -> bool {
        self.timers.iter().any(|timer| timer.cell == cell && matches!(timer.due, Due::Fall | Due::Rise))
    }

    /// The Cells after `from` that a flame would cross, however long.
    pub fn lane(&self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        (1..).map(move |cells| from.toward(way, cells)).take_while(|cell| self.grid.block(*cell).is_low())
    }

    /// Whether a Boss with that opening trips as its charge comes to `cell`.
    pub(super) fn trips_at(&self, opening: Opening, cell: Cell) -> bool {
        let tile = self.grid.tile(cell);
        match opening {
            Opening::Tangle => tile.block == Block::None && tile.floor == Floor::Grass,
            Opening::Crash => tile.block == Block::Keg,
            Opening::Hole => self.is_breaking(cell),
            _ => false,
        }
    }

    pub fn charge_trips(&self, opening: Opening, from: Cell, way: Direction) -> bool {
        let run = (1..)
            .take_while(|cells| *cells == 1 || self.grid.block(from.toward(way, cells - 1)) == Block::None);
        run.map(|cells| from.toward(way, cells)).any(|cell| self.trips_at(opening, cell))
    }

    /// Whether a dive from one Cell to the other goes mostly against the wind of that turn.
    pub fn is_into_wind(&self, from: Cell, to: Cell, turn: u32) -> bool {
        let dive = to.xy() - from.xy();
        let wind = self.setting.weather.wind_at(turn);
        wind.is_some_and(|wind| -dive.dot(wind.xy()) > dive.dot(wind.clockwise().xy()).abs())
    }

    /// Where even the weakest Bomb would send its fire to `target` by way of a cannon, a mirror or a keg.
    pub fn firing_cells(&self, opening: Opening, target: Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        for way in Direction::ALL {
            let gap = self.lane(target, way).count() as i32 + 1;
            let (thing, back) = (target.toward(way, gap), way.reversed());
            let is_a_side = |side: &Direction| match (opening, self.grid.block(thing)) {
                (Opening::Cannon, Block::Cannon(aim)) => {
                    aim == back && *side != aim && gap <= CANNON_STRENGTH.into()
                }
                (Opening::Mirror, Block::Mirror(is_rising)) => {
                    side.reversed().mirrored(is_rising) == back && gap <= MIRROR_STRENGTH.into()
                }
                (Opening::KegFire, Block::Keg) => gap <= KEG_STRENGTH.into(),
                _ => false,
            };
            for side in Direction::ALL.into_iter().filter(is_a_side) {
                let lane = self.lane(thing, side).take(FIRST_STRENGTH.into());
                cells.extend(lane.filter(|cell| self.grid.block(*cell) == Block::None));
            }
        }
        cells
    }
}
