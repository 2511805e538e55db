//! Teaching by play: each key and each new thing is named where and when it first matters.

use kit::{Canvas, Color, KeyHint, Rect, WIDTH, draw_key};

use super::layout::MIDDLE_X;
use super::palette::{INK, RED, THEME, small};
use super::scene::Scene;
use crate::controls::{FIRE, LEFT, RIGHT};
use crate::rules::{GROUND_Y, Phase};

/// The middle of the ground, where a line of text hides nothing.
pub(super) const CAPTION_Y: i32 = GROUND_Y as i32 + 17;
/// It leaves the ground's two ends free.
const CAPTION_WIDTH: i32 = 640;
/// The enemies are dangerously low from here down.
const LANDING_WARNING_Y: f32 = 400.0;
/// From the ship's centre to the near edge of a key.
const KEY_DISTANCE: i32 = 42;

pub(super) type Caption = (String, Color);

/// `bottom` is the lowest point of the enemies, and `lesson` is what the mode has to say.
pub(super) fn draw(scene: &Scene, bottom: f32, lesson: Option<Caption>, canvas: &mut Canvas) {
    let field = scene.field;
    if scene.view.attract || !matches!(field.phase, Phase::Arrival | Phase::Battle) {
        return;
    }
    let flying = || {
        field.ships.iter().enumerate().filter(|(seat, ship)| ship.is_flying() && scene.view.is_here(*seat))
    };
    for (seat, ship) in flying().filter(|(_, ship)| !ship.has_moved) {
        draw_steering_keys(scene, seat, scene.place(ship.motion).x as i32, ship.motion.at.y as i32, canvas);
    }
    let is_struck_for_standing = field.beams.iter().any(|beam| beam.is_for_standing);
    if is_struck_for_standing {
        draw_caption(&scene.view.tr("hint-standing"), RED.light, canvas);
    } else if let Some((seat, ship)) = flying().find(|(_, ship)| !ship.has_fired) {
        let (key, words) = (scene.view.seat_key(seat, FIRE), scene.view.tr("action-fire"));
        draw_key_hint(key, &words, scene.place(ship.motion).x as i32, canvas);
    } else if bottom > LANDING_WARNING_Y {
        draw_caption(&scene.view.tr("hint-landing"), RED.light, canvas);
    } else if let Some((text, color)) = lesson {
        draw_caption(&text, color, canvas);
    }
}

fn draw_caption(text: &str, color: Color, canvas: &mut Canvas) {
    const MARGINS: i32 = 24;
    const HEIGHT: i32 = 26;
    let width = small(color).font.width(text).min(CAPTION_WIDTH);
    THEME.plate(canvas, Rect::around(MIDDLE_X, CAPTION_Y, width + MARGINS, HEIGHT), INK);
    canvas.text(text, MIDDLE_X, CAPTION_Y, small(color).centred().fit(CAPTION_WIDTH));
}

/// Two ships start side by side, so each has both of its keys on its outer side.
fn draw_steering_keys(scene: &Scene, seat: usize, x: i32, y: i32, canvas: &mut Canvas) {
    const SWAY_PIXELS: f32 = 3.0;
    const GAP: i32 = 4;
    let distance = KEY_DISTANCE + (SWAY_PIXELS * scene.clock.sway(1.0, 0.0)) as i32;
    let keys = [LEFT, RIGHT].map(|button| scene.view.seat_key(seat, button));
    let [left, right] = keys.map(|key| THEME.key_width(key));
    let places = match scene.field.ships.get(1 - seat).map(|other| other.motion.at.x as i32) {
        None => [x - distance - left, x + distance],
        Some(other_x) if other_x > x => [x - distance - right - GAP - left, x - distance - right],
        Some(_) => [x + distance, x + distance + left + GAP],
    };
    keys.into_iter().zip(places).for_each(|(key, x)| _ = draw_key(canvas, key, x, y, &THEME));
}

pub(super) fn draw_key_hint(key: &str, words: &str, middle_x: i32, canvas: &mut Canvas) {
    const GAP: i32 = 8;
    let hint = KeyHint { key, words, style: small(Color::WHITE), gap: GAP, theme: &THEME };
    let (width, margin) = (hint.width(), (WIDTH - CAPTION_WIDTH) / 2);
    let x = (middle_x - width / 2).min(WIDTH - width - margin).max(margin);
    THEME.plate(canvas, Rect::new(x - 6, CAPTION_Y - 13, width + 14, 26), INK);
    hint.draw(canvas, x, [CAPTION_Y - 1, CAPTION_Y]);
}
