//! The screen that lists the player's own maps. A game draws its backdrop and heading first.

use std::sync::Arc;

use super::context::Ui;
use super::host::ListedFile;
use super::list::{List, Row, Value};
use super::theme::Theme;
use crate::gfx::{Color, Font, Rect};
use crate::request::Refusal;
use crate::source::Source;

const LIST_PANEL: Rect = Rect::new(34, 96, 450, 380);
const SIDE_PANEL: Rect = Rect::new(526, 96, 400, 380);
const ROWS: Rect = Rect::new(54, 116, 410, 340);
const PANEL_MARGIN: i32 = 22;
const PARAGRAPH_GAP: i32 = 12;
const MOST_FOLDER_LINES: usize = 3;
const FAULT_INK: Color = Color::hex(0xff8f9f);

/// What a game gives its list. The texts are names of the game's messages.
pub struct FileListStyle<Preview> {
    pub theme: Theme,
    pub help: &'static str,
    pub when_empty: &'static str,
    pub open_folder: &'static str,
    /// Finds out whether a file can be played, and what to show of it.
    pub read: fn(&Source) -> Result<Preview, Refusal>,
    /// What a file that has been read calls itself. With `None` its row has the file's name.
    pub title: fn(&Preview) -> Option<&str>,
    /// Whether the preview of the file in focus takes the place of the help.
    pub has_previews: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileChoice {
    /// Answer it with [`FileList::open`].
    Open,
    Back,
}

pub struct FileList<Preview> {
    list: List,
    listed: Arc<[ListedFile]>,
    /// The last file that was dropped from outside the folder. It has the first row.
    dropped: Option<Source>,
    entries: Vec<Entry<Preview>>,
    /// The file that a second press will remove.
    removing: Option<String>,
}

struct Entry<Preview> {
    name: String,
    /// `None` until its row has been near the focus.
    reading: Option<Result<Preview, Refusal>>,
}

impl<Preview> Entry<Preview> {
    fn title(&self, style: &FileListStyle<Preview>) -> Option<&str> {
        self.reading.iter().flatten().find_map(style.title).filter(|title| !title.is_empty())
    }
}

impl<Preview> Default for FileList<Preview> {
    fn default() -> Self {
        Self {
            list: List::default(),
            listed: Arc::new([]),
            dropped: None,
            entries: Vec::new(),
            removing: None,
        }
    }
}

impl<Preview> FileList<Preview> {
    /// Puts the focus on a dropped file, which gets a row if the folder does not hold it.
    pub fn add_dropped(&mut self, source: Source, ui: &mut Ui) {
        self.listed = ui.host.files();
        let name = source.name.clone();
        self.dropped = Some(source).filter(|_| self.listed.iter().all(|file| file.name != name));
        self.make_entries(Some(&name));
    }

    /// What `open` makes of the file in focus. If it refuses, the list shows why.
    pub fn open<T>(&mut self, ui: &mut Ui, open: impl FnOnce(&Source) -> Result<T, Refusal>) -> Option<T> {
        let index = self.list.focus;
        let opened = self.source(index, ui)?.and_then(|source| open(&source));
        let refuse = |refusal| {
            self.entries[index].reading = Some(Err(refusal));
            ui.cues.sound("ui-deny");
        };
        opened.map_err(refuse).ok()
    }

    /// Why the file in focus cannot be used.
    pub fn fault(&self) -> Option<&Refusal> {
        self.entries.get(self.list.focus)?.reading.as_ref()?.as_ref().err()
    }

    /// `decorate` fills the room that is left in the side panel, and gets the preview of the file in focus.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        style: &FileListStyle<Preview>,
        decorate: impl FnOnce(&mut Ui, Rect, Option<&Preview>),
    ) -> Option<FileChoice> {
        self.follow_folder(ui);
        let picked = self.show_rows(ui, style);
        self.read_one(ui, style);
        self.draw_side(ui, style, decorate);
        self.offer_removal(ui, &style.theme);
        offer_dialog(ui, &style.theme);
        if ui.back_button(&style.theme) {
            return Some(FileChoice::Back);
        }
        if picked? < self.entries.len() {
            return Some(FileChoice::Open);
        }
        ui.host.reveal_folder();
        None
    }

    fn follow_folder(&mut self, ui: &mut Ui) {
        let listed = ui.host.files();
        if !Arc::ptr_eq(&listed, &self.listed) {
            self.listed = listed;
            let focused = self.entries.get(self.list.focus).map(|entry| entry.name.clone());
            self.make_entries(focused.as_deref());
        }
    }

    /// Every file will be read again, since a map can be mended by a file beside it.
    fn make_entries(&mut self, focused: Option<&str>) {
        let dropped = self.dropped.iter().map(|source| Entry { name: source.name.clone(), reading: None });
        let listed = self
            .listed
            .iter()
            .map(|file| Entry { name: file.name.clone(), reading: file.fault.clone().map(Err) });
        self.entries = dropped.chain(listed).collect();
        let place = self.entries.iter().position(|entry| Some(&*entry.name) == focused);
        self.list.focus = place.unwrap_or(self.list.focus);
    }

    fn source(&self, index: usize, ui: &mut Ui) -> Option<Result<Source, Refusal>> {
        Some(match &self.dropped {
            Some(dropped) if index == 0 => Ok(dropped.clone()),
            _ => ui.host.read_file(&self.entries.get(index)?.name),
        })
    }

    /// One file a tick, and only those that may be on screen, so that a large folder costs nothing.
    fn read_one(&mut self, ui: &mut Ui, style: &FileListStyle<Preview>) {
        let (focus, reach) = (self.list.focus, rows_a_page(&style.theme));
        let near = focus.saturating_sub(reach)..self.entries.len().min(focus + reach);
        let unread = near.filter(|index| self.entries[*index].reading.is_none());
        if let Some(index) = unread.min_by_key(|index| index.abs_diff(focus)) {
            let source = self.source(index, ui);
            self.entries[index].reading = source.map(|source| (style.read)(&source?));
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, style: &FileListStyle<Preview>) -> Option<usize> {
        let theme = &style.theme;
        theme.draw_panel(ui.canvas, LIST_PANEL);
        if self.entries.is_empty() {
            let (middle, ink) = (LIST_PANEL.centre(), theme.text().color(theme.dim));
            ui.canvas.text(&ui.tr(style.when_empty), middle.x, middle.y, ink.centred().fit(ROWS.w));
        }
        let page = rows_a_page(theme);
        if ui.nav.step.x != 0 && self.entries.len() >= page {
            self.list.focus = self.list.focus.saturating_add_signed(ui.nav.step.x as isize * page as isize);
            ui.cues.sound("ui-move");
        }
        let (faulty, open_folder) = (ui.tr("files-faulty"), ui.tr(style.open_folder));
        let row = |index: usize| {
            let Some(entry) = self.entries.get(index) else { return Row::button(open_folder.clone()) };
            let (folder, file) = split_folder(&entry.name);
            // Maps that kept a template's title are told apart by their files.
            let near = || self.entries[index.saturating_sub(page)..].iter().take(2 * page);
            let is_own = |title: &&str| near().filter(|other| other.title(style) == Some(title)).count() == 1;
            let title = entry.title(style).filter(is_own);
            let label = label(title.unwrap_or(file), index, theme.font);
            match entry.reading {
                Some(Err(_)) => Row::with(label, Value::Note(faulty.clone())).enabled(false),
                _ => Row::with(label, Value::Note(drawable(split_folder(folder).1, theme.font))),
            }
        };
        self.list.show_some(ui, ROWS, self.entries.len() + 1, row, theme).map(|pick| pick.row)
    }

    fn draw_side(
        &self,
        ui: &mut Ui,
        style: &FileListStyle<Preview>,
        decorate: impl FnOnce(&mut Ui, Rect, Option<&Preview>),
    ) {
        let (theme, area) = (&style.theme, SIDE_PANEL.inset(PANEL_MARGIN));
        theme.draw_panel(ui.canvas, SIDE_PANEL);
        let entry = self.entries.get(self.list.focus);
        let preview = entry.and_then(|entry| entry.reading.as_ref()?.as_ref().ok());
        match entry.zip(self.fault()) {
            Some((entry, fault)) => draw_fault(ui, area, &entry.name, fault, theme),
            None if style.has_previews && preview.is_some() => decorate(ui, area, preview),
            None => {
                let taken = draw_help(ui, area, style.help, theme);
                decorate(ui, Rect { y: area.y + taken, h: area.h - taken, ..area }, preview);
            }
        }
    }

    fn offer_removal(&mut self, ui: &mut Ui, theme: &Theme) {
        let focused = self.entries.get(self.list.focus).map(|entry| &entry.name);
        let is_dropped = self.dropped.is_some() && self.list.focus == 0;
        self.removing.take_if(|name| Some(&*name) != focused);
        let Some(name) = focused.filter(|_| ui.host.holds_copies() && !is_dropped) else { return };
        let label = if self.removing.is_some() { ui.tr("files-remove-again") } else { ui.tr("files-remove") };
        if ui.foot_button(&ui.view.prompts.extra, &label, theme) || ui.nav.extra {
            ui.cues.sound("ui-confirm");
            match self.removing.take() {
                Some(name) => ui.host.remove_file(&name),
                None => self.removing = Some(name.clone()),
            }
        }
    }
}

/// A browser's last row does the same.
fn offer_dialog(ui: &mut Ui, theme: &Theme) {
    let label = ui.tr("files-open");
    if !ui.host.holds_copies() && (ui.foot_button(&ui.view.prompts.extra, &label, theme) || ui.nav.extra) {
        ui.cues.sound("ui-confirm");
        ui.host.choose_files(label);
    }
}

fn rows_a_page(theme: &Theme) -> usize {
    (ROWS.h / List::pitch(theme)) as usize
}

fn split_folder(name: &str) -> (&str, &str) {
    name.rsplit_once(['/', '\\']).unwrap_or(("", name))
}

/// A name that loses letters gets its row's number, to tell it from others like it.
fn label(file: &str, index: usize, font: Font) -> String {
    if font.can_draw(file) { file.to_owned() } else { format!("{}: {}", index + 1, drawable(file, font)) }
}

/// With one ellipsis for each run of letters that the font lacks.
fn drawable(text: &str, font: Font) -> String {
    let mut letters: Vec<_> =
        text.chars().map(|letter| if font.has(letter) { letter } else { '…' }).collect();
    letters.dedup_by(|one, other| (*one, *other) == ('…', '…'));
    letters.into_iter().collect()
}

fn draw_fault(ui: &mut Ui, area: Rect, name: &str, fault: &Refusal, theme: &Theme) {
    let (heading, reason) = (theme.text().color(FAULT_INK), fault.tell(ui.view.text));
    let heading_height = theme.font.line_height();
    let file = drawable(split_folder(name).1, theme.font);
    ui.canvas.text(&file, area.x, area.y + heading_height / 2, heading.fit(area.w));
    ui.canvas.clipped(area.inset(-PARAGRAPH_GAP), |canvas| {
        let below = area.shifted(0, heading_height + PARAGRAPH_GAP);
        canvas.paragraph(&reason, below, theme.small_text().color(theme.ink))
    });
}

/// Gives the height that it takes.
fn draw_help(ui: &mut Ui, area: Rect, help: &str, theme: &Theme) -> i32 {
    let mut taken = ui.canvas.paragraph(&ui.tr(help), area, theme.small_text().color(theme.ink));
    taken += PARAGRAPH_GAP;
    let pitch = theme.small_font.line_height();
    for line in wrap_path(&ui.host.folder(), area.w, theme).iter().take(MOST_FOLDER_LINES) {
        ui.canvas.text(line, area.x, area.y + taken + pitch / 2, theme.small_text().fit(area.w));
        taken += pitch;
    }
    taken
}

/// Breaks lines after the slashes.
fn wrap_path(path: &str, width: i32, theme: &Theme) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in path.split_inclusive(['/', '\\']) {
        match lines.last_mut() {
            Some(line) if theme.small_font.width(&format!("{line}{part}")) <= width => line.push_str(part),
            _ => lines.push(part.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_font_lacks_is_numbered_and_shows_no_boxes() {
        for font in [Theme::HALL.font, Theme::PIXEL.font] {
            assert_eq!(label("Canção.mid", 2, font), "Canção.mid");
            assert_eq!(label("星の道 (live).mid", 2, font), "3: … (live).mid");
            assert!(font.can_draw(&label("星の道.mid", 2, font)));
        }
    }
}
