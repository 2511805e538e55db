//! What is stored of a visit: runs suspended, saved, resumed, paid and ranked.

use kit::{Notice, RunFacts, ScoreEntry};
use store::KeptRun;

use super::Visit;
use crate::house::House;
use crate::screens::{KeptRunsScreen, Overlay, Purpose, ScoresScreen};
use crate::session::Session;

impl Visit {
    /// Takes up what the player left: a suspended run, paused, and initials that they did not finish.
    pub fn take_up(&mut self, house: &mut House) {
        self.resume_suspended(house);
        let unsigned = self.record.boards.all().find(|(_, entry)| entry.unsigned);
        if let Some(screen) =
            unsigned.map(|(board, entry)| ScoresScreen::signing(board, entry, &house.settings.initials))
        {
            if self.overlays.is_empty() {
                house.canvas.clear(self.info.theme.panel);
                self.overlays.set_backdrop(&house.canvas);
            }
            self.overlays.push(Overlay::Scores(screen));
        }
    }

    /// Where a join has brought more than one, the player chooses.
    pub fn resume_suspended(&mut self, house: &mut House) {
        let Some(latest) = self.record.runs.suspended.first() else { return };
        if self.resume(latest.key, house).is_some() && self.record.runs.suspended.len() > 1 {
            self.overlays.push(self.kept_runs_screen(Purpose::Resume));
        }
    }

    /// Hands the progress and the run, as they stand, to the store.
    pub fn store(&mut self, house: &mut House) {
        self.ticks_since_save = 0;
        let session = self.session.as_ref().filter(|session| session.counts && session.has_moved());
        let kept = session.and_then(|session| Some((session.keep((house.local_time)())?, session.resumed)));
        let has_run = kept.is_some();
        if let Some((kept, resumed)) = kept {
            resumed.into_iter().for_each(|(key, _)| _ = self.record.runs.remove(key));
            self.record.runs.suspend(kept);
        }
        if self.take_progress() || has_run {
            self.write_record(house);
        }
    }

    pub(super) fn write_record(&self, house: &mut House) {
        house.store.save(&self.format, &self.record);
    }

    /// Says whether it has changed.
    pub(super) fn take_progress(&mut self) -> bool {
        let Some(Ok(progress)) = self.machine.take_changed_progress() else { return false };
        self.record.set_progress(progress);
        true
    }

    /// Once play goes on, what was kept of it would be a checkpoint.
    pub(super) fn forget_kept_copy(&mut self, house: &mut House) {
        let keys = self.session.iter().filter(|session| session.counts).flat_map(Session::keys);
        if keys.filter(|key| self.record.runs.remove(*key)).count() > 0 {
            self.write_record(house);
        }
    }

    pub(super) fn kept_runs_screen(&self, purpose: Purpose) -> Overlay {
        let runs = &self.record.runs;
        let runs = if purpose == Purpose::Resume { &runs.suspended } else { &runs.saved };
        Overlay::KeptRuns(KeptRunsScreen::new(purpose, runs, &*self.machine, [&self.shell_text, &self.text]))
    }

    /// A run saved by hand stays in its slot, and what goes on from it is no longer clean.
    pub(super) fn resume(&mut self, key: u64, house: &mut House) -> Option<()> {
        let kept = self.record.runs.all().find(|kept| kept.key == key)?;
        let mut session = Session::resume(kept, &*self.machine, house.fresh_number())?;
        if self.record.runs.saved.iter().any(|saved| saved.key == key) {
            (session.resumed, session.assisted) = (None, true);
        }
        house.speaker.follow(None, 1.0);
        self.begin(session, house);
        self.hold(Overlay::pause(), house);
        Some(())
    }

    pub(super) fn save_by_hand(&mut self, slot: u32, replaces: Option<u64>, house: &mut House) {
        let Some(kept) = self.session.as_ref().and_then(|session| session.keep((house.local_time)())) else {
            return;
        };
        replaces.into_iter().for_each(|key| _ = self.record.runs.remove(key));
        self.record.runs.save(KeptRun { key: house.fresh_number(), slot, ..kept });
        self.write_record(house);
        house.notices.add(if house.store.is_failing() {
            Notice::new("notice-saved-in-memory")
        } else {
            Notice::new("notice-saved")
        });
    }

    /// Pays and ranks a run that is over, in the same write that forgets it. Gives the screen that asks for
    /// the initials, if it won a place.
    pub(super) fn settle(&mut self, session: &Session, house: &mut House) -> Option<Overlay> {
        if !session.counts {
            return None;
        }
        session.play.bank(RunFacts { id: session.id, is_assisted: session.assisted });
        session.keys().for_each(|key| _ = self.record.runs.remove(key));
        let signing = session.play.ranked().and_then(|ranked| {
            let entry = ScoreEntry {
                score: ranked.score,
                detail: ranked.detail,
                assisted: session.assisted,
                earlier_rules: self.format.earlier_rules(&ranked.board, session.begun_in),
                date: (house.local_time)(),
                unsigned: true,
                run: session.id,
                ..ScoreEntry::default()
            };
            let screen = ScoresScreen::signing(&ranked.board, &entry, &house.settings.initials);
            self.record.boards.rank(&ranked.board, entry).then_some(Overlay::Scores(screen))
        });
        self.take_progress();
        self.write_record(house);
        signing.inspect(|_| house.sound("ui-record"))
    }
}
