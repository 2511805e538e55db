//! The ending: the hive collapses, one egg makes off, and the beaten kinds line up over the city.

use kit::{Canvas, Paint, Vec2, ease_out, seconds, smooth, vec2};

use crate::rules::arcade::{Arcade, COLLAPSE_TICKS};
use crate::rules::{FIELD_WIDTH, Hue, Kind, Loop};
use crate::view::defence::draw_ship_body;
use crate::view::enemies::draw_enemy;
use crate::view::palette::{GREEN, RED, ramp_of, small};
use crate::view::scene::Scene;

/// Each is when a part of the collapse begins, and for how many seconds it goes on.
const FALL: (f32, f32) = (0.3, 4.6);
const EGG_WAKES: (f32, f32) = (3.0, 2.5);
const EGG_FLEES: (f32, f32) = (6.0, 1.2);
const SHIPS_LEAVE: (f32, f32) = (7.0, 1.6);
const NEST: Vec2 = vec2(FIELD_WIDTH / 2.0, 230.0);
/// From the end of the collapse until the panel comes. It must be there well before a press can end the run.
pub(super) const PARADE_SECONDS: f32 = 0.8;

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    if game.is_hive_collapsing() { draw_collapse(scene, game, canvas) } else { draw_parade(scene, canvas) }
}

fn draw_collapse(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    const WRECK_START: Vec2 = vec2(FIELD_WIDTH / 2.0, -140.0);
    const WRECK_FALL: Vec2 = vec2(-60.0, 1020.0);
    const EGG_FLIGHT: Vec2 = vec2(560.0, -260.0);
    const SHIP_FLIGHT: Vec2 = vec2(0.0, -540.0);
    let share = |(start, length): (f32, f32)| ((scene.phase_seconds() - start) / length).clamp(0.0, 1.0);
    let (art, clock) = (scene.art, scene.clock);

    let (fallen, wreck) = (share(FALL), art.boss(game.stage.sector_index()).sprite("hull"));
    let burnt = Paint::PLAIN.crisp().tint(RED.dark, 0.5);
    canvas.draw_turned(wreck, WRECK_START + WRECK_FALL * fallen, Vec2::ONE, -0.5 * fallen, burnt);

    // After the second loop it does not get away.
    let (woken, fled) = (ease_out(share(EGG_WAKES)), share(EGG_FLEES));
    let is_shot = game.setup.lap == Loop::Second;
    let egg =
        NEST + Vec2::Y * 4.0 * clock.sway(1.2, 0.0) + EGG_FLIGHT * if is_shot { 0.0 } else { fled * fled };
    if !is_shot || fled == 0.0 {
        canvas.draw_at(&art.large_glow, egg, Paint::LIGHT.tint(GREEN.dark, 1.0).opacity(woken));
        let is_awake = share(EGG_WAKES) > 0.6;
        canvas.draw_at(art.frame("egg", is_awake.into()), egg, Paint::PLAIN.opacity(woken));
    } else if fled < 1.0 {
        canvas.draw_at(art.wreck.at(fled), egg, Paint::PLAIN);
    }
    for (seat, ship) in scene.field.ships.iter().enumerate() {
        let at = scene.place(ship.motion) + SHIP_FLIGHT * smooth(share(SHIPS_LEAVE));
        draw_ship_body(art, seat, at, clock, Paint::PLAIN, canvas);
    }
}

/// Every kind that was beaten flies in with its name, to two rows over the panel.
fn draw_parade(scene: &Scene, canvas: &mut Canvas) {
    const PITCH: Vec2 = vec2(104.0, 56.0);
    const TOP_Y: f32 = 24.0;
    const NAME_DY: f32 = 26.0;
    const SECONDS_APART: f32 = 0.09;
    const FLIGHT_SECONDS: f32 = 0.8;
    let age = scene.phase_seconds() - seconds(COLLAPSE_TICKS);
    let row_length = Kind::ALL.len().div_ceil(2);
    for (place, kind) in Kind::ALL.into_iter().enumerate() {
        let (row, column) = (place / row_length, place % row_length);
        let middle = (row_length.min(Kind::ALL.len() - row * row_length) - 1) as f32 / 2.0;
        let home = vec2(FIELD_WIDTH / 2.0, TOP_Y) + PITCH * vec2(column as f32 - middle, row as f32);
        let away = 1.0 - ease_out((age - SECONDS_APART * place as f32) / FLIGHT_SECONDS);
        let at = home + Vec2::X * FIELD_WIDTH * away;
        let bob = Vec2::Y * 2.0 * scene.clock.sway(1.4, 0.2 * place as f32);
        draw_enemy(scene.art, kind, scene.clock.frame(0.7, 0.0), at + bob, canvas);
        let name = small(ramp_of(Hue::Enemy(kind)).light)
            .centred()
            .sprite(&scene.view.tr(&format!("enemy-{}", kind.id())));
        canvas.draw_at(&name, at + Vec2::Y * NAME_DY, Paint::PLAIN);
    }
}
