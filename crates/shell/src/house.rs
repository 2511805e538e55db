//! What lasts as long as the program, wherever the player is.

use kit::{Canvas, Cues, Device, Language, Prompts, Rng, TICKS_PER_SECOND, Text, Ui, View};

use crate::controls::{Bindings, Devices, Navigator, Typing};
use crate::effects::Fade;
use crate::host::MenuHost;
use crate::notices::Notices;
use crate::player_files::GameFolder;
use crate::speaker::Speaker;
use crate::transfer::Transfer;
use crate::{ASSETS, Launch, Rumble};
use store::{Record, Settings, SettingsFile, Store};

pub(crate) struct House {
    pub canvas: Canvas,
    pub settings: Settings,
    pub store: Store,
    pub devices: Devices,
    pub navigator: Navigator,
    pub speaker: Speaker,
    pub notices: Notices,
    pub fade: Fade,
    pub rumbles: Vec<Rumble>,
    pub folder: GameFolder,
    pub transfer: Option<Transfer>,
    /// The platform's clock at the start of this frame.
    pub now: f64,
    pub local_time: fn() -> i64,
    /// `--lang`, which holds until the player picks a language.
    pub forced_language: Option<Language>,
    pub is_offline: bool,
    system_language: Language,
    settings_file: SettingsFile,
    rng: Rng,
    menu_ticks: u32,
}

/// What a menu is shown with.
pub(crate) struct MenuContext<'a> {
    pub text: &'a Text,
    pub prompts: &'a Prompts,
    pub record: Option<&'a Record>,
}

/// What the shell's own screens may touch besides the [`Ui`].
pub(crate) struct Backstage<'a> {
    pub settings: &'a mut Settings,
    pub forced_language: &'a mut Option<Language>,
    pub transfer: &'a mut Option<Transfer>,
    pub devices: &'a Devices,
    pub navigator: &'a Navigator,
}

impl House {
    pub fn new(launch: Launch) -> Self {
        let mut store = Store::new(launch.storage);
        let games: Vec<_> = launch.games.iter().map(crate::Game::info).collect();
        let (settings_file, settings) = SettingsFile::load(&mut store, &|game, name, codes| {
            Bindings::check(games.iter().find(|known| known.id == game)?, name, codes)
        });
        Self {
            canvas: Canvas::screen(),
            settings,
            store,
            devices: Devices::default(),
            navigator: Navigator::default(),
            speaker: Speaker::new(&ASSETS),
            notices: Notices::default(),
            fade: Fade::default(),
            rumbles: Vec::new(),
            folder: GameFolder::new(launch.player_files, games),
            transfer: None,
            now: 0.0,
            local_time: launch.local_time,
            is_offline: !kit::HAS_ONLINE,
            forced_language: launch.language,
            system_language: launch.locale.as_deref().and_then(Language::from_tag).unwrap_or_default(),
            settings_file,
            rng: Rng::new(launch.entropy),
            menu_ticks: 0,
        }
    }

    pub fn language(&self) -> Language {
        self.forced_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    /// A seed or a run's id.
    pub fn fresh_number(&mut self) -> u64 {
        u64::from(self.rng.bits()) << 32 | u64::from(self.rng.bits())
    }

    pub fn view<'a>(&self, text: &'a Text, prompts: &'a Prompts) -> View<'a> {
        let Settings { shake, flashes, preferences, .. } = self.settings;
        View { shake, flashes, gore: preferences.gore, ..View::new(text, prompts) }
    }

    pub fn change_screen(&mut self) {
        self.fade.start(&self.canvas);
        self.navigator.stop_repeating();
    }

    /// One tick of a menu: gives it the player's moves, and sounds what it asks for. Gives its answer
    /// and the music that it wants.
    pub fn menu<R>(
        &mut self,
        context: MenuContext,
        show: impl FnOnce(&mut Ui, &mut Backstage) -> R,
    ) -> (R, Option<kit::Playhead>) {
        self.menu_ticks = self.menu_ticks.wrapping_add(1);
        let nav = self.navigator.next(&mut self.devices, |at| self.speaker.music_position(at));
        let view = self.view(context.text, context.prompts);
        let preferences = self.settings.preferences;
        let mut host = MenuHost {
            store: &mut self.store,
            record: context.record,
            folder: &mut self.folder,
            preferences,
            music_position: self.speaker.music_position(self.now),
        };
        let mut backstage = Backstage {
            settings: &mut self.settings,
            forced_language: &mut self.forced_language,
            transfer: &mut self.transfer,
            devices: &self.devices,
            navigator: &self.navigator,
        };
        let mut cues = Cues::default();
        let mut ui = Ui::new(&mut self.canvas, view, &nav, &mut cues, &mut host, self.menu_ticks);
        let answer = show(&mut ui, &mut backstage);
        let Ui { music, typing, turned_page, .. } = ui;

        if host.preferences != preferences {
            self.settings.preferences = host.preferences;
        }
        self.navigator.typing = if typing { Typing::Yes } else { Typing::No };
        if turned_page {
            self.change_screen();
        }
        self.apply_volumes();
        cues.drain().for_each(|cue| self.speaker.play(&cue));
        (answer, music)
    }

    pub fn sound(&mut self, name: &'static str) {
        let mut cues = Cues::default();
        cues.sound(name);
        cues.drain().for_each(|cue| self.speaker.play(&cue));
    }

    /// Shakes `device` if it is a pad; for `None`, the device in use.
    pub fn rumble(&mut self, device: Option<Device>, strength: f32, ticks: u32) {
        let pad = self.devices.pad_of(device).filter(|_| self.settings.rumble);
        self.rumbles.extend(pad.map(|pad| Rumble {
            pad,
            strength,
            seconds: ticks as f32 / TICKS_PER_SECOND as f32,
        }));
    }

    /// Stores the settings if they changed, and passes on what the store has to say.
    pub fn keep_up(&mut self, seconds: f64) {
        self.apply_volumes();
        self.settings_file.save(&mut self.store, &self.settings);
        self.store.pass(seconds);
        self.store.notices.drain(..).for_each(|notice| self.notices.add(notice));
    }

    fn apply_volumes(&mut self) {
        // Squared, so that each notch sounds about as large as the last.
        let gain = |percent: i32| (percent * percent) as f32 / 10_000.0;
        self.speaker.set_volumes(gain(self.settings.music_percent), gain(self.settings.effects_percent));
    }
}
