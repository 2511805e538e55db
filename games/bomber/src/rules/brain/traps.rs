//! How a cunning bot catches an opponent, and keeps from being caught.

use super::attack::TRAPPING_CELLS;
use super::dangers::Change;
use super::outlook::rivals_of;
use super::routes::Stop;
use super::thought::Thought;
use crate::rules::field::{Bomb, CELL, Cell, Character};

/// A chain is a trap if it brings a flame to an opponent within so many turns, and that much sooner than it looks.
const CHAINED_TURNS: u16 = 90;
const SURPRISE_TURNS: u16 = 20;
/// It weighs this many places for an ambush, within these steps of itself and these Cells of an opponent.
const AMBUSH_PLACES: usize = 6;
const AMBUSH_STEPS: i32 = 4;
const NEAR_CELLS: i32 = 3;
/// It may be this much later than the opponent at such a place, since the opponent is not hurrying there.
const AMBUSH_LAG_TURNS: u16 = 8;
/// An opponent within this many Cells may answer a Bomb with one of its own.
const ANSWERING_CELLS: i32 = 4;
/// In a goal's points: for each opponent nearby that it has no Bomb for, and for one with a remote detonator.
const CROWD_COST: i32 = 30;
const REMOTE_COST: i32 = 100;

impl Thought<'_> {
    /// Call after a move has been weighed. This replaces its routes.
    pub(super) fn traps_a_rival(&mut self) -> bool {
        let is_near = |rival: &&Character| rival.body.cell.distance(self.me.body.cell) <= 2 * TRAPPING_CELLS;
        rivals_of(self.field, self.me).filter(is_near).any(|rival| {
            let spot = self.now.chart.spot(rival.body.cell);
            let (before, after) = (self.now.forecast.from[spot], self.after.forecast.from[spot]);
            after < CHAINED_TURNS && after + SURPRISE_TURNS < before || self.after.corners(rival)
        })
    }

    /// A place nearby, ahead of an opponent, where a Bomb would leave it no way out.
    pub(super) fn ambush(&mut self) -> Option<Cell> {
        let (field, me) = (self.field, self.me);
        let most_turns = me.speed().turns(AMBUSH_STEPS * CELL);
        let is_near = |stop: &&Stop| {
            stop.first.is_some()
                && stop.arrival <= most_turns.min(self.now.rivals[stop.spot].saturating_add(AMBUSH_LAG_TURNS))
                && rivals_of(field, me).any(|rival| rival.body.cell.distance(stop.cell) <= NEAR_CELLS)
        };
        self.now.routes.refuges().filter(is_near).map(|stop| stop.cell).take(AMBUSH_PLACES).find(|cell| {
            self.after.survey(field, self.seat, self.style, Some(Change::LayAt(*cell)));
            rivals_of(field, me).any(|rival| self.after.corners(rival))
        })
    }

    /// Whether a nearby opponent could answer a Bomb laid here with one that leaves no way out.
    pub(super) fn could_be_shut_in(&mut self) -> bool {
        let (field, me) = (self.field, self.me);
        let here = me.body.cell;
        let near = rivals_of(field, me).filter(|rival| rival.body.cell.distance(here) <= ANSWERING_CELLS);
        let mut answers = near.flat_map(|rival| {
            let cells = rival.body.cell.around().into_iter().chain([rival.body.cell]);
            let free = cells.filter(move |cell| field.takes_a_bomb(*cell) && *cell != here);
            free.map(|cell| Bomb { age: u16::MAX, ..rival.new_bomb(cell, u8::MAX) })
        });
        !self.is_walled_in() && answers.any(|bomb| self.risk_after(Change::Answered(bomb)) == i32::MAX)
    }

    pub(super) fn cost_of_company(&self, cell: Cell, has_bomb: bool) -> i32 {
        let within = |cells: i32| {
            rivals_of(self.field, self.me).filter(move |one| one.body.cell.distance(cell) <= cells)
        };
        (within(NEAR_CELLS).count() as i32 - i32::from(has_bomb)).max(0) * CROWD_COST
            + i32::from(within(ANSWERING_CELLS).any(|rival| rival.powers.remote)) * REMOTE_COST
    }
}
