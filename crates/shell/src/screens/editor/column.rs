//! A column of rows, one of them chosen, that scrolls among other buttons.

use kit::{IVec2, Rect, Ui};

use super::buttons::{Button, Form};
use crate::screens::online::look::{THEME, neon};

const ROW_HEIGHT: i32 = 42;
const ROW_PITCH: i32 = 48;
const FOOT_HEIGHT: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Row(usize),
    /// The arrows under a column that does not fit: -1 or 1.
    Page(i32),
}

pub(super) struct Column {
    area: Rect,
    pub chosen: usize,
    first_shown: usize,
}

impl Column {
    pub fn new(area: Rect) -> Self {
        Self { area, chosen: 0, first_shown: 0 }
    }

    /// Has the wheel scroll it, and a step from its first or last row on screen. `focus` is its part in focus.
    /// Call it before [`Column::buttons`].
    pub fn scroll(&mut self, count: usize, focus: Option<Part>, ui: &Ui) {
        if self.area.contains(ui.nav.pointer) {
            self.first_shown = self.first_shown.saturating_add_signed(ui.nav.wheel as isize);
        }
        if let Some(Part::Row(row)) = focus.filter(|_| ui.nav.step.y != 0) {
            self.reveal(row.saturating_add_signed(ui.nav.step.y as isize), count);
        }
        self.chosen = self.chosen.min(count.saturating_sub(1));
        self.first_shown = self.first_shown.min(count.saturating_sub(self.shown(count)));
    }

    pub fn choose(&mut self, row: usize, count: usize) {
        self.chosen = row;
        self.reveal(row, count);
    }

    /// Follows what was pressed, or what the keys brought into focus. Gives a row that was chosen already and is
    /// pressed again.
    pub fn follow(&mut self, count: usize, [pressed, focus]: [Option<Part>; 2], ui: &Ui) -> Option<usize> {
        match (pressed, focus) {
            (Some(Part::Page(way)), _) => {
                self.first_shown =
                    self.first_shown.saturating_add_signed(way as isize * self.shown(count) as isize)
            }
            (Some(Part::Row(row)), _) => {
                return (std::mem::replace(&mut self.chosen, row) == row || !ui.nav.click).then_some(row);
            }
            (None, Some(Part::Row(row))) if ui.nav.step.y != 0 => self.chosen = row,
            _ => {}
        }
        None
    }

    /// `row` gives a row's icon and words.
    pub fn buttons<A>(
        &self,
        count: usize,
        action: fn(Part) -> A,
        row: &dyn Fn(usize) -> (&'static str, String),
        ui: &mut Ui,
    ) -> Vec<Button<A>> {
        let (area, shown) = (self.area, self.shown(count));
        let mut buttons = Vec::new();
        for (slot, index) in (0..).zip(self.first_shown..count.min(self.first_shown + shown)) {
            let (place, (icon, words)) =
                (Rect { y: area.y + slot * ROW_PITCH, h: ROW_HEIGHT, ..area }, row(index));
            buttons.push(
                Button::new(action(Part::Row(index)), place, icon, words)
                    .formed(Form::Row)
                    .on(index == self.chosen),
            );
        }
        if shown < count {
            let foot = Rect { y: area.y + shown as i32 * ROW_PITCH, w: area.w / 3, h: FOOT_HEIGHT, ..area };
            let range = format!("{}–{} / {count}", self.first_shown + 1, self.first_shown + shown);
            ui.canvas.text(&range, area.centre().x, foot.centre().y, neon(14, THEME.dim).centred());
            let pages = [
                (-1, foot, self.first_shown > 0),
                (1, foot.shifted(area.w - foot.w, 0), self.first_shown + shown < count),
            ];
            buttons.extend(pages.map(|(way, place, has_more)| {
                Button::new(action(Part::Page(way)), place, "", String::new())
                    .formed(Form::Arrow(IVec2::Y * way))
                    .enabled(has_more)
            }));
        }
        buttons
    }

    fn shown(&self, count: usize) -> usize {
        let rows_in = |height: i32| ((height + ROW_PITCH - ROW_HEIGHT) / ROW_PITCH) as usize;
        if count <= rows_in(self.area.h) { count } else { rows_in(self.area.h - FOOT_HEIGHT) }
    }

    fn reveal(&mut self, row: usize, count: usize) {
        self.first_shown = self.first_shown.max((row + 1).saturating_sub(self.shown(count))).min(row);
    }
}
