//! What a platform needs to know to put buttons on a touch screen.

use kit::{Button, TouchGroup, TouchLayout};

use super::shell::{Place, Shell};
use crate::input::{Column, Control};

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
        let Place::Game(game) = &self.place else { return None };
        Some(game.info.id)
    }

    /// The actions of the game being visited that a person can press.
    pub fn touch_buttons(&self) -> Vec<TouchButton> {
        let Place::Game(game) = &self.place else { return Vec::new() };
        let (info, bindings, text) = (game.info, &game.bindings, &game.text);
        let pressable = info.actions.iter().enumerate().filter(|(_, action)| !action.pad.is_empty());
        let buttons = pressable.map(|(index, action)| TouchButton {
            action: action.id,
            button: action.button,
            symbol: match bindings.of(index, Column::Pad).first() {
                Some(Control::Pad(button)) => button.label(),
                _ => "",
            },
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

    pub fn rewinds(&self) -> bool {
        self.services.options.settings.rewind
    }
}
