//! When a round's time is up, Hard Blocks fall in a spiral from the border inwards. In a stage that
//! collapses, they fall column by column from the left.

use kit::Rng;
use serde::{Deserialize, Serialize};

use crate::stages::{Cell, Grid};

/// From the call to hurry to the first Block.
const WARNING_TURNS: u32 = 120;
/// Large Grids close faster, so that the whole takes about this long.
const CLOSING_TURNS: u32 = 1800;
const SLOWEST_TURNS_A_CELL: u32 = 16;
/// The last Cells close slowly, to leave time for Bombs to decide the round.
const LAST_CELLS: u32 = 35;
const LAST_TURNS_A_CELL: u32 = 44;
/// Before the call to hurry, in a collapse.
const HEAD_START_TURNS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SuddenDeath {
    /// The turn in which the round's time is up.
    pub begins: u32,
    turns_a_cell: u32,
    /// The dice choose the first corner, so that no seat is favoured.
    mirrored: [bool; 2],
    #[serde(default)]
    is_collapse: bool,
}

impl SuddenDeath {
    /// A Cell is marked this long before it closes.
    pub const MARKED_TURNS: u32 = 100;

    pub(super) fn new(begins: u32, grid: &Grid, rng: &mut Rng) -> Self {
        let turns_a_cell = (CLOSING_TURNS / grid.area() as u32).clamp(1, SLOWEST_TURNS_A_CELL);
        Self { begins, turns_a_cell, mirrored: [rng.percent(50), rng.percent(50)], is_collapse: false }
    }

    pub(super) fn collapse(turn: u32, grid: &Grid, turns_a_column: u16) -> Self {
        let turns_a_cell = (u32::from(turns_a_column) / grid.height as u32).max(1);
        Self { begins: turn + HEAD_START_TURNS, turns_a_cell, mirrored: [false; 2], is_collapse: true }
    }

    /// How many Cells close at the first pace.
    fn quick_cells(self, grid: &Grid) -> u32 {
        (grid.area() as u32).saturating_sub(if self.is_collapse { 0 } else { LAST_CELLS })
    }

    /// The Cells that close from turn `from` to turn `to`, each with its turn.
    pub fn closing(self, grid: &Grid, from: u32, to: u32) -> impl Iterator<Item = (u32, Cell)> {
        let quick = self.quick_cells(grid);
        let count_before = |turn: u32| {
            let since = |place: u32| turn.saturating_sub(self.turn_of(grid, place));
            since(0).div_ceil(self.turns_a_cell).min(quick) + since(quick).div_ceil(LAST_TURNS_A_CELL)
        };
        (count_before(from)..count_before(to + 1))
            .map_while(move |place| Some((self.turn_of(grid, place), self.cell(grid, place as i32)?)))
    }

    /// Whether the marks on the floor have yet shown where the spiral begins and which way it goes.
    pub fn has_shown_its_way(self, grid: &Grid, turn: u32) -> bool {
        turn + Self::MARKED_TURNS >= self.turn_of(grid, 1)
    }

    /// When the Cell at that place in the spiral closes.
    pub(super) fn turn_of(self, grid: &Grid, place: u32) -> u32 {
        let quick = place.min(self.quick_cells(grid));
        self.begins + WARNING_TURNS + quick * self.turns_a_cell + (place - quick) * LAST_TURNS_A_CELL
    }

    pub(super) fn is_possible(self) -> bool {
        self.begins < u32::MAX / 2 && (1..=u16::MAX.into()).contains(&self.turns_a_cell)
    }

    fn cell(self, grid: &Grid, mut place: i32) -> Option<Cell> {
        if self.is_collapse {
            return Some(Cell::new(place / grid.height, place % grid.height))
                .filter(|cell| grid.contains(*cell));
        }
        for ring in 0.. {
            let (across, down) = (grid.width - 1 - 2 * ring, grid.height - 1 - 2 * ring);
            if across < 0 || down < 0 {
                break;
            }
            let length = if across == 0 || down == 0 { across + down + 1 } else { 2 * (across + down) };
            if place >= length {
                place -= length;
                continue;
            }
            let x = place.min(across) - (place - across - down).clamp(0, across);
            let y = (place - across).clamp(0, down) - (place - 2 * across - down).max(0);
            let flip = |at: i32, side: i32, is_mirrored: bool| if is_mirrored { side - 1 - at } else { at };
            let [mirror_x, mirror_y] = self.mirrored;
            return Some(Cell::new(
                flip(ring + x, grid.width, mirror_x),
                flip(ring + y, grid.height, mirror_y),
            ));
        }
        None
    }
}
