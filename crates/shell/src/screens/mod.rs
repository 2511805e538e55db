//! The shell's own screens. Each is called once a tick with what it needs, and answers what should happen next.

mod answer;
mod controls;
mod dialog;
pub(crate) mod editor;
mod hall;
mod initials;
mod kept_runs;
pub(crate) mod online;
mod options;
mod panel;
mod pause;
mod question;
mod records;
pub(crate) mod replays;
mod scores;
mod stack;

pub(crate) use answer::Command;
pub(crate) use dialog::{Decision, Dialog, Topic};
pub(crate) use hall::{Doorway, Exhibit, Hall, HallChoice, Preview, PreviewPlan, Trophy};
pub(crate) use kept_runs::{KeptRunsScreen, Purpose};
pub(crate) use panel::dim;
pub(crate) use pause::{PauseOffers, RunPurpose};
pub(crate) use records::{Destination, Door, RecordsRoom, draw_points_tag, draw_trial_tag};
pub(crate) use scores::ScoresScreen;
pub(crate) use stack::{GameScreens, Overlay, Overlays};
