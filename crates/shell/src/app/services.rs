//! What lasts as long as the program. The hall and a game take it whole, and hand on only the parts that
//! a screen or a run needs.

use std::rc::Rc;

use kit::{Cues, Notice, Playhead, Prompts, Rng, Text, Ui};
use net::Network;
use store::{Record, SettingsFile, Store, Summary};

use super::menu_host::MenuHost;
use crate::assets::ASSETS;
use crate::clip::Clip;
use crate::display::Display;
use crate::editor::Histories;
use crate::input::{Bindings, Devices, Navigator, Typing};
use crate::launch::Launch;
use crate::options::Options;
use crate::platform::ClipboardWish;
use crate::player_files::GameFolder;
use crate::sound::Speaker;

pub(crate) struct Services {
    pub display: Display,
    pub speaker: Speaker,
    pub devices: Devices,
    pub navigator: Navigator,
    pub options: Options,
    pub store: Store,
    pub folder: GameFolder,
    pub histories: Histories,
    pub system: System,
    /// For the platform to take.
    pub clipboard_wish: Option<ClipboardWish>,
    /// Whether all the games' files are here. In a browser they come after the hall.
    pub has_games: bool,
    /// The address of the page, in a browser.
    pub page: Option<String>,
    pub clip: Option<Clip>,
}

/// What differs from launch to launch.
pub(crate) struct System {
    /// The platform's monotonic clock at the start of this frame, in seconds.
    pub now: f64,
    pub local_time: fn() -> i64,
    pub utc_time: fn() -> i64,
    pub network: Option<Rc<dyn Network>>,
    rng: Rng,
}

impl System {
    /// A seed, or the id or key of a run.
    pub fn fresh_number(&mut self) -> u64 {
        u64::from(self.rng.bits()) << 32 | u64::from(self.rng.bits())
    }
}

impl Services {
    pub fn new(launch: Launch) -> Self {
        let Launch { games, local_time, utc_time, network, .. } = launch;
        let mut store = Store::new(launch.storage);
        let settings = SettingsFile::load(&mut store, &|game, name, codes| {
            Bindings::check(&games.iter().find(|known| known.info().id == game)?.info(), name, codes)
        });
        Self {
            display: Display::default(),
            speaker: Speaker::new(&ASSETS),
            devices: Devices::default(),
            navigator: Navigator::default(),
            options: Options::new(settings, launch.language, launch.locale.as_deref()),
            store,
            clipboard_wish: None,
            clip: None,
            histories: Histories::default(),
            page: None,
            has_games: games.iter().all(|game| game.info().assets.awaited_pack().is_none()),
            folder: GameFolder::new(launch.player_files, games),
            system: System { now: 0.0, local_time, utc_time, network, rng: Rng::new(launch.entropy) },
        }
    }

    pub fn change_screen(&mut self) {
        self.display.start_fade();
        self.navigator.stop_repeating();
    }

    /// One tick of a menu: gives it the player's moves, and sounds what it asks for. Gives its answer
    /// and the music that it wants.
    pub fn menu<R>(
        &mut self,
        words: (&Text, &Prompts),
        record: Option<&Record>,
        show: impl FnOnce(&mut Ui, &mut Options, &Devices) -> R,
    ) -> (R, Option<Playhead>) {
        self.display.begin();
        self.menu_on_top(words, record, show)
    }

    /// As [`Services::menu`], over what is on the canvas.
    pub fn menu_on_top<R>(
        &mut self,
        (text, prompts): (&Text, &Prompts),
        record: Option<&Record>,
        show: impl FnOnce(&mut Ui, &mut Options, &Devices) -> R,
    ) -> (R, Option<Playhead>) {
        let nav = self.navigator.next(&mut self.devices, |at| self.speaker.music_position(at));
        let (view, preferences) = (self.options.view(text, prompts), self.options.settings.preferences);
        let mut host = MenuHost {
            notices: &mut self.display.notices,
            record,
            folder: &mut self.folder,
            clipboard_wish: &mut self.clipboard_wish,
            preferences,
            music_position: self.speaker.music_position(self.system.now),
        };
        let mut cues = Cues::default();
        let mut ui =
            Ui::new(&mut self.display.canvas, view, &nav, &mut cues, &mut host, self.navigator.ticks);
        let answer = show(&mut ui, &mut self.options, &self.devices);
        let Ui { music, typing, turned_page, .. } = ui;
        // After a press, a screen may not have asked about all its places.
        if self.devices.menu_press.is_none() {
            self.display.targets = nav.targets.take();
        }

        if host.preferences != preferences {
            self.options.settings.preferences = host.preferences;
        }
        self.navigator.typing = if typing { Typing::Yes } else { Typing::No };
        if turned_page {
            self.change_screen();
        }
        self.speaker.set_volumes(self.options.volumes());
        cues.drain().for_each(|cue| self.speaker.play(&cue));
        (answer, music)
    }

    /// What a replay says of when and by whom it was made.
    pub fn replay_facts(&self) -> Summary {
        Summary {
            date: (self.system.local_time)(),
            name: self.options.settings.initials.clone(),
            ..Summary::default()
        }
    }

    /// Stores the clip that is being made, once it is ready or if it `waits` for that.
    pub fn store_clip(&mut self, waits: bool) {
        match self.clip.take_if(|clip| waits || clip.advance()).map(Clip::finish) {
            Some(Some(gif)) => {
                self.store.add_file(["clips", "fliperama", "gif"], gif, Notice::new("notice-clip"))
            }
            Some(None) => self.display.notices.add(Notice::new("notice-clip-empty")),
            None => {}
        }
    }

    /// Stores the settings if they changed, and passes on what the store has to say.
    pub fn keep_up(&mut self, seconds: f64) {
        self.speaker.set_volumes(self.options.volumes());
        self.options.save(&mut self.store);
        self.store_clip(false);
        self.store.pass(seconds);
        self.folder.writer.pass(seconds);
        self.store.notices.drain(..).for_each(|notice| self.display.notices.add(notice));
    }
}
