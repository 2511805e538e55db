//! Tries every move from everywhere that he can stand, to tell what a stage lets him reach.

use std::collections::{BTreeMap, BTreeSet};

use kit::{IVec2, Shared, Vec2};

use super::search::{Chart, Outcome, Stop};
use crate::rules::{Body, Gear, Level, Thing, cell_of, door_area, foot_of};

pub struct Survey {
    level: Shared<Level>,
    /// Whether the middle of his body was ever in each cell.
    visited: Vec<bool>,
    /// Firm ground from which no move leads on to the exit.
    pub dead_end: Option<[i32; 2]>,
}

impl Survey {
    pub fn of(level: Shared<Level>, gear: &Gear) -> Self {
        let [start, exit] = [Thing::Start, Thing::Exit].map(|thing| level.find(thing).unwrap());
        let chart = Chart::new(level.clone(), gear.prowess(), door_area(exit));
        let mut stops = vec![Stop { body: Body::standing_at(start), clock: 0 }];
        // With the way that he is moving, or a run one way would hide the run back.
        let key = |stop: &Stop| (chart.key(stop), stop.body.velocity.x < 0.0);
        let mut known = BTreeMap::from([(key(&stops[0]), 0)]);
        let (mut visited, mut sources, mut leads_out) =
            (vec![false; level.cells.len()], vec![vec![]], vec![]);
        let mut visit = |body: &Body| {
            let cell = cell_of(body.area().centre());
            visited[(cell.y * level.size.x + cell.x) as usize] = true;
        };
        let mut index = 0;
        while let Some(from) = stops.get(index).copied() {
            for attempt in &chart.moves {
                match chart.watch_move(&from, *attempt, &mut visit) {
                    Outcome::Arrived(_) => leads_out.push(index),
                    Outcome::Stopped(end) => {
                        let target = *known.entry(key(&end)).or_insert_with(|| {
                            stops.push(end);
                            sources.push(Vec::new());
                            stops.len() - 1
                        });
                        sources[target].push(index);
                    }
                    Outcome::Harmed => {}
                }
            }
            index += 1;
        }
        let cell = |stop: &Stop| cell_of(stop.body.at - Vec2::Y).to_array();
        let firm = stops.iter().filter(|stop| stop.body.is_on_firm_ground(&level));
        let mut dead_ends: BTreeSet<_> = firm.map(cell).collect();
        while let Some(index) = leads_out.pop() {
            dead_ends.remove(&cell(&stops[index]));
            leads_out.append(&mut sources[index]);
        }
        // Stops that share a key may differ in speed, so a nook can seem shut: try each from a standstill.
        let dead_end = dead_ends.into_iter().find(|cell| {
            let body = Body::standing_at(foot_of((*cell).into()));
            chart.route(Stop { body, clock: 0 }, None, usize::MAX).is_none()
        });
        Self { level, visited, dead_end }
    }

    /// Whether he came within a cell of the thing that stands at `foot`.
    pub fn has_reached(&self, foot: Vec2) -> bool {
        let middle = cell_of(foot - Vec2::Y);
        let near = [IVec2::ZERO, IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| middle + side);
        near.iter().any(|cell| self.visited[(cell.y * self.level.size.x + cell.x) as usize])
    }
}
