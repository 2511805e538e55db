//! Plays the route through the real rules: as it stands, and with each move early and late.

use std::collections::BTreeSet;

use kit::Input;

use super::figure::{Build, margin_ticks};
use crate::rules::{Level, PUNCH_TICKS, Press, Runner, Will};

/// Gives Will at each tick of the route, or the moves whose figures cannot stay.
pub fn prove(level: &Level, builds: &[Build], wanted_margin: u32) -> Result<Vec<Will>, BTreeSet<usize>> {
    let path = walk(level, builds)?;
    let (mut runner, mut faulty) = (Runner::new(level), BTreeSet::new());
    for (index, press) in level.route.iter().enumerate() {
        let margin = margin_ticks(level, index, wanted_margin);
        while runner.tick + margin + 1 < press.tick {
            runner.step(level, level.route_input(runner.tick), &mut Vec::new());
        }
        let margin = margin as i32;
        let fatal = (-margin..=margin)
            .find_map(|shift| defeat_when_shifted(level, runner.clone(), index, shift, &path));
        faulty.extend(
            fatal.map(|x| if builds[index] == Build::Suited { index } else { blamed(level, builds, x) }),
        );
    }
    if faulty.is_empty() { Ok(path) } else { Err(faulty) }
}

/// The last move before `x` that can still be made plainer.
fn blamed(level: &Level, builds: &[Build], x: f32) -> usize {
    (0..=level.move_at(x).unwrap_or(0)).rev().find(|index| builds[*index] != Build::Harmless).unwrap_or(0)
}

fn has_failed(runner: &Runner) -> bool {
    runner.is_defeated || runner.will.is_held_up()
}

fn walk(level: &Level, builds: &[Build]) -> Result<Vec<Will>, BTreeSet<usize>> {
    let (mut runner, mut faulty) = (Runner::new(level), BTreeSet::new());
    let mut path = vec![runner.will];
    while runner.will.x < level.finish_x() {
        // He is helped on after a fault, so that one walk finds them all.
        let unhurt = has_failed(&runner);
        faulty.extend(unhurt.then(|| blamed(level, builds, runner.will.x)));
        runner.is_defeated = false;
        runner.step(level, Input { unhurt, ..level.route_input(runner.tick) }, &mut Vec::new());
        path.push(runner.will);
    }
    if faulty.is_empty() { Ok(path) } else { Err(faulty) }
}

/// Plays on with one press moved, until Will is back on `path`. Gives the x at which he fails, if he does.
fn defeat_when_shifted(
    level: &Level,
    mut runner: Runner,
    index: usize,
    shift: i32,
    path: &[Will],
) -> Option<f32> {
    let press = level.route[index];
    let moved = Press { tick: press.tick.saturating_add_signed(shift), ..press };
    // By then he has met the move's last minion.
    let released = press.end_tick().max(moved.end_tick()) + PUNCH_TICKS;
    while !runner.is_over(level)
        && (runner.tick <= released || path.get(runner.tick as usize) != Some(&runner.will))
    {
        let input = level.input_with(index, moved, runner.tick);
        runner.step(level, input, &mut Vec::new());
        if has_failed(&runner) {
            return Some(runner.will.x);
        }
    }
    None
}

impl Level {
    /// What the route holds at `tick`, with `moved` in the place of the move at `index`.
    /// A finger lets go before it presses again, so of two moves that overlap the later is held.
    pub(super) fn input_with(&self, index: usize, moved: Press, tick: u32) -> Input {
        let coming = self.route.iter().enumerate().skip(index.saturating_sub(1));
        let mut presses = coming.map(|(at, press)| if at == index { moved } else { *press }).peekable();
        let mut last = None;
        while let Some(press) = presses.next_if(|press| press.tick <= tick) {
            last = Some(press);
        }
        let lets_go = |held: &Press| {
            presses.peek().is_some_and(|next| next.action == held.action && next.tick == tick + 1)
        };
        let held = last.filter(|press| press.is_held_at(tick));
        if held.as_ref().is_some_and(lets_go) {
            return Input::IDLE;
        }
        held.map_or(Input::IDLE, |press| Input::IDLE.with(press.action.button()))
    }
}
