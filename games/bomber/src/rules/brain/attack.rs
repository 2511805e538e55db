//! When to lay, kick, detonate, or play a Boss's trick.

use super::dangers::Change;
use super::errands::{blast_of, leaves_stragglers};
use super::outlook::rivals_of;
use super::style::Style;
use super::thought::Thought;
use crate::rules::field::{
    Attack, Block, Boss, CELL, CHAIN_TURNS, Cell, Character, Contest, Direction, FLAME_TURNS, FUSE_TURNS,
    Field, Floor, KICKED_SPEED, Trick,
};

/// An opponent within this many Cells is looked at for a trap, and within these is worth a Bomb anyway.
pub(super) const TRAPPING_CELLS: i32 = 7;
const HARASSING_STEPS: u16 = 2;
/// A Monster that could be here within this many turns is worth a Bomb.
const AMBUSH_TURNS: u16 = 110;
/// The most risk, in a goal's points, that an escape may carry: after any Bomb, after one that traps an
/// opponent, and after one that opens a Boss's guard.
pub(super) const USUAL_RISK: i32 = 60;
const RISK_FOR_A_TRAP: i32 = 80;
const RISK_FOR_A_TASK: i32 = 125;
const DESPERATE_RISK: i32 = 200;
const RESTLESS_RISK: i32 = 450;
/// A remote Bomb that has caught nobody by this age is set off for the Blocks' sake.
const REMOTE_PATIENCE_TURNS: u16 = 50;
/// Of its thoughts with an opponent in reach, those in which a cunning bot lays with no trap in sight.
const SPARRING_PERCENT: u32 = 10;
const PATIENT_MOODS: u8 = 4;
const BOSS_PATIENCE_TURNS: u32 = 180;

/// A Boss that would charge waits for someone to cross its lanes, but not for ever.
pub(super) fn wants_a_trick(field: &Field, me: &Character, style: &Style) -> bool {
    let is_aimed = |boss: Boss| {
        !matches!(boss.attack(), Attack::Charge(_))
            || field.prey_in_sight(me.body.cell, field.grid.width).is_some()
            || field.turn % BOSS_PATIENCE_TURNS < style.thinks_every.into()
    };
    me.boss.is_some_and(|boss| boss.recovery == 0 && is_aimed(boss))
}

impl Thought<'_> {
    pub(super) fn lays(&mut self, is_at_goal: bool) -> bool {
        let (field, me, cell) = (self.field, self.me, self.me.body.cell);
        let is_allowed =
            self.brain.errand.is_none() && self.has_bomb() && field.may_lay(self.seat) && !field.is_decided;
        if !is_allowed || !self.style.reads_fuses && !self.now.is_safe(cell) {
            return false;
        }
        let spot = self.now.chart.spot(cell);
        let floor = self.now.chart.floors[spot];
        if matches!(floor, Floor::Conveyor(_)) {
            return false;
        }
        if self.task.as_ref().is_some_and(|task| task.lays && task.cells.contains(&cell)) {
            return self.risk_after(Change::Lay) <= RISK_FOR_A_TASK && self.spares_the_team();
        }
        let blocks = self.blocks_in_reach(spot);
        let boss =
            field.boss().filter(|_| me.boss.is_none()).and_then(|one| Some((one.body.cell, one.boss?)));
        // A Bomb is kept for the Boss's rest.
        let is_saving = boss.is_some_and(|(_, boss)| !boss.is_free())
            && field.bombs_of(self.seat).count() + 1 >= me.powers.bombs.into();
        let digs = blocks > 0 && is_at_goal || blocks > 1 && self.style.is_cunning && !is_saving;
        let is_in_reach = |target: Cell| self.would_reach(cell, target);
        let is_near_a_rival = match boss {
            Some((place, boss)) => is_in_reach(place) && has_time_for(boss),
            None => rivals_of(field, me).any(|rival| {
                is_in_reach(rival.body.cell)
                    || self.could_throw_at(rival.body.cell)
                    || self.now.prey[spot] <= HARASSING_STEPS
                        && rival.body.cell.distance(cell) <= HARASSING_STEPS.into()
            }),
        };
        let ambush_turns = if self.is_restless() { AMBUSH_TURNS / 2 } else { AMBUSH_TURNS };
        let is_near_a_monster = self.now.monsters[spot] <= ambush_turns
            && !(is_saving && self.now.monsters[spot] > AMBUSH_TURNS / 2)
            || me.boss.is_none()
                && field
                    .living_monsters()
                    .any(|one| field.grid.block(one.body.cell) == Block::Pit && is_in_reach(one.body.cell));
        let is_near_a_monster = is_near_a_monster
            || self.now.prey[spot] <= HARASSING_STEPS
                && me.boss.is_none()
                && field.living_monsters().any(|one| one.body.cell.distance(cell) <= HARASSING_STEPS.into());
        let is_near_a_monster = is_near_a_monster && !leaves_stragglers(field, self.seat);
        // A spring or an arrow takes a Bomb off to the others.
        let is_sent = floor.moves_bombs() && field.terms.is_battle();
        // Against other players the cunning keep their Bombs for traps.
        let is_sparring =
            self.style.is_cunning && field.terms.is_battle() && field.terms.contest != Contest::Waves;
        let percent =
            if is_sparring && !is_near_a_monster { SPARRING_PERCENT } else { self.style.attack_percent };
        let attacks = (is_near_a_rival || is_near_a_monster || is_sent) && self.brain.rng.percent(percent);
        let may_trap = self.style.is_cunning
            && boss.is_none()
            && rivals_of(field, me).any(|rival| rival.body.cell.distance(cell) <= TRAPPING_CELLS);
        if !digs && !attacks && !may_trap {
            return false;
        }
        let risk = self.risk_after(Change::Lay);
        let lays = (risk <= self.bearable_risk() && (attacks || digs && !self.burns_a_powerup())
            || risk <= RISK_FOR_A_TRAP && may_trap && self.traps_a_rival())
            && self.spares_the_team()
            && !(is_sparring && self.could_be_shut_in());
        if !lays && is_at_goal && digs {
            self.brain.spurned.rotate_right(1);
            self.brain.spurned[0] = Some(cell);
        }
        lays
    }

    /// A round goes to the last one alive, so even a Bomb with no escape wins it if the flames that kill the
    /// others go out first.
    pub(super) fn lays_to_outlast(&mut self) -> bool {
        let (field, me) = (self.field, self.me);
        let is_a_round = field.terms.is_battle() && field.sudden_death.is_some() && !field.is_decided;
        if !is_a_round || !self.style.is_cunning || !field.may_lay(self.seat) {
            return false;
        }
        self.after.survey(field, self.seat, self.style, Some(Change::Lay));
        let own = self.after.lifetime(me, self.style.thinks_every);
        rivals_of(field, me)
            .all(|rival| self.after.lifetime(rival, 0).saturating_add(FLAME_TURNS + 2 * CHAIN_TURNS) < own)
    }

    pub(super) fn is_closing(&self) -> bool {
        self.field.sudden_death.is_some_and(|closing| self.field.turn >= closing.begins)
    }

    pub(super) fn is_walled_in(&self) -> bool {
        self.brain.spurned.last().is_some_and(Option::is_some)
    }

    /// Whether its stage has stood still for so long that it must try something else.
    pub(super) fn is_restless(&self) -> bool {
        self.brain.stale_moods % (2 * PATIENT_MOODS) >= PATIENT_MOODS
    }

    /// A bot that took no risk would stand still for ever when walled in.
    fn bearable_risk(&self) -> i32 {
        match () {
            () if self.is_restless() => RESTLESS_RISK,
            () if self.is_walled_in() => DESPERATE_RISK,
            () => USUAL_RISK,
        }
    }

    pub(super) fn kick(&mut self, is_trapped: bool) -> Option<Direction> {
        let (field, me) = (self.field, self.me);
        if !me.powers.kick || !self.style.is_cunning {
            return None;
        }
        Direction::ALL.into_iter().find(|way| {
            let cell = me.body.cell.next(*way);
            if field.bomb_at(cell).is_none_or(|bomb| bomb.is_kicked) || field.stops_a_bomb(cell.next(*way)) {
                return false;
            }
            let risk = self.risk_after(Change::Kick(cell, *way));
            let endangers = |cell: Cell| self.now.is_safe(cell) && !self.after.is_safe(cell);
            let is_aimed = rivals_of(field, me).any(|rival| endangers(rival.body.cell));
            is_trapped && risk < i32::MAX
                || risk <= USUAL_RISK
                    && self.runs_clear(cell, *way)
                    && (is_aimed || self.traps_a_rival())
                    && self.spares_the_team()
        })
    }

    /// Whether a Bomb kicked from `cell` would come to rest before any flame met it.
    fn runs_clear(&self, cell: Cell, way: Direction) -> bool {
        let run = (0..).map(|cells| cell.toward(way, cells));
        let run = run.take_while(|cell| self.field.grid.block(*cell) == Block::None);
        (2..).zip(run).all(|(cells, cell)| {
            self.now.forecast.from[self.now.chart.spot(cell)] > KICKED_SPEED.turns(cells * CELL)
        })
    }

    pub(super) fn wants_second_button(&self) -> bool {
        let (field, me) = (self.field, self.me);
        if me.boss.is_some() {
            return wants_a_trick(field, me, self.style);
        }
        let Some(bomb) = field.bombs_of(self.seat).find(|bomb| bomb.is_remote) else { return false };
        let is_caught = |cell: Cell| self.would_reach(bomb.body.cell, cell);
        let mut team = field.characters.iter().filter(|other| other.is_alive() && other.team == me.team);
        (bomb.age > REMOTE_PATIENCE_TURNS
            || rivals_of(field, me).any(|rival| is_caught(rival.body.cell))
            || field.living_monsters().any(|monster| is_caught(monster.body.cell)))
            && team.all(|mate| self.now.is_safe(mate.body.cell))
    }

    /// That of the best escape; the most of all if there is none.
    pub(super) fn risk_after(&mut self, change: Change) -> i32 {
        self.after.survey(self.field, self.seat, self.style, Some(change));
        self.after.routes.refuges().map(|stop| self.after.risk(stop, self.me)).min().unwrap_or(i32::MAX)
    }

    pub(super) fn spares_the_team(&mut self) -> bool {
        let others = self.field.characters.iter().enumerate().filter(|(seat, _)| *seat != self.seat);
        let mut mates =
            others.map(|(_, other)| other).filter(|other| other.is_alive() && other.team == self.me.team);
        mates.all(|mate| self.after.spares(mate))
    }

    /// Whether the Bomb would burn a Powerup that the bot can walk to and wants.
    fn burns_a_powerup(&self) -> bool {
        let is_wanted =
            |cell: Cell| self.field.grid.tile(cell).exposed().is_some_and(|one| self.me.gains(one));
        let is_lost = |cell: Cell| self.now.is_safe(cell) && !self.after.is_safe(cell);
        self.style.is_cunning
            && self.bearable_risk() == USUAL_RISK
            && self.now.routes.refuges().any(|stop| is_wanted(stop.cell) && is_lost(stop.cell))
    }

    pub(super) fn would_reach(&self, bomb: Cell, target: Cell) -> bool {
        let cells = bomb.distance(target);
        let is_clear =
            |way: Direction| (1..cells).all(|step| self.field.grid.block(bomb.toward(way, step)).is_low());
        let blast = blast_of(self.field, self.me, bomb);
        cells == 0 || bomb.way_to(target).is_some_and(|way| cells <= blast.reach(way).into() && is_clear(way))
    }
}

/// Whether a Bomb laid now would find a Boss winded.
fn has_time_for(boss: Boss) -> bool {
    match boss.trick {
        Trick::Winded(turns) => turns > FUSE_TURNS,
        Trick::Casting(turns) => !boss.is_at_home && turns < FUSE_TURNS,
        _ => false,
    }
}
