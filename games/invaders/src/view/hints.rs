//! Teaching by play: each key and each new thing is named where and when it first matters.

use kit::{Canvas, Color, KeyHint, Paint, Rect, WIDTH, draw_key, ease_out, seconds, ticks};

use super::hud::ramp_of_power;
use super::layout::MIDDLE_X;
use super::palette::{INK, RED, THEME, bold, ramp_of, small};
use super::scene::Scene;
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::{GROUND_Y, Hue, POWER_TICKS, Phase};

/// The middle of the ground, where a line of text hides nothing.
const CAPTION_Y: i32 = GROUND_Y as i32 + 17;
const CAPTION_TICKS: u32 = ticks(8.0);
const POWER_NAME_SECONDS: f32 = 1.6;
/// The formation is dangerously low from here down.
const LANDING_WARNING_Y: f32 = 400.0;
/// From the ship's centre to the near edge of a key.
const KEY_DISTANCE: i32 = 42;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const CAPTION_MARGINS: i32 = 24;
    const CAPTION_HEIGHT: i32 = 22;
    let game = scene.game;
    if !matches!(game.phase, Phase::Arrival | Phase::Battle) || !game.ship.is_flying() {
        return;
    }
    let ship = scene.place(game.ship.motion).as_ivec2();
    if !game.ship.has_moved {
        draw_steering_keys(scene, ship.x, ship.y, canvas);
    }
    draw_power_name(scene, ship.x, ship.y, canvas);
    if !game.ship.has_fired {
        draw_fire_key(scene, ship.x, canvas);
    } else if let Some((text, color)) = caption(scene) {
        THEME.plate(
            canvas,
            Rect::around(
                MIDDLE_X,
                CAPTION_Y,
                small(color).font.width(&text) + CAPTION_MARGINS,
                CAPTION_HEIGHT,
            ),
            INK,
        );
        canvas.text(&text, MIDDLE_X, CAPTION_Y, small(color).centred());
    }
}

fn draw_steering_keys(scene: &Scene, x: i32, y: i32, canvas: &mut Canvas) {
    const SWAY_PIXELS: f32 = 3.0;
    let distance = KEY_DISTANCE + (SWAY_PIXELS * scene.clock.sway(1.0, 0.0)) as i32;
    let left = scene.view.key(LEFT);
    draw_key(canvas, left, x - distance - THEME.key_width(left), y, &THEME);
    draw_key(canvas, scene.view.key(RIGHT), x + distance, y, &THEME);
}

fn draw_fire_key(scene: &Scene, ship_x: i32, canvas: &mut Canvas) {
    const GAP: i32 = 8;
    const SCREEN_MARGIN: i32 = 8;
    let (key, words) = (scene.view.key(FIRE), &scene.view.tr("action-fire"));
    let hint = KeyHint { key, words, style: small(Color::WHITE), gap: GAP, theme: &THEME };
    let width = hint.width();
    let x = (ship_x - width / 2).min(WIDTH - width - SCREEN_MARGIN).max(SCREEN_MARGIN);
    THEME.plate(canvas, Rect::new(x - 6, CAPTION_Y - 13, width + 14, 26), INK);
    hint.draw(canvas, x, [CAPTION_Y - 1, CAPTION_Y]);
}

fn draw_power_name(scene: &Scene, ship_x: i32, ship_y: i32, canvas: &mut Canvas) {
    const LIFT: i32 = 26;
    const RISE_PIXELS: f32 = 8.0;
    let Some(power) = scene.game.powers.active() else { return };
    let share = seconds(POWER_TICKS - scene.game.powers.ticks_left) / POWER_NAME_SECONDS;
    if share >= 1.0 {
        return;
    }
    let name = bold(ramp_of_power(power)).centred().sprite(&scene.view.tr(&format!("power-{}", power.id())));
    let x = ship_x.min(WIDTH - name.width() / 2).max(name.width() / 2);
    let y = ship_y - LIFT - (RISE_PIXELS * ease_out(3.0 * share)) as i32;
    canvas.draw_with(&name, x, y, Paint::PLAIN.opacity(5.0 * (1.0 - share)));
}

fn caption(scene: &Scene) -> Option<(String, Color)> {
    let (game, view) = (scene.game, scene.view);
    if game.formation.bottom() > LANDING_WARNING_Y {
        return Some((view.tr("hint-landing"), RED.light));
    }
    if game.phase_age >= CAPTION_TICKS {
        return None;
    }
    let Some(kind) = game.wave.newcomer() else {
        return (game.wave.number() == 1).then(|| (view.tr("hint-lane"), Color::WHITE));
    };
    let [name, attack] = ["", "-attack"].map(|part| view.tr(&format!("enemy-{}{part}", kind.id())));
    let text = view.tr_with("hint-newcomer", &[("name", name.into()), ("attack", attack.into())]);
    Some((text, ramp_of(Hue::Enemy(kind)).light))
}
