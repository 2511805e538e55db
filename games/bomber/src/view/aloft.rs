//! What is over the Grid: Bombs in flight, and those who ride the border.

use std::f32::consts::PI;

use kit::{Canvas, Paint, Vec2, libm};

use super::scene::{Scene, blend};
use crate::rules::{CELL, Flight, Rider};

const ARC_PIXELS: f32 = 22.0;
const ARC_PIXELS_A_CELL: f32 = 9.0;
const FACE_LIFT: f32 = 14.0;
/// A rider hangs this many Cells nearer the Grid than the middle of the border's Cell.
const INWARD_CELLS: f32 = 0.15;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let field = &scene.game.field;
    field.flights.iter().for_each(|flight| draw_flight(scene, flight, canvas));
    for (seat, character) in field.characters.iter().enumerate().take(scene.game.seats.len()) {
        if let Some(rider) = character.rider {
            draw_rider(scene, seat, rider, canvas);
        }
    }
}

fn draw_flight(scene: &Scene, flight: &Flight, canvas: &mut Canvas) {
    let share =
        ((f32::from(flight.age) + blend(scene.game, scene.view)) / f32::from(flight.turns())).min(1.0);
    let ground = scene.centre(flight.from).lerp(scene.centre(flight.to), share) + scene.up(-13.0);
    let height =
        (ARC_PIXELS + ARC_PIXELS_A_CELL * flight.from.distance(flight.to) as f32) * libm::sinf(share * PI);
    scene.piece(canvas, "shadow", ground, Paint::PLAIN);
    scene.piece(canvas, "bomb-0", ground + scene.up(height), Paint::PLAIN);
}

fn draw_rider(scene: &Scene, seat: usize, rider: Rider, canvas: &mut Canvas) {
    let (field, color) = (&scene.game.field, scene.color_of_seat(seat));
    let grid = &field.grid;
    let of_slot = |number: i32| {
        let (cell, inward) = Rider::slot(grid, number);
        cell.xy().as_vec2() + inward.xy().as_vec2() * INWARD_CELLS
    };
    let of_place = |place: u16| -> Vec2 {
        let number = i32::from(place) / CELL;
        of_slot(number).lerp(of_slot(number + 1), (i32::from(place) % CELL) as f32 / CELL as f32)
    };
    let place = of_place(rider.was).lerp(of_place(rider.place), blend(scene.game, scene.view));
    let at = scene.screen(place) + scene.up(2.0 * scene.sway(1.1, seat as f32 / 8.0));
    let (cell, inward) = Rider::slot(grid, rider.number());
    if rider.charge > 0 {
        let target = scene.centre(cell.toward(inward, rider.range(grid)));
        canvas.line(at, target, 2.0, color.alpha(0.6));
        canvas.ring(target, scene.camera.scaled(15.0), 3.0, color);
    }
    scene.piece(
        canvas,
        &format!("{}-face", scene.game.seats[seat].animal.id()),
        at + scene.up(FACE_LIFT),
        Paint::PLAIN,
    );
    scene.piece(canvas, &format!("hover-{}", scene.frame(8.0, 2)), at, Paint::PLAIN.tint(color, 0.6));
    if rider.reload == 0 && field.has_spare_bomb(seat) {
        let held = at + inward.xy().as_vec2() * scene.camera.scaled(16.0) + scene.up(-10.0);
        canvas.draw_turned(scene.art.pieces.sprite("bomb-0"), held, Vec2::splat(0.6), 0.0, Paint::PLAIN);
    }
}
