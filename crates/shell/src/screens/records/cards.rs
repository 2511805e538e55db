//! People side by side on cards, as the players and a tournament's entrants are shown.

use kit::{Rect, Ui, WIDTH, vec2};

use super::decor::Decor;
use crate::screens::online::buttons;
use crate::screens::online::look::{GREEN, THEME, bold, draw_plate};

const CARD: Rect = Rect::new(0, 0, 140, 150);
const GAP: i32 = 12;
const MOST_IN_A_ROW: usize = 6;

/// Of `count` cards, in one row or two about `middle_y`.
pub(super) fn place(index: usize, count: usize, middle_y: i32) -> Rect {
    let rows = count.div_ceil(MOST_IN_A_ROW).max(1);
    let across = count.div_ceil(rows).max(1);
    let (row, in_its_row) = (index / across, (count - index / across * across).min(across));
    let from_middle =
        |place: usize, all: usize, size: i32| (2 * place as i32 + 1 - all as i32) * (size + GAP) / 2;
    let x = WIDTH / 2 + from_middle(index % across, in_its_row, CARD.w);
    Rect::around(x, middle_y + from_middle(row, rows, CARD.h), CARD.w, CARD.h)
}

pub(super) fn draw_person(name: &str, look: usize, area: Rect, has_focus: bool, decor: &Decor, ui: &mut Ui) {
    let color = decor.stick(look).color;
    if has_focus {
        buttons::draw_focus(area, ui);
    } else {
        draw_plate(ui.canvas, area, color, 0.0);
    }
    let x = area.centre().x;
    decor.draw_glow(
        Rect { h: area.h - 20, ..area },
        color.alpha(if has_focus { 0.55 } else { 0.25 }),
        ui.canvas,
    );
    decor.draw_stick(look, (vec2(x as f32, area.y as f32 + 110.0), 1.1), has_focus, ui);
    ui.canvas.text(name, x, area.bottom() - 21, bold(18, THEME.ink).centred().fit(area.w - 16));
}

/// The card that adds someone.
pub(super) fn draw_plus(label: &str, area: Rect, has_focus: bool, ui: &mut Ui) {
    if has_focus {
        buttons::draw_focus(area, ui);
    } else {
        draw_plate(ui.canvas, area, THEME.edge, 0.0);
    }
    let middle = vec2(area.centre().x as f32, area.y as f32 + 64.0);
    ui.canvas.ring(middle, 32.0, 3.0, GREEN.alpha(0.6));
    [vec2(15.0, 0.0), vec2(0.0, 15.0)]
        .into_iter()
        .for_each(|arm| ui.canvas.line(middle - arm, middle + arm, 6.0, GREEN));
    ui.canvas.text(
        label,
        area.centre().x,
        area.bottom() - 21,
        bold(16, THEME.ink).centred().fit(area.w - 16),
    );
}
