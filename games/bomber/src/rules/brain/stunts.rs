//! When to punch, throw, lay a line, or use a mount.

use super::attack::USUAL_RISK;
use super::dangers::Change;
use super::memory::Move;
use super::outlook::rivals_of;
use super::thought::Thought;
use crate::rules::field::{Block, CELL, Cell, Direction, Mount, TOSS_CELLS};

/// A jabuti goes into its shell this many turns before the flame, beyond the time to the next thought.
const SHELL_MARGIN_TURNS: u16 = 4;

impl Thought<'_> {
    /// The cunning do it to get out of a trap or whenever it puts someone in danger; the others, now and then.
    pub(super) fn use_hands(&mut self, is_trapped: bool) -> Option<Move> {
        let (field, powers, here) = (self.field, self.me.powers, self.me.body.cell);
        let is_on_a_bomb = field.bomb_at(here).is_some();
        let can_press_again = is_on_a_bomb && (powers.glove || powers.line && self.has_bomb());
        let can_punch = |way: Direction| {
            powers.punch && field.bomb_at(here.next(way)).is_some_and(|bomb| !bomb.is_kicked)
        };
        let is_able = can_press_again || Direction::ALL.into_iter().any(can_punch);
        if !is_able || !self.style.is_cunning && !self.brain.rng.percent(self.style.attack_percent / 2) {
            return None;
        }
        Direction::ALL.into_iter().find_map(|way| {
            let (change, choice) = match () {
                () if can_punch(way) => (Change::Toss(here.next(way), way), Move::Second(way)),
                () if can_press_again && powers.glove => (Change::Toss(here, way), Move::Again(way)),
                () if can_press_again => (Change::Line(way), Move::Again(way)),
                () => return None,
            };
            let risk = self.risk_after(change);
            let endangers = |cell: Cell| self.now.is_safe(cell) && !self.after.is_safe(cell);
            let is_aimed =
                field.terms.is_battle() && rivals_of(field, self.me).any(|rival| endangers(rival.body.cell));
            (is_trapped && risk < i32::MAX || risk <= USUAL_RISK && is_aimed && self.spares_the_team())
                .then_some(choice)
        })
    }

    /// Whether a Bomb laid here and thrown would land with `target` in its flames.
    pub(super) fn could_throw_at(&self, target: Cell) -> bool {
        let landings = Direction::ALL.map(|way| self.me.body.cell.toward(way, TOSS_CELLS));
        let is_aimed = |cell: Cell| self.field.takes_a_bomb(cell) && self.would_reach(cell, target);
        self.me.powers.glove && landings.into_iter().any(is_aimed)
    }

    /// Call when there is no way out on foot.
    pub(super) fn use_mount(&self) -> Option<Move> {
        let (field, me, here) = (self.field, self.me, self.me.body.cell);
        let has_remote = field.bombs_of(self.seat).any(|bomb| bomb.is_remote);
        let mount = me.powers.mount.filter(|_| me.mount_rest == 0 && !has_remote)?;
        let burns_in = |cell: Cell| self.now.forecast.from[self.now.chart.spot(cell)];
        let end_of = |way: Direction| match mount {
            Mount::Goat => field.leap_landing(me, way),
            _ => {
                let lane = (1..).map(|cells| here.toward(way, cells));
                let lane = lane.take_while(|cell| {
                    field.grid.block(*cell) == Block::None && field.bomb_at(*cell).is_none()
                });
                // It runs a Cell in a quarter of a walker's time.
                (1..)
                    .zip(lane)
                    .map(|(cells, cell)| (i32::from(burns_in(cell)) > (cells + 1) * CELL / 4).then_some(cell))
                    .try_fold(here, |_, cell| cell)
            }
        };
        match mount {
            Mount::Jabuti => {
                (burns_in(here) <= self.style.thinks_every + SHELL_MARGIN_TURNS).then_some(Move::Detonate)
            }
            _ => Direction::ALL
                .into_iter()
                .find(|way| end_of(*way).is_some_and(|end| self.now.is_safe(end)))
                .map(Move::Second),
        }
    }
}
