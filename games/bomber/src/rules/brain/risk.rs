//! How risky a refuge is, in a goal's points.

use super::chart::{NEVER, Spot};
use super::outlook::Outlook;
use super::routes::Stop;
use crate::rules::field::{CELL, Character, Floor};

/// A Monster must be this many turns behind on the way, and this many from the goal.
const PASSING_TURNS: i32 = 20;
const STANDING_TURNS: i32 = 56;
const COST_A_TURN_PASSING: i32 = 40;
const COST_A_TURN_STANDING: i32 = 5;
const COST_A_TURN_CORNERED: i32 = 4;
const MONSTER_POCKET_COST: i32 = 300;
const RIVAL_POCKET_COST: i32 = 200;
/// A dead end is a risk with an opponent this many Cells further off than it is deep, there and back.
const POCKET_WATCH_CELLS: i32 = 5;
/// For an escape that an opponent could close, and one that must wait for a flame to pass.
pub(super) const CUT_OFF_COST: i32 = 120;
const LINGERING_COST: i32 = 70;
/// With no more lead than this, an opponent could close a way.
const LEAST_LEAD_TURNS: i32 = 16;
/// For waiting on a floor that will fall.
const CRACK_COST: i32 = 65;
/// With fewer firm Cells than this, there is no hiding from a cross of flame.
const LEAST_ISLAND_CELLS: usize = 4;
const MAROONED_COST: i32 = 200;
/// By the number of ways out of a Cell, while an opponent or a Monster is within so many turns.
const NARROWNESS_COSTS: [i32; 5] = [90, 90, 20, 0, 0];
const WATCHED_TURNS: i32 = 90;

impl Outlook {
    /// Of making for `stop` and waiting there.
    pub(super) fn risk(&self, stop: &Stop, me: &Character) -> i32 {
        let turns_a_cell = i32::from(me.speed().turns(CELL));
        let spare = |times: &[u16]| i32::from(times[stop.spot]) - i32::from(stop.arrival);
        let depth = i32::from(self.pockets[stop.spot]);
        let corners =
            |times: &[u16], turns: i32| depth > 0 && spare(times) < 2 * depth * turns_a_cell + turns;
        // An opponent who is deeper in the dead end is the one who can be shut in.
        let is_nearer_rival = |next: Spot| {
            self.pockets[next] < self.pockets[stop.spot] && self.rivals[next] <= self.rivals[stop.spot]
        };
        let is_rival_outside =
            self.rivals[stop.spot] == 0 || self.chart.around(stop.spot).into_iter().any(is_nearer_rival);
        let is_shut_in = is_rival_outside && corners(&self.rivals, POCKET_WATCH_CELLS * turns_a_cell);
        let is_fleeing = !self.is_safe(me.body.cell);
        let narrowness = |is_clear: fn(u16) -> bool| {
            let is_exit =
                |next: &Spot| self.chart.is_open(*next, &me.powers) && is_clear(self.forecast.from[*next]);
            NARROWNESS_COSTS[self.chart.around(stop.spot).into_iter().filter(is_exit).count()]
        };
        let is_watched = spare(&self.rivals) < WATCHED_TURNS;
        let is_stalked = self.is_wary && spare(&self.monsters) < WATCHED_TURNS;
        // To stay is only to leave later. Were it free, a bot would freeze as a Monster came close.
        let slack = match stop.first {
            None if self.is_wary => spare(&self.monsters) - turns_a_cell,
            _ => stop.slack,
        };
        (PASSING_TURNS - slack.min(PASSING_TURNS)) * COST_A_TURN_PASSING
            + (STANDING_TURNS - spare(&self.monsters)).max(0) * COST_A_TURN_STANDING
            + self.pursuit.shortfall(stop, &self.chart) * COST_A_TURN_CORNERED
            + i32::from(corners(&self.monsters, 2 * STANDING_TURNS)) * MONSTER_POCKET_COST
            + i32::from(is_shut_in) * RIVAL_POCKET_COST
            + if is_watched { narrowness(|burns_in| burns_in > 0) } else { 0 }
            + if is_stalked { narrowness(|burns_in| burns_in == NEVER) } else { 0 }
            + i32::from(is_fleeing && stop.lead <= LEAST_LEAD_TURNS) * CUT_OFF_COST
            + i32::from(is_fleeing && !self.is_safe(stop.cell)) * LINGERING_COST
            + i32::from(self.chart.floors[stop.spot] == Floor::Crack) * CRACK_COST
            + i32::from(self.is_wary && self.is_marooned(stop, me)) * MAROONED_COST
    }

    /// Whether the way to `stop` falls behind a bot, and leaves it too little firm ground to dodge on.
    fn is_marooned(&self, stop: &Stop, me: &Character) -> bool {
        if !stop.crosses_a_crack {
            return false;
        }
        let (mut ground, mut count, mut done) = ([stop.spot; LEAST_ISLAND_CELLS], 1, 0);
        while done < count {
            for next in self.chart.around(ground[done]) {
                let is_firm = self.chart.is_open(next, &me.powers) && self.chart.floors[next] != Floor::Crack;
                if is_firm && !ground[..count].contains(&next) {
                    if count + 1 == LEAST_ISLAND_CELLS {
                        return false;
                    }
                    (ground[count], count) = (next, count + 1);
                }
            }
            done += 1;
        }
        true
    }
}
