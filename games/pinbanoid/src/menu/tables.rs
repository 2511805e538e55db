//! The player's own maps.

use kit::{Color, List, Next, Rect, Refusal, Row, Source, Ui, WIDTH, ticks};

use super::{Screen, Step};
use crate::rules::Setup;
use crate::view::draw_panel;
use crate::view::palette::{GOLD, RED, TEAL, THEME, heading, small};

const LIST: Rect = Rect::new(100, 110, 540, 252);
const NOTE: Rect = Rect::new(86, 392, 568, 96);
/// A map saved from Tiled shows up within this long.
const REFRESH_TICKS: u32 = ticks(2.0);

#[derive(Default)]
pub(super) struct Tables {
    names: Vec<String>,
    list: List,
    /// Why the last map asked for could not be played.
    pub fault: Option<String>,
}

impl Tables {
    pub fn refresh(&mut self, ui: &mut Ui) {
        self.names = ui.host.files();
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Step> {
        if ui.tick.is_multiple_of(REFRESH_TICKS) {
            self.refresh(ui);
        }
        ui.canvas.text(&ui.tr("menu-tables"), WIDTH / 2, 44, heading(GOLD));
        draw_panel(ui.canvas, LIST.inset(-14), 0);
        draw_panel(ui.canvas, NOTE, 0);
        let note = NOTE.inset(16);
        ui.canvas.clipped(NOTE.inset(8), |canvas| match &self.fault {
            Some(fault) => _ = canvas.paragraph(fault, note, small(RED.light)),
            None => {
                canvas.paragraph(&ui.view.tr("tables-how"), note, small(Color::WHITE));
                canvas.text(&ui.host.folder(), note.x, note.bottom() - 6, small(TEAL.light).fit(note.w));
            }
        });
        let rows: Vec<_> =
            self.names.iter().cloned().chain([ui.tr("tables-folder")]).map(Row::button).collect();
        let picked = self.list.show(ui, LIST, &rows, &THEME);
        if ui.back_button(&THEME) {
            self.fault = None;
            return Some(Step::Turn(Screen::Title));
        }
        let Some(name) = self.names.get(picked?.row).cloned() else {
            ui.host.reveal_folder();
            return None;
        };
        let source = ui.host.read_file(&name);
        Some(self.open(source, &name, ui))
    }

    /// Plays a map, or shows what is wrong with it. `name` stands for a file that could not be read.
    pub fn open(&mut self, source: Result<Source, Refusal>, name: &str, ui: &mut Ui) -> Step {
        let name = source.as_ref().map_or(name, Source::stem).to_owned();
        match source.and_then(|source| Setup::own(&source)) {
            Ok(setup) => {
                self.fault = None;
                Step::Ask(Next::Start(setup))
            }
            Err(refusal) => {
                self.fault = Some(format!("{name}: {}", refusal.tell(ui.view.text)));
                ui.cues.sound("ui-deny");
                Step::Turn(Screen::Tables)
            }
        }
    }
}
