//! Any level already played, in any order, beside its ranking.

use kit::{List, Rect, Row, Value};

use super::destination::{Destination, Step};
use super::page::Page;
use super::widgets::{LEFT_PANEL, draw_ranking, practice_row};
use crate::rules::Chapter;
use crate::view::palette::{LILAC, THEME, plain};

#[derive(Default)]
pub(super) struct Levels {
    list: List,
    /// The level whose ranking is shown.
    shown: usize,
    is_practice: bool,
}

impl Levels {
    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        const HELP_LIFT: i32 = 88;
        const HELP_PADDING: i32 = 24;
        page.draw_backdrop(&page.ui.tr("menu-levels"));
        let (ui, progress) = (&mut *page.ui, &*page.progress);
        let name = |chapter: Chapter| ui.tr(&format!("stage-{}", chapter.id()));
        let row = |chapter: Chapter| {
            // The level where the story stopped can be practised before it is won.
            let is_open = progress.has_cleared(chapter) || self.is_practice && chapter == progress.frontier();
            let note = match progress.best.get(&chapter) {
                Some(best) => format!("{best}%"),
                None if chapter == progress.frontier() => ui.tr("levels-next"),
                None => ui.tr("levels-locked"),
            };
            Row::with(name(chapter), Value::Note(note)).enabled(is_open)
        };
        let rows: Vec<_> =
            Chapter::ALL.into_iter().map(row).chain([practice_row(ui, self.is_practice)]).collect();
        self.shown = if self.list.focus < Chapter::ALL.len() { self.list.focus } else { self.shown };
        let (shown, title) = (Chapter::ALL[self.shown], name(Chapter::ALL[self.shown]));

        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        let is_about_practice = self.is_practice || self.list.focus == Chapter::ALL.len();
        let help = if is_about_practice { ui.tr("practice-help") } else { ui.tr("levels-help") };
        let foot = Rect { y: LEFT_PANEL.bottom() - HELP_LIFT, ..LEFT_PANEL.inset(HELP_PADDING) };
        ui.canvas.paragraph(&help, foot, plain(15, LILAC));
        draw_ranking(ui, shown.board(), &title);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Title));
        }
        match Chapter::ALL.get(pick?.row) {
            Some(chapter) => page.start_chapter(*chapter, self.is_practice),
            None => {
                self.is_practice ^= true;
                None
            }
        }
    }
}
