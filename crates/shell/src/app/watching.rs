//! The ways to a replay: the list, a file and the command line. Where the player was waits aside meanwhile.

use kit::{Notice, Source};
use store::{REPLAY_EXTENSION, Replay, ReplayFault};

use super::in_game::InGame;
use super::shell::{Place, Shell};
use crate::assets::ASSETS;
use crate::input;
use crate::platform::IN_BROWSER;
use crate::player_files::FileWish;
use crate::screens::replays::{ListChoice, ReplayList};

impl Shell {
    /// Opens the list of replays over whatever is on screen.
    pub(super) fn open_replays(&mut self) {
        if self.waits_for_games() {
            return;
        }
        let saves: Vec<_> = self.games.iter().map(|game| self.services.store.load(&game.format())).collect();
        let behind = match &self.place {
            Place::Game(game) => game.overlays.backdrop(),
            Place::Hall(_) => None,
        };
        let behind = behind.unwrap_or(&self.services.display.canvas);
        self.replay_list = Some(ReplayList::new(&self.games, &saves, self.visited_game(), behind));
        self.services.change_screen();
    }

    pub(super) fn tick_replay_list(&mut self) {
        let (prompts, theme) = (input::prompts(&self.services.devices, None, &[], &self.text), self.theme());
        let Some(list) = &mut self.replay_list else { return };
        match self.services.menu((&self.text, &prompts), None, |ui, _, _| list.tick(ui, &theme)).0 {
            None => {}
            Some(ListChoice::Watch(replay)) => _ = self.watch(*replay),
            Some(ListChoice::OpenFile) => {
                // The chosen file comes as a drop.
                let (title, other_ways) = (self.text.tr("replays-open"), Notice::new("notice-replay-where"));
                let wish = FileWish::Files(&[REPLAY_EXTENSION]);
                if !self.services.folder.choose(title, wish, Some(other_ways.clone())) && !IN_BROWSER {
                    self.services.display.notices.add(other_ways);
                }
            }
            Some(ListChoice::Close) => {
                self.replay_list = None;
                self.services.change_screen();
            }
        }
    }

    /// Takes the replays from among the files that have come, and opens the last.
    pub(super) fn open_dropped_replay(&mut self) {
        let arrivals = &mut self.services.folder.arrivals;
        let source = arrivals.extract_if(.., |source| Replay::is_meant_by(source)).last();
        if !arrivals.is_empty() {
            self.replay_list = None;
        }
        if let Some(Err(notice)) = source.map(|source| self.watch_file(&source)) {
            self.services.display.notices.add(notice);
        }
    }

    fn watch_file(&mut self, source: &Source) -> Result<(), Notice> {
        let about = |notice: Notice| notice.with("file", source.file_name());
        if self.is_online() {
            return Err(about(Notice::new("notice-drop-busy")));
        }
        let watched = Replay::from_file(&source.bytes).and_then(|replay| self.watch(replay));
        watched.map_err(|fault| {
            about(Notice::new("notice-drop-refused")).with("cause", fault.notice().tell(&self.text))
        })
    }

    pub(super) fn watch(&mut self, replay: Replay) -> Result<(), ReplayFault> {
        let game = self.games.iter().find(|game| game.info().id == replay.summary.game);
        let game = game.ok_or(ReplayFault::UnknownGame)?.clone();
        if let Place::Game(left) = &mut self.place {
            left.pause(&mut self.services);
            left.store(&mut self.services);
        }
        self.services.change_screen();
        let mut visit = InGame::new(&game, &mut self.services);
        visit.watch(replay, &self.services);
        let left = std::mem::replace(&mut self.place, Place::Game(Box::new(visit)));
        // One replay may follow another, and the way back is still to where the first was opened.
        self.aside.get_or_insert((left, self.replay_list.take()));
        self.pacer.restart();
        Ok(())
    }

    pub(super) fn come_back_from_replay(&mut self) {
        let Some(aside) = self.aside.take() else { return };
        (self.place, self.replay_list) = aside;
        let (assets, files) = match &self.place {
            Place::Game(game) => (game.info.assets, game.game.file_kind()),
            Place::Hall(_) => (&ASSETS, None),
        };
        self.services.change_screen();
        self.services.speaker.use_assets(assets);
        self.services.display.use_assets(assets);
        self.services.folder.enter(files);
        self.pacer.restart();
    }
}
