//! The rows that take the palette's place: the stage's settings, the game's further pages, or a selection's dials.

use kit::edit::{Dial, Editable, Setting};
use kit::{IVec2, Rect, Text, Ui};

use super::buttons::{Button, Form};
use super::commands::{Command, Row};
use super::panels::SIDE;
use crate::editor::Draft;
use crate::screens::online::look::{CYAN, THEME, draw_plate, neon};

const ROW_PITCH: i32 = 40;
const ARROW_WIDTH: i32 = 32;

#[derive(Default)]
pub(super) struct Settings {
    pub is_open: bool,
    /// 0 is the stage's own, and the game's follow.
    page: usize,
}

impl Settings {
    /// Each with its label and its value. There are none while the palette shows.
    pub fn rows(&self, draft: &Draft, game: &dyn Editable, text: &Text, ui: &Ui) -> Vec<(Row, [String; 2])> {
        let (palette, document) = (&draft.painter.palette, draft.document());
        if !self.is_open {
            let Some(first) = draft.dialled().first().copied() else { return Vec::new() };
            let row = |(index, dial): (usize, &Dial)| {
                let value = palette.reading(document, first, *dial);
                let message = format!("dial-{}", dial.id());
                let named = format!("{message}-{}", if value.is_empty() { "none" } else { &value });
                (Row::Dial(index), [text.tr(&message), value_name(&value, &[named], text)])
            };
            return first.piece.dials.iter().enumerate().map(row).collect();
        }
        let pages = game.pages(document);
        let page = self.page.checked_sub(1).filter(|page| *page < pages.len());
        let title =
            page.map_or_else(|| ui.tr("editor-page-stage"), |page| text.tr(&format!("page-{}", pages[page])));
        let mut rows =
            Vec::from_iter((!pages.is_empty()).then(|| (Row::Page, [ui.tr("editor-page"), title])));
        if let Some(page) = page {
            rows.extend((0..).map(Row::Own).zip(game.rows(page, document, text)));
            return rows;
        }
        for (axis, label) in
            ["editor-width", "editor-height"].into_iter().enumerate().filter(|_| palette.sizes.is_some())
        {
            rows.push((Row::Side(axis), [ui.tr(label), document.size()[axis].to_string()]));
        }
        for (index, setting) in palette.settings.iter().enumerate() {
            let value = value_of(*setting, draft);
            let named = format!("{}-{}", setting.name, value.replace(", ", "-"));
            let value = value_name(&value, &[format!("setting-{named}"), named], text);
            rows.push((Row::Property(index), [text.tr(&format!("setting-{}", setting.name)), value]));
        }
        rows
    }

    /// Makes a side longer or shorter, or gives a row its next value.
    pub fn turn(&mut self, row: Row, way: i32, draft: &mut Draft, game: &dyn Editable) {
        match row {
            Row::Page => {
                let count = game.pages(draft.document()).len() as i32 + 1;
                self.page = (self.page as i32 + way).rem_euclid(count) as usize;
            }
            Row::Side(axis) => {
                let (Some(sizes), mut size) = (draft.painter.palette.sizes, draft.document().size()) else {
                    return;
                };
                // A map from Tiled may be past the limits, and is not cut for that.
                size[axis] = (size[axis] + way * sizes.step[axis])
                    .clamp(sizes.least[axis].min(size[axis]), sizes.most[axis].max(size[axis]));
                draft.resize(size, sizes.grows_upwards);
            }
            Row::Property(index) => {
                let setting = draft.painter.palette.settings[index];
                let value = setting.after(&value_of(setting, draft), way);
                draft.change(|document| document.set_property(setting.name, value));
            }
            Row::Own(row) => {
                let Some(page) = self.page.checked_sub(1) else { return };
                draft.change(|document| game.turn(page, row, way, document));
            }
            Row::Dial(index) => draft.turn_dial(index, way),
        }
    }
}

/// Draws the rows, and gives their arrows.
pub(super) fn buttons(rows: &[(Row, [String; 2])], ui: &mut Ui) -> Vec<Button<Command>> {
    let mut all = Vec::new();
    for (place, (row, [label, value])) in (0..).zip(rows) {
        let area = Rect { y: SIDE.y + place * ROW_PITCH, h: ROW_PITCH - 3, ..SIDE };
        draw_plate(ui.canvas, area, if *row == Row::Page { CYAN } else { THEME.edge }, 0.0);
        let (middle, room) = (area.centre(), area.w - 2 * ARROW_WIDTH + 14);
        ui.canvas.text(label, middle.x, middle.y - 8, neon(11, THEME.dim).centred().fit(room));
        ui.canvas.text(value, middle.x, middle.y + 7, neon(14, THEME.ink).centred().fit(room));
        let steps = [area.x + ARROW_WIDTH / 2, area.right() - ARROW_WIDTH / 2].map(|x| middle.with_x(x));
        ui.nav.targets.add(kit::Target { steps: Some(steps), ..area.into() });
        all.extend([(-1, area.x), (1, area.right() - ARROW_WIDTH)].map(|(way, x)| {
            Button::new(Command::Turn(*row, way), Rect { x, w: ARROW_WIDTH, ..area }, "", String::new())
                .formed(Form::Arrow(IVec2::X * way))
        }));
    }
    let foot = Rect { y: SIDE.bottom() - 34, h: 34, ..SIDE };
    all.push(Button::new(Command::CloseSettings, foot, "", ui.tr("editor-to-pieces")));
    all
}

fn value_of(setting: Setting, draft: &Draft) -> String {
    draft.document().property(setting.name).unwrap_or(setting.usual).to_lowercase()
}

/// The first of the `messages` that the game has, or else the value itself.
fn value_name(value: &str, messages: &[String], text: &Text) -> String {
    let switch = [("true", "ui-on"), ("false", "ui-off")].into_iter().filter(|(word, _)| *word == value);
    let mut messages = messages.iter().map(String::as_str).chain(switch.map(|(_, message)| message));
    messages.find(|message| text.has(message)).map_or(value.to_owned(), |message| text.tr(message))
}
