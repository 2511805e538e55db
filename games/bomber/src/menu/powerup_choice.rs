//! Which Powerups a battle deals.

use kit::{Focus, Paint, Rect, Ui};

use super::page::draw_page;
use crate::rules::{BattleRules, Powerup};
use crate::view::palette::{CREAM, DIM, GOLD, INK, PANEL, THEME, outlined, plain};
use crate::view::{Art, MIDDLE_X};

const COLUMNS: i32 = 4;
const FIRST: Rect = Rect::new(66, 98, 198, 76);
const GAP: i32 = 12;
const REMARK_Y: i32 = 470;
const BANNED_OPACITY: f32 = 0.3;

fn place(index: usize) -> Rect {
    let (column, row) = (index as i32 % COLUMNS, index as i32 / COLUMNS);
    Rect { x: FIRST.x + (FIRST.w + GAP) * column, y: FIRST.y + (FIRST.h + GAP) * row, ..FIRST }
}

/// Says whether the player has left the page.
pub(super) fn show(focus: &mut Focus, rules: &mut BattleRules, art: &mut Art, ui: &mut Ui) -> bool {
    let powerups = Powerup::all();
    let places: Vec<_> = (0..powerups.len()).map(place).collect();
    if let Some(index) = focus.update(ui, &places) {
        rules.banned = rules.banned.toggled(powerups[index]);
        ui.cues.sound("ui-confirm");
    }
    draw_page(&ui.tr("choice-title"), art, ui);
    for (index, (powerup, card)) in powerups.into_iter().zip(places).enumerate() {
        let (is_focused, is_dealt, y) =
            (index == focus.index, !rules.banned.contains(powerup), card.centre().y);
        let name = format!("power-{}", powerup.id());
        ui.canvas.rounded(
            card.inset(if is_focused { -4 } else { -2 }),
            16,
            if is_focused { GOLD } else { INK },
        );
        ui.canvas.rounded(card, 13, PANEL);
        let paint = Paint::PLAIN.opacity(if is_dealt { 1.0 } else { BANNED_OPACITY });
        ui.canvas.draw_with(art.ui.sprite(&name), card.x + 30, y, paint);
        ui.canvas.text(
            &ui.tr(&name),
            card.x + 56,
            y - 11,
            plain(15, if is_dealt { CREAM } else { DIM }).fit(card.w - 64),
        );
        let (state, color) = if is_dealt { (ui.tr("choice-in"), GOLD) } else { (ui.tr("choice-out"), DIM) };
        ui.canvas.text(&state, card.x + 56, y + 12, plain(13, color));
        if is_focused {
            ui.canvas.text(&ui.tr(&format!("{name}-use")), MIDDLE_X, REMARK_Y, outlined(16, CREAM).fit(880));
        }
    }
    ui.back_button(&THEME)
}
