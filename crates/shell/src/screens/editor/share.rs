//! A stage's code, copied and shown.

use kit::{Rect, Ui, WIDTH};

use super::buttons::{self, Button};
use crate::screens::online::look::{CYAN, GREEN, NIGHT, THEME, draw_bar, draw_middle, draw_plate, neon};

const PANEL: Rect = Rect::new(96, 72, 768, 382);
const ABOUT: Rect = Rect::new(120, 132, 720, 60);
const CODE: Rect = Rect::new(150, 206, 660, 170);
const FIRST_BUTTON: Rect = Rect::around(WIDTH / 2, 418, 240, 48);
const LETTERS_A_LINE: usize = 44;
const MOST_LINES: usize = 5;
const LINE_PITCH: i32 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Done,
    CopyCode,
    CopyLink,
}

pub(super) struct ShareScreen {
    title: String,
    code: String,
    /// Only a browser has one.
    link: Option<String>,
    /// Which of them is on the clipboard.
    copied: Option<Action>,
    focus: Option<Action>,
}

impl ShareScreen {
    pub fn new(title: String, code: String, page: Option<&str>) -> Self {
        Self { title, link: page.map(|page| format!("{page}#{code}")), code, copied: None, focus: None }
    }

    /// Says whether it is done.
    pub fn tick(&mut self, ui: &mut Ui) -> bool {
        ui.canvas.text(&self.title, WIDTH / 2, 36, THEME.title().fit(WIDTH - 80));
        draw_plate(ui.canvas, PANEL, THEME.edge, 0.0);
        let (copied, about) = match self.copied {
            Some(Action::CopyLink) => (ui.tr("editor-link-copied"), ui.tr("editor-link-about")),
            _ => (ui.tr("editor-code-copied"), ui.tr("editor-code-about")),
        };
        let words = neon(22, GREEN).centred().sprite(&copied);
        ui.canvas.draw(&words, WIDTH / 2 + 16, 104);
        ui.canvas.draw(buttons::icon("good"), (WIDTH - words.width()) / 2 - 4, 104);
        draw_middle(ui.canvas, &about, ABOUT, neon(17, THEME.ink).centred());
        self.draw_code(ui);
        draw_bar(ui, &ui.tr_with("editor-letters", &[("count", self.code.len().into())]), CYAN);
        let aside = if self.link.is_some() { FIRST_BUTTON.w / 2 + 8 } else { 0 };
        let mut all = vec![
            Button::main(Action::Done, "", ui.tr("online-done")),
            Button::new(Action::CopyCode, FIRST_BUTTON.shifted(aside, 0), "copy", ui.tr("editor-copy-code")),
        ];
        if self.link.is_some() {
            all.push(Button::new(
                Action::CopyLink,
                FIRST_BUTTON.shifted(-aside, 0),
                "link",
                ui.tr("editor-copy-link"),
            ));
        }
        let first = if self.link.is_some() { Action::CopyLink } else { Action::CopyCode };
        match buttons::show(&all, &mut self.focus, ui).or(self.copied.is_none().then_some(first)) {
            Some(Action::Done) => return true,
            Some(action) => {
                ui.host.copy(
                    self.link
                        .clone()
                        .filter(|_| action == Action::CopyLink)
                        .unwrap_or_else(|| self.code.clone()),
                );
                self.copied = Some(action);
            }
            None => {}
        }
        ui.nav.back
    }

    fn draw_code(&self, ui: &mut Ui) {
        draw_plate(ui.canvas, CODE, CYAN, 0.6);
        ui.canvas.rounded(CODE.inset(3), 10, NIGHT);
        let lines: Vec<_> =
            self.code.as_bytes().chunks(LETTERS_A_LINE).map(String::from_utf8_lossy).collect();
        let top = CODE.centre().y - (lines.len().min(MOST_LINES) as i32 - 1) * LINE_PITCH / 2;
        for (row, line) in lines.iter().enumerate().take(MOST_LINES) {
            let line = if row + 1 == MOST_LINES && lines.len() > MOST_LINES { "…" } else { line };
            ui.canvas.text(
                line,
                CODE.centre().x,
                top + row as i32 * LINE_PITCH,
                neon(18, CYAN).centred().fit(CODE.w - 30),
            );
        }
    }
}
