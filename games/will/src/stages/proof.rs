//! Plays the route through the real rules: as it stands, and with each move early and late.

use std::collections::BTreeSet;

use kit::{Input, ticks};

use super::contour::Contour;
use super::pickups;
use crate::rules::{BEAT_PIXELS, Event, Level, PERFECT_TICKS, Press, Runner, Will};

/// In a lenient level, a move this far off is survived.
const SURVIVED_TICKS: i32 = ticks(0.1) as i32;
const IDLE_LOSES_FROM_SECONDS: f64 = 20.0;

/// Strings the level's pickups and proves it. Fails with the beats whose figures cannot stay.
pub fn prove(level: &mut Level, contour: &Contour, is_lenient: bool) -> Result<(), Vec<usize>> {
    level.pickups.clear();
    let path = walk(level)?;
    level.pickups = pickups::string(level, contour, &path);
    let most_ticks = if is_lenient { SURVIVED_TICKS } else { PERFECT_TICKS };
    let (mut faulty, mut missed) = (Vec::new(), BTreeSet::new());
    let (mut runner, mut events) = (Runner::new(level), Vec::new());
    for (index, press) in level.route.iter().enumerate() {
        while runner.tick + (most_ticks as u32) < press.tick {
            runner.step(level, level.route_input(runner.tick), &mut events);
        }
        for shift in (-most_ticks..=most_ticks).filter(|shift| *shift != 0) {
            match replay(level, runner.clone(), index, shift, &path) {
                Some(misses) if shift.abs() <= PERFECT_TICKS => missed.extend(misses),
                Some(_) => {}
                None => faulty.push(press.beat),
            }
        }
    }
    while !runner.is_over(level) {
        runner.step(level, level.route_input(runner.tick), &mut events);
    }
    missed.extend(misses(&events));
    // Pickups do not move Will, so taking out those that can be missed leaves the rest of the proof true.
    let mut numbers = 0..;
    level.pickups.retain(|_| numbers.next().is_some_and(|number| !missed.contains(&number)));
    faulty.dedup();
    if faulty.is_empty() && beats_an_idle_player(level) { Ok(()) } else { Err(faulty) }
}

/// Will at each tick of the route, if he keeps to the platforms and reaches the finish.
fn walk(level: &Level) -> Result<Vec<Will>, Vec<usize>> {
    let mut runner = Runner::new(level);
    let mut path = vec![runner.will];
    while !runner.is_over(level) {
        runner.step(level, level.route_input(runner.tick), &mut Vec::new());
        if runner.is_defeated || runner.will.is_on_the_floor() {
            let x = runner.will.x;
            let begun = level.route.iter().find(|press| (press.x()..press.x() + BEAT_PIXELS).contains(&x));
            let beat = ((x / BEAT_PIXELS) as usize).min(level.beats.len() - 1);
            return Err(vec![begun.map_or(beat, |press| press.beat)]);
        }
        path.push(runner.will);
    }
    Ok(path)
}

/// Plays on with one press moved, until Will is back on `path` and past all that he could have missed.
/// Gives the pickups missed, or `None` if he was defeated or fell to the floor.
fn replay(level: &Level, mut runner: Runner, index: usize, shift: i32, path: &[Will]) -> Option<Vec<usize>> {
    let press = level.route[index];
    let moved = Press { tick: press.tick.saturating_add_signed(shift), ..press };
    let released = press.tick.max(moved.tick) + press.held_ticks;
    let (mut events, mut apart_until_x) = (Vec::new(), f32::MAX);
    while runner.will.x < apart_until_x + BEAT_PIXELS / 2.0 && !runner.is_over(level) {
        let others = level.route.iter().enumerate().skip(index.saturating_sub(1));
        let begun =
            others.take_while(|(_, other)| other.tick <= runner.tick).filter(|(other, _)| *other != index);
        let held =
            begun.map(|(_, other)| other).chain([&moved]).filter(|press| press.is_held_at(runner.tick));
        let input = held.fold(Input::IDLE, |input, press| input.with(press.action.button()));
        runner.step(level, input, &mut events);
        if runner.is_defeated || runner.will.is_on_the_floor() {
            return None;
        }
        if runner.tick <= released || path.get(runner.tick as usize) != Some(&runner.will) {
            apart_until_x = runner.will.x;
        }
    }
    Some(misses(&events).collect())
}

fn misses(events: &[Event]) -> impl Iterator<Item = usize> {
    events.iter().filter_map(|event| if let Event::Missed(pickup) = event { Some(*pickup) } else { None })
}

fn beats_an_idle_player(level: &Level) -> bool {
    let mut runner = Runner::new(level);
    while !runner.is_over(level) {
        runner.step(level, Input::IDLE, &mut Vec::new());
    }
    runner.is_defeated || level.seconds() < IDLE_LOSES_FROM_SECONDS
}
