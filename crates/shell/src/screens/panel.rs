//! The frame that the shell's screens stand in.

use kit::{Canvas, Color, Rect, Theme, Ui};

/// From the top edge, which the title lies across, to the contents.
const TITLE_HEIGHT: i32 = 38;
const MARGIN: i32 = 26;
const FOOT_MARGIN: i32 = 18;
/// Panels are centred a little high, clear of the buttons at the foot.
const PANEL_MIDDLE_Y: i32 = 262;

pub(crate) fn dim(canvas: &mut Canvas) {
    canvas.fill(Rect::SCREEN, Color::hex(0x07061a).alpha(0.62));
}

/// Draws a titled panel with room for `width` by `height`, and gives that room.
pub(crate) fn panel(ui: &mut Ui, title: &str, width: i32, height: i32, theme: &Theme) -> Rect {
    let outer =
        Rect::around(kit::WIDTH / 2, PANEL_MIDDLE_Y, width + 2 * MARGIN, TITLE_HEIGHT + height + FOOT_MARGIN);
    // Pixel art's squares stay on the even pixels.
    let outer = Rect { x: outer.x & !1, y: outer.y & !1, h: outer.h & !1, ..outer };
    theme.draw_titled_panel(ui.canvas, outer, title);
    Rect::new(outer.x + MARGIN, outer.y + TITLE_HEIGHT, width, height)
}
