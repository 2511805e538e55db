//! What a platform needs to know to put buttons on a touch screen.

use kit::{Button, Text};

use crate::Shell;
use crate::controls::{Bindings, Column, Control};
use crate::shell::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchButton {
    pub action: &'static str,
    pub button: Button,
    /// What prompts call it: the name of its button on a pad.
    pub symbol: &'static str,
    pub caption: String,
}

impl Shell {
    /// The id of the game being visited.
    pub fn visited_game(&self) -> Option<&'static str> {
        let Place::Visit(visit) = &self.place else { return None };
        Some(visit.game.info().id)
    }

    /// The actions of the game being visited that a person can press.
    pub fn touch_buttons(&self) -> Vec<TouchButton> {
        let Place::Visit(visit) = &self.place else { return Vec::new() };
        let info = visit.game.info();
        let (bindings, text) =
            (Bindings::load(info, &self.house.settings), Text::new(self.house.language(), info.assets));
        let pressable = info.actions.iter().enumerate().filter(|(_, action)| !action.pad.is_empty());
        let buttons = pressable.map(|(index, action)| TouchButton {
            action: action.id,
            button: action.button,
            symbol: match bindings.of(index, Column::Pad).first() {
                Some(Control::Pad(button)) => button.label(),
                _ => "",
            },
            caption: text.tr(&format!("action-{}", action.id)),
        });
        buttons.collect()
    }

    pub fn rewinds(&self) -> bool {
        self.house.settings.rewind
    }
}
