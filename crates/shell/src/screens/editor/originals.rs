//! What a new stage starts from: nothing, or a copy of one that was reached.

use kit::edit::Original;
use kit::{Rect, Ui};

use super::answer::{Surroundings, Turn};
use super::buttons::{self, Button};
use super::column::{Column, Part};
use super::preview::Preview;
use crate::editor::Library;
use crate::screens::online::look::{CYAN, THEME, draw_bar};

const ROWS: Rect = Rect::new(24, 72, 300, 384);
const PREVIEW: Rect = Rect::new(344, 72, 592, 380);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Column(Part),
    Start,
    Paste,
    Back,
}

pub(super) struct OriginalsScreen {
    originals: Vec<Original>,
    column: Column,
    focus: Option<Action>,
}

impl OriginalsScreen {
    pub fn new(around: &Surroundings) -> Self {
        Self { originals: around.open_game.originals(), column: Column::new(ROWS), focus: None }
    }

    pub fn tick(
        &mut self,
        library: &mut Library,
        preview: &mut Preview,
        around: &Surroundings,
        ui: &mut Ui,
    ) -> Option<Turn> {
        let part =
            |action: Option<Action>| if let Some(Action::Column(part)) = action { Some(part) } else { None };
        let count = self.originals.len();
        self.column.scroll(count, part(self.focus), ui);
        let (chosen, game) = (self.originals.get(self.column.chosen)?, library.game);
        ui.canvas.text(&ui.tr("editor-new-title"), kit::WIDTH / 2, 36, THEME.title());
        let read = || game.original(chosen.id()).map(|document| document.source("original.tmx"));
        preview.show(PREVIEW, (chosen.id().to_owned(), u64::MAX), &read, around, ui);
        draw_bar(ui, "", CYAN);
        let row = |index: usize| {
            let original = &self.originals[index];
            (if matches!(original, Original::Blank(_)) { "new" } else { "copy" }, original.name(around.text))
        };
        let mut all = self.column.buttons(count, Action::Column, &row, ui);
        all.push(Button::main(Action::Start, "edit", ui.tr("editor-new-start")));
        all.push(Button::back(Action::Back, ui));
        all.push(Button::new(
            Action::Paste,
            Rect::new(344, 481, 272, 48),
            "paste",
            ui.tr("editor-paste-long"),
        ));
        let pressed = buttons::show(&all, &mut self.focus, ui);
        let again = self.column.follow(count, [part(pressed), part(self.focus)], ui);
        if pressed == Some(Action::Paste) {
            ui.host.ask_for_paste();
        } else if pressed == Some(Action::Back) || ui.nav.back {
            return Some(Turn::ToList);
        }
        let chosen = self
            .originals
            .get(self.column.chosen)
            .filter(|_| again.is_some() || pressed == Some(Action::Start))?;
        let title = if let Original::Blank(_) = chosen {
            ui.tr("editor-first-title")
        } else {
            chosen.name(around.text)
        };
        Some(Turn::ToMap(library.add(game.original(chosen.id()).ok()?, &title, "")))
    }
}
