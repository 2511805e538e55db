//! A stage's two halves in miniature.

use kit::pixel_art::{RED, SLATE, STEEL};
use kit::{Canvas, IVec2, Paint, Rect, vec2};

use crate::stages::Stage;
use crate::view::{Art, draw_miniature, draw_panel};

pub(super) const TABLE_SIZE: IVec2 = IVec2::new(224, 280);
pub(super) const FIELD_SIZE: IVec2 = IVec2::new(336, 280);
const PADDING: i32 = 8;
const SCALE: f32 = 0.5;

/// Of a built-in stage, counted from 0.
pub(super) fn draw_table(index: usize, corner: IVec2, art: &Art, canvas: &mut Canvas) {
    draw_panel(canvas, Rect::between(corner, corner + TABLE_SIZE), 0);
    canvas.draw(art.miniature(index), corner.x + PADDING, corner.y + PADDING);
    draw_miniature(&Stage::built_in(index).table, (corner + PADDING).as_vec2(), SCALE, art, canvas);
}

pub(super) fn draw_field(stage: &Stage, corner: IVec2, art: &Art, canvas: &mut Canvas) {
    const BALL_LIFT: i32 = 38;
    const PADDLE_LIFT: i32 = 30;
    let panel = Rect::between(corner, corner + FIELD_SIZE);
    draw_panel(canvas, panel, 0);
    draw_miniature(&stage.field, vec2(panel.x as f32, panel.y as f32) + PADDING as f32, SCALE, art, canvas);
    canvas.draw(art.cast.sprite("ball"), panel.centre().x + 6, panel.bottom() - BALL_LIFT);
    for (width, color) in [(44, RED.base), (32, STEEL.glint)] {
        canvas.fill(Rect::around(panel.centre().x, panel.bottom() - PADDLE_LIFT, width, 6), color);
    }
}

/// For a half that has not been reached.
pub(super) fn draw_locked(panel: Rect, art: &Art, canvas: &mut Canvas) {
    draw_panel(canvas, panel, 0);
    canvas.draw_with(art.sprite("virus"), panel.centre().x, panel.centre().y, Paint::PLAIN.tint(SLATE, 0.8));
}
