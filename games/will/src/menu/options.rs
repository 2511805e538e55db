//! The way to the shared options and to calibration, Will's gender, and whether hidden moves are shown.

use kit::{List, Next, Rect, Row, Value, sway};

use super::calibration::signed_milliseconds;
use super::destination::{Destination, Step};
use super::page::Page;
use crate::view::palette::{LILAC, THEME, plain};

const PANEL: Rect = Rect::new(330, 130, 540, 310);
const HELP: [&str; 5] = [
    "options-shared-help",
    "options-calibration-help",
    "options-gender-help",
    "options-answers-help",
    "options-how-help",
];

pub(super) fn show(list: &mut List, page: &mut Page) -> Option<Step> {
    const WILL_X: i32 = 190;
    const WILL_Y: i32 = 420;
    const HOP_PIXELS: f32 = 5.0;
    const LIST_PADDING: i32 = 22;
    const HELP_LIFT: i32 = 90;
    const HELP_PADDING: i32 = 28;
    page.draw_backdrop(&page.ui.tr("menu-options"));
    let gender = page.tell("gender");
    let ui = &mut *page.ui;
    let will = page.art.will(page.progress.gender).sprite("will-portrait");
    ui.canvas.draw(will, WILL_X, WILL_Y - (HOP_PIXELS * sway(page.seconds).abs()) as i32);
    let delay = signed_milliseconds(ui.host.preferences().audio_delay_ms);
    let rows = [
        Row::with(ui.tr("options-shared"), Value::Note("→".into())),
        Row::with(ui.tr("calibration"), Value::Note(delay)),
        Row::with(ui.tr("options-gender"), Value::Choice(gender)),
        Row::with(ui.tr("options-answers"), Value::Switch(page.progress.shows_answers)),
        Row::with(ui.tr("menu-how-to-play"), Value::Note("→".into())),
    ];
    THEME.draw_panel(ui.canvas, PANEL);
    let pick = list.show(ui, PANEL.inset(LIST_PADDING), &rows, &THEME);
    ui.canvas.paragraph(
        &ui.tr(HELP[list.focus]),
        Rect { y: PANEL.bottom() - HELP_LIFT, ..PANEL.inset(HELP_PADDING) },
        plain(16, LILAC),
    );
    if ui.back_button(&THEME) {
        return Some(Step::Turn(Destination::Title));
    }
    match pick?.row {
        0 => Some(Step::Ask(Next::Options)),
        1 => Some(Step::Turn(Destination::Calibration)),
        2 => {
            page.progress.gender = page.progress.gender.turned(pick?.step);
            None
        }
        3 => {
            page.progress.shows_answers ^= true;
            None
        }
        _ => Some(Step::Ask(Next::HowToPlay)),
    }
}
