//! What moves or lights up on the table. Places are the table's own.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, RED, STEEL, small};
use kit::{Canvas, Color, Paint, Rect, Vec2, draw_key, vec2};

use super::palette::THEME;
use super::pieces::{self, PLUNGER_TRAVEL};
use super::pixels::{snap, stroke};
use super::scene::Scene;
use super::{inserts, parts, virus};
use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::Hold;
use crate::stages::{BALL_RADIUS, FLIPPER_LENGTH, TABLE_SIZE, WallKind};

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let is_dark = scene.arena.is_dark();
    canvas.unread(|canvas| {
        inserts::draw(scene, canvas);
        draw_exit(scene, canvas);
        parts::draw(scene, canvas);
    });
    draw_plunger(scene, canvas);
    virus::draw_glitch(scene, canvas);
    pieces::draw_blocks(scene, canvas);
    virus::draw(scene, canvas);
    draw_flippers(scene, canvas);
    if let Some(lesson) = scene.arena.lesson.filter(|_| scene.arena.balls.is_empty()) {
        pieces::draw_corners(
            scene.arena.feeding_place(lesson.technique),
            Vec2::splat(10.0),
            Color::WHITE,
            canvas,
        );
    }
    if !scene.view.attract {
        draw_keys(scene, canvas);
    }
    super::decor::draw_large_points(scene, canvas);
    pieces::draw_balls(scene, false, canvas);
    canvas.draw_with(&scene.scenery.upper, 0, 0, Paint::PLAIN.tint(INK, if is_dark { 0.72 } else { 0.0 }));
    pieces::draw_balls(scene, true, canvas);
    virus::draw_spit(scene, canvas);
    draw_beat(scene, canvas);
}

/// In a lesson, four corners close in on the ball, and reach it at the moment to flip.
fn draw_beat(scene: &Scene, canvas: &mut Canvas) {
    const WIDEST_PIXELS: f32 = 40.0;
    let left = scene.arena.lesson.and_then(|lesson| lesson.wait_left());
    if let Some((left, ball)) = left.zip(scene.arena.balls.first()) {
        pieces::draw_corners(ball.at, Vec2::splat(BALL_RADIUS + WIDEST_PIXELS * left), GOLD.light, canvas);
    }
}

fn draw_flippers(scene: &Scene, canvas: &mut Canvas) {
    let (art, arena) = (scene.art, scene.arena);
    let paint = if arena.table.is_tilted {
        Paint::PLAIN.tint(INK, 0.6)
    } else {
        Paint::PLAIN.tint(GREEN.base, if arena.is_reversed() { 0.55 } else { 0.0 })
    };
    for (index, (mount, flipper)) in arena.layout.flippers.iter().zip(&arena.flippers).enumerate() {
        let raised = flipper.before + (flipper.raised - flipper.before) * scene.view.blend;
        let Some(sprite) = scene.scenery.flipper(index, raised) else { continue };
        art.draw_standing(canvas, sprite, mount.pivot, paint);
        if flipper.gummed > 0 {
            canvas.draw_at(
                art.sprite("goo"),
                mount.pivot + mount.axis(raised) * FLIPPER_LENGTH / 2.0,
                Paint::PLAIN,
            );
        }
    }
}

fn draw_exit(scene: &Scene, canvas: &mut Canvas) {
    const EXIT_PULSE_SECONDS: f32 = 0.8;
    const FIRST_ARROW_PIXELS: f32 = 22.0;
    const ARROW_PITCH: f32 = 18.0;
    let (art, layout, is_open) = (scene.art, &scene.arena.layout, scene.arena.table.is_exit_open());
    let (exit, doorway) = (layout.exit, layout.doorway());
    let way = (doorway - layout.mouth()).normalize_or_zero();
    for step in (0..4u8).filter(|_| is_open) {
        let is_lit = scene.clock.cycle(EXIT_PULSE_SECONDS, f32::from(step) * 0.2) < 0.6;
        let at = doorway - way * (FIRST_ARROW_PIXELS + ARROW_PITCH * f32::from(step));
        if is_lit {
            art.draw_glow(canvas, at, GREEN.base, 1.0);
        }
        art.draw_arrow(canvas, at, way, if is_lit { GREEN.light } else { GREEN.dark.mix(INK, 0.35) });
    }
    let strength = if is_open { 0.8 + 0.2 * scene.clock.sway(EXIT_PULSE_SECONDS, 0.0) } else { 0.25 };
    canvas.draw_at(&art.large_glow, exit, Paint::LIGHT.tint(GREEN.base, 1.0).opacity(strength));
    if is_open {
        let closing = ((1.0 - scene.clock.cycle(EXIT_PULSE_SECONDS, 0.0)) * 7.9) as usize;
        canvas.draw_at(&art.rings[closing], exit, Paint::PLAIN.tint(GREEN.light, 1.0).opacity(0.8));
    }
    for wall in &layout.walls {
        let ends = wall.shape.ends();
        match wall.kind {
            WallKind::Gate => stroke(canvas, ends, 1, GOLD.base),
            WallKind::Door if !is_open => {
                stroke(canvas, ends, 3, RED.dark);
                stroke(canvas, ends, 1, RED.glint);
                canvas.draw_at(art.sprite("lock"), snap(doorway).as_vec2(), Paint::PLAIN);
            }
            _ => {}
        }
        for end in ends.into_iter().filter(|_| wall.kind == WallKind::Door) {
            canvas.draw_at(art.sprite("post"), snap(end).as_vec2(), Paint::PLAIN);
        }
    }
    let (label, ink) = (snap(exit), if is_open { Color::WHITE } else { GREEN.base });
    canvas.text(&scene.view.tr("hud-exit"), label.x, label.y, small(ink).centred());
}

fn draw_plunger(scene: &Scene, canvas: &mut Canvas) {
    const HEAD_DY: f32 = 12.0;
    const SHAFT_WIDTH: i32 = 22;
    let (seat, pull) = (scene.arena.layout.plunger, scene.arena.table.pull());
    draw_gauge(scene, seat, pull, canvas);
    let head = seat + Vec2::Y * (HEAD_DY + PLUNGER_TRAVEL * pull);
    let (corner, foot) = (snap(seat + vec2(-10.0, 8.0)), TABLE_SIZE.y);
    canvas.fill(Rect::new(corner.x, corner.y, SHAFT_WIDTH, foot as i32 - corner.y), INK);
    for coil in (0..6u8).map(f32::from) {
        let y = head.y + 6.0 + (foot - head.y - 6.0) * coil / 6.0;
        stroke(canvas, [vec2(seat.x - 6.0, y + 2.0), vec2(seat.x + 6.0, y)], 1, STEEL.glint);
    }
    canvas.draw_at(scene.art.sprite("plunger"), snap(head).as_vec2(), Paint::PLAIN);
}

/// The strength of the pull climbs the lane, past a mark where it would make the skill shot.
fn draw_gauge(scene: &Scene, seat: Vec2, pull: f32, canvas: &mut Canvas) {
    const FOOT_LIFT: f32 = 24.0;
    const HEIGHT: f32 = 200.0;
    const NOTCHES: u8 = 25;
    let band = |from: f32, to: f32, width: i32| {
        let [low, high] = [from, to].map(|share| snap(seat - Vec2::Y * (FOOT_LIFT + HEIGHT * share)));
        Rect::new(low.x - width / 2, high.y, width, (low.y - high.y).max(2))
    };
    let is_loaded = scene.arena.balls.iter().any(|ball| ball.hold == Some(Hold::Plunger));
    let pulls = &scene.scenery.skill_pulls;
    if let Some((least, most)) = pulls.first().zip(pulls.last()).filter(|_| is_loaded) {
        canvas.fill(band(*least, *most, 20), BLUE.light);
        canvas.fill(band(*least, *most, 16), BLUE.dark);
    }
    for share in (0..NOTCHES).map(|notch| f32::from(notch) / f32::from(NOTCHES)) {
        let color = if pull > share { GOLD.light } else { STEEL.dark };
        canvas.fill(band(share, share + 0.5 / f32::from(NOTCHES), 8), color);
    }
}

/// The flippers' keys are always on the apron; the plunger's shows while the ball waits.
fn draw_keys(scene: &Scene, canvas: &mut Canvas) {
    const HOP_SECONDS: f32 = 0.8;
    const KEY_DX: i32 = 140;
    const KEY_DY: i32 = 30;
    const HINT_PITCH: i32 = 30;
    const HINT_DX: i32 = 132;
    let (view, arena) = (scene.view, scene.arena);
    let mouth = snap(arena.layout.mouth());
    let hop = if arena.table.has_flipped || scene.game.round > 0 {
        0
    } else {
        (1.5 * scene.clock.sway(HOP_SECONDS, 0.0)) as i32 * 2
    };
    let buttons = if arena.is_reversed() { [RIGHT, LEFT] } else { [LEFT, RIGHT] };
    for (button, x) in buttons.into_iter().zip([mouth.x - KEY_DX, mouth.x + KEY_DX]) {
        draw_key(
            canvas,
            scene.key(button),
            x - THEME.key_width(scene.key(button)) / 2,
            mouth.y + KEY_DY + hop,
            &THEME,
        );
    }
    if arena.is_wasting_save() {
        let place = kit::ivec2(TABLE_SIZE.x as i32 + HINT_DX, snap(arena.layout.plunger).y);
        super::banners::draw_warning(&view.tr("hint-flapping"), place, canvas);
    }
    if !scene.shows_hints() || !arena.balls.iter().any(|ball| ball.hold == Some(Hold::Plunger)) {
        return;
    }
    let seat = snap(arena.layout.plunger);
    for (button, message, y) in [(LAUNCH, "hint-plunger", seat.y), (NUDGE, "hint-nudge", seat.y + HINT_PITCH)]
    {
        super::banners::draw_hint(
            scene.key(button),
            &view.tr(message),
            TABLE_SIZE.x as i32 + HINT_DX,
            y,
            canvas,
        );
    }
}
