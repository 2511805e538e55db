//! Finds routes over a stage's ground by stepping the real body, and keeps clear of its traps.
//! Enemies are left to `fight`.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use kit::{IVec2, Shared, Vec2, ivec2, vec2};

use super::moves::{Move, Start, WAIT_TICKS, column};
use crate::rules::{Area, Body, CYCLE, Level, Prowess, Setting, TILE, cell_of};

/// What a tile nearer the goal is worth, in ticks. Over the 9 that it takes, so the search is eager.
const TICKS_A_TILE: u32 = 18;
/// Added to a jump's ticks, so that he walks where he can.
const JUMP_COST: u32 = 45;
/// Within this many tiles of a vent, a ghost plank or a lift, the time of arrival matters.
const TIMED_REACH: IVec2 = ivec2(3, 4);

/// Where he is between two moves.
#[derive(Clone, Copy)]
pub struct Stop {
    pub body: Body,
    pub clock: u32,
}

/// What the search knows of a stage and a goal in it.
pub struct Chart {
    pub level: Shared<Level>,
    pub prowess: Prowess,
    pub moves: Vec<Move>,
    goal: Area,
    /// Tiles to the goal, for something that could fly.
    distances: Vec<u32>,
    /// The ticks in which each cell's surroundings repeat; 0 where nothing changes.
    periods: Vec<u32>,
}

pub enum Outcome {
    Harmed,
    Arrived(Stop),
    Stopped(Stop),
}

impl Chart {
    pub fn new(level: Shared<Level>, prowess: Prowess, goal: Area) -> Self {
        let (distances, periods) = (vec![u32::MAX; level.cells.len()], vec![0; level.cells.len()]);
        let mut chart = Self { level, prowess, moves: Move::all(prowess), goal, distances, periods };
        chart.flood(cell_of(goal.centre()));
        chart.mark_timed();
        chart
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let size = self.level.size;
        (cell.min_element() >= 0 && cell.cmplt(size).all()).then(|| (cell.y * size.x + cell.x) as usize)
    }

    fn flood(&mut self, goal: IVec2) {
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            let open = self.index(cell).filter(|_| !self.level.tile(cell).is_solid());
            if let Some(index) = open.filter(|index| self.distances[*index] == u32::MAX) {
                self.distances[index] = distance;
                queue.extend(
                    [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| (cell + side, distance + 1)),
                );
            }
        }
    }

    fn mark_timed(&mut self) {
        let level = self.level.clone();
        let cells = (0..level.size.y).flat_map(|y| (0..level.size.x).map(move |x| ivec2(x, y)));
        let tiles = cells.filter(|cell| level.tile(*cell).is_timed()).map(|cell| (cell, cell, CYCLE));
        let lifts = level
            .lifts
            .iter()
            .map(|lift| (cell_of(lift.sweep().min), cell_of(lift.sweep().max), lift.period()));
        for (min, max, period) in tiles.chain(lifts) {
            let (min, max) = (min - TIMED_REACH, max + TIMED_REACH);
            for cell in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
                if let Some(index) = self.index(cell) {
                    self.periods[index] = self.periods[index].max(period);
                }
            }
        }
    }

    fn index_of(&self, feet: Vec2) -> Option<usize> {
        self.index(cell_of(feet - vec2(0.0, TILE / 2.0)))
    }

    pub fn distance(&self, feet: Vec2) -> u32 {
        self.index_of(feet).map_or(u32::MAX, |index| self.distances[index]).min(u32::from(u16::MAX))
    }

    /// Stops with the same key are searched once.
    pub fn key(&self, stop: &Stop) -> (i32, i32, u32) {
        let period = self.index_of(stop.body.at).map_or(0, |index| self.periods[index]);
        (
            column(stop.body.at.x),
            column(stop.body.at.y),
            stop.clock.checked_rem(period).unwrap_or(0) / WAIT_TICKS,
        )
    }

    pub fn try_move(&self, from: &Stop, attempt: Move) -> Outcome {
        self.watch_move(from, attempt, |_| {})
    }

    /// Shows `watch` each tick of the move in which he is unharmed.
    pub fn watch_move(&self, from: &Stop, attempt: Move, mut watch: impl FnMut(&Body)) -> Outcome {
        let Stop { mut body, mut clock } = *from;
        let mut has_arrived = false;
        while !attempt.is_over(clock - from.clock, from.body.at.x, &body) {
            let input = attempt.input(clock - from.clock, &body);
            clock += 1;
            body.step(
                input,
                &Setting { level: &self.level, clock, prowess: self.prowess, is_crowded: false },
            );
            if body.is_in_pit(&self.level) || self.level.stings(body.hurt_area(), clock) {
                return Outcome::Harmed;
            }
            watch(&body);
            has_arrived |= self.goal.overlaps(body.area());
        }
        match (has_arrived, body.is_grounded || body.is_sprung()) {
            (true, _) => Outcome::Arrived(Stop { body, clock }),
            (false, true) => Outcome::Stopped(Stop { body, clock }),
            (false, false) => Outcome::Harmed,
        }
    }

    /// The moves to the goal, or to the first firm ground within `near_enough` tiles of it, and where
    /// they end. Gives up after `budget` stops.
    pub fn route(
        &self,
        from: Stop,
        near_enough: Option<u32>,
        budget: usize,
    ) -> Option<(VecDeque<Move>, Stop)> {
        let mut nodes = vec![Node { stop: from, cost: 0, came: None }];
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::from([self.key(&from)]));
        for _ in 0..budget {
            let Reverse((_, index)) = open.pop()?;
            let Node { stop, cost, .. } = nodes[index];
            let is_near = near_enough.is_some_and(|tiles| self.distance(stop.body.at) <= tiles);
            if index > 0 && is_near && stop.body.is_on_firm_ground(&self.level) {
                return Some((trace(&nodes, index), stop));
            }
            for attempt in &self.moves {
                let came = Some((index, *attempt));
                match self.try_move(&stop, *attempt) {
                    Outcome::Arrived(end) => {
                        nodes.push(Node { stop: end, cost, came });
                        return Some((trace(&nodes, nodes.len() - 1), end));
                    }
                    Outcome::Stopped(end) => {
                        let is_leap = !matches!(attempt.start, Start::Wait | Start::Stride);
                        // Keyed apart, or an early leap would shut out the walk to the same place.
                        let (x, y, beat) = self.key(&end);
                        let is_new = !seen.contains(&(x, y, beat))
                            && seen.insert((x, if is_leap { !y } else { y }, beat));
                        if is_new {
                            let cost = cost + end.clock - stop.clock + if is_leap { JUMP_COST } else { 0 };
                            open.push(Reverse((
                                cost + self.distance(end.body.at) * TICKS_A_TILE,
                                nodes.len(),
                            )));
                            nodes.push(Node { stop: end, cost, came });
                        }
                    }
                    Outcome::Harmed => {}
                }
            }
        }
        None
    }
}

#[derive(Clone, Copy)]
struct Node {
    stop: Stop,
    cost: u32,
    came: Option<(usize, Move)>,
}

fn trace(nodes: &[Node], last: usize) -> VecDeque<Move> {
    let steps = std::iter::successors(nodes[last].came, |(earlier, _)| nodes[*earlier].came);
    let mut moves: Vec<_> = steps.map(|(_, step)| step).collect();
    moves.reverse();
    moves.into()
}
