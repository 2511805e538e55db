//! What replays give at a game: runs recorded, a ghost to race, the viewer, practice from it, and clips.

use std::rc::Rc;

use kit::{Key, Notice};
use store::{REPLAY_EXTENSION, Replay, Summary};

use super::state::{GameChoice, InGame};
use crate::app::live_run::LiveRun;
use crate::app::services::Services;
use crate::app::viewer::{ViewedGame, Viewer};
use crate::clip::{Clip, Order};
use crate::driver::{Driver, Footage, Playback, Reel, Rival};
use crate::input::{Column, Control};
use crate::screens::replays::Deed;

impl InGame {
    /// Adds a run that is over and has been ranked, or a challenge so far, to the save's replays. The caller
    /// writes the save.
    pub(super) fn keep_replay(&mut self, run: &LiveRun, services: &mut Services) {
        let Some(replay) = self.replay_of(run, services) else { return };
        self.add_replay(replay, services);
    }

    pub(super) fn replay_of(&self, run: &LiveRun, services: &Services) -> Option<Replay> {
        let facts = Summary {
            run: run.identity.map_or(self.trial_id, |identity| identity.id),
            assisted: run.assisted,
            points: self.trial.as_ref().map(|trial| trial.showing.points),
            daily: self.trial.as_ref().and_then(|trial| trial.day()).map(String::from),
            ..services.replay_facts()
        };
        run.recorder.finish(&run.driver, &self.game, facts)
    }

    pub(super) fn add_replay(&mut self, replay: Replay, services: &mut Services) {
        services.store.cache_snapshots(&replay);
        self.save.record.add_replay(replay, &self.game.format());
    }

    /// Adds the online runs that are over to the save's replays. If `is_leaving`, all are over.
    pub fn keep_online_replays(&mut self, is_leaving: bool, services: &mut Services) {
        let Some(online) = &mut self.online else { return };
        let replays = online.take_replays(is_leaving, &self.game, services);
        if !replays.is_empty() {
            replays.into_iter().for_each(|replay| self.add_replay(replay, services));
            self.save.write(&mut services.store);
        }
    }

    /// Gives a run that counts the best earlier one on its course to race.
    pub(super) fn find_rival(&self, run: &mut LiveRun) {
        let (rules, replays) = (self.game.format().rules(), &self.save.record.replays);
        if let Some(best) = run.recorder.course.as_ref().and_then(|course| replays.ghost(course, &rules)) {
            run.rival =
                Reel::open(best, &self.game, &*self.open_game).ok().map(|reel| Rival::new(&Rc::new(reel)));
        }
    }

    pub fn watch(&mut self, mut replay: Replay, services: &Services) {
        services.store.find_snapshots(&mut replay);
        let playback = Playback::open_in(&replay, &self.game, &*self.open_game);
        self.viewer = Some(Viewer::new(replay, playback));
    }

    pub(super) fn tick_viewer(&mut self, services: &mut Services) -> Option<GameChoice> {
        let prompts = self.prompts(&services.devices);
        let game =
            ViewedGame { info: &self.info, game_text: &self.text, text: &self.shell_text, prompts: &prompts };
        let viewer = self.viewer.as_mut()?;
        match viewer.tick(services, game)? {
            deed @ (Deed::TakeOver | Deed::Race) => {
                let Playback { reel, shown, .. } = viewer.playback.as_ref().ok()?;
                viewer.taken_over = Some(if deed == Deed::Race { reel.start() } else { shown.clone() });
                viewer.pause();
                self.practise(services);
            }
            Deed::SaveClip => self.save_clip(services),
            Deed::SaveFile => {
                let name = ["replays", self.info.id, REPLAY_EXTENSION];
                services.store.add_file(name, viewer.replay.to_file(), Notice::new("notice-replay-saved"));
            }
            Deed::Close => return Some(GameChoice::Leave),
            Deed::SwitchButtons => {}
        }
        None
    }

    /// Begins a run that counts for nothing, from where the replay was taken over, against the rest of it.
    pub(super) fn practise(&mut self, services: &mut Services) {
        let Some(Viewer { playback: Ok(playback), taken_over: Some(start), .. }) = &self.viewer else {
            return;
        };
        let (reel, mut play) = (&playback.reel, start.play().duplicate());
        for seat in (1..self.info.seats).filter(|seat| reel.all_held[*seat].buttons != 0) {
            play.hand_to_bot(seat);
        }
        let mut run = LiveRun::new(play.duplicate(), None, Vec::new());
        (run.driver, run.assisted) = (Driver::from_tick(play, start.ticks()), true);
        run.rival = (!reel.summary.online).then(|| Rival::new(reel));
        services.speaker.follow(None, 1.0);
        run.interrupt(&mut services.speaker);
        self.begin(run, services);
    }

    /// Call after each tick.
    pub fn look_back(&mut self) {
        let online = self.online.as_ref().and_then(|online| online.sure_run());
        if let Some(driver) = self.run.as_ref().map(|run| &run.driver).or(online.as_deref()) {
            self.lookback.follow(driver);
        }
    }

    /// A key that the player has given to the game is the game's.
    pub fn binds(&self, key: Key) -> bool {
        let binds = |action| {
            Column::ALL.iter().any(|column| self.bindings.of(action, *column).contains(&Control::Key(key)))
        };
        (0..self.info.actions.len()).any(binds)
    }

    pub fn save_clip(&mut self, services: &mut Services) {
        let Some(footage) = self.footage().filter(|_| services.clip.is_none()) else {
            let notice = if services.clip.is_some() {
                Notice::new("notice-clip-busy")
            } else {
                Notice::new("notice-clip-empty")
            };
            return services.display.notices.add(notice);
        };
        let (settings, language) = (&services.options.settings, services.options.language());
        let (shake, flashes, gore) = (settings.shake, settings.flashes, services.options.shows_gore());
        services.speaker.sound("ui-confirm");
        services.clip =
            Some(Clip::begin(Order { game: self.game.clone(), footage, language, shake, flashes, gore }));
    }

    fn footage(&mut self) -> Option<Footage> {
        if let (None, Some(viewer)) = (&self.run, &mut self.viewer) {
            return viewer.playback.as_mut().ok()?.footage();
        }
        let online = self.online.as_ref().and_then(|online| online.sure_run());
        let playing = self.run.as_ref().map(|run| &run.driver).or(online.as_deref());
        let now = playing.or(self.lookback.ended.as_ref())?;
        let footage = self.lookback.footage(now);
        if footage.as_ref().is_none_or(Footage::is_short) {
            self.recorded_footage(now).or(footage)
        } else {
            footage
        }
    }

    /// What was played before the run was resumed is only in its recording.
    fn recorded_footage(&self, now: &Driver) -> Option<Footage> {
        let replay = match &self.run {
            Some(run) => run.recorder.finish(now, &self.game, Summary::default())?,
            None => self
                .save
                .record
                .replays
                .all()
                .next()
                .filter(|replay| replay.summary.hash == now.hash())?
                .clone(),
        };
        Footage::of_ending(&Reel::open(&replay, &self.game, &*self.open_game).ok()?)
    }
}
