//! The powers, in the bar and over the ship.

use kit::{Canvas, Color, IVec2, Paint, Rect, Style, TICKS_PER_SECOND, Vec2, WIDTH, ease_out, seconds};

use crate::rules::classic::{Classic, POWER_INTERVAL_TICKS, POWER_TICKS};
use crate::rules::{Phase, Power};
use crate::view::hud::{OWN_RIGHT, PADDING, draw_cell, draw_gauge};
use crate::view::palette::{BLUE, GOLD, Ramp, STEEL, bold, small};
use crate::view::scene::Scene;

const POWER: Rect = Rect { w: 144, ..OWN_RIGHT };
const NEXT: Rect = Rect { x: OWN_RIGHT.right() - 68, w: 68, ..OWN_RIGHT };
const GAUGE_CELLS: i32 = 10;
const POWER_NAME_SECONDS: f32 = 1.6;

pub(super) fn draw_bar(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    [POWER, NEXT].into_iter().for_each(|cell| draw_cell(cell, canvas));
    draw_power(scene, game, canvas);
    draw_next_power(scene, game, canvas);
}

const fn ramp_of_power(power: Power) -> Ramp {
    match power {
        Power::DoubleShot => GOLD,
        Power::Shield => BLUE,
    }
}

/// The time left of the power in use; between powers, the next one charging.
fn draw_power(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    const LABEL_DY: i32 = 10;
    const GAUGE_DY: i32 = 10;
    const GAUGE_HEIGHT: i32 = 10;
    let powers = &game.powers;
    let (left, right, y) = (POWER.x + PADDING, POWER.right() - PADDING, POWER.y + LABEL_DY);
    let (share, ramp) = if let Some(power) = powers.active() {
        let ramp = ramp_of_power(power);
        canvas.text(&scene.view.tr(&format!("power-{}", power.id())), left, y, small(ramp.light));
        let time = format!("{:.1}", seconds(powers.ticks_left));
        scene.view.count(&format!("power-{}", power.id()), &time, canvas);
        canvas.text(&time, right, y, small(Color::WHITE).right());
        (powers.ticks_left as f32 / POWER_TICKS as f32, ramp)
    } else {
        canvas.text(&scene.view.tr("hud-power"), left, y, small(STEEL.light));
        (1.0 - powers.ticks_to_next as f32 / (POWER_INTERVAL_TICKS - POWER_TICKS) as f32, STEEL)
    };
    draw_gauge(Rect::new(left, y + GAUGE_DY, right - left, GAUGE_HEIGHT), GAUGE_CELLS, share, ramp, canvas);
}

fn draw_next_power(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    const LABEL_DY: i32 = 10;
    const ICON_DX: i32 = 14;
    const ICON_DY: i32 = 7;
    const WAIT_DY: i32 = 8;
    let powers = &game.powers;
    let middle = NEXT.centre();
    canvas.text(&scene.view.tr("hud-next"), middle.x, NEXT.y + LABEL_DY, small(STEEL.light).centred());
    let next = format!("power-{}", powers.next.id());
    canvas.draw(scene.art.sprite(&next), NEXT.x + ICON_DX, middle.y + ICON_DY);
    let wait = format!("0:{:02}", powers.ticks_to_next.div_ceil(TICKS_PER_SECOND));
    scene.view.topic(&scene.view.tr("hud-next"), canvas);
    scene.view.detail(&scene.view.tr(&next), Some((scene.art.sprite(&next), Paint::PLAIN)), canvas);
    scene.view.detail(&wait, None, canvas);
    if powers.active().is_none() {
        scene.view.count("hud-power", &wait, canvas);
    }
    canvas.text(&wait, NEXT.right() - PADDING, middle.y + WAIT_DY, small(Color::WHITE).right());
}

/// The name of a power that has just come, with its place over the ship and its paint.
pub(super) fn name(scene: &Scene, game: &Classic) -> Option<(String, Style, Vec2, Paint)> {
    const LIFT: i32 = 26;
    const RISE_PIXELS: f32 = 8.0;
    let (power, ship) = (game.powers.active()?, scene.field.flying_ships().next()?);
    let share = seconds(POWER_TICKS - game.powers.ticks_left) / POWER_NAME_SECONDS;
    if share >= 1.0 || scene.view.attract || scene.field.phase != Phase::Battle {
        return None;
    }
    let at = scene.place(ship.motion).as_ivec2()
        - IVec2::Y * (LIFT + (RISE_PIXELS * ease_out(3.0 * share)) as i32);
    let words = scene.view.tr(&format!("power-{}", power.id()));
    Some((words, bold(ramp_of_power(power)), at.as_vec2(), Paint::PLAIN.opacity(5.0 * (1.0 - share))))
}

pub(super) fn draw_name(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    let Some((words, style, at, paint)) = name(scene, game) else { return };
    let name = style.centred().sprite(&words);
    canvas.draw_with(
        &name,
        (at.x as i32).min(WIDTH - name.width() / 2).max(name.width() / 2),
        at.y as i32,
        paint,
    );
}
