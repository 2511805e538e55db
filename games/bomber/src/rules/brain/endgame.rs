//! Where a cunning bot goes in sudden death. Whoever is first on the last Cell is spared.

use super::chart::{NEVER, refill};
use super::routes::Stop;
use super::thought::Thought;
use crate::rules::field::{Block, Cell};

/// It makes for the last Cell this long before that closes, and each step there is worth these points.
const HOLDING_TURNS: u32 = 1200;
const WORTH_A_STEP: i32 = 100;

impl Thought<'_> {
    pub(super) fn toward_last_cell(&mut self) -> Option<Stop> {
        let last = self.last_cell()?;
        self.now.flood_prey(self.field, &[last], self.me.body.cell);
        let cost =
            |stop: &&Stop| i32::from(self.now.prey[stop.spot]) * WORTH_A_STEP + self.now.risk(stop, self.me);
        self.now.routes.refuges().min_by_key(cost).copied()
    }

    /// The last Cell to close of those that it can walk to, once that is near enough to be worth holding.
    fn last_cell(&mut self) -> Option<Cell> {
        let (field, chart) = (self.field, &self.now.chart);
        let closing = field.sudden_death.filter(|closing| {
            self.style.is_cunning
                && field.terms.is_battle()
                && closing.has_shown_its_way(&field.grid, field.turn)
        })?;
        let steps = &mut self.now.prey;
        refill(steps, chart.length(), NEVER);
        let is_open = |spot, _| matches!(chart.blocks[spot], Block::None | Block::Crumbling).then_some(1);
        let here = std::iter::once((chart.spot(self.me.body.cell), 0));
        chart.flood(steps, &mut self.now.queue, here, (NEVER, true), is_open);
        let cells = closing.closing(&field.grid, field.turn, field.turn + u32::from(NEVER));
        let (turn, cell) = cells.filter(|(_, cell)| steps[chart.spot(*cell)] < NEVER).last()?;
        (turn - field.turn < HOLDING_TURNS).then_some(cell)
    }
}
