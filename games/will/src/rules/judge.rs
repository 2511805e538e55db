//! Grades each press against the route, at once.

use kit::{Controls, ticks};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::grade::{Grade, Judgement, MEANT_TICKS, PRESS_WINDOWS, RELEASE_WINDOWS};
use super::level::Level;
use super::pieces::{Moment, Role};
use super::streak::Streak;
use crate::controls::{Move, SLIDE};

/// After a press that belongs to no move, Will takes no pickup and no move counts for this long.
const OFF_BALANCE_TICKS: u32 = ticks(0.33);
const NEAR_TICKS: u32 = ticks(0.12);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judge {
    /// For each move of the route. Only a slide has an end.
    pub starts: Vec<Option<Judgement>>,
    pub ends: Vec<Option<Judgement>>,
    pub streak: Streak,
    /// The moves before this one have all been judged.
    next: usize,
    /// The slide that was begun last.
    slide: Option<usize>,
    off_balance_until: u32,
}

impl Judge {
    pub fn new(level: &Level) -> Self {
        let unjudged = vec![None; level.route.len()];
        let streak = Streak::default();
        Self { starts: unjudged.clone(), ends: unjudged, streak, next: 0, slide: None, off_balance_until: 0 }
    }

    pub fn is_possible(&self, level: &Level) -> bool {
        let moves = level.route.len();
        [self.starts.len(), self.ends.len()] == [moves; 2] && self.slide.is_none_or(|slide| slide < moves)
    }

    /// `None` until it is judged.
    pub fn of(&self, moment: Moment) -> Option<Judgement> {
        match moment {
            Moment::Start(index) => *self.starts.get(index)?,
            Moment::End(index) => *self.ends.get(index)?,
        }
    }

    pub fn is_off_balance(&self, tick: u32) -> bool {
        tick < self.off_balance_until
    }

    /// Hears what was pressed in the step from `tick`.
    pub fn hear(&mut self, level: &Level, controls: Controls, tick: u32, events: &mut Vec<Event>) {
        self.pass_over_moves_left_out(level, tick, events);
        self.end_slide(level, controls, tick, events);
        let pressed = Move::ALL.map(|action| controls.pressed(action.button()).then_some(action));
        let meant = pressed.map(|action| action.map(|action| self.meant(level, action, tick)));
        let slides_on = controls.held(SLIDE) && !controls.pressed(SLIDE) && !self.may_slide(level, tick);
        // Before the moves, so that pressing everything at once earns nothing.
        if (meant.contains(&Some(None)) || slides_on) && counts_strays(level, tick) {
            self.stumble(tick, events);
        }
        for index in meant.into_iter().flatten().flatten() {
            let offset = tick.wrapping_sub(level.route[index].tick) as i8;
            let grade = if self.is_off_balance(tick) { Grade::Missed } else { PRESS_WINDOWS.grade(offset) };
            self.record(level, Moment::Start(index), Judgement { grade, offset: Some(offset) }, events);
            self.slide = if level.route[index].action == Move::Slide { Some(index) } else { self.slide };
        }
    }

    /// The nearest move of this kind that is still to be made. Of a quick pair it is the first, even if late.
    fn meant(&self, level: &Level, action: Move, tick: u32) -> Option<usize> {
        let coming = level.route.iter().enumerate().skip(self.next);
        let near = coming.take_while(|(_, press)| press.tick <= tick.saturating_add(MEANT_TICKS));
        let open = near.filter(|(index, press)| press.action == action && self.starts[*index].is_none());
        open.min_by_key(|(_, press)| press.tick.abs_diff(tick).max(NEAR_TICKS)).map(|(index, _)| index)
    }

    fn pass_over_moves_left_out(&mut self, level: &Level, tick: u32, events: &mut Vec<Event>) {
        while level.route.get(self.next).is_some_and(|press| press.tick.saturating_add(MEANT_TICKS) < tick) {
            if self.starts[self.next].is_none() {
                self.record(level, Moment::Start(self.next), Judgement::LEFT_OUT, events);
                self.ends[self.next] = Some(Judgement::LEFT_OUT);
            }
            self.next += 1;
        }
    }

    /// A slide ends when its button is let go, or with the next move.
    fn end_slide(&mut self, level: &Level, controls: Controls, tick: u32, events: &mut Vec<Event>) {
        let Some(index) = self.slide.filter(|index| self.ends[*index].is_none()) else { return };
        let moves_on = Move::ALL.into_iter().any(|action| controls.pressed(action.button()));
        if !self.may_slide(level, tick) {
            self.record(level, Moment::End(index), Judgement::LEFT_OUT, events);
        } else if !controls.held(SLIDE) || moves_on {
            let offset =
                (i64::from(tick) - i64::from(level.route[index].end_tick())).max(i8::MIN.into()) as i8;
            let judgement = Judgement { grade: RELEASE_WINDOWS.grade(offset), offset: Some(offset) };
            self.record(level, Moment::End(index), judgement, events);
        }
    }

    fn may_slide(&self, level: &Level, tick: u32) -> bool {
        self.slide.is_some_and(|index| tick <= level.route[index].end_tick().saturating_add(MEANT_TICKS))
    }

    fn stumble(&mut self, tick: u32, events: &mut Vec<Event>) {
        if !self.is_off_balance(tick) {
            self.streak.snap();
            events.push(Event::Stumbled);
        }
        self.off_balance_until = tick.saturating_add(OFF_BALANCE_TICKS);
    }

    fn record(&mut self, level: &Level, moment: Moment, judgement: Judgement, events: &mut Vec<Event>) {
        events.push(Event::Judged(moment, judgement));
        match moment {
            Moment::Start(index) => self.starts[index] = Some(judgement),
            Moment::End(index) => self.ends[index] = Some(judgement),
        }
        let most_layers = Streak::most_layers(level.route[moment.index()].x / level.finish_x());
        if !judgement.is_right() {
            self.streak.snap();
        } else if matches!(moment, Moment::Start(_)) && self.streak.extend(most_layers) {
            events.push(Event::Built);
        }
    }
}

/// The player may try the keys before the music starts, play along with a call, and dance at the end.
fn counts_strays(level: &Level, tick: u32) -> bool {
    !matches!(level.stretch_at(level.x_at_tick(tick)).role, Role::LeadIn | Role::Call(_) | Role::Finale)
}
