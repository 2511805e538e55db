//! Who designed the game, and who made this one.

use kit::{Paint, Playhead, Rect, sway, vec2};

use super::destination::{Destination, Step};
use super::page::Page;
use crate::rules::Chapter;
use crate::view::MIDDLE_X;
use crate::view::palette::{GOLD, LILAC, MINT, PAPER, THEME, outlined, plain};

const DESIGNERS: [&str; 2] = ["João Paulo Busche", "João Vitor Araujo"];
const PANEL: Rect = Rect::around(MIDDLE_X, 280, 520, 340);

pub(super) fn show(page: &mut Page) -> Option<Step> {
    const HOP_PIXELS: f32 = 8.0;
    const WILL: kit::Vec2 = vec2(130.0, 420.0);
    const SLEEPER_FROM_RIGHT: i32 = 60;
    const HARDER_DY: i32 = 32;
    page.ui.music = Some(Playhead::looping("ending"));
    page.draw_backdrop(&page.ui.tr("menu-credits"));
    let ui = &mut *page.ui;
    THEME.draw_panel(ui.canvas, PANEL);
    let (role, name) = (plain(16, LILAC).centred().fit(PANEL.w - 50), plain(26, PAPER).centred());
    let lines = [
        (46, ui.tr("credits-design"), role),
        (84, DESIGNERS[0].to_owned(), name),
        (122, DESIGNERS[1].to_owned(), name),
        (182, ui.tr("credits-making"), role),
        (220, ui.tr("credits-project"), name),
        (292, ui.tr("credits-thanks"), plain(20, GOLD).centred()),
    ];
    for (y, line, style) in lines {
        ui.canvas.text(&line, MIDDLE_X, PANEL.y + y, style);
    }
    if page.progress.has_cleared(Chapter::Sloth) {
        ui.canvas.text(&ui.tr("credits-harder"), MIDDLE_X, PANEL.bottom() + HARDER_DY, outlined(18, MINT));
    }
    let hop = vec2(0.0, -HOP_PIXELS * sway(page.seconds * 0.77).abs());
    ui.canvas.draw_at(page.art.will(page.progress.gender).sprite("will-portrait"), WILL + hop, Paint::PLAIN);
    ui.canvas.draw(
        page.art.props().frame("sleepy", 4, page.seconds * 4.0),
        PANEL.right() - SLEEPER_FROM_RIGHT,
        PANEL.y + 2,
    );
    (ui.back_button(&THEME) || ui.nav.confirm).then_some(Step::Turn(Destination::Title))
}
