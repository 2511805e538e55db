//! Going from one screen of a menu to another.

use super::context::Ui;
use super::next::Next;

/// What a screen asks for after one tick.
pub enum Step<Screen, Setup> {
    /// To another screen of the same menu.
    Turn(Screen),
    /// Something of the shell.
    Ask(Next<Setup>),
}

impl Ui<'_> {
    /// Gives the menu's answer to the shell. `turn` changes the screen, and the shell then fades to it.
    pub fn follow<Screen, Setup>(
        &mut self,
        step: Option<Step<Screen, Setup>>,
        turn: impl FnOnce(Screen, &mut Self),
    ) -> Next<Setup> {
        match step {
            None => Next::Stay,
            Some(Step::Ask(next)) => next,
            Some(Step::Turn(screen)) => {
                turn(screen, self);
                self.turned_page = true;
                Next::Stay
            }
        }
    }
}
