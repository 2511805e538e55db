//! Where a Character can get to alive, at its real speed, running ahead of flames or waiting them out.

use super::chart::{Chart, NEVER, Spot, refill};
use super::forecast::Forecast;
use crate::rules::field::{CARRIED_SPEED, CELL, CUT_CORNER, Cell, Character, Direction, Floor, Speed};

/// On a large Grid a bot weighs only this many places, the nearest.
const MOST_STOPS: usize = 160;
/// It leaves safety to cross a lane only with this long in hand.
const CROSSING_SPARE_TURNS: u16 = 45;

/// The quickest way to one Cell, before its flame or after.
#[derive(Clone, Copy)]
pub struct Stop {
    pub spot: Spot,
    pub cell: Cell,
    pub arrival: u16,
    /// `None` for where the Character stands.
    pub first: Option<Direction>,
    /// Whether the first step must wait.
    pub waits: bool,
    /// Whether nothing that is foreseen will burn here after the arrival.
    pub is_refuge: bool,
    pub crosses_a_crack: bool,
    /// The least turns to spare on the way: ahead of a Monster, and of an opponent who would block it.
    pub slack: i32,
    pub lead: i32,
}

pub struct Walker<'a> {
    pub character: &'a Character,
    /// Turns kept between itself and a flame.
    pub margin: u16,
    /// Whether it will leave safety for a lane that has yet to burn.
    pub is_daring: bool,
    /// When a Monster, and an opponent, could be at each Spot.
    pub monsters: &'a [u16],
    pub rivals: &'a [u16],
}

#[derive(Default)]
pub struct Routes {
    /// In the order found. A Cell may stand again, further on, with a better way.
    pub stops: Vec<Stop>,
    /// For each Spot, the best arrival and slack before its flame and after.
    best: Vec<[(u16, i32); 2]>,
}

impl Routes {
    pub fn search(&mut self, chart: &Chart, forecast: &Forecast, walker: &Walker) {
        let cell = walker.character.body.cell;
        let spot = chart.spot(cell);
        refill(&mut self.best, chart.length(), [(NEVER, 0); 2]);
        self.stops.clear();
        let is_refuge =
            forecast.from[spot] == NEVER || forecast.from[spot] == 0 && walker.character.grace > 0;
        let crosses_a_crack = chart.floors[spot] == Floor::Crack;
        let (slack, lead) = (i32::MAX, i32::MAX);
        self.add(Stop {
            spot,
            cell,
            arrival: 0,
            first: None,
            waits: false,
            is_refuge,
            crosses_a_crack,
            slack,
            lead,
        });
        let mut done = 0;
        while done < self.stops.len().min(MOST_STOPS) {
            let stop = self.stops[done];
            done += 1;
            Direction::ALL.into_iter().for_each(|way| self.go_on(chart, forecast, walker, &stop, way));
        }
    }

    pub fn refuges(&self) -> impl Iterator<Item = &Stop> {
        let is_best = |stop: &Stop| self.best[stop.spot][1] == (stop.arrival, stop.slack);
        self.stops.iter().filter(move |stop| stop.is_refuge && is_best(stop))
    }

    fn add(&mut self, stop: Stop) {
        let best = &mut self.best[stop.spot][usize::from(stop.is_refuge)];
        if stop.arrival < best.0 || stop.arrival == best.0 && stop.slack > best.1 {
            *best = (stop.arrival, stop.slack);
            self.stops.push(stop);
        }
    }

    fn go_on(&mut self, chart: &Chart, forecast: &Forecast, walker: &Walker, stop: &Stop, way: Direction) {
        let Character { body, powers, .. } = walker.character;
        let door = chart.next(stop.spot, way);
        if !chart.is_open(door, powers) {
            return;
        }
        let is_hindered = |spot: Spot| matches!(chart.floors[spot], Floor::Conveyor(belt) if belt != way);
        let drag = if is_hindered(stop.spot) || is_hindered(door) { CARRIED_SPEED.0 } else { 0 };
        let speed = Speed(walker.character.speed().0.saturating_sub(drag));
        let sixteenths = match stop.first {
            None => body.to_leave(way) + (body.aside(way).1 - CUT_CORNER).max(0),
            Some(_) => CELL,
        };
        let soonest = stop.arrival.saturating_add(speed.turns(sixteenths));
        let spot = chart.tunnel_exit(door).unwrap_or(door);
        let from = forecast.from[door].min(forecast.from[spot]);
        let until = forecast.until[door].max(forecast.until[spot]);
        let deadline = if stop.is_refuge { NEVER } else { forecast.from[stop.spot] };
        let mut enter = |arrival: u16, is_refuge: bool| {
            if arrival.saturating_add(walker.margin) >= deadline {
                return;
            }
            let spare = |times: &[u16], spot: Spot| i32::from(times[spot]) - i32::from(arrival);
            self.add(Stop {
                spot,
                cell: if spot == door { stop.cell.next(way) } else { chart.cell(spot) },
                arrival,
                first: stop.first.or(Some(way)),
                waits: if stop.first.is_none() { arrival > soonest } else { stop.waits },
                is_refuge,
                crosses_a_crack: stop.crosses_a_crack || chart.floors[door] == Floor::Crack,
                slack: stop.slack.min(spare(walker.monsters, stop.spot)).min(spare(walker.monsters, spot)),
                lead: stop.lead.min(spare(walker.rivals, spot)),
            });
        };
        if from == NEVER {
            return enter(soonest, true);
        }
        let spare = if stop.is_refuge { CROSSING_SPARE_TURNS } else { 0 };
        if soonest.saturating_add(walker.margin + spare) < from && (walker.is_daring || !stop.is_refuge) {
            enter(soonest, false);
        }
        enter(soonest.max(until.saturating_add(walker.margin)), true);
    }
}
