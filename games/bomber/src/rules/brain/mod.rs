//! How opponents in battle and Bosses think. A Brain reads the Field and presses a person's buttons; it
//! never looks inside a Soft Block or at the dice.

mod attack;
mod chart;
mod dangers;
mod duel;
mod endgame;
mod errands;
mod forecast;
mod goal;
mod memory;
mod outlook;
mod pursuit;
mod riding;
mod risk;
mod routes;
mod sight;
mod stunts;
mod style;
#[cfg(test)]
mod tests;
mod thought;
#[cfg(test)]
mod tournaments;
mod traps;

use std::cell::RefCell;

use kit::Input;

pub use memory::Brain;
pub use style::{Skill, Style};

use self::memory::Move;
use self::outlook::Outlook;
use self::thought::Thought;
use super::field::{Character, Curse, Direction, Field, Floor, Goal, Stance};
use crate::controls::{BOMB, DETONATE};

/// How long one set of whims, and one grudge against places where no Bomb could be laid, lasts.
const MOOD_TURNS: u32 = 200;
/// With fewer Cells than this to walk on, there may be nowhere to hide from a Bomb.
const POCKET_CELLS: usize = 4;
/// Nearer than this many sixteenths to a Cell's centre is near enough to wait.
const RESTING_SLACK: i32 = 2;

thread_local! {
    /// Working memory, which holds nothing from one thought to the next: the Field as it is, and as it
    /// would be after a move.
    static OUTLOOKS: RefCell<[Outlook; 2]> = RefCell::default();
}

impl Brain {
    /// Call once a turn.
    pub fn input(&mut self, field: &Field, seat: usize) -> Input {
        self.input_in_style(self.skill.style(), field, seat)
    }

    pub fn input_in_style(&mut self, style: &'static Style, field: &Field, seat: usize) -> Input {
        let me = &field.characters[seat];
        if !me.is_free() {
            self.turns_to_think = 0;
            return me.rider.map_or(Input::IDLE, |rider| riding::input(field, me, rider));
        }
        if me.boss.is_some_and(|boss| boss.stance() != Stance::Walks) {
            let asks = field.turn.is_multiple_of(2) && attack::wants_a_trick(field, me, style);
            return Input::IDLE.with_if(DETONATE, asks);
        }
        if let (Some(_), Move::Again(way)) = (me.held, self.plan) {
            self.turns_to_think = 0;
            return Input::IDLE.with(way.button());
        }
        if field.turn.is_multiple_of(MOOD_TURNS) {
            (self.mood, self.spurned) = (self.rng.bits(), [None; 6]);
            self.note_progress(field);
        }
        self.dawdle = self.dawdle.saturating_sub(1);
        self.turns_to_think = self.turns_to_think.saturating_sub(1);
        let seen = me.body.cell;
        let has_pressed = matches!(self.plan, Move::Lay | Move::Detonate | Move::Second(_) | Move::Again(_));
        if self.turns_to_think == 0 || seen != self.seen || has_pressed {
            self.look_around(field);
            self.plan = OUTLOOKS.with_borrow_mut(|[now, after]| {
                now.unseen.clone_from(&self.unseen);
                after.unseen.clone_from(&self.unseen);
                let task = duel::task(field, me);
                Thought { brain: self, field, seat, me, style, task, now, after }.decide(has_pressed)
            });
            // Uneven, so that many bots do not all think in the same turn.
            self.turns_to_think = style.thinks_every - self.rng.below(2) as u16;
            self.seen = seen;
        }
        self.press(field, me)
    }

    fn note_progress(&mut self, field: &Field) {
        let has_a_task = !field.terms.is_battle()
            && field.boss().is_none()
            && field.friend.is_none()
            && !matches!(field.setting.goal, Goal::Survive(_));
        let left = field.grid.count(|tile| tile.block.is_soft())
            + field.living_monsters().count()
            + usize::from(field.tally.left);
        self.stale_moods = if has_a_task && left == self.left { self.stale_moods.wrapping_add(1) } else { 0 };
        self.left = left;
    }

    fn press(&self, field: &Field, me: &Character) -> Input {
        let floor = field.grid.tile(me.body.cell).floor;
        let slack = if floor == Floor::Ice { 0 } else { RESTING_SLACK };
        let to_centre = Direction::ALL.into_iter().find(|way| me.body.along(*way) < -slack);
        let way = match self.plan {
            Move::Lay => return Input::IDLE.with(BOMB),
            Move::Detonate => return Input::IDLE.with(DETONATE),
            Move::Second(way) | Move::Again(way) => Some(way),
            Move::Go(way) if floor != Floor::Tunnel || !me.may_tunnel => Some(way),
            Move::Go(_) | Move::Wait => to_centre,
        };
        let way = way.map(|way| if me.suffers(Curse::Reversed) { way.reversed() } else { way });
        let input = way.map_or(Input::IDLE, |way| Input::IDLE.with(way.button()));
        input
            .with_if(DETONATE, matches!(self.plan, Move::Second(_)))
            .with_if(BOMB, matches!(self.plan, Move::Again(_)))
    }
}

impl Thought<'_> {
    /// A button must be let go before it can be pressed again.
    fn decide(mut self, has_pressed: bool) -> Move {
        self.now.survey(self.field, self.seat, self.style, None);
        let is_safe = self.now.is_safe(self.me.body.cell);
        if is_safe && self.brain.dawdle > 0 {
            return Move::Wait;
        }
        let goal = self.choose_goal();
        let is_trapped = goal.is_none();
        if let Some(way) = self.kick(is_trapped) {
            return Move::Go(way);
        }
        if !has_pressed
            && let Some(choice) = self.use_hands(is_trapped).or_else(|| {
                (is_trapped || self.is_restless() && self.now.routes.stops.len() < POCKET_CELLS)
                    .then(|| self.use_mount())
                    .flatten()
            })
        {
            return choice;
        }
        if !has_pressed && is_safe && self.wants_second_button() {
            return Move::Detonate;
        }
        if !has_pressed && !is_trapped && self.lays(goal.is_some_and(|goal| goal.cell == self.me.body.cell)) {
            return Move::Lay;
        }
        if !has_pressed && (is_trapped || self.is_closing()) && self.lays_to_outlast() {
            return Move::Lay;
        }
        if is_safe && self.brain.rng.percent(self.style.dawdle_percent) {
            self.brain.dawdle = self.style.dawdle_turns;
        }
        let Some(goal) = goal.or_else(|| self.last_stand()) else { return Move::Wait };
        self.brain.goal = goal.cell;
        goal.first.filter(|_| !goal.waits).map_or(Move::Wait, Move::Go)
    }
}
