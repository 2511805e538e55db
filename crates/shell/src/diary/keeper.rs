//! Holds the roster and the present player's diary, and hands them to the store.

use kit::{TICKS_PER_SECOND, ticks};
use store::{Roster, Store};

use super::book::Diary;
use super::dailies::DayResult;
use super::trial::{Stake, Trial};

const AUTOSAVE_TICKS: u32 = ticks(30.0);

pub(crate) struct Keeper {
    pub roster: Roster,
    pub diary: Diary,
    /// As they were last read or written.
    stored: (Roster, Diary),
    /// Names the time played since the diary was read.
    sitting: String,
    ticks_played: u32,
    ticks_unsaved: u32,
}

impl Keeper {
    /// Of the store's present player. `sitting` is a fresh number.
    pub fn load(roster: Roster, store: &mut Store, sitting: u64) -> Self {
        let diary: Diary = store.load_progress(&Diary::format());
        let (stored, sitting) = ((roster.clone(), diary.clone()), format!("{:x}", sitting >> 16));
        Self { roster, diary, stored, sitting, ticks_played: 0, ticks_unsaved: 0 }
    }

    /// Does nothing if nothing changed.
    pub fn save(&mut self, store: &mut Store) {
        self.ticks_unsaved = 0;
        if self.roster != self.stored.0 {
            self.roster.save(store);
            self.stored.0.clone_from(&self.roster);
        }
        if self.diary != self.stored.1 {
            store.save_progress(&Diary::format(), &self.diary);
            self.stored.1.clone_from(&self.diary);
        }
    }

    /// Call it in each tick of play.
    pub fn count_tick(&mut self, game: &str, store: &mut Store) {
        (self.ticks_played, self.ticks_unsaved) =
            ((self.ticks_played + 1) % TICKS_PER_SECOND, self.ticks_unsaved + 1);
        if self.ticks_played == 0 {
            self.diary.add_second(game, &self.sitting);
        }
        if self.ticks_unsaved >= AUTOSAVE_TICKS {
            self.save(store);
        }
    }

    /// It counts from now on, so that closing the window gives no second first try.
    pub fn begin(&mut self, trial: &Trial, game: &str, store: &mut Store) {
        if let (Stake::Turn { .. }, Some(tournament)) = (&trial.stake, &mut self.diary.tournament) {
            tournament.turns.push(trial.showing);
        }
        self.follow(trial, game);
        self.save(store);
    }

    /// Notes how far a try has come.
    pub fn follow(&mut self, trial: &Trial, game: &str) {
        let Diary { dailies, tournament, .. } = &mut self.diary;
        match trial.stake {
            Stake::FirstTry { day, began } => {
                dailies.enter(day, game, DayResult::of_first_try(began, trial.showing))
            }
            Stake::Practice(day) => dailies.enter(day, game, DayResult::of_practice(trial.showing)),
            Stake::Turn { .. } => {
                let turn = tournament.as_mut().and_then(|tournament| tournament.turns.last_mut());
                turn.into_iter().for_each(|turn| *turn = trial.showing);
            }
        }
    }
}
