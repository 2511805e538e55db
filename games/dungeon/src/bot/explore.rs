//! How the novice finds its way with no map. It makes for the exit if it has seen a way there, and
//! otherwise for the nearest place from which it would see more.

use std::collections::VecDeque;

use kit::{Vec2, ticks};

use super::memory::Memory;
use super::moves::Move;
use super::search::{Chart, Stop};
use crate::rules::{Tile, World, cell_of, door_area};

/// It prefers moves that would still be safe if begun this late, which is twice its usual error.
const CAUTION_TICKS: u32 = ticks(0.1);
/// In stops: for a way to an exit that is in sight, and for firm ground once a view from a lift, a spring
/// or the like has been found.
const SHORT_SEARCH: usize = 1500;

/// Where it is going, over the stage as it pictured it when it set out.
pub struct Trip {
    pub chart: Chart,
    pub route: VecDeque<Move>,
    pub end: Vec2,
}

/// It drops out of sight, and trusts that there is ground, only when there is no other way on.
pub fn next_trip(memory: &Memory, world: &World) -> Option<Trip> {
    let here = Stop { body: world.hero.body, clock: world.clock };
    let openings = memory.openings(world.hero.centre());
    [Tile::Pit, Tile::Rock].into_iter().find_map(|unseen| {
        let level = memory.picture(unseen);
        let chart_to =
            |end| Chart::new(level.clone(), world.gear.prowess(), door_area(end)).cautious(CAUTION_TICKS);
        let chart = chart_to(world.exit);
        if memory.has_seen(cell_of(world.exit))
            && let Some((route, _)) = chart.route(here, None, SHORT_SEARCH)
        {
            return Some(Trip { chart, route, end: world.exit });
        }
        let shows_more = |stop: &Stop| memory.would_show(stop.body.at, &openings);
        let nearest = chart.nearest(here, usize::MAX, shows_more)?;
        let is_firm = |stop: &Stop| stop.body.is_on_firm_ground(&level);
        let firm = || chart.nearest(here, SHORT_SEARCH, |stop| is_firm(stop) && shows_more(stop));
        let (route, end) = if is_firm(&nearest.1) { nearest } else { firm().unwrap_or(nearest) };
        Some(Trip { chart: chart_to(end.body.at), route, end: end.body.at })
    })
}
