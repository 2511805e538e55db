//! What a screen is given for one tick.

use kit::{Next, Ui};

use super::destination::Step;
use crate::progress::Progress;
use crate::rules::Setup;
use crate::view::Art;

/// What every screen works with.
pub(super) struct Page<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub art: &'a mut Art,
    pub progress: &'a mut Progress,
    /// On this screen.
    pub seconds: f32,
}

impl Page<'_, '_> {
    /// Starts a level as the player's own Will, who tries again after each defeat.
    pub fn start(&self, setup: Setup) -> Step {
        let Progress { gender, shows_answers, .. } = *self.progress;
        Step::Ask(Next::Start(Setup { gender, shows_answers, retries: true, ..setup }))
    }

    /// A message that follows Will's gender.
    pub fn tell(&self, name: &str) -> String {
        self.ui.tr_with(name, &[("gender", self.progress.gender.id().into())])
    }
}
