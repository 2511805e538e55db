//! Where to lay Bombs in a puzzle or among beacons, found by trying them on copies of the Field.

use std::collections::VecDeque;

use kit::Input;

use crate::rules::{Block, CELL, Cell, FLAME_TURNS, FUSE_TURNS, Field, Goal, MOST_SEATS};

/// The states that are kept after each of a puzzle's Bombs.
const BEAM: usize = 24;
/// The most chains that are tried among beacons.
const MOST_CHAINS: usize = 1500;
const LONGEST_BLAZE_TURNS: u32 = 900;
/// Of a fuse, for turning corners and late presses.
const SPARE_TURNS: u16 = 30;

/// The Cells of the next Bombs, which are to be laid within one fuse. `None` if it finds no answer.
pub(super) fn next_bombs(field: &Field, seat: usize) -> Option<Vec<Cell>> {
    let mut field = field.clone();
    field.monsters.clear();
    field.setting.nests.clear();
    field.is_decided = true;
    match field.setting.goal {
        Goal::Puzzle(_) => first_of_puzzle(field, seat).map(|cell| vec![cell]),
        Goal::Beacons(_) => chain(&field, seat),
        _ => None,
    }
}

/// For each Cell, the steps to it from `from`, past no Block and none of `bombs`.
pub(super) fn steps_from(field: &Field, from: Cell, bombs: &[Cell]) -> Vec<Option<u16>> {
    let (grid, mut queue) = (&field.grid, VecDeque::from([(from, 0)]));
    let mut steps = vec![None; grid.area()];
    steps[grid.index(from)] = Some(0);
    while let Some((cell, count)) = queue.pop_front() {
        for next in cell.around() {
            if grid.block(next) == Block::None && !bombs.contains(&next) && steps[grid.index(next)].is_none()
            {
                steps[grid.index(next)] = Some(count + 1);
                queue.push_back((next, count + 1));
            }
        }
    }
    steps
}

/// What some Bombs leave, when the first of them explodes.
struct Trial {
    field: Field,
    /// By Cell.
    has_burnt: Vec<bool>,
    least_left: u16,
}

impl Trial {
    fn of(field: &Field, seat: usize, bombs: &[Cell]) -> Self {
        let mut field = field.clone();
        let laid = bombs.iter().map(|cell| field.characters[seat].new_bomb(*cell, seat as u8));
        field.bombs = laid.collect();
        field.bombs[0].fuse = 1;
        let (mut has_burnt, mut least_left) = (vec![false; field.grid.area()], field.tally.left);
        for _ in 0..LONGEST_BLAZE_TURNS {
            field.step(&[Input::IDLE; MOST_SEATS]);
            least_left = least_left.min(field.tally.left);
            for flame in field.explosions.iter().filter(|flame| flame.age == FLAME_TURNS) {
                field
                    .grid
                    .cells()
                    .filter(|cell| flame.covers(*cell))
                    .for_each(|cell| has_burnt[field.grid.index(cell)] = true);
            }
            if field.is_still() {
                break;
            }
        }
        Self { field, has_burnt, least_left }
    }

    /// The nearest Cell that did not burn, if it is no more than `most` steps from the last of `bombs`.
    fn shelter(&self, before: &Field, bombs: &[Cell], most: u16) -> Option<Cell> {
        let steps = steps_from(before, *bombs.last()?, bombs);
        let cool = before.grid.cells().zip(steps).zip(&self.has_burnt).filter(|(_, has_burnt)| !**has_burnt);
        let near = cool.filter_map(|((cell, steps), _)| Some((steps.filter(|steps| *steps <= most)?, cell)));
        near.min().map(|(_, cell)| cell)
    }
}

fn steps_a_fuse(field: &Field, seat: usize) -> u16 {
    (FUSE_TURNS - SPARE_TURNS) / field.characters[seat].speed().turns(CELL)
}

/// Where a Bomb can be laid, the nearest to `from` first.
fn places(field: &Field, from: Cell, bombs: &[Cell]) -> Vec<(u16, Cell)> {
    let reached = field.grid.cells().zip(steps_from(field, from, bombs));
    let mut places: Vec<_> = reached.filter_map(|(cell, steps)| Some((steps?, cell))).collect();
    places.retain(|(_, cell)| !bombs.contains(cell) && !field.grid.tile(*cell).floor.moves_bombs());
    places.sort_unstable();
    places
}

fn first_of_puzzle(field: Field, seat: usize) -> Option<Cell> {
    let (bombs, most_steps, here) =
        (field.bombs_left()?, steps_a_fuse(&field, seat), field.characters[seat].body.cell);
    let mut states = vec![(field, here, None)];
    for _ in 0..bombs {
        let mut next: Vec<(Field, Cell, Option<Cell>)> = Vec::new();
        for (field, here, first) in &states {
            for (_, cell) in places(field, *here, &[]) {
                let trial = Trial::of(field, seat, &[cell]);
                let is_new = trial.field.grid != field.grid
                    && next.iter().all(|(other, ..)| other.grid != trial.field.grid);
                let Some(shelter) = trial.shelter(field, &[cell], most_steps).filter(|_| is_new) else {
                    continue;
                };
                if trial.least_left == 0 {
                    return first.or(Some(cell));
                }
                next.push((trial.field, shelter, first.or(Some(cell))));
            }
        }
        // A way that is opened may be worth as much as an idol.
        next.sort_by_cached_key(|(field, here, _)| {
            4 * i32::from(field.tally.left) - places(field, *here, &[]).len() as i32
        });
        next.truncate(BEAM);
        states = next;
    }
    None
}

/// Each Bomb lies in the fire of those before it. The chains that light the most are tried further first.
fn chain(field: &Field, seat: usize) -> Option<Vec<Cell>> {
    let (me, most_steps) = (&field.characters[seat], steps_a_fuse(field, seat));
    let mut open: Vec<_> =
        places(field, me.body.cell, &[]).into_iter().rev().map(|(_, cell)| (0, 0, vec![cell])).collect();
    for _ in 0..MOST_CHAINS {
        let best = (0..open.len()).rev().min_by_key(|index| open[*index].0)?;
        let (_, walked, bombs) = open.remove(best);
        let trial = Trial::of(field, seat, &bombs);
        if trial.shelter(field, &bombs, most_steps - walked).is_none() {
            continue;
        }
        if trial.least_left == 0 {
            return Some(bombs);
        }
        let further = places(field, *bombs.last()?, &bombs)
            .into_iter()
            .filter(|_| bombs.len() < me.powers.bombs.into());
        for (steps, cell) in further
            .filter(|(steps, cell)| walked + steps < most_steps && trial.has_burnt[field.grid.index(*cell)])
        {
            open.push((trial.least_left, walked + steps, [bombs.as_slice(), &[cell]].concat()));
        }
    }
    None
}
