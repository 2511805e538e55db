//! The Grid as a bot holds it in mind: with its border, so that a neighbour is one addition away.

use crate::rules::field::{Block, Cell, Direction, Floor, Grid, Powers};

/// A Cell's place in a [`Chart`] and in every table laid over it.
pub type Spot = usize;

/// A time, in turns from now, that never comes.
pub const NEVER: u16 = u16::MAX;

#[derive(Default)]
pub struct Chart {
    stride: usize,
    pub blocks: Vec<Block>,
    pub bombs: Vec<bool>,
    pub floors: Vec<Floor>,
    /// Each tunnel's mouth, and its exit.
    pub tunnels: Vec<(Spot, Spot)>,
}

/// Sets every entry of `table`, keeping its memory.
pub fn refill<T: Copy>(table: &mut Vec<T>, length: usize, value: T) {
    table.clear();
    table.resize(length, value);
}

impl Chart {
    /// With no Bombs yet.
    pub fn read(&mut self, grid: &Grid) {
        self.stride = grid.width as usize + 2;
        let length = self.stride * (grid.height as usize + 2);
        refill(&mut self.blocks, length, Block::Hard);
        refill(&mut self.bombs, length, false);
        refill(&mut self.floors, length, Floor::Plain);
        self.tunnels.clear();
        grid.cells().for_each(|cell| {
            let (tile, spot) = (grid.tile(cell), self.spot(cell));
            self.blocks[spot] = tile.block;
            self.floors[spot] = tile.floor;
            if tile.floor == Floor::Tunnel {
                self.tunnels.push((spot, spot));
            }
        });
        for index in 0..self.tunnels.len() {
            self.tunnels[index].1 = self.tunnels[self.tunnels.len() - 1 - index].0;
        }
    }

    pub fn length(&self) -> usize {
        self.blocks.len()
    }

    /// `cell` is inside the Grid or on its border.
    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.stride) as i32 - 1, (spot / self.stride) as i32 - 1)
    }

    /// `spot` is not on the border.
    pub fn next(&self, spot: Spot, way: Direction) -> Spot {
        match way {
            Direction::Right => spot + 1,
            Direction::Down => spot + self.stride,
            Direction::Left => spot - 1,
            Direction::Up => spot - self.stride,
        }
    }

    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        Direction::ALL.map(|way| self.next(spot, way))
    }

    pub fn is_open(&self, spot: Spot, powers: &Powers) -> bool {
        let block = self.blocks[spot];
        (block == Block::None || block == Block::Soft && powers.block_pass)
            && (!self.bombs[spot] || powers.bomb_pass)
    }

    pub fn tunnel_exit(&self, spot: Spot) -> Option<Spot> {
        let (_, exit) = self.tunnels.iter().find(|(mouth, _)| *mouth == spot)?;
        (*exit != spot && self.blocks[*exit] == Block::None).then_some(*exit)
    }

    /// Lowers each entry of `times` to what it takes from any of `sources`, each with its own time, where
    /// `cost` is what entering a Spot in some direction takes. It goes no further than `horizon`.
    pub fn flood(
        &self,
        times: &mut [u16],
        queue: &mut Vec<Spot>,
        sources: impl Iterator<Item = (Spot, u16)>,
        (horizon, takes_tunnels): (u16, bool),
        cost: impl Fn(Spot, Direction) -> Option<u16>,
    ) {
        queue.clear();
        for (source, start) in sources {
            times[source] = times[source].min(start);
            queue.push(source);
        }
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            for (next, way) in self.around(spot).into_iter().zip(Direction::ALL) {
                let time = cost(next, way).map_or(NEVER, |cost| times[spot].saturating_add(cost));
                let is_mouth = takes_tunnels && self.floors[next] == Floor::Tunnel;
                for next in
                    [Some(next), is_mouth.then(|| self.tunnel_exit(next)).flatten()].into_iter().flatten()
                {
                    if time < times[next] && time <= horizon {
                        times[next] = time;
                        queue.push(next);
                    }
                }
            }
        }
    }
}
