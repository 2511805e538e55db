//! From the command line to a Setup.

use kit::{Mode, Refusal, Request, Stage};

use crate::rules::{Goal, Setup};
use crate::stages::DESIGNED_WAVES;

pub fn stages() -> Vec<Stage> {
    (1..=DESIGNED_WAVES).map(|wave| Stage { id: wave.to_string(), mode: Mode::Story }).collect()
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.refuse_file()?;
    request.allow_options(&[])?;
    Ok(match request.stage_index(&stages())? {
        Some(index) => Setup { first_wave: index as u32 + 1, goal: Goal::OneWave },
        None => Setup { first_wave: 1, goal: Goal::DesignedWaves },
    })
}
