//! From the command line to a Setup.

use kit::{Mode, Refusal, Request, Stage};

use crate::rules::{ArcadeSetup, ClassicSetup, Goal, Loop, Players, Setup};
use crate::stages::{ArcadeStage, DESIGNED_WAVES, OwnWave};

/// What the launcher shows in turn, by sector and place, one for each sky.
const ATTRACT_STAGES: [(usize, usize); 5] = [(0, 2), (1, 5), (2, 4), (3, 1), (4, 5)];

#[derive(Clone, Copy)]
enum Until {
    Stage,
    Boss,
    Ending,
}

pub fn stages() -> Vec<Stage> {
    let classic = (1..=DESIGNED_WAVES).map(|wave| Stage { id: wave.to_string(), mode: Mode::Story });
    classic.chain(ArcadeStage::all().map(|stage| Stage { id: stage.id(), mode: Mode::Arcade })).collect()
}

pub fn attract(turn: u32) -> Setup {
    let (sector, place) = ATTRACT_STAGES[turn as usize % ATTRACT_STAGES.len()];
    let stage = ArcadeStage::at(sector, place);
    Setup::Arcade(ArcadeSetup::between(stage, stage))
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    if let Some(source) = &request.file {
        request.allow_options(&[])?;
        return Ok(Setup::Own(OwnWave::read(source)?, Players::One));
    }
    request.allow_options(&["mode", "loop", "until"])?;
    let mode = choice(request, "mode", &[("classic", Mode::Story), ("arcade", Mode::Arcade)])?;
    let lap = choice(request, "loop", &[("1", Loop::First), ("2", Loop::Second)])?;
    let until = choice(
        request,
        "until",
        &[("stage", Until::Stage), ("boss", Until::Boss), ("ending", Until::Ending)],
    )?;

    // With a mode, only that mode's stages are known.
    let mut known = stages();
    known.retain(|stage| mode.is_none_or(|mode| stage.mode == mode));
    let asked = request.stage_index(&known)?.map(|index| &known[index]);
    if asked.map(|stage| stage.mode).or(mode) == Some(Mode::Arcade) {
        let first = asked.and_then(|asked| ArcadeStage::all().find(|stage| stage.id() == asked.id));
        let until = until.unwrap_or(if first.is_some() { Until::Stage } else { Until::Ending });
        let first = first.unwrap_or(ArcadeStage::FIRST);
        let last = match until {
            Until::Stage => first,
            Until::Boss => first.last_of_sector(),
            Until::Ending => ArcadeStage::LAST,
        };
        return Ok(Setup::Arcade(ArcadeSetup {
            lap: lap.unwrap_or_default(),
            ..ArcadeSetup::between(first, last)
        }));
    }
    if lap.is_some() || until.is_some() {
        return Err(
            Refusal::usage("refusal-arcade-only").with("name", if lap.is_some() { "loop" } else { "until" })
        );
    }
    Ok(Setup::Classic(match asked.and_then(|stage| stage.id.parse().ok()) {
        Some(wave) => ClassicSetup::alone(wave, Goal::OneWave),
        None => ClassicSetup::alone(1, Goal::DesignedWaves),
    }))
}

fn choice<T: Copy>(request: &Request, name: &str, values: &[(&str, T)]) -> Result<Option<T>, Refusal> {
    let expected = Vec::from_iter(values.iter().map(|(word, _)| *word)).join(", ");
    let read = |given: &str| {
        values.iter().find(|(word, _)| word.eq_ignore_ascii_case(given)).map(|(_, value)| *value)
    };
    request.option_by(name, &expected, read)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(stage: Option<&str>, options: &[(&str, &str)]) -> Result<Setup, Refusal> {
        let options = options.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        requested(&Request { stage: stage.map(str::to_owned), options, ..Request::default() })
    }

    #[test]
    fn classic_is_the_default_and_a_stage_or_the_mode_asks_for_arcade() {
        assert_eq!(ask(None, &[]), Ok(Setup::Classic(ClassicSetup::alone(1, Goal::DesignedWaves))));
        assert_eq!(ask(Some("7"), &[]), Ok(Setup::Classic(ClassicSetup::alone(7, Goal::OneWave))));
        assert_eq!(ask(None, &[("mode", " Arcade")]), Ok(Setup::Arcade(ArcadeSetup::WHOLE)));
        let between = |first, last| {
            Ok(Setup::Arcade(ArcadeSetup::between(ArcadeStage::at(1, first), ArcadeStage::at(1, last))))
        };
        assert_eq!(ask(Some("2-3"), &[]), between(2, 2));
        assert_eq!(ask(Some("2-3"), &[("until", "boss")]), between(2, 5));
    }

    #[test]
    fn a_stage_or_an_option_of_the_other_mode_is_refused() {
        let message = |stage, option| ask(stage, &[option]).unwrap_err().message;
        assert_eq!(message(Some("3"), ("mode", "arcade")), "refusal-stage");
        assert_eq!(message(Some("1-3"), ("mode", "classic")), "refusal-stage");
        assert_eq!(message(None, ("loop", "2")), "refusal-arcade-only");
        assert_eq!(message(Some("1-1"), ("loop", "3")), "refusal-value");
    }
}
