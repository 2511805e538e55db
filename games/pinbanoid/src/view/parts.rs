//! The pinball parts, in either half.

use kit::pixel_art::{BLUE, GOLD, GREEN, INK, NIGHT, PINK, Ramp, STEEL, VIOLET};
use kit::{Canvas, Color, Font, Paint, Rect, Style, Vec2, vec2};

use super::palette::THEME;
use super::pixels::{dot, snap, stroke};
use super::scene::Scene;
use crate::rules::RECHARGE_TICKS;
use crate::stages::{Part, PartKind, heading};

/// What the rollover lanes spell, by how many there are.
const WORDS: [&str; 5] = ["X", "GO", "BUG", "BYTE", "VIRUS"];
/// A hit shows while the part is busier than this.
const STRUCK_TICKS: u32 = 12;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const GLOW_TICKS: f32 = 20.0;
    const SLING_BULGE_PIXELS: f32 = 8.0;
    const WELL_MOTES: i32 = 14;
    const WELL_SECONDS: f32 = 2.6;
    let (art, parts) = (scene.art, &scene.arena.layout.parts);
    let rollovers = parts.iter().filter(|part| part.kind == PartKind::Rollover).count();
    let mut letters = WORDS[rollovers.clamp(1, WORDS.len()) - 1].chars().cycle();
    for (index, (part, state)) in parts.iter().zip(&scene.arena.parts).enumerate() {
        let (at, is_struck) = (snap(part.at).as_vec2(), state.busy > STRUCK_TICKS);
        match part.kind {
            // It stays lit for over a third of a second, so that a rattling ball cannot make it flicker.
            PartKind::Bumper if state.busy > 0 => {
                let glow = if scene.view.flashes { (state.busy as f32 / GLOW_TICKS).min(1.0) } else { 0.0 };
                canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(GOLD.base, 1.0).opacity(glow));
                let sunk = if is_struck { Vec2::Y * 2.0 } else { Vec2::ZERO };
                art.draw_standing(canvas, art.sprite("bumper-lit"), at + sunk, Paint::PLAIN);
            }
            PartKind::Bumper => {
                art.draw_standing(canvas, art.sprite(&format!("bumper-{}", index % 2)), at, Paint::PLAIN)
            }
            PartKind::Post if state.is_lit => dot(canvas, part.at, 3, INK),
            PartKind::Post => art.draw_standing(canvas, art.sprite("post"), at, Paint::PLAIN),
            PartKind::Sling { back } if is_struck => {
                let belly = part.at + (part.at - back).normalize_or_zero() * SLING_BULGE_PIXELS;
                art.draw_glow(canvas, part.at, PINK.base, 1.0);
                part.line().ends().into_iter().for_each(|end| stroke(canvas, [end, belly], 2, GOLD.glint));
            }
            PartKind::Sling { .. } => {}
            PartKind::Target if state.is_lit => stroke(canvas, part.line().ends(), 2, INK),
            PartKind::Target => {
                stroke(canvas, part.line().ends(), 5, INK);
                stroke(canvas, part.line().ends(), 3, GREEN.base);
                stroke(canvas, part.line().ends().map(|end| end - Vec2::Y * 2.0), 1, GREEN.light);
                dot(canvas, part.at, 2, Color::WHITE);
            }
            PartKind::Spinner => draw_spinner(part, state.busy, canvas),
            PartKind::Lane => {
                stroke(canvas, [at + Vec2::Y * 2.0, at + Vec2::Y * 16.0], 1, STEEL.light);
                draw_lamp(scene, at - Vec2::Y * 8.0, state.busy > 0, canvas);
            }
            PartKind::Rollover => {
                let is_lit = state.is_lit || state.busy > 0 && scene.clock.blinks();
                draw_insert(scene, &letters.next().unwrap_or('X').to_string(), at, GOLD, is_lit, canvas);
            }
            PartKind::Hole { twin, .. } => draw_hole(scene, at, twin.map(|twin| twin.min(index)), canvas),
            PartKind::Standup => {
                let tones = if state.busy > 0 { GOLD } else { PINK };
                for (size, color) in [(6, INK), (4, tones.base), (2, tones.light)] {
                    stroke(canvas, part.line().ends(), size, color);
                }
                dot(canvas, part.at, 3, Color::WHITE);
                dot(canvas, part.at, 1, tones.dark);
            }
            PartKind::Orbit => draw_lamp(scene, at, state.busy > 0, canvas),
            PartKind::Skill => {
                let is_armed = scene.arena.features.skill_ticks > 0
                    || scene.arena.balls.iter().any(|ball| ball.is_waiting());
                art.draw_glow(canvas, at, BLUE.base, if is_armed { 1.0 } else { 0.0 });
                canvas.draw_at(
                    art.sprite("stud"),
                    at,
                    Paint::PLAIN.tint(if is_armed { BLUE.light } else { STEEL.dark }, 0.8),
                );
            }
            PartKind::Lock { .. } if scene.arena.table.captures > 0 => {
                canvas.draw_at(art.sprite("ball"), at, Paint::PLAIN.tint(BLUE.base, 0.4));
            }
            PartKind::Lock { .. } => {
                canvas.draw_at(art.sprite("lock"), at, Paint::PLAIN.tint(BLUE.base, 0.7))
            }
            PartKind::Kicker => draw_kicker(scene, at, state.busy, state.is_lit, canvas),
            PartKind::Well => {
                for mote in 0..WELL_MOTES {
                    let left = 1.0 - scene.clock.cycle(WELL_SECONDS, mote as f32 * 0.37);
                    let way = heading(mote as f32 * 77.0 - 200.0 * left);
                    dot(canvas, part.at + way * part.radius * left.sqrt(), 1, PINK.light.alpha(1.0 - left));
                }
            }
            PartKind::Wind { towards } => draw_wind(scene, part, towards, canvas),
        }
    }
}

fn draw_lamp(scene: &Scene, at: Vec2, is_lit: bool, canvas: &mut Canvas) {
    let at = snap(at).as_vec2();
    if is_lit {
        scene.art.draw_glow(canvas, at, BLUE.base, 0.7);
    }
    canvas.draw_at(scene.art.sprite(if is_lit { "lamp-on" } else { "lamp-off" }), at, Paint::PLAIN);
}

/// A word set in the floor. Lit, it is dark on bright; unlit, the other way round.
pub(super) fn draw_insert(
    scene: &Scene,
    word: &str,
    at: Vec2,
    ramp: Ramp,
    is_lit: bool,
    canvas: &mut Canvas,
) {
    const SIDE: i32 = 20;
    let (middle, width) = (snap(at), (Font::SmallCapitals(2).width(word) + 13).max(18) / 4 * 4);
    let area = Rect::around(middle.x, middle.y, width.max(SIDE), SIDE);
    if is_lit {
        scene.art.draw_glow(canvas, at, ramp.base, 1.0);
    }
    let [rim, face, ink] =
        if is_lit { [ramp.glint, ramp.light, INK] } else { [ramp.dark.mix(NIGHT, 0.4), NIGHT, ramp.dark] };
    THEME.plate(canvas, area, rim);
    THEME.plate(canvas, area.inset(2), face);
    canvas.text(word, middle.x, middle.y, Style::new(Font::SmallCapitals(2), ink).centred());
}

/// Its arrows light one by one as it recharges, and stay dark while it is spent.
fn draw_kicker(scene: &Scene, at: Vec2, busy: u32, is_spent: bool, canvas: &mut Canvas) {
    const ARROW_PITCH: f32 = 12.0;
    const THRUST_TICKS: u32 = 10;
    let is_ready = busy == 0 && !is_spent && !scene.arena.table.is_tilted;
    if is_ready {
        scene.art.draw_glow(canvas, at, GREEN.base, 0.8);
    }
    for step in 0..3 {
        let color = match busy {
            _ if is_ready => GREEN.light,
            1.. if !is_spent && busy < RECHARGE_TICKS * (2 - step) / 3 => GOLD.dark,
            _ => INK,
        };
        scene.art.draw_arrow(canvas, at + Vec2::Y * (6.0 - ARROW_PITCH * step as f32), Vec2::NEG_Y, color);
    }
    let thrust = if busy > RECHARGE_TICKS - THRUST_TICKS { 2.0 } else { 14.0 };
    let paint = Paint::PLAIN.tint(INK, if is_ready { 0.0 } else { 0.5 });
    canvas.draw_at(scene.art.sprite("plunger"), at + Vec2::Y * thrust, paint);
}

fn draw_spinner(part: &Part, busy: u32, canvas: &mut Canvas) {
    // It slows as it stops, and rests face up.
    let tilt = heading(busy.min(100).pow(2) as f32 * 0.4).y;
    let plate = [-0.7, 0.7].map(|along| part.at + part.span * along);
    let thickness = 1 + (tilt.abs() * 3.4) as i32;
    stroke(canvas, part.line().ends(), 1, STEEL.light);
    stroke(canvas, plate, thickness + 2, INK);
    stroke(canvas, plate, thickness, if tilt < 0.0 { STEEL.glint } else { STEEL.light });
    for along in [-0.4, 0.0, 0.4] {
        dot(canvas, part.at + part.span * along, (thickness - 1).max(1), PINK.base);
    }
}

/// Twins share a mark.
fn draw_hole(scene: &Scene, at: Vec2, pair: Option<usize>, canvas: &mut Canvas) {
    const VORTEX_SECONDS: f32 = 0.9;
    let art = scene.art;
    art.draw_glow(canvas, at, VIOLET.base, 1.0);
    canvas.draw_at(
        &art.vortex[(scene.clock.cycle(VORTEX_SECONDS, 0.0) * 8.0) as usize % art.vortex.len()],
        at,
        Paint::PLAIN,
    );
    if let Some(first) = pair {
        let parts = scene.arena.layout.parts.iter().enumerate().take(first);
        let pairs = parts.filter(
            |(index, part)| matches!(part.kind, PartKind::Hole { twin: Some(twin), .. } if twin > *index),
        );
        let mark = char::from(b'A' + (pairs.count() % 26) as u8).to_string();
        canvas.text(
            &mark,
            at.x as i32,
            at.y as i32,
            scene.view.legible(super::palette::small(Color::WHITE).centred()),
        );
    }
}

fn draw_wind(scene: &Scene, part: &Part, towards: Vec2, canvas: &mut Canvas) {
    const AREA_A_GUST: f32 = 220.0;
    const PIXELS_A_SECOND: f32 = 130.0;
    const GUST_LENGTH: f32 = 10.0;
    let gusts = (part.span.element_product() / AREA_A_GUST).clamp(3.0, 30.0) as u16;
    for gust in (0..gusts).map(f32::from) {
        let start = vec2(gust * 0.618, gust * 0.382 + gust * gust * 0.11) * 2.0 * part.span;
        let blown = (start + towards * (scene.clock.seconds % 600.0) * PIXELS_A_SECOND)
            .rem_euclid((2.0 * part.span).max(Vec2::ONE));
        let at = part.at - part.span + blown;
        stroke(canvas, [at, at - towards * GUST_LENGTH], 1, GOLD.light.alpha(0.4));
    }
}
