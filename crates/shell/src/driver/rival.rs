//! An earlier run that is being raced: where its ghost is, and how far ahead of it the player is.
//!
//! It is played once, ahead of the player, and its score and pose are noted for each tick. Rewinding, resuming and
//! trying again then only look elsewhere in those notes.

use std::rc::Rc;
use std::time::Duration;

use kit::{Ghost, ticks};

use super::reel::Reel;
use super::stepping::Driver;
use super::verifier::{Standing, Verifier};
use crate::game::Rivalry;

const WORK_A_TICK: Duration = Duration::from_micros(1500);
/// While the run loads, where a little more is not noticed.
const FIRST_WORK: Duration = Duration::from_millis(60);
/// For so long the badge says who is being raced.
const INTRODUCTION_TICKS: u32 = ticks(3.0);
/// For so long the lead over a run that has ended still shows.
const PARTING_TICKS: u32 = ticks(3.0);
const TICKS_A_TIMING: u32 = ticks(0.25);
/// Further than this from all of the ghost's way, the player has no time to be compared with.
const NEAR_PIXELS: f32 = 110.0;
/// Of two places on the way, one that is a second further from the last lead must be this much nearer.
const PIXELS_A_SECOND_APART: f32 = 6.0;

/// Positive when the player is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Score(i64),
    Ticks(i64),
}

pub(crate) struct Rival {
    pub rivalry: Rivalry,
    pub lead: Option<Lead>,
    ticks_with_lead: u32,
    verifier: Verifier,
    /// Where the game has a clock of its own, only the last try is raced.
    has_tries: bool,
    notes: Notes,
}

/// One of each for every tick of the clock, from `first`.
#[derive(Default)]
struct Notes {
    first: u32,
    scores: Vec<u64>,
    /// Empty in a game with no ghost to draw.
    ghosts: Vec<Option<Ghost>>,
}

fn clock(driver: &Driver) -> u32 {
    driver.play().ghost_clock().unwrap_or(driver.ticks() as u32)
}

impl Notes {
    fn add(&mut self, driver: &Driver) {
        let (clock, play) = (clock(driver), driver.play());
        let index = clock.checked_sub(self.first).filter(|index| *index as usize <= self.scores.len());
        let index = index.unwrap_or_default();
        self.first = clock - index;
        self.scores.truncate(index as usize);
        self.ghosts.truncate(index as usize);
        self.scores.push(play.claimed_score());
        self.ghosts.extend(play.ghost_clock().map(|_| play.ghost()));
    }
}

impl Rival {
    pub fn new(reel: &Rc<Reel>) -> Self {
        let (start, mut notes) = (reel.start(), Notes::default());
        notes.add(&start);
        let (rivalry, has_tries) = (start.play().rivalry(), start.play().ghost_clock().is_some());
        let mut rival =
            Self { rivalry, lead: None, ticks_with_lead: 0, verifier: Verifier::new(reel), has_tries, notes };
        rival.work(FIRST_WORK);
        rival
    }

    /// Call in each tick, with the player's run.
    pub fn follow(&mut self, player: &Driver) {
        self.work(WORK_A_TICK);
        let now = clock(player);
        self.lead = match self.index(now) {
            None => None,
            Some(_) if self.rivalry.is_against_the_clock && !now.is_multiple_of(TICKS_A_TIMING) => self.lead,
            Some(_) if self.rivalry.is_against_the_clock => self.lead_in_time(player).or(self.lead),
            Some(index) => self.notes.scores.get(index).or(self.notes.scores.last()).map(|score| {
                Lead::Score((player.play().claimed_score() as i64).saturating_sub(*score as i64))
            }),
        };
        let is_long_over = |index: usize| index >= self.notes.scores.len() + PARTING_TICKS as usize;
        if matches!(self.lead, Some(Lead::Score(1..))) && self.index(now).is_some_and(is_long_over) {
            self.lead = None;
        }
        self.ticks_with_lead = self.ticks_with_lead.saturating_add(self.lead.is_some().into());
    }

    pub fn is_new(&self) -> bool {
        self.ticks_with_lead < INTRODUCTION_TICKS
    }

    pub fn ghost(&self, player: &Driver) -> Option<&Ghost> {
        self.notes.ghosts.get(self.index(clock(player).checked_sub(self.rivalry.lag_ticks)?)?)?.as_ref()
    }

    fn work(&mut self, time: Duration) {
        self.verifier.advance(time, &mut |driver| self.notes.add(driver));
    }

    /// `None` unless the notes are sure that far.
    fn index(&self, clock: u32) -> Option<usize> {
        let is_sure = match self.verifier.standing {
            Standing::Checking => !self.has_tries && clock <= self.verifier.checked,
            Standing::Verified | Standing::Unproved => true,
            Standing::Refused(_) => false,
        };
        clock.checked_sub(self.notes.first).filter(|_| is_sure).map(|index| index as usize)
    }

    /// When the ghost was where the player is. Where its way crosses itself, the last lead says which time is meant.
    fn lead_in_time(&self, player: &Driver) -> Option<Lead> {
        let (at, now) = (player.play().ghost()?.at, i64::from(clock(player)));
        let last = if let Some(Lead::Ticks(lead)) = self.lead { lead } else { 0 };
        let leads = self.notes.ghosts.iter().zip(i64::from(self.notes.first) - now..);
        let near = leads.filter_map(|(ghost, lead)| Some((ghost.as_ref()?.at.distance(at), lead)));
        let doubt = |(pixels, lead): &(f32, i64)| {
            pixels + PIXELS_A_SECOND_APART * kit::seconds(lead.abs_diff(last) as u32)
        };
        let best = near
            .filter(|(pixels, _)| *pixels < NEAR_PIXELS)
            .min_by(|one, other| doubt(one).total_cmp(&doubt(other)));
        best.map(|(_, lead)| Lead::Ticks(lead))
    }
}
