//! The player's own maps. They are played with his gear, and pay nothing.

use kit::{List, Next, Rect, Row, Shared, Source, Ui};

use super::{Screen, Step, backdrop, heading};
use crate::progress::Progress;
use crate::rules::Setup;
use crate::stages;
use crate::view::{Art, GOLD, THEME, frame};

const PANEL: Rect = Rect::new(170, 72, 620, 410);

pub struct OwnMaps {
    list: List,
    names: Vec<String>,
    dropped: Option<Source>,
    /// Why the last map was refused.
    complaint: Option<String>,
}

impl OwnMaps {
    pub fn new(ui: &mut Ui) -> Self {
        Self { list: List::default(), names: ui.host.files(), dropped: None, complaint: None }
    }

    pub fn with_dropped(source: Source, ui: &mut Ui) -> Self {
        Self { dropped: Some(source), ..Self::new(ui) }
    }

    pub(super) fn show(&mut self, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        backdrop("title", 0.72, art, ui);
        heading(&ui.tr("menu-own-maps"), ui);
        THEME.draw_panel(ui.canvas, PANEL);
        let (words, style) = match &self.complaint {
            Some(complaint) => (complaint.clone(), THEME.small_text().color(GOLD)),
            None => (ui.tr_with("own-maps-help", &[("folder", ui.host.folder().into())]), THEME.small_text()),
        };
        ui.canvas.paragraph(
            &words,
            Rect { y: PANEL.bottom() - 96, ..PANEL.inset(20) },
            style.centred().fit(PANEL.w - 40),
        );
        if self.names.is_empty() {
            let (common, middle) = (art.common(ui.view.gore), PANEL.centre());
            ui.canvas.draw(
                frame(&common, "hero-idle", 4, 6.0, ui.tick as f32 / 60.0),
                middle.x,
                middle.y - 16,
            );
            ui.canvas.text(&ui.tr("own-maps-none"), middle.x, middle.y + 14, THEME.text().centred());
        }
        let rows: Vec<_> =
            self.names.iter().cloned().chain([ui.tr("own-maps-open")]).map(Row::button).collect();
        let picked = self.list.show(ui, Rect { h: 288, ..PANEL.inset(20) }, &rows, &THEME);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Screen::Title));
        }
        let (name, source) = match (self.dropped.take(), picked.map(|pick| self.names.get(pick.row))) {
            (Some(source), _) => (source.name.clone(), Ok(source)),
            (None, Some(Some(name))) => (name.clone(), ui.host.read_file(name)),
            (None, Some(None)) => {
                ui.host.reveal_folder();
                self.names = ui.host.files();
                return None;
            }
            (None, None) => return None,
        };
        let level = source.and_then(|source| stages::read(&source));
        self.complaint =
            level.as_ref().err().map(|refusal| format!("{name}: {}", refusal.tell(ui.view.text)));
        let setup =
            Setup { gear: progress.gear.clone(), file: Some(name), ..Setup::bare(Shared::new(level.ok()?)) };
        Some(Step::ask(Next::Start(setup)))
    }
}
