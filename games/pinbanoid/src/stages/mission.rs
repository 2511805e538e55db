//! A mission: some shots to make, in order or not, and perhaps against the clock.

use kit::map::Properties;
use kit::{Refusal, ticks};
use serde::{Deserialize, Serialize};

use super::shot::Set;

pub const MISSIONS: usize = 3;
pub const MOST_STEPS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// As the map gives it. The built-in stages have theirs among the messages.
    pub title: String,
    /// For each step, the shots that make it.
    pub steps: Vec<Set>,
    pub is_in_order: bool,
    /// From each step to the next, or it starts over; 0 for no limit.
    pub limit_ticks: u32,
}

impl Mission {
    /// `mission-1` and so on, up to the first that is missing. `names` are the shots'.
    pub fn read_all(properties: &Properties, names: &[String]) -> Result<Vec<Self>, Refusal> {
        let expected = format!("A > B/C > A | A, B, C ({})", names.join(", "));
        let mut missions = Vec::new();
        for key in (1..=MISSIONS).map(|number| format!("mission-{number}")) {
            let Some((steps, is_in_order)) =
                properties.read(&key, &expected, |text| read_steps(text, names))?
            else {
                break;
            };
            missions.push(Self {
                title: properties.text(&format!("{key}-title")).unwrap_or_default().to_owned(),
                steps,
                is_in_order,
                limit_ticks: properties.number(&format!("{key}-seconds"), 2.0..=600.0)?.map_or(0, ticks),
            });
        }
        Ok(missions)
    }

    /// The steps that can be made next, when those in `made` are behind.
    pub fn open_steps(&self, made: Set) -> impl Iterator<Item = usize> {
        let left = (0..self.steps.len()).filter(move |step| !made.has(*step));
        left.take(if self.is_in_order { 1 } else { MOST_STEPS })
    }
}

/// Steps with `>` between them are in order, and with commas in any order. `a/b` is either shot.
fn read_steps(text: &str, names: &[String]) -> Option<(Vec<Set>, bool)> {
    let is_in_order = text.contains('>');
    let read_step = |step: &str| {
        let named = |name: &str| {
            let shots: Vec<_> = (0..names.len()).filter(|shot| names[*shot] == name.trim()).collect();
            (!shots.is_empty()).then_some(shots)
        };
        Some(step.split('/').map(named).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let steps: Vec<Set> =
        text.split(if is_in_order { '>' } else { ',' }).map(read_step).collect::<Option<_>>()?;
    (steps.len() <= MOST_STEPS).then_some((steps, is_in_order))
}
