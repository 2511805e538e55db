//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod enemies;
mod screen;
#[cfg(test)]
mod tests;
mod title;

use kit::{List, Next, Playhead, Ui};

use self::screen::Screen;
use crate::progress::Progress;
use crate::rules::Setup;
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title_list: List,
}

impl Menu {
    pub fn show(&mut self, progress: &Progress, art: &Art, ui: &mut Ui) -> Next<Setup> {
        ui.music = Some(Playhead::looping("title"));
        let step = match self.screen {
            Screen::Title => title::show(&mut self.title_list, progress, art, ui),
            Screen::Enemies => enemies::show(art, ui),
        };
        ui.follow(step, |screen, _| self.screen = screen)
    }
}
