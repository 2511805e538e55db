//! A challenge being played. It has no identity, so it touches neither the game's progress nor its kept runs.

use kit::{Canvas, Verdict};

use super::state::InGame;
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::diary::{Showing, Trial};
use crate::screens::draw_trial_tag;

impl InGame {
    pub fn start_trial(&mut self, trial: Trial, services: &mut Services) {
        if let Some(play) = self.open_game.challenge(trial.challenge) {
            let mut run = LiveRun::new(play, None, Vec::new());
            run.is_challenge = true;
            run.interrupt(&mut services.speaker);
            self.begin(run, services);
        }
        (self.trial, self.repeats_trial) = (Some(trial), false);
    }

    /// Whether time at the game is the player's own, and not a replay or a run from the command line.
    pub fn is_for_the_diary(&self) -> bool {
        self.trial.is_some()
            || self.viewer.is_none() && self.run.as_ref().is_none_or(|run| run.identity.is_some())
    }

    /// Call it after each step. Says whether the try's time is up.
    pub(super) fn follow_trial(&mut self) -> bool {
        let (Some(trial), Some(run)) = (&mut self.trial, &self.run) else { return false };
        let is_won = run.driver.run().outcome() == Some(Verdict::Won);
        trial.showing = Showing { ticks: run.ticks, points: run.driver.play().points(), is_won };
        trial.ticks_left() == Some(0)
    }

    pub(super) fn draw_trial(&self, canvas: &mut Canvas) {
        if let Some((trial, repertoire)) = self.trial.as_ref().zip(self.game.repertoire()) {
            draw_trial_tag(trial, repertoire, [&self.shell_text, &self.text], canvas);
        }
    }
}
