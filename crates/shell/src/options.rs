//! The player's settings as they apply now.

use kit::{Language, Prompts, Text, View};
use store::{Settings, SettingsFile, Store};

pub(crate) struct Options {
    pub settings: Settings,
    /// `--lang`, which holds until the player picks a language.
    pub forced_language: Option<Language>,
    /// Set while the player is at a game that has not yet asked them about its gore.
    pub withholds_gore: bool,
    system_language: Language,
    file: SettingsFile,
}

impl Options {
    pub fn new(
        (file, settings): (SettingsFile, Settings),
        forced: Option<Language>,
        locale: Option<&str>,
    ) -> Self {
        let system_language = locale.and_then(Language::from_tag).unwrap_or_default();
        Self { settings, forced_language: forced, withholds_gore: false, system_language, file }
    }

    pub fn language(&self) -> Language {
        self.forced_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn view<'a>(&self, text: &'a Text, prompts: &'a Prompts) -> View<'a> {
        let Settings { shake, flashes, .. } = self.settings;
        View { shake, flashes, gore: self.shows_gore(), ..View::new(text, prompts) }
    }

    pub fn shows_gore(&self) -> bool {
        self.settings.preferences.gore && !self.withholds_gore
    }

    /// The gains of the music and of the effects.
    pub fn volumes(&self) -> (f32, f32) {
        // Squared, so that each notch sounds about as large as the last.
        let gain = |percent: i32| (percent * percent) as f32 / 10_000.0;
        (gain(self.settings.music_percent), gain(self.settings.effects_percent))
    }

    /// Does nothing if nothing changed.
    pub fn save(&mut self, store: &mut Store) {
        self.file.save(store, &self.settings);
    }
}
