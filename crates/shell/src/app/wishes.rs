//! What a platform asks the shell in each frame.

use kit::{Key, Language};

use super::online::OnlinePlay;
use super::shell::{Place, Shell, Whereabouts};
use super::viewer::Viewer;
use crate::input::{Control, Typing};
use crate::platform::{Rumble, Wishes};

/// Without focus the menus run on this long after an event, so that a transition finishes.
const WAKE_SECONDS: f64 = 0.5;
/// In menus, the screen stays on this long after a press on a pad.
const AWAKE_AFTER_PAD_SECONDS: f64 = 120.0;

impl Shell {
    pub fn wishes(&self) -> Wishes {
        let settings = &self.services.options.settings;
        let steers =
            self.playing().is_some_and(|run| run.stand_in.is_none() && run.driver.run().holds_pointer())
                || self.online().is_some_and(OnlinePlay::holds_pointer);
        let is_on_keys = self.services.devices.last_used.is_some() && !self.services.devices.is_pointing;
        Wishes {
            full_screen: settings.full_screen,
            window_size: settings.window_size,
            confine_pointer: steers,
            hide_pointer: steers || is_on_keys,
            keep_awake: self.keeps_awake(),
            resting: self.is_resting(),
            quit: self.wants_to_quit,
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        match &self.place {
            Place::Hall(_) => Whereabouts::Hall,
            Place::Game(game) if game.is_live() => Whereabouts::Playing,
            Place::Game(game) if game.run.is_some() => Whereabouts::Paused,
            Place::Game(_) => Whereabouts::Menus,
        }
    }

    /// The second of its song at which the run stands, if it is being played in time with one.
    pub fn song_seconds(&self) -> Option<f64> {
        let kit::Pace::Locked { seconds } = self.playing()?.driver.run().music()?.pace else { return None };
        Some(seconds)
    }

    /// Whether a run is on in which this key does something.
    pub fn plays_with(&self, key: Key) -> bool {
        matches!(&self.place, Place::Game(game) if game.is_live() && game.bindings.binds(Control::Key(key)))
    }

    pub fn language(&self) -> Language {
        self.text.language()
    }

    /// Whether a screen is taking text.
    pub fn is_typing(&self) -> bool {
        self.services.navigator.typing == Typing::Yes && self.whereabouts() != Whereabouts::Playing
    }

    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        let rumbles = std::mem::take(&mut self.services.devices.rumbles);
        if self.services.options.settings.rumble && self.has_focus != Some(false) {
            rumbles
        } else {
            Vec::new()
        }
    }

    fn keeps_awake(&self) -> bool {
        let is_showing_play = matches!(&self.place, Place::Game(game)
            if game.is_live() || game.viewer.as_ref().is_some_and(Viewer::is_playing));
        let pressed = self.services.devices.pad_pressed_seconds;
        let is_on_pad = pressed.is_some_and(|at| self.services.system.now - at < AWAKE_AFTER_PAD_SECONDS);
        self.has_focus != Some(false) && (is_showing_play || is_on_pad)
    }

    pub(super) fn is_resting(&self) -> bool {
        let is_quiet = self.services.system.now - self.last_event_seconds > WAKE_SECONDS;
        let is_busy = self.playing().is_some()
            || self.is_online()
            || self.services.display.is_changing()
            || self.services.clip.is_some();
        self.has_focus == Some(false) && is_quiet && !is_busy
    }
}
