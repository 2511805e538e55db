//! One page on every Powerup and Monster.

use kit::{Rect, Sprite, Ui};

use super::{Screen, Step, draw_page};
use crate::rules::{Kind, Powerup};
use crate::view::Art;
use crate::view::palette::{CREAM, GOLD, THEME, plain};

const POWERUPS: Rect = Rect::new(24, 86, 430, 406);
const MONSTERS: Rect = Rect::new(472, 86, 464, 406);

pub(super) fn show(art: &mut Art, ui: &mut Ui) -> Option<Step> {
    art.load_monster_icons();
    draw_page(&ui.tr("menu-guide"), art, ui);
    THEME.draw_panel(ui.canvas, POWERUPS);
    THEME.draw_panel(ui.canvas, MONSTERS);
    for (powerup, y) in Powerup::all().into_iter().zip((POWERUPS.y + 28..).step_by(39)) {
        let name = format!("power-{}", powerup.id());
        draw_entry((art.ui.sprite(&name), 0), [&name, "-use"], POWERUPS, y, ui);
    }
    for (kind, y) in Kind::ALL.into_iter().zip((MONSTERS.y + 34..).step_by(48)) {
        let sprite = art.ui.sprite(&format!("{}-{}", kind.id(), ui.tick / 10 % 4));
        draw_entry((sprite, 20), [&format!("monster-{}", kind.id()), "-habit"], MONSTERS, y, ui);
    }
    (ui.back_button(&THEME) || ui.nav.confirm).then_some(Step::Turn(Screen::Title))
}

/// The picture's origin goes `drop` pixels under the row's middle.
fn draw_entry((sprite, drop): (&Sprite, i32), [name, about]: [&str; 2], panel: Rect, y: i32, ui: &mut Ui) {
    ui.canvas.draw(sprite, panel.x + 36, y + drop);
    ui.canvas.text(&ui.tr(name), panel.x + 68, y - 9, plain(14, GOLD));
    ui.canvas.text(
        &ui.tr(&format!("{name}{about}")),
        panel.x + 68,
        y + 8,
        plain(13, CREAM).fit(panel.w - 80),
    );
}
