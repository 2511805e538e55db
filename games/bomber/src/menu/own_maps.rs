//! The player's own maps, each ready to play or with what is wrong with it.

use kit::{List, Mode, Rect, Refusal, Row, Source, Ui, Value};

use super::party::Party;
use super::picker::Picker;
use super::{Screen, Step, draw_page, preview};
use crate::game::{Course, MOST_PLAYERS, Setup, StorySetup};
use crate::rules::Powers;
use crate::stages::{self, Reading};
use crate::view::Art;
use crate::view::palette::{CREAM, DIM, RED, THEME, plain};

const LIST: Rect = Rect::new(50, 100, 440, 376);
const SIDE: Rect = Rect::new(526, 90, 394, 396);

#[derive(Default)]
pub struct OwnMaps {
    list: List,
    /// Each file's name, and what came of reading it.
    files: Vec<(String, Result<Reading, Refusal>)>,
}

impl OwnMaps {
    pub fn open(&mut self, ui: &mut Ui) {
        let names = ui.host.files();
        let read = |name: String| {
            let reading = ui.host.read_file(&name).and_then(|source| stages::read(&source));
            (name, reading)
        };
        self.files = names.into_iter().map(read).collect();
    }

    pub fn add_dropped(&mut self, source: &Source) {
        self.files.insert(0, (source.stem().to_owned(), stages::read(source)));
        self.list = List::default();
    }

    pub(super) fn show(
        &mut self,
        party: &Party,
        picker: &mut Picker,
        art: &mut Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        draw_page(&ui.tr("menu-maps"), art, ui);
        let row = |(name, reading): &(String, Result<Reading, Refusal>)| match reading {
            Ok(Reading { mode, map }) => {
                let kind = if *mode == Mode::Story { ui.tr("maps-stage") } else { ui.tr("maps-arena") };
                Row::with(map.title.clone(), Value::Note(kind))
            }
            Err(_) => Row::with(name.clone(), Value::Note(ui.tr("maps-faulty"))).enabled(false),
        };
        let buttons = [ui.tr("maps-folder"), ui.tr("maps-reload")].map(Row::button);
        let rows: Vec<_> = self.files.iter().map(row).chain(buttons).collect();
        THEME.draw_panel(ui.canvas, LIST.inset(-10));
        let pick = self.list.show(ui, LIST, &rows, &THEME);
        self.draw_side(art, ui);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Screen::Title));
        }
        match self.files.get(pick?.row) {
            Some((_, Ok(Reading { mode: Mode::Battle, map }))) => {
                picker.offer(map.clone());
                return Some(Step::Turn(Screen::Seats));
            }
            Some((_, Ok(Reading { map, .. }))) => {
                let players = party.animals().into_iter().take(MOST_PLAYERS).collect();
                let setup =
                    StorySetup { course: Course::Own(map.clone()), players, powers: Powers::default() };
                return Some(Step::Ask(party.start(Setup::Story(setup))));
            }
            Some(_) => {}
            None if pick?.row == self.files.len() => ui.host.reveal_folder(),
            None => self.open(ui),
        }
        None
    }

    fn draw_side(&self, art: &Art, ui: &mut Ui) {
        THEME.draw_panel(ui.canvas, SIDE);
        let inner = SIDE.inset(22);
        match self.files.get(self.list.focus) {
            Some((_, Ok(reading))) => preview::draw(&reading.map.layout, &[], inner, art, ui.canvas),
            Some((name, Err(refusal))) => {
                ui.canvas.text(name, inner.x, inner.y + 8, plain(18, RED).fit(inner.w));
                ui.canvas.paragraph(&refusal.tell(ui.view.text), inner.shifted(0, 32), plain(16, CREAM));
            }
            None => {
                ui.canvas.paragraph(&ui.tr("maps-help"), inner, plain(16, CREAM));
                let path = ui.host.folder().replace(['/', '\\'], "/ ");
                for (line, y) in
                    kit::Font::Smooth(13).wrap(&path, inner.w).iter().zip((inner.bottom() - 60..).step_by(18))
                {
                    ui.canvas.text(&line.replace("/ ", "/"), inner.x, y, plain(13, DIM).fit(inner.w));
                }
            }
        }
    }
}
