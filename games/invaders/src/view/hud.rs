//! The bar at the top: score, best, wave, powers and lives.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Rect, TICKS_PER_SECOND, WIDTH, seconds};

use super::layout::MIDDLE_X;
use super::palette::{
    BLUE, GOLD, INK, NIGHT, PINK, RED, Ramp, SLATE, STEEL, THEME, VIOLET, bold, digits, small,
};
use super::scene::Scene;
use crate::rules::{MOST_LIVES, POWER_INTERVAL_TICKS, POWER_TICKS, Power};

const BAR: Rect = Rect::new(0, 0, WIDTH, 42);
const SCORE: Rect = cell(6, 182);
const BEST: Rect = cell(194, 192);
const POWER: Rect = cell(572, 144);
const NEXT: Rect = cell(720, 68);
const LIVES: Rect = cell(792, 162);
const WAVE_TAB: Rect = Rect::new(MIDDLE_X - 86, 0, 172, 40);
const PADDING: i32 = 8;
const SCORE_DIGITS: usize = 6;
const GAUGE_CELLS: i32 = 10;

const fn cell(x: i32, width: i32) -> Rect {
    Rect::new(x, 4, width, 34)
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    canvas.fill(BAR, INK);
    canvas.fill(Rect::new(0, BAR.bottom(), WIDTH, ZOOM), STEEL.base);
    canvas.fill(Rect::new(0, BAR.bottom() + ZOOM, WIDTH, ZOOM), INK.alpha(0.6));
    for cell in [SCORE, BEST, POWER, NEXT, LIVES] {
        THEME.plate(canvas, cell, SLATE);
        THEME.plate(canvas, Rect { y: cell.y + ZOOM, h: cell.h - ZOOM, ..cell }, NIGHT);
    }
    let (game, view) = (scene.game, scene.view);
    draw_counter(&view.tr("hud-score"), BLUE.light, game.score, GOLD, SCORE, canvas);
    let best_ramp = if view.is_record(game.score) { GOLD } else { STEEL };
    draw_counter(&view.tr("hud-best"), PINK.light, view.record(game.score), best_ramp, BEST, canvas);
    draw_wave(scene, canvas);
    draw_power(scene, canvas);
    draw_next_power(scene, canvas);
    draw_lives(scene, canvas);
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

fn draw_wave(scene: &Scene, canvas: &mut Canvas) {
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

    let (word, number) = (scene.view.tr("hud-wave"), format!("{:02}", scene.game.wave.number()));
    let (word_style, number_style) = (bold(PINK), digits(GOLD).outline(INK).right());
    let half = (word_style.font.width(&word) + WORD_GAP + number_style.font.width(&number)) / 2;
    canvas.text(&word, MIDDLE_X - half, WORDS_Y, word_style);
    canvas.text(&number, MIDDLE_X + half, WORDS_Y, number_style);
}

/// A box whose lower corners are cut.
fn draw_tab(area: Rect, bevel_from_y: i32, top: Color, bottom: Color, canvas: &mut Canvas) {
    for y in (area.y..area.bottom()).step_by(ZOOM as usize) {
        let cut = (y - bevel_from_y).max(0);
        let color = top.mix(bottom, (y - area.y) as f32 / area.h as f32);
        canvas.fill(Rect::new(area.x + cut, y, area.w - 2 * cut, ZOOM), color);
    }
}

pub(super) const fn ramp_of_power(power: Power) -> Ramp {
    match power {
        Power::DoubleShot => GOLD,
        Power::Shield => BLUE,
    }
}

/// The time left of the power in use; between powers, the next one charging.
fn draw_power(scene: &Scene, canvas: &mut Canvas) {
    const LABEL_DY: i32 = 10;
    const GAUGE_DY: i32 = 10;
    const GAUGE_HEIGHT: i32 = 10;
    let powers = &scene.game.powers;
    let (left, right, y) = (POWER.x + PADDING, POWER.right() - PADDING, POWER.y + LABEL_DY);
    let (share, ramp) = if let Some(power) = powers.active() {
        let ramp = ramp_of_power(power);
        canvas.text(&scene.view.tr(&format!("power-{}", power.id())), left, y, small(ramp.light));
        canvas.text(&format!("{:.1}", seconds(powers.ticks_left)), right, y, small(Color::WHITE).right());
        (powers.ticks_left as f32 / POWER_TICKS as f32, ramp)
    } else {
        canvas.text(&scene.view.tr("hud-power"), left, y, small(STEEL.light));
        (1.0 - powers.ticks_to_next as f32 / (POWER_INTERVAL_TICKS - POWER_TICKS) as f32, STEEL)
    };
    let pitch = (right - left + ZOOM) / GAUGE_CELLS;
    for place in 0..GAUGE_CELLS {
        let cell = Rect::new(left + place * pitch, y + GAUGE_DY, pitch - ZOOM, GAUGE_HEIGHT);
        let is_lit = (place as f32) < share * GAUGE_CELLS as f32;
        canvas.fill(cell, if is_lit { ramp.base } else { SLATE });
        canvas.fill(Rect { h: ZOOM, ..cell }, if is_lit { ramp.glint } else { SLATE });
    }
}

fn draw_next_power(scene: &Scene, canvas: &mut Canvas) {
    const LABEL_DY: i32 = 10;
    const ICON_DX: i32 = 14;
    const ICON_DY: i32 = 7;
    const WAIT_DY: i32 = 8;
    let powers = &scene.game.powers;
    let middle = NEXT.centre();
    canvas.text(&scene.view.tr("hud-next"), middle.x, NEXT.y + LABEL_DY, small(STEEL.light).centred());
    canvas.draw(
        scene.art.sprite(&format!("power-{}", powers.next.id())),
        NEXT.x + ICON_DX,
        middle.y + ICON_DY,
    );
    let wait = format!("0:{:02}", powers.ticks_to_next.div_ceil(TICKS_PER_SECOND));
    canvas.text(&wait, NEXT.right() - PADDING, middle.y + WAIT_DY, small(Color::WHITE).right());
}

fn draw_lives(scene: &Scene, canvas: &mut Canvas) {
    let (icon, y) = (scene.art.sprite("life"), LIVES.centre().y);
    canvas.text(&scene.view.tr("hud-lives"), LIVES.x + PADDING, y, small(RED.light));
    for life in 0..MOST_LIVES {
        let x = LIVES.right() - i32::from(MOST_LIVES - life) * (icon.width() + ZOOM) + 4;
        let lost = if life < scene.game.ship.lives { 0.0 } else { 1.0 };
        canvas.draw_with(icon, x, y, Paint::PLAIN.tint(SLATE, lost));
    }
}
