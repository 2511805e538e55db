//! A story told a page at a time.

use super::context::Ui;
use super::hints::{FOOT_MARGIN, FOOT_Y};
use super::theme::Theme;

/// The place in a story. The game calls [`Pager::step`], draws the page, and then calls [`Pager::show`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pager {
    /// From 0.
    pub page: usize,
    /// Ticks on this page.
    pub age: u32,
}

pub struct PagerStyle {
    pub theme: Theme,
    /// The message on the button that turns the page.
    pub go_on: &'static str,
    /// After this long a page turns by itself.
    pub page_ticks: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paged {
    Turned,
    /// The last page is over.
    Finished,
    /// The player wants no more of the story.
    Skipped,
}

impl Pager {
    pub fn step(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    /// Shows the buttons to skip and to go on, and heeds them. The caller sounds what happened.
    pub fn show(&mut self, ui: &mut Ui, pages: usize, style: &PagerStyle) -> Option<Paged> {
        let skip = ui.hint(&ui.view.prompts.back, &ui.tr("ui-skip"), FOOT_MARGIN, FOOT_Y, &style.theme);
        ui.foot_button(&ui.view.prompts.confirm, &ui.tr(style.go_on), &style.theme);
        if ui.nav.back || ui.nav.clicked(skip) {
            return Some(Paged::Skipped);
        }
        if !ui.nav.skips() && style.page_ticks.is_none_or(|ticks| self.age < ticks) {
            return None;
        }
        if self.page + 1 >= pages {
            return Some(Paged::Finished);
        }
        *self = Self { page: self.page + 1, age: 0 };
        Some(Paged::Turned)
    }
}
