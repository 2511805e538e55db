//! Plays a puzzle or a stage of beacons: it has a Brain walk to where the solver would lay, and lays there.

use kit::Input;

use super::solver::{next_bombs, steps_from};
use crate::controls::BOMB;
use crate::rules::{Brain, Cell, Direction, Field, Floor, Goal, Style};

/// After a search that found nothing, the Brain digs for this long.
const DIGGING_TURNS: u32 = 600;

#[derive(Default)]
pub(super) struct Riddler {
    /// The Bombs yet to be laid, the next one last.
    plan: Vec<Cell>,
    digs_until: u32,
    has_pressed: bool,
}

impl Riddler {
    pub(super) fn input(
        &mut self,
        brain: &mut Brain,
        style: &'static Style,
        field: &Field,
        seat: usize,
    ) -> Input {
        let me = &field.characters[seat];
        let (here, goal) = (me.body.cell, field.setting.goal);
        // Monsters come first, and then what has burnt must grow again.
        let is_busy = field.living_monsters().next().is_some() && matches!(goal, Goal::Beacons(_));
        if !goal.is_riddle() || field.is_decided || !me.is_alive() || is_busy {
            (*self, brain.errand) = (Self::default(), None);
            return brain.input_in_style(style, field, seat);
        }
        let is_ready = field.is_still() && field.timers.is_empty();
        if self.plan.is_empty() && is_ready && field.turn >= self.digs_until {
            self.plan = next_bombs(field, seat).unwrap_or_default();
            self.plan.reverse();
            self.digs_until = if self.plan.is_empty() { field.turn + DIGGING_TURNS } else { 0 };
        }
        if self.plan.last().is_some_and(|cell| field.bomb_at(*cell).is_some()) {
            self.plan.pop();
        } else if field.is_ablaze()
            || !field.bombs.is_empty() && self.plan.len() == usize::from(me.powers.bombs)
        {
            self.plan.clear();
        }
        self.has_pressed = self.plan.last() == Some(&here) && !self.has_pressed;
        match self.plan.last() {
            Some(cell) if *cell == here => Input::IDLE.with_if(BOMB, self.has_pressed),
            Some(cell) if !field.bombs.is_empty() => run_to(field, here, *cell),
            next => {
                let waits = Some(here).filter(|_| field.turn >= self.digs_until);
                brain.errand = next
                    .copied()
                    .or(waits.filter(|_| field.grid.tile(here).floor != Floor::Crack))
                    .or(waits.map(|_| me.start));
                brain.input_in_style(style, field, seat)
            }
        }
    }
}

/// By the shortest way, since the first fuse is burning.
fn run_to(field: &Field, here: Cell, goal: Cell) -> Input {
    let bombs: Vec<_> = field.bombs.iter().map(|bomb| bomb.body.cell).collect();
    let steps = steps_from(field, goal, &bombs);
    let ways = Direction::ALL.into_iter().filter(|way| field.grid.contains(here.next(*way)));
    let best = ways
        .filter_map(|way| Some((steps[field.grid.index(here.next(way))]?, way)))
        .min_by_key(|(steps, _)| *steps);
    best.map_or(Input::IDLE, |(_, way)| Input::IDLE.with(way.button()))
}
