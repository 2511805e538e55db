//! Every start gets room to hide, and in a battle Soft Blocks wall it off from the others.

use kit::Rng;

use crate::stages::{Block, Cell, Direction, Grid, Layout};

/// How often the dice try for rooms that do not touch.
const TRIES: usize = 30;

/// The Cells that stay clear around each start: its neighbours, and a way to hide from a first Bomb.
pub(super) fn rooms(layout: &Layout, starts: &[Cell], rng: &mut Rng) -> Vec<Cell> {
    let mut draw = |keeps_apart: bool| {
        let is_open = |cell: &Cell| layout.grid.block(*cell) == Block::None;
        let around = |start: &Cell| Direction::ALL.map(|way| start.next(way)).into_iter().chain([*start]);
        let mut rooms: Vec<Vec<_>> =
            starts.iter().map(|start| around(start).filter(is_open).collect()).collect();
        for (seat, start) in starts.iter().enumerate() {
            let mut ways = Direction::ALL;
            rng.shuffle(&mut ways);
            let others =
                || rooms.iter().enumerate().filter(|(other, _)| *other != seat).flat_map(|(_, room)| room);
            let is_apart = |cell: Cell| !keeps_apart || others().all(|other| other.distance(cell) > 1);
            let walk = layout.way_to_hide_by(*start, ways, is_apart).or((!keeps_apart).then(Vec::new))?;
            rooms[seat].extend(walk);
        }
        Some(rooms.concat())
    };
    (0..=TRIES).find_map(|tries| draw(tries < TRIES)).unwrap_or_default()
}

/// Where floor that the map leaves open joins two starts, Soft Blocks go around their rooms. A map that leaves
/// no Cell to chance stays as it was drawn.
pub(super) fn wall_in(grid: &mut Grid, layout: &Layout, starts: &[Cell], rooms: &[Cell]) {
    let mut pending = Regions::of(grid, &[]).sharing(grid, starts);
    let mut seen = pending.clone();
    while let Some(cell) = pending.pop().filter(|_| !layout.loose.is_empty()) {
        for next in cell.around() {
            let is_free =
                grid.block(next) == Block::None && layout.monsters.iter().all(|(_, den)| *den != next);
            if is_free && !rooms.contains(&next) {
                grid.tile_mut(next).block = Block::Soft;
            } else if is_free && !seen.contains(&next) {
                seen.push(next);
                pending.push(next);
            }
        }
    }
}

/// The stretches of open floor, as they grow together.
pub(super) struct Regions {
    /// For each Cell, another of its region, or itself.
    parents: Vec<usize>,
    has_start: Vec<bool>,
}

impl Regions {
    pub(super) fn of(grid: &Grid, starts: &[Cell]) -> Self {
        let mut regions = Self { parents: (0..grid.area()).collect(), has_start: vec![false; grid.area()] };
        starts.iter().for_each(|start| regions.has_start[grid.index(*start)] = true);
        for cell in grid.cells().filter(|cell| grid.block(*cell) == Block::None) {
            let around = regions.around(grid, cell);
            regions.join(&around);
        }
        regions
    }

    /// Takes the Block off `cell`, unless that would open a way between two starts. Says whether it did.
    pub(super) fn open(&mut self, grid: &mut Grid, cell: Cell) -> bool {
        let around = self.around(grid, cell);
        let keeps_apart = around.iter().filter(|region| self.has_start[**region]).count() < 2;
        if keeps_apart {
            self.join(&around);
            grid.tile_mut(cell).block = Block::None;
        }
        keeps_apart
    }

    /// The starts that have another in their region.
    pub(super) fn sharing(&mut self, grid: &Grid, starts: &[Cell]) -> Vec<Cell> {
        let roots: Vec<_> = starts.iter().map(|start| self.root(grid.index(*start))).collect();
        let is_shared = |root: &usize| roots.iter().filter(|other| *other == root).count() > 1;
        starts.iter().zip(&roots).filter(|(_, root)| is_shared(root)).map(|(start, _)| *start).collect()
    }

    /// The regions that meet at `cell`, each once.
    fn around(&mut self, grid: &Grid, cell: Cell) -> Vec<usize> {
        let next = Direction::ALL.map(|way| cell.next(way)).into_iter().chain(grid.tunnel_exit(cell));
        let open = next.filter(|next| grid.block(*next) == Block::None).chain([cell]);
        let mut regions: Vec<_> = open.map(|cell| self.root(grid.index(cell))).collect();
        regions.sort_unstable();
        regions.dedup();
        regions
    }

    fn join(&mut self, regions: &[usize]) {
        for region in regions {
            self.parents[*region] = regions[0];
            self.has_start[regions[0]] |= self.has_start[*region];
        }
    }

    fn root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }
}
