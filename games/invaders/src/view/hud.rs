//! The bar at the top: score, the wave or the stage, and lives. The mode fills the rest.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Rect, WIDTH};

use super::layout::MIDDLE_X;
use super::palette::{
    BLUE, GOLD, INK, NIGHT, PINK, RED, Ramp, SLATE, STEEL, THEME, VIOLET, bold, digits, small,
};
use super::scene::Scene;
use crate::rules::{MOST_LIVES, OBSTACLE_STRENGTH};

const BAR: Rect = Rect::new(0, 0, WIDTH, 42);
const SCORE: Rect = cell(6, 182);
/// What is left for the mode, on either side of the middle.
pub(super) const OWN_LEFT: Rect = cell(194, 192);
pub(super) const OWN_RIGHT: Rect = cell(572, 216);
const LIVES: Rect = cell(792, 162);
const WAVE_TAB: Rect = Rect::new(MIDDLE_X - 86, 0, 172, 40);
pub(super) const PADDING: i32 = 8;
const SCORE_DIGITS: usize = 6;

const fn cell(x: i32, width: i32) -> Rect {
    Rect::new(x, 4, width, 34)
}

/// `place` is a word and a figure, such as "Wave" and "03".
pub(super) fn draw(scene: &Scene, place: (&str, &str), canvas: &mut Canvas) {
    canvas.fill(BAR, INK);
    canvas.fill(Rect::new(0, BAR.bottom(), WIDTH, ZOOM), STEEL.base);
    canvas.fill(Rect::new(0, BAR.bottom() + ZOOM, WIDTH, ZOOM), INK.alpha(0.6));
    [SCORE, OWN_LEFT, LIVES].into_iter().for_each(|cell| draw_cell(cell, canvas));
    let (field, view) = (scene.field, scene.view);
    draw_counter(&view.tr("hud-score"), BLUE.light, field.score, GOLD, SCORE, canvas);
    view.count("hud-score", &view.text.number(field.score), canvas);
    view.count_as(place.0, &place.1, canvas);
    draw_place(place, canvas);
    draw_lives(scene, canvas);
    if view.prompts.on_touch && !field.obstacles.is_empty() {
        view.topic(&view.tr("hud-obstacles"), canvas);
        for obstacle in &field.obstacles {
            view.detail(&OBSTACLE_STRENGTH.saturating_sub(obstacle.damage), None, canvas);
        }
    }
}

pub(super) fn draw_best(scene: &Scene, canvas: &mut Canvas) {
    let (field, view) = (scene.field, scene.view);
    view.count("hud-best", &view.text.number(view.record(field.score)), canvas);
    let best_ramp = if view.is_record(field.score) { GOLD } else { STEEL };
    draw_counter(&view.tr("hud-best"), PINK.light, view.record(field.score), best_ramp, OWN_LEFT, canvas);
}

pub(super) fn draw_cell(cell: Rect, canvas: &mut Canvas) {
    THEME.plate(canvas, cell, SLATE);
    THEME.plate(canvas, Rect { y: cell.y + ZOOM, h: cell.h - ZOOM, ..cell }, NIGHT);
}

/// A row of `count` lamps across `area`, of which this `share` is lit.
pub(super) fn draw_gauge(area: Rect, count: i32, share: f32, ramp: Ramp, canvas: &mut Canvas) {
    let pitch = (area.w + ZOOM) / count;
    for place in 0..count {
        let lamp = Rect::new(area.x + place * pitch, area.y, pitch - ZOOM, area.h);
        let is_lit = place as f32 + 0.001 < share * count as f32;
        canvas.fill(lamp, if is_lit { ramp.base } else { SLATE });
        canvas.fill(Rect { h: ZOOM, ..lamp }, if is_lit { ramp.glint } else { SLATE });
    }
}

fn draw_counter(label: &str, label_color: Color, value: u64, ramp: Ramp, cell: Rect, canvas: &mut Canvas) {
    let (style, y, right) = (digits(ramp).right(), cell.centre().y, cell.right() - PADDING);
    let figure = value.to_string();
    let zeros = "0".repeat(SCORE_DIGITS.saturating_sub(figure.len()));
    if figure.len() <= SCORE_DIGITS {
        canvas.text(label, cell.x + PADDING, y, small(label_color));
    }
    canvas.text(&zeros, right - style.font.width(&figure) - ZOOM, y, style.color(SLATE));
    canvas.text(&figure, right, y, style);
}

fn draw_place((word, number): (&str, &str), canvas: &mut Canvas) {
    const WORD_GAP: i32 = 14;
    const WORDS_Y: i32 = 22;
    const BEVEL_FROM_Y: i32 = 26;
    for (area, color) in [(WAVE_TAB.inset(-ZOOM).shifted(0, 6), STEEL.base), (WAVE_TAB.shifted(0, 6), INK)] {
        draw_tab(area, BEVEL_FROM_Y + 6, color, color, canvas);
    }
    draw_tab(WAVE_TAB.inset(ZOOM).shifted(0, ZOOM), BEVEL_FROM_Y + 4, VIOLET.base, VIOLET.dark, canvas);
    draw_tab(
        WAVE_TAB.inset(2 * ZOOM).shifted(0, ZOOM),
        BEVEL_FROM_Y + 4,
        VIOLET.dark,
        VIOLET.dark.mix(INK, 0.5),
        canvas,
    );

    // The large digits have no hyphen.
    let figure_style = if number.contains('-') { bold(GOLD) } else { digits(GOLD) };
    let (word_style, number_style) = (bold(PINK), figure_style.outline(INK).right());
    let half = (word_style.font.width(word) + WORD_GAP + number_style.font.width(number)) / 2;
    canvas.text(word, MIDDLE_X - half, WORDS_Y, word_style);
    canvas.text(number, MIDDLE_X + half, WORDS_Y, number_style);
}

/// A box whose lower corners are cut.
fn draw_tab(area: Rect, bevel_from_y: i32, top: Color, bottom: Color, canvas: &mut Canvas) {
    for y in (area.y..area.bottom()).step_by(ZOOM as usize) {
        let cut = (y - bevel_from_y).max(0);
        let color = top.mix(bottom, (y - area.y) as f32 / area.h as f32);
        canvas.fill(Rect::new(area.x + cut, y, area.w - 2 * cut, ZOOM), color);
    }
}

/// Two players have a row each.
fn draw_lives(scene: &Scene, canvas: &mut Canvas) {
    const ROW_PITCH: i32 = 16;
    let (ships, middle) = (&scene.field.ships, LIVES.centre().y);
    canvas.text(&scene.view.tr("hud-lives"), LIVES.x + PADDING, middle, small(RED.light));
    let lives: Vec<_> = ships.iter().map(|ship| ship.lives.to_string()).collect();
    scene.view.count("hud-lives", &lives.join(" + "), canvas);
    for (seat, ship) in ships.iter().enumerate() {
        let icon = scene.art.in_colours_of(seat, "life");
        let y = middle + ROW_PITCH * (2 * seat as i32 + 1 - ships.len() as i32) / 2;
        for life in 0..MOST_LIVES {
            let x = LIVES.right() - i32::from(MOST_LIVES - life) * (icon.width() + ZOOM) + 4;
            canvas.draw_with(icon, x, y, Paint::PLAIN.tint(SLATE, if life < ship.lives { 0.0 } else { 1.0 }));
        }
    }
}
