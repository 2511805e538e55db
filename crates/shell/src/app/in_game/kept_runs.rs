//! Leaving a run and coming back to it.

use kit::Notice;
use store::{KeptRun, ScoreList, Unfinished};

use super::state::InGame;
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::screens::{KeptRunsScreen, Overlay, Purpose, ScoresScreen};

impl InGame {
    /// Takes up what the player left: a suspended run, paused, and initials that they did not finish.
    pub fn take_up(&mut self, services: &mut Services) {
        self.resume_suspended(services);
        let Some((board, entry)) = self.save.record.boards.all().find(|(_, entry)| entry.unsigned) else {
            return;
        };
        if self.overlays.is_empty() {
            services.display.begin().clear(self.info.theme.panel);
            self.overlays.set_backdrop(&services.display.canvas);
        }
        self.overlays.push(Overlay::Scores(ScoresScreen::signing(
            board,
            entry,
            &services.options.settings.initials,
        )));
    }

    /// Hands the progress and the run to the store, if either has changed.
    pub fn store(&mut self, services: &mut Services) {
        self.ticks_since_save = 0;
        self.making.iter_mut().for_each(|making| making.workshop.save());
        self.online.iter().for_each(|online| online.hosting.bank());
        let has_run =
            self.run.as_ref().is_some_and(|run| self.save.suspend(run, (services.system.local_time)()));
        let key =
            self.run.as_ref().and_then(|run| run.identity).filter(|_| has_run).map(|identity| identity.key);
        let kept = self.save.record.runs.suspended.iter().find(|kept| Some(kept.key) == key);
        if let Some(Unfinished(replay)) = kept.and_then(|kept| kept.replay.as_ref()) {
            services.store.cache_snapshots(replay);
        }
        let has_trial = self.keep_trial_so_far(services);
        if self.save.take_progress(&mut *self.open_game) || has_run || has_trial {
            self.save.write(&mut services.store);
        }
    }

    /// Where a join has brought more than one, the player chooses.
    pub(super) fn resume_suspended(&mut self, services: &mut Services) {
        let Some(latest) = self.save.record.runs.suspended.first().filter(|_| self.viewer.is_none()) else {
            return;
        };
        if self.resume(latest.key, services).is_some() && self.save.record.runs.suspended.len() > 1 {
            self.overlays.push(self.kept_runs_screen(Purpose::Resume));
        }
    }

    pub(super) fn kept_runs_screen(&self, purpose: Purpose) -> Overlay {
        let runs = &self.save.record.runs;
        let runs = if purpose == Purpose::Resume { &runs.suspended } else { &runs.saved };
        Overlay::KeptRuns(KeptRunsScreen::new(
            purpose,
            runs,
            &*self.open_game,
            [&self.shell_text, &self.text],
        ))
    }

    pub(super) fn resume(&mut self, key: u64, services: &mut Services) -> Option<()> {
        let runs = &self.save.record.runs;
        let (mut kept, is_saved) =
            (runs.all().find(|kept| kept.key == key)?.clone(), runs.saved.iter().any(|kept| kept.key == key));
        kept.replay.iter_mut().for_each(|Unfinished(replay)| services.store.find_snapshots(replay));
        let run =
            LiveRun::resume(&kept, is_saved, (&self.game, &*self.open_game), services.system.fresh_number())?;
        services.speaker.follow(None, 1.0);
        self.begin(run, services);
        self.hold(Overlay::pause(), services);
        Some(())
    }

    pub(super) fn save_by_hand(&mut self, slot: u32, replaces: Option<u64>, services: &mut Services) {
        let Services { system, store, display, .. } = services;
        let Some(kept) =
            self.run.as_ref().and_then(|run| run.keep(&self.game.format(), (system.local_time)()))
        else {
            return;
        };
        self.save.save_by_hand(KeptRun { key: system.fresh_number(), slot, ..kept }, replaces);
        self.save.write(store);
        display.notices.add(if store.is_failing() {
            Notice::new("notice-saved-in-memory")
        } else {
            Notice::new("notice-saved")
        });
    }

    /// A player who has signed with the letters first offered has chosen them too.
    fn knows_initials(&self, services: &Services) -> bool {
        let settings = &services.options.settings;
        let mut signed = self.save.record.boards.all().filter(|(_, entry)| !entry.unsigned);
        !settings.initials.is_empty()
            && (settings.has_own_initials() || signed.any(|(_, entry)| entry.name == settings.initials))
    }

    /// Pays and ranks a run that is over, in the same write that forgets it. Gives a screen that asks for
    /// initials for each place that it won, in the order to open them: the best ends up on top.
    pub(super) fn settle(&mut self, run: &LiveRun, services: &mut Services) -> Vec<Overlay> {
        // Practice from a replay may have taken over another player's correction.
        if run.stand_in.is_none() && self.viewer.is_none() {
            services
                .options
                .settings
                .preferences
                .shift_audio_delay(run.driver.run().parting().audio_delay_ms);
        }
        self.lookback.ended = Some(run.driver.clone());
        if run.identity.is_none() {
            return Vec::new();
        }
        let signs_unasked = run.driver.play().leads_to_scene() && self.knows_initials(services);
        let mut places = self.save.settle(run, (services.system.local_time)());
        self.keep_replay(run, services);
        if !places.is_empty() {
            services.speaker.sound("ui-record");
        }
        let initials = &services.options.settings.initials;
        if signs_unasked {
            for (board, entry) in places.drain(..) {
                self.save.record.boards.sign(&board, ScoreList::of(&entry), entry.run, initials, true);
                self.save.record.replays.sign(entry.run, initials);
            }
        }
        self.save.take_progress(&mut *self.open_game);
        self.save.write(&mut services.store);
        places
            .iter()
            .rev()
            .map(|(board, entry)| Overlay::Scores(ScoresScreen::signing(board, entry, initials)))
            .collect()
    }
}
