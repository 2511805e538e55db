//! One page on every Powerup and Monster.

use kit::{Rect, Sprite, Ui};

use super::page::draw_page;
use super::screen::{Screen, Step};
use crate::rules::{Kind, Powerup};
use crate::view::Art;
use crate::view::palette::{CREAM, GOLD, THEME, plain};

const POWERUPS: Rect = Rect::new(28, 86, 430, 406);
const MONSTERS: Rect = Rect::new(498, 86, 434, 406);

pub(super) fn show(art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const FIRST_POWERUP_DY: i32 = 28;
    const POWERUP_PITCH: usize = 39;
    const FIRST_MONSTER_DY: i32 = 34;
    const MONSTER_PITCH: usize = 48;
    const TICKS_A_FRAME: u32 = 10;
    const MONSTER_FEET_DY: i32 = 20;
    art.load_monster_icons();
    draw_page(&ui.tr("menu-guide"), art, ui);
    THEME.draw_panel(ui.canvas, POWERUPS);
    THEME.draw_panel(ui.canvas, MONSTERS);
    for (powerup, y) in
        Powerup::all().into_iter().zip((POWERUPS.y + FIRST_POWERUP_DY..).step_by(POWERUP_PITCH))
    {
        let name = format!("power-{}", powerup.id());
        draw_entry((art.ui.sprite(&name), 0), [&name, "-use"], POWERUPS, y, ui);
    }
    for (kind, y) in Kind::ALL.into_iter().zip((MONSTERS.y + FIRST_MONSTER_DY..).step_by(MONSTER_PITCH)) {
        let sprite = art.ui.sprite(&format!("{}-{}", kind.id(), ui.tick / TICKS_A_FRAME % 4));
        draw_entry((sprite, MONSTER_FEET_DY), [&format!("monster-{}", kind.id()), "-habit"], MONSTERS, y, ui);
    }
    (ui.back_button(&THEME) || ui.nav.confirm).then_some(Step::Turn(Screen::Title))
}

/// The picture's origin goes `drop` pixels under the row's middle.
fn draw_entry((sprite, drop): (&Sprite, i32), [name, about]: [&str; 2], panel: Rect, y: i32, ui: &mut Ui) {
    const PICTURE_DX: i32 = 36;
    const WORDS_DX: i32 = 68;
    const NAME_LIFT: i32 = 9;
    const ABOUT_DY: i32 = 8;
    ui.canvas.draw(sprite, panel.x + PICTURE_DX, y + drop);
    ui.canvas.text(&ui.tr(name), panel.x + WORDS_DX, y - NAME_LIFT, plain(15, GOLD));
    ui.canvas.text(
        &ui.tr(&format!("{name}{about}")),
        panel.x + WORDS_DX,
        y + ABOUT_DY,
        plain(14, CREAM).fit(panel.w - 80),
    );
}
