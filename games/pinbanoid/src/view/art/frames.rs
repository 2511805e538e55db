//! The fixed layer of each half: sky, panels, and the table or the field's frame.

use kit::pixel_art::{INK, NIGHT, SLATE, STEEL, ZOOM};
use kit::{Bitmap, Canvas, Color, HEIGHT, Paint, Rect, Sprite};

use super::playfield::stepped;
use crate::rules::Half;
use crate::stages::FIELD_SIZE;
use crate::view::liveries::Livery;
use crate::view::palette::THEME;

pub const DISPLAY: Rect = Rect::new(694, 10, 260, 120);
pub const LIVES_PANEL: Rect = Rect::new(694, 140, 152, 62);
pub const STAGE_PANEL: Rect = Rect::new(852, 140, 102, 62);
pub const BLOCKS_PANEL: Rect = Rect::new(694, 210, 260, 62);
pub const MISSIONS_PANEL: Rect = Rect::new(694, 280, 260, 104);
pub const NEXT_PANEL: Rect = Rect::new(18, 116, 236, 204);
pub const LEGEND_PANEL: Rect = Rect::new(18, 328, 236, 58);
pub const GUIDE_PANEL: Rect = Rect::new(18, 394, 236, 136);
const UNLIT_DOT: Color = Color::hex(0x33161c);
pub const TITLE_HEIGHT: i32 = 24;
/// Pixels of the art, from the field's top.
const HORIZON_Y: i32 = 200;
const FRAME_WIDTH: i32 = 14;

/// A riveted plate around a dark screen, with `title_height` pixels left free at its top.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, title_height: i32) {
    let plate = |canvas: &mut Canvas, area: Rect, color| {
        for step in 0..3 {
            let (across, down) = (2 * step, 4 - 2 * step);
            canvas.fill(
                Rect::new(area.x + across, area.y + down, area.w - 2 * across, area.h - 2 * down),
                color,
            );
        }
    };
    plate(canvas, area.inset(-2), INK);
    plate(canvas, area, STEEL.base);
    plate(canvas, Rect::new(area.x + 2, area.y + 2, area.w - 2, area.h - 2), STEEL.dark);
    plate(canvas, area.inset(2), SLATE);
    let top = title_height.max(6);
    let screen = Rect::new(area.x + 6, area.y + top, area.w - 12, area.h - top - 6);
    plate(canvas, screen.shifted(0, 2), STEEL.dark);
    plate(canvas, screen, INK);
    plate(canvas, screen.inset(2), NIGHT.mix(INK, 0.4));
    for x in [area.x + 8, area.right() - 12].into_iter().filter(|_| title_height > 0) {
        canvas.fill(Rect::new(x, area.y + 10, 4, 4), STEEL.dark);
        canvas.fill(Rect::new(x, area.y + 10, 2, 2), STEEL.glint);
    }
}

fn draw_scoreboard(screen: &mut Canvas) {
    draw_panel(screen, DISPLAY, 0);
    let dots = DISPLAY.inset(10);
    let unlit =
        Bitmap::from_fn(dots.w, dots.h, |x, y| if x % 4 < 3 && y % 4 < 3 { UNLIT_DOT.pixel() } else { 0 });
    screen.draw(&Sprite::cornered(unlit), dots.x, dots.y);
    [LIVES_PANEL, STAGE_PANEL, BLOCKS_PANEL]
        .into_iter()
        .for_each(|panel| draw_panel(screen, panel, TITLE_HEIGHT));
}

pub fn draw_table(sky: &Sprite, playfield: &Bitmap, logo: &Sprite, screen: &mut Canvas) {
    screen.draw(sky, 0, 0);
    let (table, corner) = (Sprite::cornered(playfield.zoomed(ZOOM)), Half::Table.corner().as_ivec2());
    screen.draw_with(&table, corner.x + 6, corner.y + 6, Paint::PLAIN.tint(INK, 1.0).opacity(0.6));
    screen.draw(&table, corner.x, corner.y);
    screen.draw(logo, NEXT_PANEL.centre().x, 48);
    [NEXT_PANEL, GUIDE_PANEL].into_iter().for_each(|panel| draw_panel(screen, panel, TITLE_HEIGHT));
    draw_scoreboard(screen);
}

/// A glass deck that runs to a glowing horizon, and the light of the walls; at the size of the art.
fn paint_deck(livery: Livery) -> Bitmap {
    let size = (FIELD_SIZE / ZOOM as f32).as_ivec2();
    Bitmap::from_fn(size.x, size.y, |x, y| {
        let (cell, below) = (kit::ivec2(x, y), (y - HORIZON_Y) as f32);
        let from_wall = x.min(size.x - 1 - x).min(y) as f32;
        if below < 0.0 {
            let glow = (1.0 + below / 60.0).max(0.0);
            let light = (glow * glow).max(0.6 - from_wall / 30.0);
            return livery.trim.base.alpha(0.3 * stepped(light, 5.0, cell)).pixel();
        }
        // Lines that are evenly spaced on the deck crowd towards the horizon.
        let across = |x: i32| ((x - size.x / 2) as f32 / (below + 16.0) * 1.6).floor();
        let along = |below: f32| (260.0 / (below + 14.0)).floor();
        let is_line = across(x) != across(x + 1) || along(below) != along(below + 1.0);
        let depth = below / (size.y - HORIZON_Y) as f32;
        let glass = livery.apron.mix(INK, 0.3 + 0.5 * stepped(depth, 4.0, cell));
        glass.mix(livery.neon.base, if is_line { 0.26 } else { 0.0 }).alpha(0.72).pixel()
    })
}

pub fn draw_field(sky: &Sprite, livery: Livery, stud: &Sprite, screen: &mut Canvas) {
    screen.draw(sky, 0, 0);
    let corner = Half::Field.corner().as_ivec2();
    let field = Rect::new(corner.x, corner.y, FIELD_SIZE.x as i32, 2 * HEIGHT);
    screen.fill(field, INK.alpha(0.15));
    screen.draw(&Sprite::cornered(paint_deck(livery).zoomed(ZOOM)), field.x, field.y);
    let trim = livery.trim;
    let rings = [INK, livery.neon.light, INK, trim.dark, trim.base, trim.base, trim.light, INK];
    for (ring, color) in (1..).zip(rings) {
        screen.frame(field.inset(-2 * ring), 2, color);
    }
    screen.frame(field, 4, INK.alpha(0.4));
    let middle = FRAME_WIDTH / 2 + 3;
    let sides = (0..HEIGHT)
        .step_by(96)
        .flat_map(|y| [field.x - middle, field.right() + middle].map(|x| (x, field.y - middle + y)));
    for (x, y) in sides.chain((1..6).map(|step| (field.x - middle + step * 110, field.y - middle))) {
        THEME.plate(screen, Rect::around(x, y, 20, 20), INK);
        THEME.plate(screen, Rect::around(x, y, 16, 16), STEEL.light);
        THEME.plate(screen, Rect::around(x + 1, y + 1, 14, 14), STEEL.dark);
        screen.draw(stud, x, y);
    }
    draw_scoreboard(screen);
}
