//! From the command line to a Setup.

use kit::{Mode, Refusal, Request};

use crate::rules::{Goal, Setup};
use crate::stages::{self, STAGES};

pub fn stages() -> Vec<kit::Stage> {
    (0..STAGES).map(|index| kit::Stage { id: stages::id(index), mode: Mode::Story }).collect()
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.allow_options(&[])?;
    Ok(match (&request.file, request.stage_index(&stages())?) {
        (Some(source), _) => Setup::own(source)?,
        (None, Some(index)) => Setup::Practice(index),
        (None, None) => Setup::Campaign(Goal::Ending),
    })
}
