//! What is written across the field between battles, and at the end.

use kit::{Canvas, Color, KeyHint, Paint, Rect, WIDTH};

use super::palette::{BLUE, GOLD, GREEN, INK, PINK, RED, Ramp, STEEL, THEME, bold, digits, small};
use super::{MIDDLE_X, Scene, ZOOM, decor, ease_out};
use crate::controls::FIRE;
use crate::rules::{DESIGNED_WAVES, Goal, Phase};

/// Between the formation and the obstacles.
const WAVE_BAND: Rect = Rect::new(0, 298, WIDTH, 88);
const CLEARED_BAND: Rect = Rect::new(0, 196, WIDTH, 88);
const CLOSING_BAND: Rect = Rect::new(0, 138, WIDTH, 236);
const GO_ON_Y: i32 = CLOSING_BAND.y + 208;
const GO_ON_GAP: i32 = 10;
const OPENING_SECONDS: f32 = 0.3;
/// The ship's last explosion is seen out first.
const GAME_OVER_DELAY_SECONDS: f32 = 0.9;
const SLIDE_PIXELS: f32 = 260.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (game, view) = (scene.game, scene.view);
    let number = game.wave.number();
    match game.phase {
        Phase::Arrival => {
            let stage = if number <= DESIGNED_WAVES { number.to_string() } else { "endless".to_owned() };
            let heading = view.tr_with("banner-wave", &[("wave", number.into())]);
            draw_notice(scene, WAVE_BAND, &heading, &view.tr(&format!("stage-{stage}")), GOLD, canvas);
        }
        Phase::Cleared => {
            let note = match game.goal {
                Goal::OneWave => format!("{} {}", view.tr("hud-score"), view.text.number(game.score)),
                _ => view.tr_with("banner-next", &[("wave", number.saturating_add(1).into())]),
            };
            draw_notice(scene, CLEARED_BAND, &view.tr("banner-cleared"), &note, GREEN, canvas);
        }
        Phase::Victory => {
            let looks_ahead =
                game.goal == Goal::Endless && scene.phase_seconds() > scene.phase_seconds_left();
            let note = if looks_ahead { "victory-endless" } else { "victory-note" };
            draw_closing(scene, 0.0, "victory", note, GOLD, canvas);
        }
        Phase::GameOver => {
            draw_closing(scene, GAME_OVER_DELAY_SECONDS, "game-over", "game-over-note", RED, canvas)
        }
        Phase::Battle | Phase::Ended(_) => {}
    }
}

/// Opens a dark band `delay` seconds into the phase and shuts it at the end. `fill` is told how far
/// what slides in is from its place.
fn with_band(
    scene: &Scene,
    band: Rect,
    delay: f32,
    ramp: Ramp,
    canvas: &mut Canvas,
    fill: impl FnOnce(&mut Canvas, i32),
) {
    let [opened, unshut] = [scene.phase_seconds() - delay, scene.phase_seconds_left()]
        .map(|seconds| ease_out(seconds / OPENING_SECONDS));
    let open = Rect::around(MIDDLE_X, band.centre().y, band.w, (band.h as f32 * opened * unshut) as i32);
    if open.is_empty() {
        return;
    }
    canvas.fill(open, INK.alpha(0.8));
    for (y, outwards) in [(open.y - ZOOM, -ZOOM), (open.bottom(), ZOOM)] {
        canvas.fill(Rect::new(0, y, WIDTH, ZOOM), ramp.base);
        canvas.fill(Rect::new(0, y + outwards, WIDTH, ZOOM), ramp.dark.alpha(0.5));
    }
    canvas.clipped(open, |canvas| fill(canvas, ((unshut - opened) * SLIDE_PIXELS) as i32));
}

fn draw_notice(scene: &Scene, band: Rect, heading: &str, note: &str, ramp: Ramp, canvas: &mut Canvas) {
    const HEADING_DY: i32 = 30;
    const NOTE_DY: i32 = 73;
    with_band(scene, band, 0.0, ramp, canvas, |canvas, slide| {
        draw_heading(scene, heading, ramp, MIDDLE_X + slide, band.y + HEADING_DY, canvas);
        canvas.text(note, MIDDLE_X - slide, band.y + NOTE_DY, bold(BLUE).centred());
    });
}

/// With chevrons that run outwards on either side.
fn draw_heading(scene: &Scene, text: &str, ramp: Ramp, x: i32, y: i32, canvas: &mut Canvas) {
    const CHEVRONS: i32 = 5;
    const SHINE_SECONDS: f32 = 0.9;
    const CHEVRON_GAP: i32 = 30;
    const CHEVRON_PITCH: i32 = 26;
    let heading = scene.art.heading(text, ramp);
    canvas.draw(&heading, x, y);
    for place in 0..CHEVRONS {
        let shine = 0.55 + 0.45 * scene.clock.sway(SHINE_SECONDS, -0.15 * place as f32);
        let paint = Paint::PLAIN.tint(ramp.base, 1.0).opacity(shine * (1.0 - 0.17 * place as f32));
        let away = heading.width() / 2 + CHEVRON_GAP + CHEVRON_PITCH * place;
        canvas.draw_with(scene.art.sprite("chevron"), x + away, y, paint);
        canvas.draw_with(scene.art.sprite("chevron"), x - away, y, paint.flip_x(true));
    }
}

fn draw_closing(scene: &Scene, delay: f32, heading: &str, note: &str, ramp: Ramp, canvas: &mut Canvas) {
    const HEADING_DY: i32 = 42;
    const NOTE_DY: i32 = 90;
    const FIGURE_PITCH: i32 = 184;
    const FIGURES_DY: i32 = 148;
    const FIGURE_WIDTH: i32 = 172;
    const FIGURE_HEIGHT: i32 = 64;
    let (game, view, top) = (scene.game, scene.view, CLOSING_BAND.y);
    with_band(scene, CLOSING_BAND, delay, ramp, canvas, |canvas, slide| {
        if game.phase == Phase::Victory {
            // The fireworks burst in front of the band too, but behind its words.
            canvas.shifted(game.effects.shake.offset(view), |canvas| decor::draw(scene, canvas));
        }
        draw_heading(scene, &view.tr(heading), ramp, MIDDLE_X + slide, top + HEADING_DY, canvas);
        canvas.text(&view.tr(note), MIDDLE_X - slide, top + NOTE_DY, bold(STEEL).centred());

        let counted = (game.score as f64 * f64::from(ease_out(scene.phase_seconds() - delay))) as u64;
        let is_record = view.is_record(game.score) && game.goal != Goal::OneWave;
        let (best, best_ramp) = if is_record { ("new-record", GREEN) } else { ("hud-best", PINK) };
        let figures = [
            ("hud-wave", u64::from(game.wave.number()), BLUE),
            ("hud-score", counted, GOLD),
            (best, view.record(counted), best_ramp),
        ];
        for ((label, value, ramp), column) in figures.into_iter().zip(-1..) {
            let plate =
                Rect::around(MIDDLE_X + column * FIGURE_PITCH, top + FIGURES_DY, FIGURE_WIDTH, FIGURE_HEIGHT);
            draw_figure(&view.tr(label), &view.text.number(value), ramp, plate, canvas);
        }
        if game.may_skip_scene() && !view.attract {
            let (key, words) = (view.key(FIRE), &view.tr("go-on"));
            let hint = KeyHint { key, words, style: small(Color::WHITE), gap: GO_ON_GAP, theme: &THEME };
            hint.draw(canvas, MIDDLE_X - hint.width() / 2, [GO_ON_Y; 2]);
        }
    });
}

fn draw_figure(label: &str, value: &str, ramp: Ramp, plate: Rect, canvas: &mut Canvas) {
    const LABEL_DY: i32 = 16;
    const VALUE_DY: i32 = 42;
    THEME.plate(canvas, plate, STEEL.dark);
    THEME.plate(canvas, plate.inset(ZOOM), THEME.panel);
    canvas.text(label, plate.centre().x, plate.y + LABEL_DY, small(ramp.light).centred());
    canvas.text(value, plate.centre().x, plate.y + VALUE_DY, digits(ramp).centred());
}
