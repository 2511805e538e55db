//! What pages are made of: a backdrop, a heading, and a grid of cards.

use kit::{Focus, HEIGHT, List, Nav, Rect, Ui, WIDTH, ivec2};

use crate::view::{Art, INK, THEME};

/// Covers the canvas with a picture, darkened by `shade` from 0 to 1.
pub(super) fn backdrop(name: &str, shade: f32, art: &mut Art, ui: &mut Ui) {
    ui.canvas.draw(art.picture(name, ui.view.gore).sprite(name), 0, 0);
    if shade > 0.0 {
        ui.canvas.fill(Rect::SCREEN, INK.alpha(shade));
    }
}

pub(super) fn heading(words: &str, ui: &mut Ui) {
    const HEADING_Y: i32 = 32;
    const WIDEST_HEADING: i32 = 600;
    ui.canvas.text(words, WIDTH / 2, HEADING_Y, THEME.title().outline(INK).fit(WIDEST_HEADING));
}

/// At the foot, for the extra key. Says whether it was asked for.
pub(super) fn middle_button(label: &str, ui: &mut Ui) -> bool {
    const FOOT_Y: i32 = HEIGHT - 22;
    const MARGINS: i32 = 28;
    let key = &ui.view.prompts.extra;
    let width = THEME.key_width(key) + THEME.small_font.width(label) + MARGINS;
    let area = ui.hint(key, label, (WIDTH - width) / 2, FOOT_Y, &THEME);
    ui.nav.extra || ui.nav.clicked(area)
}

/// A cell of a grid, lit while in focus.
pub(super) fn draw_card(place: Rect, is_focused: bool, ui: &mut Ui) {
    const PULSE_SECONDS: f32 = 1.4;
    const CORNER_RADIUS: i32 = 9;
    let (fill, edge) = match is_focused {
        true => {
            (THEME.panel.mix(THEME.edge, 0.55), THEME.accent.mix(THEME.ink, 0.5 * ui.pulse(PULSE_SECONDS)))
        }
        false => (THEME.panel.alpha(0.92), THEME.edge.alpha(0.7)),
    };
    ui.canvas.rounded(place, CORNER_RADIUS, fill);
    ui.canvas.rounded_frame(place, CORNER_RADIUS, if is_focused { 3 } else { 2 }, edge);
}

/// `count` cells of `first`'s size, `columns` to a row.
pub(super) fn grid(first: Rect, gap: i32, columns: usize, count: usize) -> Vec<Rect> {
    let cell = |index: usize| {
        first.shifted((index % columns) as i32 * (first.w + gap), (index / columns) as i32 * (first.h + gap))
    };
    (0..count).map(cell).collect()
}

/// As [`Focus::update`], but left and right go on from the end of one row to the next, so that every place is
/// reached without up and down.
pub(super) fn walk_places(focus: &mut Focus, places: &[Rect], ui: &mut Ui) -> Option<usize> {
    const ROW_PITCH: i32 = 100;
    let mut order: Vec<_> = (0..places.len()).collect();
    order.sort_by_key(|index| ((places[*index].centre().y + ROW_PITCH / 2) / ROW_PITCH, places[*index].x));
    walk_in_order(focus, places, &order, ui)
}

/// As [`walk_places`], for the cells of a [`grid`].
pub(super) fn walk_grid(focus: &mut Focus, cells: &[Rect], ui: &mut Ui) -> Option<usize> {
    walk_in_order(focus, cells, &Vec::from_iter(0..cells.len()), ui)
}

fn walk_in_order(focus: &mut Focus, places: &[Rect], order: &[usize], ui: &mut Ui) -> Option<usize> {
    let before = focus.index;
    let picked = focus.update(ui, places);
    if let Some(rank) = order.iter().position(|index| *index == before).filter(|_| ui.nav.step.x != 0) {
        if focus.index == before && places.len() > 1 {
            ui.cues.sound("ui-move");
        }
        focus.index = order[stepped(rank, order.len(), ui)];
    }
    picked
}

/// Lets left and right move through a list of `count` rows, as up and down do.
pub(super) fn walk_rows(list: &mut List, count: usize, ui: &mut Ui) {
    if ui.nav.step.x != 0 && ui.nav.step.y == 0 {
        list.focus = stepped(list.focus, count, ui);
        ui.cues.sound("ui-move");
    }
}

/// Shows a widget of `kit` that goes by up and down, with left and right standing in for them.
pub(super) fn walk_sideways<T>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> T) -> T {
    let step = if ui.nav.step.y == 0 { ivec2(0, ui.nav.step.x) } else { ui.nav.step };
    let nav = Nav { step, ..ui.nav.clone() };
    show(&mut Ui::new(ui.canvas, ui.view, &nav, ui.cues, ui.host, ui.tick))
}

fn stepped(index: usize, count: usize, ui: &Ui) -> usize {
    (index as i32 + ui.nav.step.x).rem_euclid(count as i32) as usize
}
