//! Where the Monsters could be, and for how long a wary bot could keep out of their reach.

use super::chart::{Chart, NEVER, Spot, refill};
use super::forecast::Forecast;
use super::routes::Stop;
use crate::rules::field::{Act, Block, CELL, Character, Direction, Floor, Monster};

/// How far ahead Monsters and opponents are followed.
pub(super) const HORIZON_TURNS: u16 = 200;
/// A Monster that is no further behind than this has as good as caught up.
const CAUGHT_TURNS: u16 = 22;

#[derive(Default)]
pub struct Pursuit {
    /// For one Monster, the soonest that it could enter each Spot in each direction.
    entries: Vec<[u16; 4]>,
    queue: Vec<(Spot, Direction, u16)>,
    /// For each step from now and each Spot, the longest that a bot who is there then could last. Empty
    /// when nothing chases it.
    pub(super) lasts: Vec<u16>,
    turns_a_step: u16,
}

impl Chart {
    fn may_let_in(&self, monster: &Monster, spot: Spot) -> bool {
        (monster.kind.enters(self.blocks[spot]) || self.blocks[spot] == Block::Crumbling) && !self.bombs[spot]
    }

    fn is_sure_to_let_in(&self, monster: &Monster, spot: Spot) -> bool {
        monster.kind.enters(self.blocks[spot])
            && !self.bombs[spot]
            && (self.floors[spot] != Floor::Crack || monster.kind.enters(Block::Pit))
    }

    /// A Monster turns back only where it has no other way.
    fn ways_on(&self, monster: &Monster, spot: Spot, heading: Direction) -> impl Iterator<Item = Direction> {
        let (ways, back) = (Direction::ALL.into_iter(), heading.reversed());
        let goes_on =
            ways.clone().any(|way| way != back && self.is_sure_to_let_in(monster, self.next(spot, way)));
        ways.filter(move |way| *way != back || !goes_on)
    }
}

impl Pursuit {
    /// Minds which way the Monster faces, and so leaves the ground behind it free.
    pub(super) fn follow_closely(&mut self, monster: &Monster, chart: &Chart, monsters: &mut [u16]) {
        let Self { entries, queue, .. } = self;
        let (body, ahead, here) = (monster.body, monster.facing, chart.spot(monster.body.cell));
        let speed = |facing: Direction| Monster { facing, act: Act::Walking, ..*monster }.speed();
        refill(entries, chart.length(), [NEVER; 4]);
        queue.clear();
        monsters[here] = 0;
        let mut enter = |queue: &mut Vec<_>, from: Spot, way: Direction, time: u16| {
            let spot = chart.next(from, way);
            if time <= HORIZON_TURNS && time < entries[spot][way as usize] && chart.may_let_in(monster, spot)
            {
                entries[spot][way as usize] = time;
                monsters[spot] = monsters[spot].min(time);
                queue.push((spot, way, time));
            }
        };
        let pause = if matches!(monster.act, Act::Resting | Act::Warning) { monster.turns } else { 0 };
        // Past the centre it goes on, unless its way is shut.
        let may_take = |way: &Direction| match body.along(ahead) {
            1.. => *way == ahead || !chart.is_sure_to_let_in(monster, chart.next(here, ahead)),
            _ => chart.ways_on(monster, here, ahead).any(|one| one == *way),
        };
        for way in Direction::ALL.into_iter().filter(may_take) {
            let turns = speed(way).max(speed(ahead)).turns(body.to_leave(way) + body.aside(way).1);
            enter(queue, here, way, pause.saturating_add(turns));
        }
        let mut done = 0;
        while let Some(&(spot, heading, time)) = queue.get(done) {
            done += 1;
            for way in chart.ways_on(monster, spot, heading) {
                enter(queue, spot, way, time + speed(way).max(speed(heading)).turns(CELL));
            }
        }
    }

    /// Works back from the horizon, through the flames and the falls that are foreseen.
    pub(super) fn play_out_chase(
        &mut self,
        me: &Character,
        chart: &Chart,
        forecast: &Forecast,
        monsters: &[u16],
    ) {
        let Self { lasts, turns_a_step, .. } = self;
        let (length, turns) = (chart.length(), me.speed().turns(CELL).max(1));
        let (steps, here) = (usize::from(HORIZON_TURNS / turns) + 1, chart.spot(me.body.cell));
        *turns_a_step = turns;
        refill(lasts, (steps + 1) * length, 0);
        for spot in (0..length).filter(|spot| chart.is_open(*spot, &me.powers) || *spot == here) {
            lasts[steps * length + spot] = HORIZON_TURNS;
        }
        for step in (0..steps).rev() {
            let (now, later) = lasts[step * length..].split_at_mut(length);
            let (begins, ends) = (step as u16 * turns, (step as u16 + 1) * turns);
            let is_open = |spot: &Spot| chart.is_open(*spot, &me.powers) || *spot == here && step == 0;
            for spot in (0..length).filter(is_open) {
                let caught = monsters[spot].saturating_sub(CAUGHT_TURNS);
                let turns = if forecast.from[spot] <= ends && begins <= forecast.until[spot] {
                    0
                } else if caught <= ends {
                    caught
                } else {
                    let staying = if chart.floors[spot] == Floor::Crack { 0 } else { later[spot] };
                    chart.around(spot).map(|next| later[next]).into_iter().fold(staying.max(ends), u16::max)
                };
                now[spot] = turns.min(HORIZON_TURNS);
            }
        }
    }

    /// How many turns before the horizon the Monsters could corner a bot that makes for `stop`.
    pub(super) fn shortfall(&self, stop: &Stop, chart: &Chart) -> i32 {
        let Self { lasts, turns_a_step, .. } = self;
        let step = usize::from(stop.arrival.div_ceil((*turns_a_step).max(1)));
        lasts.get(step * chart.length() + stop.spot).map_or(0, |lasts| i32::from(HORIZON_TURNS - lasts))
    }
}
