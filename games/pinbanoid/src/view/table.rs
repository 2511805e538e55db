//! What moves or lights up on the table. Places are the table's own.

use kit::pixel_art::{GOLD, GREEN, INK, RED, STEEL, small};
use kit::{Canvas, Color, Paint, Rect, Vec2, draw_key, ticks, vec2};

use super::art::EMBLEM_LIFT;
use super::palette::{LIVERIES, THEME};
use super::parts::{self, draw_insert, draw_lamp};
use super::pieces::{self, PLUNGER_TRAVEL};
use super::pixels::{dot, snap, stroke};
use super::scene::Scene;
use crate::controls::{LAUNCH, LEFT, NUDGE, RIGHT};
use crate::rules::Hold;
use crate::stages::{TABLE_SIZE, WallKind, heading};

/// From midway between the flippers.
const SAVE_LAMP: Vec2 = vec2(0.0, 42.0);
const SAVE_LAMP_OVER_POST: Vec2 = vec2(0.0, -24.0);
const EMBLEM_LAMPS: usize = 12;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    draw_lights(scene, canvas);
    draw_exit(scene, canvas);
    parts::draw(scene, canvas);
    draw_plunger(scene, canvas);
    pieces::draw_blocks(scene, canvas);
    for (index, (mount, flipper)) in scene.arena.layout.flippers.iter().zip(&scene.arena.flippers).enumerate()
    {
        let raised = flipper.before + (flipper.raised - flipper.before) * scene.view.blend;
        let Some(sprite) = scene.scenery.flipper(index, raised) else { continue };
        let dead = if scene.arena.table.is_tilted { 0.6 } else { 0.0 };
        scene.art.draw_standing(canvas, sprite, mount.pivot, Paint::PLAIN.tint(INK, dead));
    }
    if !scene.view.attract {
        draw_keys(scene, canvas);
    }
    pieces::draw_balls(scene, canvas);
}

fn draw_lights(scene: &Scene, canvas: &mut Canvas) {
    const NEON_SECONDS: f32 = 2.0;
    const NEON_WAVELENGTH: f32 = 260.0;
    const EMBLEM_RADIUS: f32 = 38.0;
    const COMBO_LAMPS: [Vec2; 4] =
        [vec2(-42.0, -56.0), vec2(-14.0, -48.0), vec2(14.0, -48.0), vec2(42.0, -56.0)];
    const SAVE_WARNING_TICKS: u32 = ticks(2.0);
    let (arena, mouth) = (scene.arena, scene.arena.layout.mouth());
    let neon = LIVERIES[scene.game.stage.theme].neon;
    for lamp in scene.scenery.lamps.iter().filter(|_| !arena.table.is_tilted) {
        let strength = 0.5 + 0.5 * scene.clock.sway(NEON_SECONDS, (lamp.x + lamp.y) / NEON_WAVELENGTH);
        scene.art.draw_glow(canvas, *lamp, neon.base, 0.5 * strength);
        dot(canvas, *lamp, 2, neon.dark.mix(neon.glint, strength));
    }
    let total = arena.layout.breakable_blocks().max(1);
    let cleared = total.saturating_sub(arena.blocks_left()) * EMBLEM_LAMPS / total;
    for lamp in 0..EMBLEM_LAMPS {
        let way = heading(lamp as f32 * 360.0 / EMBLEM_LAMPS as f32);
        draw_lamp(scene, mouth + EMBLEM_LIFT + way * EMBLEM_RADIUS + 1.0, lamp < cleared, canvas);
    }
    for (times, offset) in (2..).zip(COMBO_LAMPS) {
        draw_insert(
            scene,
            &format!("{times}X"),
            mouth + offset,
            GOLD,
            scene.game.combo.multiplier() >= times,
            canvas,
        );
    }
    let save = arena.table.save_ticks;
    let is_saving = save > SAVE_WARNING_TICKS || save > 0 && scene.clock.blinks();
    let has_centre_post = arena.layout.parts.iter().any(|part| part.at.distance(mouth + SAVE_LAMP) < 20.0);
    let at = mouth + if has_centre_post { SAVE_LAMP_OVER_POST } else { SAVE_LAMP };
    draw_insert(scene, &scene.view.tr("hud-save"), at, RED, is_saving, canvas);
}

fn draw_exit(scene: &Scene, canvas: &mut Canvas) {
    const EXIT_PULSE_SECONDS: f32 = 0.8;
    const FIRST_ARROW_PIXELS: f32 = 22.0;
    const ARROW_PITCH: f32 = 18.0;
    let (art, layout, is_open) = (scene.art, &scene.arena.layout, scene.arena.table.is_exit_open());
    let (exit, doorway) = (layout.exit, layout.doorway());
    let way = (doorway - layout.mouth()).normalize_or_zero();
    for step in 0..4u8 {
        let is_lit = is_open && scene.clock.cycle(EXIT_PULSE_SECONDS, f32::from(step) * 0.2) < 0.6;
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
    const FIRST_ARROW_LIFT: f32 = 40.0;
    const ARROW_PITCH: f32 = 30.0;
    const HEAD_DY: f32 = 12.0;
    const SHAFT_WIDTH: i32 = 22;
    let (seat, pull) = (scene.arena.layout.plunger, scene.arena.table.pull());
    for step in 0..6u8 {
        let color = if pull * 6.0 > f32::from(step) { GOLD.light } else { STEEL.dark };
        scene.art.draw_arrow(
            canvas,
            seat - Vec2::Y * (FIRST_ARROW_LIFT + ARROW_PITCH * f32::from(step)),
            Vec2::NEG_Y,
            color,
        );
    }
    let head = seat + Vec2::Y * (HEAD_DY + PLUNGER_TRAVEL * pull);
    let (corner, foot) = (snap(seat + vec2(-10.0, 8.0)), TABLE_SIZE.y);
    canvas.fill(Rect::new(corner.x, corner.y, SHAFT_WIDTH, foot as i32 - corner.y), INK);
    for coil in (0..6u8).map(f32::from) {
        let y = head.y + 6.0 + (foot - head.y - 6.0) * coil / 6.0;
        stroke(canvas, [vec2(seat.x - 6.0, y + 2.0), vec2(seat.x + 6.0, y)], 1, STEEL.glint);
    }
    canvas.draw_at(scene.art.sprite("plunger"), snap(head).as_vec2(), Paint::PLAIN);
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
    for (button, x) in [(LEFT, mouth.x - KEY_DX), (RIGHT, mouth.x + KEY_DX)] {
        draw_key(
            canvas,
            view.key(button),
            x - THEME.key_width(view.key(button)) / 2,
            mouth.y + KEY_DY + hop,
            &THEME,
        );
    }
    if !scene.shows_hints() || !arena.balls.iter().any(|ball| ball.hold == Some(Hold::Plunger)) {
        return;
    }
    let seat = snap(arena.layout.plunger);
    for (button, message, y) in [(LAUNCH, "hint-plunger", seat.y), (NUDGE, "hint-nudge", seat.y + HINT_PITCH)]
    {
        super::banners::draw_hint(
            view.key(button),
            &view.tr(message),
            TABLE_SIZE.x as i32 + HINT_DX,
            y,
            canvas,
        );
    }
}
