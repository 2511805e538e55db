//! What a screen is given for one tick.

use kit::{Next, Ui};

use super::destination::Step;
use crate::progress::Progress;
use crate::rules::{Chapter, Setup};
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
    pub fn start(&self, setup: Setup, is_practice: bool) -> Step {
        Step::Ask(Next::Start(Setup { gender: self.progress.gender, is_practice, retries: true, ..setup }))
    }

    pub fn start_chapter(&self, chapter: Chapter, is_practice: bool) -> Option<Step> {
        Setup::for_chapter(chapter).ok().map(|setup| self.start(setup, is_practice))
    }

    /// A message that follows Will's gender.
    pub fn tell(&self, name: &str) -> String {
        self.ui.tr_with(name, &[("gender", self.progress.gender.id().into())])
    }
}
