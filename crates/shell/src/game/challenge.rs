//! How a request names a day's challenge.

use kit::{Challenge, Refusal, Repertoire, Request};

use super::day::Day;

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
