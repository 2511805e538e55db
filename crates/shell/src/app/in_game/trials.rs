//! A challenge being played. It has no identity, so it touches neither the game's progress nor its kept runs.

use kit::{Canvas, Verdict};

use super::state::InGame;
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::app::viewer::Viewer;
use crate::diary::{Showing, Trial};
use crate::screens::{draw_points_tag, draw_trial_tag};

impl InGame {
    pub fn start_trial(&mut self, trial: Trial, services: &mut Services) {
        if let Some(play) = self.open_game.challenge(trial.challenge) {
            let mut run = LiveRun::new(play, None, Vec::new());
            run.is_challenge = true;
            run.interrupt(&mut services.speaker);
            self.begin(run, services);
        }
        (self.trial, self.repeats_trial) = (Some(trial), false);
        self.trial_id = services.system.fresh_number();
    }

    /// Whether time at the game is the player's own, and not a replay or a run from the command line.
    pub fn is_for_the_diary(&self) -> bool {
        self.trial.is_some()
            || self.viewer.is_none() && self.run.as_ref().is_none_or(|run| run.identity.is_some())
    }

    /// A challenge is not resumed, so closing the program must find its replay kept. Says whether there is one.
    pub(super) fn keep_trial_so_far(&mut self, services: &mut Services) -> bool {
        let run = self.run.as_ref().filter(|_| self.trial.is_some());
        let replay = run.and_then(|run| self.replay_of(run, services));
        replay.map(|replay| self.add_replay(replay, services)).is_some()
    }

    /// Call it after each step. Says whether the try's time is up.
    pub(super) fn follow_trial(&mut self) -> bool {
        let (Some(trial), Some(run)) = (&mut self.trial, &self.run) else { return false };
        let is_won = run.driver.run().outcome() == Some(Verdict::Won);
        trial.showing = Showing { ticks: run.ticks, points: run.driver.play().points(), is_won };
        trial.ticks_left() == Some(0)
    }

    pub(super) fn draw_trial(&self, run: &LiveRun, canvas: &mut Canvas) {
        let play = run.driver.play();
        let is_from_a_challenge = |viewer: &Viewer| viewer.replay.summary.points.is_some();
        if let Some((trial, repertoire)) = self.trial.as_ref().zip(self.game.repertoire()) {
            draw_trial_tag(trial, repertoire, play, [&self.shell_text, &self.text], canvas);
        } else if run.is_challenge || self.viewer.as_ref().is_some_and(is_from_a_challenge) {
            draw_points_tag(play, &self.shell_text, canvas);
        }
    }
}
