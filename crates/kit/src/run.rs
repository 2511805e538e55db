use audio::Hush;
use serde::{Deserialize, Serialize};

use crate::cue::{Cues, Playhead};
use crate::input::Input;

pub const TICKS_PER_SECOND: u32 = 60;

/// Seconds as whole ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// One run: a stage, a match or an arcade credit.
///
/// The same setup, seed and inputs give the same state on every platform. Floats must stay finite,
/// since a save is JSON.
pub trait Run: std::any::Any {
    /// Advances one tick. `inputs` has one entry for each of the game's seats.
    fn step(&mut self, inputs: &[Input], cues: &mut Cues);

    /// What should be heard now. The mixer follows it.
    fn music(&self) -> Option<Playhead>;

    /// Which of the game's pieces it plays, where [`Run::music`] gives an arrangement of one and not its name.
    fn arranged_piece(&self) -> Option<String> {
        None
    }

    /// The channels of locked music that the player has yet to earn.
    fn hush(&self) -> Hush {
        Hush::default()
    }

    /// The share of full speed at which it is played and heard, as in slowed practice.
    fn speed(&self) -> f32 {
        1.0
    }

    /// What the player has chosen on its last screen.
    fn parting(&self) -> Parting {
        Parting::default()
    }

    /// The first seat's score so far.
    fn score(&self) -> u64;

    /// `Some` once the run has nothing more to show: the shell then leaves it.
    fn outcome(&self) -> Outcome;

    /// The first seat's lives, or its health in a game that has that instead. Surveys count each fall.
    fn lives(&self) -> u32 {
        (self.outcome() != Some(Verdict::Lost)).into()
    }

    /// Where the run would stand in a top ten if it ended now; `None` for practice and battles.
    fn ranked(&self) -> Option<Ranked>;

    /// Where two players take turns and each has a score, the claim of the one who is behind.
    fn runner_up(&self) -> Option<Ranked> {
        None
    }

    /// Whether rewind, slow motion and no damage may be used in it.
    fn allows_assists(&self) -> bool {
        true
    }

    /// Whether the pointer steers now, and so is hidden and kept inside the window.
    fn holds_pointer(&self) -> bool {
        false
    }

    /// Whether a run read from a save can be stepped and drawn: indices in range, sizes that agree.
    fn is_possible(&self) -> bool;
}

/// How a run ended, or `None` while it goes on.
pub type Outcome = Option<Verdict>;

/// The end of a run, for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

/// What the shell is to do as it leaves a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parting {
    /// Once the run has an outcome, it is paid and then started again.
    pub restarts: bool,
    /// Added to the audio delay of the settings.
    pub audio_delay_ms: i32,
}

/// A run's claim to a top ten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub board: String,
    pub score: u64,
    /// A figure that needs no translation, such as the wave reached or `38/40`.
    pub detail: String,
}

/// An autopilot for the first seat. It lives outside the run and can only press buttons.
pub trait Pilot<R>: Default {
    /// For another seat, in a game that is played online.
    fn for_seat(_seat: usize) -> Self {
        Self::default()
    }

    fn input(&mut self, run: &R) -> Input;
}
