//! Plays a stage for which no route is kept, by searching a few tiles ahead.

use std::collections::VecDeque;

use kit::{Input, ticks};

use super::moves::{Move, Start};
use super::search::{Chart, Outcome, Stop};
use super::{fight, tactics};
use crate::rules::{Phase, World, door_area};

/// How many tiles nearer the exit one search must get.
const LEG_TILES: u32 = 7;
const SEARCH_BUDGET: usize = 20_000;
/// After a search fails it waits this long before the next, so that an impossible map stays cheap.
pub(super) const SULK_TICKS: u32 = ticks(10.0);
/// Off firm ground waiting is dangerous, so there it first tries this many searches.
const HOPEFUL_SEARCHES: u32 = 8;
/// With no progress for this long it stops taking aim, and after twice as long it stops taking care.
const PATIENCE_TICKS: u32 = ticks(12.0);

#[derive(Default)]
pub(super) struct Searcher {
    pub(super) chart: Option<Chart>,
    pub(super) route: VecDeque<Move>,
    /// Where and when the route's next move was planned to begin.
    pub(super) expected: Option<Stop>,
    /// The move being made, and where it began.
    pub(super) current: Option<(Move, Stop)>,
    /// The nearest to the exit that he has stood, in tiles, and when.
    pub(super) best: Option<(u32, u32)>,
    pub(super) sulks_until: u32,
    /// Since the last that found a route.
    pub(super) failed_searches: u32,
}

impl Searcher {
    pub(super) fn input(&mut self, world: &World) -> Input {
        let here = Stop { body: world.hero.body, clock: world.clock };
        if world.phase != Phase::Playing {
            return Input::IDLE;
        }
        let (current, from) = self.going(here).unwrap_or_else(|| (self.choose(world, here), here));
        self.current = Some((current, from));
        fight::buttons(world, current, here.clock - from.clock)
    }

    /// The move being made, unless it is over.
    pub(super) fn going(&self, here: Stop) -> Option<(Move, Stop)> {
        self.current.filter(|(current, from)| {
            here.clock >= from.clock && !current.is_over(here.clock - from.clock, from.body.at.x, &here.body)
        })
    }

    fn choose(&mut self, world: &World, here: Stop) -> Move {
        let known = self.chart.take().filter(|chart| chart.level == world.level);
        let chart = known
            .unwrap_or_else(|| Chart::new(world.level.clone(), world.gear.prowess(), door_area(world.exit)));
        let duel = world.boss.filter(|boss| boss.is_fighting()).map(|boss| tactics::duel(world, &boss));
        let chosen = match (chart.way_off_spikes(&here), duel.or_else(|| tactics::ambush(world))) {
            (Some(escape), _) => escape,
            (None, Some(wish)) => {
                self.best = None;
                let stand = Move::new(Start::Face, world.hero.body.facing() as i8);
                fight::safest(world, [wish, stand].into_iter().chain(evasions(world, &chart)))
            }
            (None, None) => self.advance(world, here, &chart),
        };
        self.chart = Some(chart);
        chosen
    }

    fn advance(&mut self, world: &World, here: Stop, chart: &Chart) -> Move {
        let distance = chart.distance(here.body.at);
        let is_progress =
            |(best, _): (u32, u32)| distance < best && here.body.is_on_firm_ground(&world.level);
        let (best, since) = self.best.filter(|best| !is_progress(*best)).unwrap_or((distance, here.clock));
        self.best = Some((best, since));
        let stalled = here.clock.saturating_sub(since) / PATIENCE_TICKS % 4;

        let aim = tactics::aim(world)
            .filter(|_| stalled == 0 && world.surge.is_none() && here.body.is_on_firm_ground(&world.level));
        if let Some(aim) = aim.filter(|aim| fight::harm_in(world, [*aim]).is_none()) {
            return aim;
        }
        self.plan(here, best, chart);
        let is_clear = !fight::is_threatened(world)
            || stalled == 3
            || fight::harm_in(world, self.route.clone()).is_none();
        let next = self.route.front().copied();
        let chosen = match next {
            Some(next) if is_clear => next,
            _ => fight::safest(world, aim.into_iter().chain(next).chain(evasions(world, chart))),
        };
        if Some(chosen) == next {
            self.route.pop_front();
            self.expected = match chart.try_move(&here, chosen) {
                Outcome::Stopped(stop) => Some(stop),
                _ => None,
            };
        }
        chosen
    }

    /// Keeps the route if he is where it expects him, and otherwise searches anew.
    fn plan(&mut self, here: Stop, best: u32, chart: &Chart) {
        let is_on_course =
            self.expected.is_some_and(|stop| stop.clock == here.clock && stop.body.at == here.body.at);
        if is_on_course && !self.route.is_empty() {
            return;
        }
        self.route.clear();
        if here.clock >= self.sulks_until {
            match chart.route(here, best.checked_sub(LEG_TILES), SEARCH_BUDGET) {
                Some((route, _)) => (self.route, self.failed_searches) = (route, 0),
                None if here.body.is_on_firm_ground(&chart.level)
                    || self.failed_searches >= HOPEFUL_SEARCHES =>
                {
                    self.sulks_until = here.clock + SULK_TICKS
                }
                None => self.failed_searches += 1,
            }
        }
    }
}

fn evasions(world: &World, chart: &Chart) -> impl Iterator<Item = Move> {
    let suited = chart.moves.iter().copied().filter(|choice| choice.suits(&world.hero.body, &world.level));
    suited.chain([1, -1].map(|way| Move::new(Start::Dodge, way)))
}
