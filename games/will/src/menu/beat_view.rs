//! The picture of the beat check: the song's sounds going by under its beats, and the help.

use audio::{Analysis, Grid};
use kit::{Rect, Ui, Vec2, ease_out, vec2};

use super::widgets::{LEFT_PANEL, RIGHT_PANEL};
use crate::view::palette::{GOLD, LILAC, MINT, PAPER, PINK, PLUM, THEME, plain};

pub(super) const TAPS: usize = 8;
const STRIP: Rect = Rect::new(LEFT_PANEL.x + 22, LEFT_PANEL.bottom() - 128, LEFT_PANEL.w - 44, 80);
const PIXELS_A_SECOND: f64 = 110.0;
const TAPS_MIDDLE: Vec2 = vec2(RIGHT_PANEL.centre().x as f32, RIGHT_PANEL.bottom() as f32 - 80.0);

/// `now` is the second that is being heard.
pub(super) fn draw_strip(analysis: &Analysis, grid: Option<&Grid>, now: f64, ui: &mut Ui) {
    const LEGEND_DY: i32 = 20;
    let reach = f64::from(STRIP.w / 2 - 4) / PIXELS_A_SECOND;
    let is_shown = |at: f64| (at - now).abs() < reach;
    let x_of = |at: f64| STRIP.centre().x as f32 + ((at - now) * PIXELS_A_SECOND) as f32;
    let glow_of = |at: f64| if at <= now { 1.0 - ease_out((now - at) as f32 * 4.0) } else { 0.0 };
    ui.canvas.rounded(STRIP.inset(-2), 6, PLUM.alpha(0.2));
    for (at, starts_bar) in grid.into_iter().flat_map(Grid::beats).filter(|(at, _)| is_shown(*at)) {
        let top = vec2(x_of(at), STRIP.y as f32 + 10.0);
        ui.canvas.fill_at(
            Rect::new(-1, 0, 2, STRIP.h - 10),
            top,
            GOLD.alpha(if starts_bar { 0.9 } else { 0.45 }),
        );
        ui.canvas.disc(top, if starts_bar { 6.0 } else { 4.0 } + 3.0 * glow_of(at), GOLD);
    }
    for (at, sound) in analysis.timed_sounds().filter(|(at, _)| is_shown(*at)) {
        let height = 4 + i32::from(sound.accent.min(127)) * (STRIP.h - 28) / 127;
        let foot = vec2(x_of(at), STRIP.bottom() as f32);
        ui.canvas.fill_at(Rect::new(-2, -height, 4, height), foot, MINT.mix(PAPER, glow_of(at)));
    }
    ui.canvas.fill(Rect::around(STRIP.centre().x, STRIP.centre().y, 2, STRIP.h + 8), PINK);
    let y = STRIP.bottom() + LEGEND_DY;
    ui.canvas.text(&ui.tr("beat-legend-beats"), STRIP.centre().x - 16, y, plain(14, GOLD).right());
    ui.canvas.text(&ui.tr("beat-legend-sounds"), STRIP.centre().x + 16, y, plain(14, MINT));
}

/// While the player taps, it counts their `taps`.
pub(super) fn draw_help(help: &str, taps: Option<usize>, ui: &mut Ui) {
    const HELP_DY: i32 = 66;
    const TAP_PITCH: f32 = 38.0;
    let text = RIGHT_PANEL.inset(28);
    THEME.draw_panel(ui.canvas, RIGHT_PANEL);
    ui.canvas.text(&ui.tr("beat-title"), text.centre().x, text.y + 4, plain(20, GOLD).centred());
    ui.canvas.paragraph(help, Rect { y: RIGHT_PANEL.y + HELP_DY, h: 160, ..text }, plain(18, PAPER));
    let Some(taps) = taps else {
        ui.canvas.paragraph(
            &ui.tr("beat-help"),
            Rect { y: text.bottom() - 110, h: 110, ..text },
            plain(15, LILAC),
        );
        return;
    };
    for tap in 0..TAPS {
        let at = TAPS_MIDDLE + vec2(TAP_PITCH * (tap as f32 - (TAPS - 1) as f32 / 2.0), 0.0);
        let (radius, color) = if tap < taps { (14.0, GOLD) } else { (7.0, PLUM) };
        ui.canvas.disc(at, radius, color);
    }
}
