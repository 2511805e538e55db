//! A game's challenge for a day, and how a request names it.

use kit::{Challenge, Refusal, Repertoire, Request};

use super::Game;
use super::day::Day;

impl Game {
    /// What its challenges are dealt from, if it has any.
    pub fn repertoire(&self) -> Option<&'static Repertoire> {
        self.repertoire
    }

    /// It depends on nothing but the date.
    pub fn challenge_on(&self, day: Day) -> Option<Challenge> {
        Some(self.repertoire?.deal(day.number()))
    }

    /// The one that `request` asks for, if any.
    pub fn requested_challenge(&self, request: &Request) -> Result<Option<Challenge>, Refusal> {
        requested(request, self.repertoire)
    }
}

/// A challenge is the same for everybody, so nothing else may be chosen with it.
pub(super) fn requested(
    request: &Request,
    repertoire: Option<&Repertoire>,
) -> Result<Option<Challenge>, Refusal> {
    let (Some(repertoire), Some(day)) = (repertoire, request.option::<Day>(Day::OPTION, Day::FORM)?) else {
        return Ok(None);
    };
    if request.stage.is_some() || request.file.is_some() || request.allow_options(&[Day::OPTION]).is_err() {
        return Err(Refusal::usage("refusal-daily-alone"));
    }
    Ok(Some(repertoire.deal(day.number())))
}
