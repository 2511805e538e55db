//! From the command line to a Setup.

use kit::{Mode, Refusal, Request};

use crate::rules::{Goal, Players, Route, START_PITCH, Setup, Technique};
use crate::stages::{self, FIELDS, STAGES};

pub fn stages() -> Vec<kit::Stage> {
    let story = (0..STAGES).map(|index| kit::Stage { id: stages::id(index), mode: Mode::Story });
    story
        .chain((0..FIELDS).map(|index| kit::Stage { id: stages::field_id(index), mode: Mode::Paddle }))
        .collect()
}

pub fn requested(request: &Request) -> Result<Setup, Refusal> {
    request.allow_options(&["mode", "from", "players", "lesson"])?;
    let players =
        request.option_by("players", "1, 2", |value| ["1", "2"].iter().position(|word| *word == value))?;
    let lessons = Technique::ALL.map(Technique::id).join(", ");
    let named =
        |value: &str| Technique::ALL.into_iter().find(|technique| technique.id().eq_ignore_ascii_case(value));
    let setup = if let Some(source) = &request.file {
        request.allow_options(&["from", "players"])?;
        of_file(request, Setup::own(source)?)?
    } else if let Some(technique) = request.option_by("lesson", &lessons, named)? {
        request.allow_options(&["lesson"])?;
        Setup::Lesson(technique)
    } else {
        built_in(request)?
    };
    Ok(setup.for_players(Players::ALL[players.unwrap_or(0)]))
}

fn of_file(request: &Request, setup: Setup) -> Result<Setup, Refusal> {
    let Setup::Along { route, goal, .. } = setup else {
        return request.allow_options(&["players"]).map(|()| setup);
    };
    let in_range =
        |value: &str| value.parse::<usize>().ok()?.checked_sub(1).filter(|from| *from < route.length());
    let from = request.option_by("from", &format!("1-{}", route.length()), in_range)?.unwrap_or(0);
    Ok(Setup::Along { route, from, goal })
}

fn built_in(request: &Request) -> Result<Setup, Refusal> {
    let stage = request.stage_index(&stages())?;
    let modes: &[&str] = match stage {
        None => &["story", "paddle", "table"],
        Some(..STAGES) => &["story", "table"],
        Some(_) => &["paddle"],
    };
    let known = |value: &str| modes.iter().copied().find(|mode| mode.eq_ignore_ascii_case(value));
    let mode = request.option_by("mode", &modes.join(", "), known)?.unwrap_or(modes[0]);
    if stage.is_some() || mode == "table" {
        request.allow_options(&["mode", "players"])?;
    }
    let route = if mode == "paddle" { Route::Paddle } else { Route::Story };
    Ok(match (mode, stage) {
        ("table", stage) => Setup::Along { route, from: stage.unwrap_or(0), goal: Goal::Points },
        ("paddle", Some(index)) => Setup::Along { route, from: index - STAGES, goal: Goal::OneStage },
        (_, Some(index)) => Setup::Practice(index),
        (_, None) => {
            let starts: Vec<_> = starts(route.length() - 1).collect();
            let numbers: Vec<_> = starts.iter().map(|from| (from + 1).to_string()).collect();
            let named = |value: &str| numbers.iter().position(|number| number == value);
            match (starts[request.option_by("from", &numbers.join(", "), named)?.unwrap_or(0)], route) {
                (0, Route::Story) => Setup::Campaign(Goal::Ending),
                (from, route) => Setup::Along { route, from, goal: Goal::Ending },
            }
        }
    })
}

/// The stages, counted from 0, at which a ranked run may start when `furthest` has been reached.
pub fn starts(furthest: usize) -> impl Iterator<Item = usize> {
    (0..=furthest).filter(|index| *index == 0 || (index + 1) % START_PITCH == 0)
}
