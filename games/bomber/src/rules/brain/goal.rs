//! Where to go: every refuge has a worth, in points, and the bot makes for the highest.

use super::chart::{NEVER, Spot, refill};
use super::errands::{blast_of, is_target, is_worth_a_visit};
use super::outlook::{Outlook, rivals_of};
use super::risk::CUT_OFF_COST;
use super::routes::Stop;
use super::sight::is_in_hiding;
use super::thought::Thought;
use crate::rules::field::{Block, CELL, Contest, Direction, Floor, Goal, Powerup};

const COST_A_STEP: i32 = 3;
const WORTH_A_STEP_TO_PREY: i32 = 5;
/// Nearer than this many steps is no better.
const STRIKING_STEPS: u16 = 1;
const DIGGING_WORTH: i32 = 18;
const CURSE_COST: i32 = 80;
/// For waiting on a floor that moves Bombs or may turn deadly.
const CONVEYOR_COST: i32 = 70;
const RAIL_COST: i32 = 55;
const SHORE_COST: i32 = 12;
/// Where the goal is a place, each step towards it is worth this much.
const WORTH_A_STEP_ON_AN_ERRAND: i32 = 14;
/// For being where a Boss's opening is earned, and where a Bomb would trap an opponent.
const TASK_WORTH: i32 = 110;
const AMBUSH_WORTH: i32 = 60;
const VISIT_WORTH: i32 = 200;
/// An idol or a lever counts as this many Soft Blocks.
const BLOCKS_A_TARGET: i32 = 4;
/// This many Cells to paint count as one.
const CELLS_A_BLOCK: i32 = 2;
/// With the crown, distance from the others is worth this much, up to so many Cells.
const WORTH_A_STEP_FROM_RIVALS: i32 = 12;
const SAFE_CELLS: i32 = 9;
const SPURNED_COST: i32 = 60;
/// For keeping to the last goal, so that it does not waver between two.
const LOYALTY: i32 = 5;
/// In sudden death.
const WORTH_A_STEP_TO_CENTRE: i32 = 20;
const TURNS_TO_SEEK_CENTRE: u32 = 200;
impl Thought<'_> {
    /// What a Bomb here would do that nothing else is about to, counted in Soft Blocks.
    pub(super) fn blocks_in_reach(&self, spot: Spot) -> i32 {
        let Self { field, me, now: Outlook { chart, forecast, .. }, .. } = self;
        if chart.blocks[spot] != Block::None || chart.floors[spot].moves_bombs() {
            return 0;
        }
        let is_bare = |spot: Spot| {
            let painter =
                field.grid.tile(chart.cell(spot)).paint.map(|seat| field.characters[usize::from(seat)].team);
            forecast.from[spot] == NEVER && chart.blocks[spot] == Block::None && painter != Some(me.team)
        };
        let (paints, blast) = (field.terms.contest == Contest::Paint, blast_of(field, me, me.body.cell));
        let (mut blocks, mut bare) = (0, 0);
        for way in Direction::ALL {
            let mut end = spot;
            for _ in 0..blast.reach(way) {
                end = chart.next(end, way);
                bare += i32::from(paints && is_bare(end));
                if !chart.blocks[end].is_low() {
                    break;
                }
            }
            blocks += match chart.blocks[end] {
                _ if forecast.cleared[end] != NEVER && chart.floors[end] != Floor::Grass => 0,
                Block::Soft => 1,
                Block::Keg => i32::from(self.now.prey[end] < self.now.prey[spot]),
                block if is_target(field, block) && me.boss.is_none() && field.boss().is_none() => {
                    BLOCKS_A_TARGET
                }
                _ => 0,
            };
        }
        blocks + bare / CELLS_A_BLOCK
    }

    /// Whether the goal lies at some place, so that digging elsewhere is lost time.
    fn is_on_an_errand(&self) -> bool {
        let is_a_place =
            !matches!(self.field.setting.goal, Goal::Clear | Goal::Survive(_) | Goal::Beacons(_));
        let is_an_opening = self.field.boss().and_then(|one| one.boss).is_some_and(|boss| !boss.is_free());
        is_a_place
            || is_an_opening
            || self.task.is_some()
            || self.field.terms.contest == Contest::Crown
            || self.brain.errand.is_some()
    }

    pub(super) fn has_bomb(&self) -> bool {
        self.field.has_spare_bomb(self.seat) && self.field.bombs_of(self.seat).count() < self.style.most_bombs
    }

    pub(super) fn choose_goal(&mut self) -> Option<Stop> {
        let has_bomb = self.has_bomb() && !self.field.is_decided;
        if let Some(stop) = self.toward_last_cell() {
            return Some(stop);
        }
        match self.brain.errand {
            _ if !has_bomb && !self.is_on_an_errand() => {
                refill(&mut self.now.prey, self.now.chart.length(), NEVER)
            }
            Some(cell) => self.now.flood_prey(self.field, &[cell], self.me.body.cell),
            None => match self.task.as_ref().filter(|task| !task.cells.is_empty()) {
                Some(task) => self.now.flood_prey(self.field, &task.cells, self.me.body.cell),
                None => self.now.find_prey(self.field, self.seat),
            },
        }
        let is_hunting =
            has_bomb && self.style.is_cunning && self.field.terms.is_battle() && !self.me.has_crown;
        let ambush = if is_hunting { self.ambush() } else { None };
        self.now
            .routes
            .refuges()
            .max_by_key(|stop| {
                self.worth(stop, has_bomb) + i32::from(ambush == Some(stop.cell)) * AMBUSH_WORTH
            })
            .copied()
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
        let mut worth = -travel * if now.is_safe(me.body.cell) { 1 } else { 3 }
            - now.risk(stop, me) / if self.is_restless() { 4 } else { 1 };
        let tile = field.grid.tile(stop.cell);
        let is_wearers = field.terms.contest == Contest::Crown
            && rivals_of(field, me).any(|rival| rival.has_crown && rival.body.cell == stop.cell);
        let is_wanted = is_wearers
            || brain.errand == Some(stop.cell)
            || me.boss.is_none() && is_worth_a_visit(field, tile);
        worth += i32::from(is_wanted && tile.block == Block::None) * VISIT_WORTH;
        worth +=
            i32::from(self.task.as_ref().is_some_and(|task| task.cells.contains(&stop.cell))) * TASK_WORTH;
        let is_seen = !is_in_hiding(field, stop.cell, me.body.cell);
        worth += match tile.exposed().filter(|_| is_seen && now.is_safe(stop.cell)) {
            Some(Powerup::Curse) => -CURSE_COST,
            Some(powerup) if me.gains(powerup) => style.greed,
            _ => 0,
        };
        if brain.spurned.contains(&Some(stop.cell)) {
            worth -= SPURNED_COST;
        }
        worth -= match tile.floor {
            Floor::Conveyor(_) => CONVEYOR_COST,
            Floor::Rail | Floor::Nest => RAIL_COST,
            Floor::Shore | Floor::Arrow(_) | Floor::Spring => SHORE_COST,
            _ => 0,
        };
        let steps = i32::from(now.prey[stop.spot].max(STRIKING_STEPS));
        if has_bomb {
            let blocks = self.blocks_in_reach(stop.spot);
            worth += blocks * style.zeal + blocks.min(1) * DIGGING_WORTH;
        }
        if me.has_crown {
            let gaps = rivals_of(field, me).map(|rival| rival.body.cell.distance(stop.cell));
            worth += gaps.fold(SAFE_CELLS, i32::min) * WORTH_A_STEP_FROM_RIVALS;
            worth -= i32::from(stop.lead <= 0) * CUT_OFF_COST;
        } else if self.is_on_an_errand() && (has_bomb || now.is_safe(me.body.cell)) {
            worth -= steps * WORTH_A_STEP_ON_AN_ERRAND;
        } else if has_bomb && field.terms.contest != Contest::Paint {
            worth -= steps * WORTH_A_STEP_TO_PREY;
        }
        if style.is_cunning && field.terms.contest == Contest::Last && field.terms.is_battle() {
            worth -= self.cost_of_company(stop.cell, has_bomb);
        }
        let is_closing = field.terms.is_battle()
            && field.sudden_death.is_some_and(|closing| field.turn + TURNS_TO_SEEK_CENTRE > closing.begins);
        if is_closing && style.is_cunning {
            let (grid, at) = (&field.grid, stop.cell.xy());
            let depth = at.min_element().min(grid.width - 1 - at.x).min(grid.height - 1 - at.y);
            worth += depth * WORTH_A_STEP_TO_CENTRE;
        }
        worth + i32::from(stop.cell == brain.goal) * LOYALTY + whim(brain.mood, stop.spot, style.whim)
    }
}

/// From 0 to below `most`, and the same for as long as the mood is.
fn whim(mood: u32, spot: Spot, most: u32) -> i32 {
    let mixed = (mood ^ spot as u32).wrapping_mul(0x9e37_79b1);
    (((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % most) as i32
}
