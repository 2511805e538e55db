//! Finds routes over a stage's ground by stepping the real body, and keeps clear of its traps.
//! Enemies are left to `fight`.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use kit::{IVec2, Input, Shared, Vec2, ivec2, vec2};

use super::moves::{Move, Start, WAIT_TICKS, column};
use crate::controls::{JUMP, LEFT, RIGHT};
use crate::rules::{Area, Body, CYCLE, Level, Prowess, SWING_TICKS, Setting, TILE, Tile, cell_of};

/// What a tile nearer the goal is worth, in ticks. Over the 9 that it takes, so the search is eager.
const TICKS_A_TILE: u32 = 18;
/// Added to a jump's ticks, so that he walks where he can.
const JUMP_COST: u32 = 45;
/// Added to the ticks of a move that a cautious player would rather not make.
const RISK_COST: u32 = 240;
/// Within this many tiles of a vent, a ghost plank, a lift or a pendulum, the time of arrival matters.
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
    /// A move is risky if it harms him when it is begun this late.
    caution_ticks: u32,
}

/// Moves, and where they end.
pub type Route = (VecDeque<Move>, Stop);

pub enum Outcome {
    Harmed,
    Arrived(Stop),
    Stopped(Stop),
}

impl Chart {
    pub fn new(level: Shared<Level>, prowess: Prowess, goal: Area) -> Self {
        let (distances, periods) = (vec![u32::MAX; level.cells.len()], vec![0; level.cells.len()]);
        let mut chart =
            Self { level, prowess, moves: Move::all(prowess), goal, distances, periods, caution_ticks: 0 };
        chart.flood(cell_of(goal.centre()));
        chart.mark_timed();
        chart
    }

    pub fn cautious(self, caution_ticks: u32) -> Self {
        Self { caution_ticks, ..self }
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
        let pendulums = level.pendulums.iter().map(|pendulum| pendulum.sweep());
        let pendulums = pendulums.map(|sweep| (cell_of(sweep.min), cell_of(sweep.max), SWING_TICKS));
        for (min, max, period) in tiles.chain(lifts).chain(pendulums) {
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
        if !attempt.suits(&body, &self.level) {
            return Outcome::Harmed;
        }
        let mut has_arrived = false;
        while !attempt.is_over(clock - from.clock, from.body.at.x, &body) {
            let input = attempt.input(clock - from.clock, &body);
            clock += 1;
            if !self.survives(&mut body, input, clock) {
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

    /// Steps him by one tick.
    fn survives(&self, body: &mut Body, input: Input, clock: u32) -> bool {
        body.step(input, &Setting::calm(&self.level, clock, self.prowess));
        !body.is_in_pit(&self.level) && !self.level.stings(body.hurt_area(), clock)
    }

    /// If he stands in spikes, where every move counts as harmed: a jump that ends clear of them.
    pub fn way_off_spikes(&self, from: &Stop) -> Option<Move> {
        let is_in_spikes = |body: &Body| self.level.any(body.hurt_area(), |tile| tile == Tile::Spikes);
        let ends_clear = |attempt: &Move| {
            let (mut body, mut age) = (from.body, 0);
            while !attempt.is_over(age, from.body.at.x, &body) && !body.is_in_pit(&self.level) {
                age += 1;
                body.step(
                    attempt.input(age - 1, &body),
                    &Setting::calm(&self.level, from.clock + age, self.prowess),
                );
            }
            !is_in_spikes(&body) && !body.is_in_pit(&self.level)
        };
        let jumps = self.moves.iter().copied().filter(|attempt| matches!(attempt.start, Start::Jump(_)));
        jumps.filter(|_| is_in_spikes(&from.body)).find(ends_clear)
    }

    fn is_risky(&self, from: &Stop, attempt: Move) -> bool {
        let held = [LEFT, RIGHT, JUMP]
            .into_iter()
            .fold(Input::IDLE, |held, button| held.with_if(button, from.body.controls.held(button)));
        if self.caution_ticks == 0 || attempt.input(0, &from.body) == held {
            return false;
        }
        let mut late = Stop { clock: from.clock + self.caution_ticks, ..*from };
        (from.clock + 1..=late.clock).any(|clock| !self.survives(&mut late.body, held, clock))
            || matches!(self.try_move(&late, attempt), Outcome::Harmed)
    }

    /// The moves to the goal, or to the first firm ground within `near_enough` tiles of it, and where
    /// they end. Gives up after `budget` stops.
    pub fn route(&self, from: Stop, near_enough: Option<u32>, budget: usize) -> Option<Route> {
        self.search(from, budget, TICKS_A_TILE, |stop| {
            near_enough.is_some_and(|tiles| self.distance(stop.body.at) <= tiles)
                && stop.body.is_on_firm_ground(&self.level)
        })
    }

    /// As [`Self::route`], to the nearest stop that `is_end`, with no regard for which way the goal lies.
    pub fn nearest(&self, from: Stop, budget: usize, is_end: impl Fn(&Stop) -> bool) -> Option<Route> {
        self.search(from, budget, 0, is_end)
    }

    fn search(
        &self,
        from: Stop,
        budget: usize,
        ticks_a_tile: u32,
        is_end: impl Fn(&Stop) -> bool,
    ) -> Option<Route> {
        let mut nodes = vec![Node { stop: from, cost: 0, came: None }];
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::from([self.key(&from)]));
        for _ in 0..budget {
            let Reverse((_, index)) = open.pop()?;
            let Node { stop, cost, .. } = nodes[index];
            if index > 0 && is_end(&stop) {
                return Some((trace(&nodes, index), stop));
            }
            for attempt in &self.moves {
                let came = Some((index, *attempt));
                let end = match self.try_move(&stop, *attempt) {
                    Outcome::Arrived(end) => {
                        nodes.push(Node { stop: end, cost, came });
                        return Some((trace(&nodes, nodes.len() - 1), end));
                    }
                    Outcome::Stopped(end) => end,
                    Outcome::Harmed => continue,
                };
                // Keyed apart, or an early leap or a risk would shut out a better way to the same place.
                let is_leap = !matches!(attempt.start, Start::Wait | Start::Stride);
                let walk @ (x, y, beat) = self.key(&end);
                let y = if is_leap { !y } else { y };
                if seen.contains(&walk) || seen.contains(&(x, y, beat)) {
                    continue;
                }
                let is_risky = self.is_risky(&stop, *attempt);
                if seen.insert((if is_risky { !x } else { x }, y, beat)) {
                    let extra = u32::from(is_leap) * JUMP_COST + u32::from(is_risky) * RISK_COST;
                    let cost = cost + end.clock - stop.clock + extra;
                    open.push(Reverse((cost + self.distance(end.body.at) * ticks_a_tile, nodes.len())));
                    nodes.push(Node { stop: end, cost, came });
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
