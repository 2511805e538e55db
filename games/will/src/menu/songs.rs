//! The player's songs folder.

use kit::{List, Paint, Rect, Refusal, Row, Source, Ui, vec2};

use super::song::Desk;
use super::widgets::{LEFT_PANEL, RIGHT_PANEL};
use super::{Page, Screen, Step};
use crate::song::Song;
use crate::view::palette::{GOLD, LILAC, PAPER, PINK, THEME, plain};
use crate::view::{frame, sway};

/// The folder is read again this often, so that a file just copied there shows up.
const TICKS_A_LOOK: u32 = kit::ticks(2.0);
const PATH_LINE_LETTERS: usize = 44;

pub(super) struct Songs {
    list: List,
    names: Vec<String>,
    /// Why the last file gave no level.
    complaint: Option<String>,
}

/// The screen for a file that was picked or dropped: its own, or the folder's with what is wrong.
pub(super) fn open(file: Result<Source, Refusal>, ui: &mut Ui) -> Screen {
    let name =
        file.as_ref().map(|file| format!("{}: ", file.name.rsplit(['/', '\\']).next().unwrap_or_default()));
    let name = name.unwrap_or_default();
    match file.and_then(|file| Desk::new(Song::read(&file)?)) {
        Ok(desk) => Screen::Song(Box::new(desk)),
        Err(refusal) => {
            ui.cues.sound("ui-deny");
            Screen::Songs(Songs::new(ui, Some(name + &refusal.tell(ui.view.text))))
        }
    }
}

fn file_names(ui: &mut Ui) -> Vec<String> {
    let mut names = ui.host.files();
    names.sort_by_key(|name| name.to_lowercase());
    names
}

impl Songs {
    pub fn new(ui: &mut Ui, complaint: Option<String>) -> Self {
        Self { list: List::default(), names: file_names(ui), complaint }
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        page.draw_backdrop(&page.ui.tr("menu-songs"));
        self.draw_help(page);
        let ui = &mut *page.ui;
        if ui.tick.is_multiple_of(TICKS_A_LOOK) {
            self.names = file_names(ui);
        }
        let rows: Vec<_> =
            self.names.iter().cloned().chain([ui.tr("songs-open-folder")]).map(Row::button).collect();
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        if self.names.is_empty() {
            let middle = LEFT_PANEL.centre();
            ui.canvas.draw(frame(page.art.props(), "sleepy", 4, page.seconds * 4.0), middle.x, middle.y + 20);
            ui.canvas.text(&ui.tr("songs-none"), middle.x, middle.y + 56, plain(17, LILAC).centred());
        }
        let pick = self.list.show(ui, LEFT_PANEL.inset(20), &rows, &THEME);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Screen::Title));
        }
        let Some(name) = self.names.get(pick?.row) else {
            ui.host.reveal_folder();
            return None;
        };
        let mut screen = open(ui.host.read_file(name), ui);
        if let Screen::Songs(songs) = &mut screen {
            songs.list = self.list;
        }
        Some(Step::Turn(screen))
    }

    fn draw_help(&self, page: &mut Page) {
        let (ui, area) = (&mut *page.ui, RIGHT_PANEL.inset(26));
        THEME.draw_panel(ui.canvas, RIGHT_PANEL);
        ui.canvas.text(
            &ui.tr("songs-any"),
            area.centre().x,
            area.y + 8,
            plain(20, GOLD).centred().fit(area.w),
        );
        let mut y = area.y + 36;
        y += ui.canvas.paragraph(&ui.tr("songs-help"), Rect { y, ..area }, plain(16, PAPER)) + 16;
        let folder: Vec<_> = ui.host.folder().chars().collect();
        for line in folder.chunks(PATH_LINE_LETTERS).take(3) {
            ui.canvas.text(&line.iter().collect::<String>(), area.x, y, plain(13, LILAC).fit(area.w));
            y += 18;
        }
        if let Some(complaint) = &self.complaint {
            let plate = Rect::new(area.x - 8, area.bottom() - 112, area.w + 16, 120);
            ui.canvas.rounded_frame(plate, 12, 2, PINK);
            ui.canvas.clipped(plate.inset(4), |canvas| {
                canvas.paragraph(complaint, plate.inset(14), plain(15, PINK))
            });
            return;
        }
        let feet = vec2(area.centre().x as f32 - 110.0, area.bottom() as f32 - 10.0);
        let will = frame(page.art.will(page.progress.gender), "will-run", 8, page.seconds * 16.0);
        for note in 0..5 {
            let left = 1.0 - (page.seconds * 0.4 + note as f32 / 5.0).fract();
            let at = feet + vec2(10.0 + 250.0 * left, -30.0 - 24.0 * left * sway(note as f32 * 0.4));
            ui.canvas.draw_at(
                frame(page.art.props(), "note", 2, note as f32),
                at,
                Paint::PLAIN.opacity(5.0 * (1.0 - left)),
            );
        }
        ui.canvas.draw_at(will, feet, Paint::PLAIN);
    }
}
