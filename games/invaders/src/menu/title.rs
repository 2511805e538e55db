//! The title screen, with the main menu.

use kit::{Clock, List, Next, Rect, Row, Ui};

use super::picture;
use super::screen::{Mode, Screen, Step};
use crate::view::palette::{BLUE, THEME, bold};
use crate::view::{Art, MIDDLE_X};

const TAGLINE_Y: i32 = 184;
const LIST: Rect = Rect::new(MIDDLE_X - 130, 222, 260, 288);
const PANEL_PADDING: i32 = 16;

pub(super) fn show(list: &mut List, art: &Art, ui: &mut Ui) -> Option<Step> {
    picture::draw(art, Clock::new(ui.tick, 1.0), ui.canvas);
    ui.canvas.text(&ui.tr("tagline"), MIDDLE_X, TAGLINE_Y, bold(BLUE).centred());
    let (rows, mut steps): (Vec<_>, Vec<_>) = [
        (Row::button(ui.tr("menu-arcade")), Step::Turn(Screen::Mode(Mode::Arcade))),
        (Row::button(ui.tr("menu-classic")), Step::Turn(Screen::Mode(Mode::Classic))),
        (Row::button(ui.tr("menu-load")).enabled(ui.host.has_save()), Step::Ask(Next::Load)),
        (Row::button(ui.tr("menu-edit")), Step::Ask(Next::Edit)),
        (Row::button(ui.tr("menu-guide")), Step::Turn(Screen::Guide)),
        (Row::button(ui.tr("menu-how-to-play")), Step::Ask(Next::HowToPlay)),
        (Row::button(ui.tr("menu-options")), Step::Ask(Next::Options)),
        (Row::button(ui.tr("menu-exit")), Step::Ask(Next::Exit)),
    ]
    .into_iter()
    .unzip();
    THEME.draw_panel(ui.canvas, Rect { h: LIST.h - 2, ..LIST }.inset(-PANEL_PADDING));
    let picked = list.show(ui, LIST, &rows, &THEME).map(|pick| steps.swap_remove(pick.row));
    ui.back_button(&THEME).then_some(Step::Ask(Next::Exit)).or(picked)
}
