//! The notes found so far, to read again.

use kit::{Rect, Row, Style, Ui};

use super::page::{backdrop, heading, walk_rows};
use super::screen::{Notes, Screen, Step};
use crate::progress::Progress;
use crate::rules::{Journey, RUSH, stage_id};
use crate::view::{Art, PAPER_INK, THEME, font};

const LIST: Rect = Rect::new(30, 58, 310, 432);
const LIST_PADDING: i32 = 8;
const PAPER: Rect = Rect::around(660, 276, 440, 200);

impl Notes {
    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const BACKDROP_SHADE: f32 = 0.72;
        backdrop("title", BACKDROP_SHADE, art, ui);
        let found = (0..RUSH).filter(|stage| progress.has_note(*stage)).count();
        heading(&format!("{} · {found}/{RUSH}", ui.tr("menu-notes")), ui);
        let row = |stage: usize| {
            let name = if progress.is_open(stage, Journey::First) {
                ui.tr(&format!("stage-{}", stage_id(stage)))
            } else {
                "? ? ?".to_owned()
            };
            Row::button(name).enabled(progress.has_note(stage))
        };
        let rows: Vec<_> = (0..RUSH).map(row).collect();
        THEME.draw_card(ui.canvas, LIST.inset(-LIST_PADDING));
        self.list.show(ui, LIST, &rows, &THEME);
        walk_rows(&mut self.list, rows.len(), ui);

        ui.canvas.draw(art.common(ui.view.gore).sprite("paper"), PAPER.centre().x, PAPER.centre().y);
        let stage = self.list.focus;
        let words = if progress.has_note(stage) {
            ui.tr(&format!("note-{}", stage_id(stage)))
        } else {
            ui.tr("note-missing")
        };
        let style = Style::new(font(20), PAPER_INK).centred();
        let height = style.font.wrap(&words, PAPER.w).len() as i32 * style.font.line_height();
        ui.canvas.paragraph(&words, Rect { y: PAPER.centre().y - height / 2, ..PAPER }, style);
        ui.back_button(&THEME).then_some(Step::Turn(Screen::Title))
    }
}
