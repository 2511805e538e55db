//! The columns, the floor and its pits.

use kit::{Canvas, Color, HEIGHT, Paint, Rect, Sheet, Vec2, WIDTH, vec2};

use super::backdrop::{Liveliness, draw_backdrop};
use super::layout::FLOOR_Y;
use super::light;
use super::palette::INK;
use super::scene::Scene;
use crate::rules::{BEAT_PIXELS, COLUMN_PIXELS, COLUMNS_A_BEAT, Role};

const FLOOR_PERIOD: i32 = 240;
const COLUMN: i32 = COLUMN_PIXELS as i32;
const CAP_HEIGHT: i32 = 120;
const BODY_HEIGHT: usize = 40;
const ORNAMENT_COLUMNS: usize = 6;
const ORNAMENT_LEAST_HEIGHT: i16 = 60;
const BEATS_AN_ORNAMENT: i32 = 3;
const SHAKE_PIXELS: i32 = 16;

pub fn draw_floor(world: &Sheet, left: f32, canvas: &mut Canvas) {
    canvas.draw_repeating(world.sprite("floor"), FLOOR_PERIOD, vec2(-left, FLOOR_Y as f32), Paint::PLAIN);
}

/// A portal is the seam between two worlds: each is drawn on its own side.
fn in_each_world(scene: &Scene, canvas: &mut Canvas, draw: impl Fn(&Sheet, &mut Canvas)) {
    let (left, right) = (scene.left(), scene.left() + WIDTH as f32);
    let portals = scene.visible(&scene.level.stretches, |stretch| stretch.x);
    let mut seams =
        portals.filter(|(_, stretch)| stretch.role == Role::Arrival && (left..right).contains(&stretch.x));
    let Some(seam) = seams.next().map(|(_, stretch)| (stretch.x - left) as i32) else {
        return draw(scene.world_at(left), canvas);
    };
    let side = |from: i32, to: i32| Rect::new(from, -HEIGHT, to - from, 3 * HEIGHT);
    canvas.clipped(side(-WIDTH, seam), |canvas| draw(scene.world_at(left), canvas));
    canvas.clipped(side(seam, 2 * WIDTH), |canvas| draw(scene.world_at(right), canvas));
}

pub(super) fn draw_worlds(scene: &Scene, canvas: &mut Canvas) {
    let beats = if scene.view.flashes { scene.beats() } else { 0.0 };
    let life = Liveliness { layers: scene.game.effects.shown_layers, beats, light: light::of(scene) };
    in_each_world(scene, canvas, |world, canvas| draw_backdrop(world, scene.x, scene.clock, life, canvas));
    light::draw_rain(scene, life.light.storm, canvas);
}

pub(super) fn draw_ground(scene: &Scene, canvas: &mut Canvas) {
    let first = (scene.left() / COLUMN_PIXELS).floor() as i32 - ORNAMENT_COLUMNS as i32;
    let shown = first..first + WIDTH / COLUMN + 2 * ORNAMENT_COLUMNS as i32 + 2;
    let top = |column: i32| scene.level.top_at(column as f32 * COLUMN_PIXELS).map(|top| top as i16);
    let columns: Vec<_> = shown.map(|column| (column, top(column))).collect();
    in_each_world(scene, canvas, |world, canvas| {
        canvas.scrolled(Vec2::NEG_X * scene.left(), |canvas| draw_columns(world, &columns, canvas));
    });
    draw_lights(scene, canvas);
    draw_portals(scene, canvas);
}

/// At their places in the level. Each has its number and its height, which a pit lacks.
fn draw_columns(world: &Sheet, columns: &[(i32, Option<i16>)], canvas: &mut Canvas) {
    const FLOOR_OVERHANG_PIXELS: i32 = 40;
    shade_pits(columns, canvas);
    for run in columns.chunk_by(|one, next| one.1 == next.1 && next.0 % COLUMNS_A_BEAT as i32 != 0) {
        if let Some(height) = run[0].1 {
            draw_platform(world, run, height, canvas);
        }
    }
    for run in columns.chunk_by(|one, next| one.1.is_some() == next.1.is_some()) {
        let area =
            Rect::new(run[0].0 * COLUMN, FLOOR_Y - FLOOR_OVERHANG_PIXELS, run.len() as i32 * COLUMN, HEIGHT);
        match run[0].1 {
            Some(_) => canvas.clipped(area, |canvas| draw_floor(world, 0.0, canvas)),
            None => {
                run.iter().for_each(|(column, _)| canvas.draw(world.sprite("pit"), column * COLUMN, FLOOR_Y))
            }
        }
    }
    for pair in columns.windows(2).filter(|pair| pair[0].1.is_some() != pair[1].1.is_some()) {
        let edge = if pair[0].1.is_some() { "pit-left" } else { "pit-right" };
        canvas.draw(world.sprite(edge), pair[1].0 * COLUMN, FLOOR_Y);
    }
}

/// From the lower rim down, so that the scenery behind a pit is never taken for ground.
fn shade_pits(columns: &[(i32, Option<i16>)], canvas: &mut Canvas) {
    let runs: Vec<_> = columns.chunk_by(|one, next| one.1.is_some() == next.1.is_some()).collect();
    for near in runs.windows(3) {
        if let Some(rim) = near[0][near[0].len() - 1].1.min(near[2][0].1).map(i32::from) {
            let shaft =
                Rect::new(near[1][0].0 * COLUMN, FLOOR_Y - rim, near[1].len() as i32 * COLUMN, rim + 1);
            canvas.gradient(shaft, INK.alpha(0.35), INK);
        }
    }
}

fn draw_platform(world: &Sheet, run: &[(i32, Option<i16>)], height: i16, canvas: &mut Canvas) {
    const SUNK_PIXELS: i32 = 12;
    let (x, y) = (run[0].0 * COLUMN, FLOOR_Y - i32::from(height));
    let [caps, bodies] =
        [["cap-0", "cap-1"], ["body-0", "body-1"]].map(|names| names.map(|name| world.sprite(name)));
    canvas.clipped(Rect::new(x - WIDTH, 0, 3 * WIDTH, FLOOR_Y + SUNK_PIXELS), |canvas| {
        for (column, _) in run {
            let (x, variant) = (column * COLUMN, column.rem_euclid(2) as usize);
            canvas.draw(caps[variant], x, y);
            (y + CAP_HEIGHT..FLOOR_Y + SUNK_PIXELS)
                .step_by(BODY_HEIGHT)
                .for_each(|y| canvas.draw(bodies[variant], x, y));
        }
        let is_due = run[0].0.div_euclid(COLUMNS_A_BEAT as i32) % BEATS_AN_ORNAMENT == 0;
        if is_due && run.len() >= ORNAMENT_COLUMNS && height >= ORNAMENT_LEAST_HEIGHT {
            canvas.draw(world.sprite("ornament"), x + run.len() as i32 * COLUMN / 2, y);
        }
    });
}

/// The columns light up like keys as Will runs over them, and those on a beat pulse with it.
fn draw_lights(scene: &Scene, canvas: &mut Canvas) {
    const BEATS_SHOWN: i32 = 7;
    const TOUCHING_PIXELS: f32 = 10.0;
    let glow = scene.art.props().sprite("column-glow");
    let mut light = |x: f32, strength: f32| {
        let x = (x / COLUMN_PIXELS).floor() * COLUMN_PIXELS;
        if let Some(top) = scene.level.top_at(x) {
            canvas.draw_at(glow, scene.place(x, top), Paint::LIGHT.opacity(strength));
        }
    };
    let pulse = if scene.view.flashes { scene.pulse() } else { 0.3 };
    let first_beat = (scene.left() / BEAT_PIXELS).floor();
    for beat in 0..BEATS_SHOWN {
        let x = (first_beat + beat as f32) * BEAT_PIXELS;
        [x - COLUMN_PIXELS, x].into_iter().for_each(|x| light(x, 0.12 + 0.15 * pulse));
    }
    for (age, at) in scene.game.effects.trail.iter().enumerate().step_by(3) {
        if scene.level.top_at(at.x).is_some_and(|top| (top - at.y).abs() < TOUCHING_PIXELS) {
            light(at.x, 0.45 - 0.035 * age as f32);
        }
    }
}

/// The lights go out over one beat before a blackout, and come back over its last.
pub(super) fn draw_darkness(scene: &Scene, canvas: &mut Canvas) {
    const DARKEST: f32 = 0.82;
    let is_dark = |x: f32| f32::from(u8::from(scene.level.stretch_at(x).role == Role::Blackout));
    let (now, next) = (is_dark(scene.x), is_dark(scene.x + BEAT_PIXELS));
    let darkness = now + (next - now) * scene.beats().fract();
    if darkness > 0.0 {
        canvas.fill(Rect::SCREEN.inset(-SHAKE_PIXELS), INK.mix(Color::BLACK, 0.6).alpha(DARKEST * darkness));
    }
}

fn draw_portals(scene: &Scene, canvas: &mut Canvas) {
    const SUNK_PORTAL_PIXELS: f32 = 14.0;
    const SEAM: Color = Color::hex(0x7df3ff);
    let stretches = scene.visible(&scene.level.stretches, |stretch| stretch.x);
    let arrivals =
        stretches.filter(|(_, stretch)| stretch.role == Role::Arrival).map(|(_, stretch)| (stretch.x, true));
    for (x, is_seam) in arrivals.chain([(scene.level.finish_x(), false)]) {
        let at = scene.place(x, scene.level.top_at(x).unwrap_or(0.0) - SUNK_PORTAL_PIXELS);
        for width in [44, 28, 14, 4].into_iter().filter(|_| is_seam) {
            let beam = Rect::new(-width / 2, 0, width, HEIGHT);
            canvas.scrolled(at.with_y(0.0), |canvas| canvas.brighten(beam, SEAM.alpha(0.22)));
        }
        canvas.draw_at(scene.art.props().frame("portal", 6, scene.clock * 10.0), at, Paint::PLAIN);
    }
}
