//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod guide;
mod mode;
mod pair;
mod picture;
mod practice;
mod scoring;
mod screen;
#[cfg(test)]
mod tests;
mod title;

use kit::{Focus, List, Next, Playhead, Ui};

use self::screen::Screen;
use crate::progress::Progress;
use crate::rules::{Loop, Setup};
use crate::view::Art;

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title_list: List,
    mode_list: List,
    practice_focus: Focus,
    guide_page: usize,
    lap: Loop,
}

impl Menu {
    pub fn show(&mut self, progress: &Progress, art: &Art, ui: &mut Ui) -> Next<Setup> {
        ui.music = Some(Playhead::looping("title"));
        let step = match &mut self.screen {
            Screen::Title => title::show(&mut self.title_list, art, ui),
            Screen::Mode(mode) => mode::show(*mode, &mut self.mode_list, &mut self.lap, progress, art, ui),
            Screen::Pair(mode, devices) => pair::show(*mode, self.lap, devices, art, ui),
            Screen::Practice => practice::show(&mut self.practice_focus, self.lap, progress, art, ui),
            Screen::Guide => guide::show(&mut self.guide_page, art, ui),
        };
        let next = ui.follow(step, |screen, _| {
            if self.screen == Screen::Title {
                self.mode_list = List::default();
            }
            self.screen = screen;
        });
        next.map(|setup| progress.with_bests(setup))
    }
}
