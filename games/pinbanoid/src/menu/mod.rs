//! The game's own screens. Pause, scores, options and the how-to-play card are the shell's.

mod practice;
mod tables;
#[cfg(test)]
mod tests;
mod title;

use kit::{Canvas, Focus, List, Next, Playhead, Ui, ticks};

use crate::progress::Progress;
use crate::rules::{ENDING_PAGES, Goal, Setup};
use crate::view::palette::THEME;
use crate::view::story::{self, OPENING_PAGES, Page};
use crate::view::{Art, Clock, ZOOM};

const PAGE_TICKS: u32 = ticks(8.0);
const ARCADE: Setup = Setup::Campaign(Goal::Endless);

#[derive(Default)]
pub struct Menu {
    screen: Screen,
    title_list: List,
    stage_focus: Focus,
    tables: tables::Tables,
    /// The sky last shown, at the screen's size.
    sky: Option<(usize, Canvas)>,
    page_age: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Screen {
    #[default]
    Title,
    Practice,
    Tables,
    Story {
        page: usize,
        then_plays: bool,
    },
}

/// What a screen asks for after one tick.
enum Step {
    Turn(Screen),
    Ask(Next<Setup>),
}

impl Menu {
    pub fn show(&mut self, progress: &mut Progress, art: &Art, ui: &mut Ui) -> Next<Setup> {
        ui.music = Some(Playhead::looping("title"));
        self.page_age += 1;
        let step = match self.screen {
            Screen::Title => {
                self.draw_sky(title::THEME_SHOWN, art, ui);
                title::show(&mut self.title_list, progress, art, ui)
            }
            Screen::Practice => {
                self.draw_sky(self.stage_focus.index.min(progress.furthest()), art, ui);
                practice::show(&mut self.stage_focus, progress, art, ui)
            }
            Screen::Tables => {
                self.draw_sky(title::THEME_SHOWN, art, ui);
                tables::show(&mut self.tables, ui)
            }
            Screen::Story { page, then_plays } => self.show_story(page, then_plays, progress, art, ui),
        };
        let dropped = ui.host.take_dropped().map(|source| {
            self.tables.add_dropped(source, ui);
            tables::play(&mut self.tables, ui).unwrap_or(Step::Turn(Screen::Tables))
        });
        match dropped.or(step) {
            None => Next::Stay,
            Some(Step::Ask(next)) => next,
            Some(Step::Turn(screen)) => {
                (self.screen, self.page_age, ui.turned_page) = (screen, 0, true);
                Next::Stay
            }
        }
    }

    fn draw_sky(&mut self, theme: usize, art: &Art, ui: &mut Ui) {
        self.sky.take_if(|(shown, _)| *shown != theme);
        ui.canvas.copy(&self.sky.get_or_insert_with(|| (theme, art.sky(theme).zoomed(ZOOM))).1, 0, 0);
    }

    /// The opening; and the ending after it, for one who has seen that and only came to watch.
    fn show_story(
        &mut self,
        page: usize,
        then_plays: bool,
        progress: &mut Progress,
        art: &Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        let shown = page.checked_sub(OPENING_PAGES).map_or(Page::Opening(page), Page::Ending);
        ui.music =
            Some(if page < OPENING_PAGES { Playhead::looping("story") } else { Playhead::looping("ending") });
        story::draw(shown, Clock::new(self.page_age, 1.0), art, &ui.view, ui.canvas);
        let skip = ui.hint(&ui.view.prompts.back, &ui.tr("ui-skip"), 16, 518, &THEME);
        ui.foot_button(&ui.view.prompts.confirm, &ui.tr("go-on"), &THEME);
        if ui.nav.skips() {
            ui.cues.sound("ui-confirm");
        } else if self.page_age < PAGE_TICKS {
            return None;
        }
        let pages = OPENING_PAGES + if progress.has_seen_ending && !then_plays { ENDING_PAGES } else { 0 };
        if page + 1 < pages && !ui.nav.back && !ui.nav.clicked(skip) {
            return Some(Step::Turn(Screen::Story { page: page + 1, then_plays }));
        }
        progress.has_seen_opening = true;
        self.screen = Screen::Title;
        Some(if then_plays { Step::Ask(Next::Start(ARCADE)) } else { Step::Turn(Screen::Title) })
    }
}
