//! One game's save while the player is at that game: runs suspended, saved, paid and ranked.

use kit::{Ranked, RunFacts, ScoreEntry};
use store::{GameFormat, KeptRun, Record, Store};

use super::live_run::{Identity, LiveRun};
use crate::game::OpenGame;

pub(crate) struct GameSave {
    pub record: Record,
    format: GameFormat,
}

impl GameSave {
    pub fn load(format: GameFormat, game: &mut dyn OpenGame, store: &mut Store) -> Self {
        let record = store.load(&format);
        record.progress().into_iter().for_each(|progress| game.load_progress(progress));
        Self { record, format }
    }

    /// For a run that begins now.
    pub fn new_identity(&self, id: u64) -> Identity {
        Identity { id, key: id, resumed: None, begun_in: self.format.version() }
    }

    pub fn write(&self, store: &mut Store) {
        store.save(&self.format, &self.record);
    }

    /// Says whether the game's progress has changed.
    pub fn take_progress(&mut self, game: &mut dyn OpenGame) -> bool {
        game.take_changed_progress().map(|progress| self.record.set_progress(progress)).is_some()
    }

    /// Says whether there was anything new to keep.
    pub fn suspend(&mut self, run: &LiveRun, date: i64) -> bool {
        let resumed = run.identity.and_then(|identity| identity.resumed);
        let is_its_own = |kept: &&KeptRun| run.identity.is_some_and(|identity| identity.key == kept.key);
        let kept_ticks = self.record.runs.suspended.iter().find(is_its_own).map(|kept| kept.ticks);
        let has_moved = run.ticks > kept_ticks.or(resumed.map(|(_, ticks)| ticks)).unwrap_or(0);
        let Some(kept) = has_moved.then(|| run.keep(&self.format, date)).flatten() else { return false };
        resumed.into_iter().for_each(|(key, _)| _ = self.record.runs.remove(key));
        self.record.runs.suspend(kept);
        true
    }

    /// Says whether the run had been suspended.
    pub fn forget(&mut self, run: &LiveRun) -> bool {
        run.identity.into_iter().flat_map(Identity::keys).filter(|key| self.record.runs.remove(*key)).count()
            > 0
    }

    pub fn save_by_hand(&mut self, kept: KeptRun, replaces: Option<u64>) {
        replaces.into_iter().for_each(|key| _ = self.record.runs.remove(key));
        self.record.runs.save(kept);
    }

    /// Pays, ranks and forgets a run that is over. Gives the board and entry of each place that it won.
    pub fn settle(&mut self, run: &LiveRun, date: i64) -> Vec<(String, ScoreEntry)> {
        let Some(identity @ Identity { id, .. }) = run.identity else { return Vec::new() };
        run.driver.play().bank(RunFacts { id, is_assisted: run.assisted });
        self.forget(run);
        // A board keeps one entry for each id, so the second player's has an id of its own.
        let claims = [(run.driver.run().ranked(), id), (run.driver.run().runner_up(), !id)];
        let rank =
            |(ranked, id): (Option<Ranked>, u64)| self.rank(ranked?, Identity { id, ..identity }, run, date);
        claims.into_iter().filter_map(rank).collect()
    }

    fn rank(
        &mut self,
        ranked: Ranked,
        identity: Identity,
        run: &LiveRun,
        date: i64,
    ) -> Option<(String, ScoreEntry)> {
        let Identity { id, begun_in, .. } = identity;
        let entry = ScoreEntry {
            score: ranked.score,
            detail: ranked.detail,
            assisted: run.assisted,
            earlier_rules: self.format.earlier_rules(&ranked.board, begun_in),
            date,
            unsigned: true,
            run: id,
            ..ScoreEntry::default()
        };
        self.record.boards.rank(&ranked.board, entry.clone()).then_some((ranked.board, entry))
    }
}
