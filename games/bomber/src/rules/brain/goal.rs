//! Where to go: every refuge has a worth, in points, and the bot makes for the highest.

use super::chart::{NEVER, Spot};
use super::outlook::Outlook;
use super::routes::Stop;
use super::thought::Thought;
use crate::rules::field::{Block, CELL, Character, Direction, Powerup};

const COST_A_STEP: i32 = 3;
const WORTH_A_STEP_TO_PREY: i32 = 5;
/// Nearer than this many steps is no better.
const STRIKING_STEPS: u16 = 1;
const DIGGING_WORTH: i32 = 18;
const CURSE_COST: i32 = 80;
const CONVEYOR_COST: i32 = 70;
const SPURNED_COST: i32 = 60;
/// For keeping to the last goal, so that it does not waver between two.
const LOYALTY: i32 = 5;
const WORTH_A_STEP_TO_CENTRE: i32 = 9;
/// Two on one Cell die in the same turn, which is a draw.
const SHARING_COST: i32 = 40;
const TURNS_TO_SEEK_CENTRE: u32 = 200;
/// A Monster must be this many turns behind on the way, and this many from the goal.
const PASSING_TURNS: i32 = 20;
const STANDING_TURNS: i32 = 56;
const COST_A_TURN_PASSING: i32 = 40;
const COST_A_TURN_STANDING: i32 = 5;
const MONSTER_POCKET_COST: i32 = 300;
const RIVAL_POCKET_COST: i32 = 200;
/// For an escape that an opponent could close, and one that must wait for a flame to pass.
const CUT_OFF_COST: i32 = 120;
const LINGERING_COST: i32 = 70;

impl Outlook {
    /// How risky it is to make for `stop` and wait there, in points.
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
        let is_fleeing = !self.is_safe(me.body.cell);
        (PASSING_TURNS - stop.slack.min(PASSING_TURNS)) * COST_A_TURN_PASSING
            + (STANDING_TURNS - spare(&self.monsters)).max(0) * COST_A_TURN_STANDING
            + i32::from(corners(&self.monsters, 2 * STANDING_TURNS)) * MONSTER_POCKET_COST
            + i32::from(is_rival_outside && corners(&self.rivals, 2 * turns_a_cell)) * RIVAL_POCKET_COST
            + i32::from(is_fleeing && stop.lead <= 0) * CUT_OFF_COST
            + i32::from(is_fleeing && !self.is_safe(stop.cell)) * LINGERING_COST
    }

    /// The Soft Blocks, not doomed already, that a Bomb here would destroy.
    pub(super) fn blocks_in_reach(&self, spot: Spot, strength: u8) -> i32 {
        let first_block = |way: Direction| {
            let lane = std::iter::successors(Some(spot), |spot| {
                (self.chart.blocks[*spot] == Block::None).then(|| self.chart.next(*spot, way))
            });
            lane.take(usize::from(strength) + 1).last()
        };
        let is_standing =
            |spot: &Spot| self.chart.blocks[*spot] == Block::Soft && self.forecast.cleared[*spot] == NEVER;
        let count = Direction::ALL.into_iter().filter_map(first_block).filter(is_standing).count();
        if self.chart.blocks[spot] == Block::None && self.chart.conveyors[spot].is_none() {
            count as i32
        } else {
            0
        }
    }
}

impl Thought<'_> {
    pub(super) fn has_bomb(&self) -> bool {
        self.field.has_spare_bomb(self.seat) && self.field.bombs_of(self.seat).count() < self.style.most_bombs
    }

    pub(super) fn choose_goal(&mut self) -> Option<Stop> {
        let has_bomb = self.has_bomb() && !self.field.is_decided;
        if has_bomb {
            self.now.find_prey(self.field, self.me);
        }
        self.now.routes.refuges().max_by_key(|stop| self.worth(stop, has_bomb)).copied()
    }

    /// With no refuge by the usual margin: one by a hair, or else the place that burns last. A whim chooses
    /// between such places, so that doomed bots scatter.
    pub(super) fn last_stand(&mut self) -> Option<Stop> {
        self.now.walk(self.me, 0, true);
        let Outlook { routes, forecast, .. } = &self.now;
        let worth =
            |stop: &&Stop| (forecast.from[stop.spot], whim(self.brain.mood, stop.spot, self.style.whim));
        let by_a_hair = routes.refuges().min_by_key(|stop| stop.arrival);
        by_a_hair.or_else(|| routes.stops.iter().rev().max_by_key(worth)).copied()
    }

    fn worth(&self, stop: &Stop, has_bomb: bool) -> i32 {
        let Self { now, me, style, brain, field, .. } = self;
        let travel = i32::from(stop.arrival) * COST_A_STEP / i32::from(me.speed().turns(CELL));
        // Fleeing, the near refuge is worth more: less can go wrong on the way.
        let mut worth = -travel * if now.is_safe(me.body.cell) { 1 } else { 3 } - now.risk(stop, me);
        worth += match field.grid.tile(stop.cell).exposed().filter(|_| now.is_safe(stop.cell)) {
            Some(Powerup::Curse) => -CURSE_COST,
            Some(powerup) if me.powers.with(powerup) != me.powers => style.greed,
            _ => 0,
        };
        if brain.spurned.contains(&Some(stop.cell)) {
            worth -= SPURNED_COST;
        }
        worth -= i32::from(now.chart.conveyors[stop.spot].is_some()) * CONVEYOR_COST;
        if has_bomb {
            let blocks = now.blocks_in_reach(stop.spot, me.strength());
            worth += blocks * style.zeal + blocks.min(1) * DIGGING_WORTH;
            worth -= i32::from(now.prey[stop.spot].max(STRIKING_STEPS)) * WORTH_A_STEP_TO_PREY;
        }
        let is_closing =
            field.sudden_death.is_some_and(|closing| field.turn + TURNS_TO_SEEK_CENTRE > closing.begins);
        if is_closing && style.is_cunning {
            worth -= i32::from(now.rivals[stop.spot] == 0) * SHARING_COST;
            let (grid, at) = (&field.grid, stop.cell.xy());
            worth += at.min_element().min(grid.width - 1 - at.x).min(grid.height - 1 - at.y)
                * WORTH_A_STEP_TO_CENTRE;
        }
        worth + i32::from(stop.cell == brain.goal) * LOYALTY + whim(brain.mood, stop.spot, style.whim)
    }
}

/// From 0 to below `most`, and the same for as long as the mood is.
fn whim(mood: u32, spot: Spot, most: u32) -> i32 {
    let mixed = (mood ^ spot as u32).wrapping_mul(0x9e37_79b1);
    (((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % most) as i32
}
