//! What a platform needs to know to put buttons on a touch screen.

use kit::{Button, Detail, Device, Rect, TouchGroup, TouchLayout};

use super::shell::{Place, Shell, Whereabouts};
use super::viewer::ReplayBar;
use crate::display::Transcript;
use crate::screens::editor::MAP;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchButton {
    pub action: &'static str,
    pub button: Button,
    /// What prompts call it.
    pub symbol: &'static str,
    pub caption: String,
}

impl Shell {
    /// The id of the game being visited.
    pub fn visited_game(&self) -> Option<&'static str> {
        let Place::Game(game) = &self.place else { return None };
        Some(game.info.id)
    }

    /// The actions of the game being visited that a person can press.
    pub fn touch_buttons(&self) -> Vec<TouchButton> {
        let Place::Game(game) = &self.place else { return Vec::new() };
        let (info, text) = (game.info, &game.text);
        let pressable = info.actions.iter().filter(|action| !action.pad.is_empty());
        let buttons = pressable.map(|action| TouchButton {
            action: action.id,
            button: action.button,
            symbol: action.touch_symbol(),
            caption: text.tr(&Some(format!("touch-{}", action.id))
                .filter(|name| text.has(name))
                .unwrap_or_else(|| format!("action-{}", action.id))),
        });
        buttons.collect()
    }

    /// Where those buttons stand at this moment.
    pub fn touch_groups(&self) -> Vec<TouchGroup> {
        let Place::Game(game) = &self.place else { return Vec::new() };
        let TouchLayout { groups, steering } = TouchLayout::of(game.info.assets).unwrap_or_default();
        steering.filter(|_| self.wishes().confine_pointer).unwrap_or(groups)
    }

    /// Whether several people are playing, and one of them by touch.
    pub fn shares_touch(&self) -> bool {
        let Place::Game(game) = &self.place else { return false };
        let seats = game.run.as_ref().map_or(&[][..], |run| &run.seats);
        self.services.devices.is_touching && seats.len() > 1 && seats.contains(&Some(Device::Arrows))
    }

    /// What the screen says and offers, with the notice that lies over it first.
    pub fn transcript(&self) -> Transcript {
        let display = &self.services.display;
        let is_watching = self.replay_bar().is_some_and(|bar| !bar.has_menu);
        let mut transcript = if is_watching || self.whereabouts() == Whereabouts::Playing {
            Transcript::of_run(&display.canvas)
        } else {
            Transcript::of(&display.canvas, &display.targets)
        };
        if let Some(notice) = display.notices.shown() {
            transcript.words.insert(0, notice.tell(&self.text));
        }
        transcript
    }

    /// What the run's guides, lists and cards hold, while it is played, watched or paused.
    pub fn details(&self) -> &[Detail] {
        &self.services.display.canvas.readout.details
    }

    /// The part of the picture that a phone should show alone, since its transcript has all the rest.
    pub fn close_up(&self) -> Option<Rect> {
        (self.services.devices.fingertip.is_some() && self.is_editing() && self.dialog.is_none())
            .then_some(MAP)
    }

    /// Whether the run is a tryout, whose pause button leads back to the editor.
    pub fn is_trying_map(&self) -> bool {
        matches!(&self.place, Place::Game(game) if game.is_trying_map())
    }

    /// `Some` while a replay is being watched.
    pub fn replay_bar(&self) -> Option<ReplayBar> {
        let Place::Game(game) = &self.place else { return None };
        let is_shown = game.run.is_none() && game.overlays.is_empty() && self.dialog.is_none();
        game.viewer.as_ref().filter(|_| is_shown)?.bar(&self.text)
    }

    pub fn seek_replay(&mut self, tick: u32) {
        if let Place::Game(game) = &mut self.place {
            game.viewer.iter_mut().for_each(|viewer| viewer.seek(tick));
        }
    }

    pub fn rewinds(&self) -> bool {
        self.services.options.settings.rewind
    }
}
