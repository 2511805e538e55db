//! What the pages behind the title have in common.

use kit::Ui;

use crate::view::palette::headline;
use crate::view::{Art, MIDDLE_X};

/// The backdrop and the heading of a page.
pub(super) fn draw_page(heading: &str, art: &mut Art, ui: &mut Ui) {
    const HEADING_Y: i32 = 52;
    art.load_screens(&["podium"]);
    art.load_hud();
    ui.canvas.draw(art.ui.sprite("podium"), 0, 0);
    ui.canvas.text(heading, MIDDLE_X, HEADING_Y, headline(32));
}
