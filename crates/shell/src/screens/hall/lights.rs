//! What moves while the hall is at rest: neon, bulbs and arrows. Nothing flashes over 3 times a second.

use kit::{Canvas, IVec2, Paint, Sheet, Ui, Vec2, ticks, vec2};

use super::carousel::{Carousel, Place};
use super::room::Room;

/// One for each sign; they differ, so that the signs drift in and out of step.
const BREATH_SECONDS: [f32; 3] = [4.0, 2.9, 5.3];
const DEEPEST_BREATH: f32 = 0.45;

/// The points of the logo that glint, in turn.
const GLINTS: [Vec2; 4] = [vec2(299.0, 23.0), vec2(660.0, 27.0), vec2(474.0, 22.0), vec2(577.0, 22.0)];
const GLINT_SECONDS: f32 = 1.6;

/// The marquee's corners, clockwise about the cabinet's foot, and the bulbs from each to the next.
const MARQUEE: [(Vec2, u32); 4] = [
    (vec2(-105.0, -316.0), 19),
    (vec2(105.0, -316.0), 5),
    (vec2(105.0, -261.0), 19),
    (vec2(-105.0, -261.0), 5),
];
/// One bulb in this many is dark.
const CHASE_BULBS: u32 = 3;
const CHASE_STEP_TICKS: u32 = 9;
const _: () = assert!(CHASE_BULBS * CHASE_STEP_TICKS >= ticks(1.0 / 3.0));

const ARROW_SWAY_PIXELS: f32 = 4.0;
const ARROW_SWAY_SECONDS: f32 = 1.2;
const POINTED_ARROW_SCALE: f32 = 1.3;

pub(super) fn draw(room: &Room, carousel: &Carousel, pointer: Option<IVec2>, ui: &mut Ui) {
    for (glow, seconds) in room.glows.iter().zip(BREATH_SECONDS) {
        ui.canvas.draw_with(glow, 0, 0, Paint::LIGHT.opacity(DEEPEST_BREATH * ui.pulse(seconds)));
    }
    let glint = GLINTS[(ui.tick / ticks(GLINT_SECONDS)) as usize % GLINTS.len()];
    let size = ui.pulse(GLINT_SECONDS);
    ui.canvas.draw_turned(room.fittings.sprite("glint"), glint, Vec2::splat(size * size), 0.0, Paint::PLAIN);
    if let Some(place) = carousel.places().first() {
        draw_bulbs(place, &room.fittings, ui.tick, ui.canvas);
    }
    for (way, area) in carousel.arrows() {
        let sway = vec2(way as f32 * ARROW_SWAY_PIXELS * ui.pulse(ARROW_SWAY_SECONDS), 0.0);
        let scale = if pointer.is_some_and(|at| area.contains(at)) { POINTED_ARROW_SCALE } else { 1.0 };
        let (arrow, paint) = (room.fittings.sprite("arrow"), Paint::PLAIN.flip_x(way < 0));
        ui.canvas.draw_turned(arrow, area.centre().as_vec2() + sway, Vec2::splat(scale), 0.0, paint);
    }
}

fn draw_bulbs(place: &Place, fittings: &Sheet, tick: u32, canvas: &mut Canvas) {
    let sides = MARQUEE.iter().zip(MARQUEE.iter().cycle().skip(1));
    let bulbs = sides.flat_map(|(&(from, count), &(to, _))| {
        (0..count).map(move |bulb| from.lerp(to, bulb as f32 / count as f32))
    });
    let dark = tick / CHASE_STEP_TICKS % CHASE_BULBS;
    for (index, at) in (0..).zip(bulbs) {
        let bulb = fittings.sprite(if index % CHASE_BULBS == dark { "bulb" } else { "bulb-lit" });
        canvas.draw_at(bulb, place.foot + at * place.scale, Paint::PLAIN.opacity(place.focus()));
    }
}
