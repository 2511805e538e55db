//! The input of a run, as presses of the keys that the game binds by default.

use kit::{Action, Input};

use super::visitor::Visitor;

pub struct Hands {
    actions: &'static [Action],
    pub held: Input,
}

impl Hands {
    pub fn new(actions: &'static [Action]) -> Self {
        Self { actions, held: Input::IDLE }
    }

    /// What has no key, such as the pointer, is left out.
    pub fn hold(&mut self, wish: Input, visitor: &mut Visitor) {
        let before = std::mem::take(&mut self.held);
        for action in self.actions {
            let Some(key) = action.arrows.first() else { continue };
            let is_down = wish.holds(action.button);
            self.held = self.held.with_if(action.button, is_down);
            if is_down != before.holds(action.button) {
                visitor.key(*key, is_down);
            }
        }
    }
}
