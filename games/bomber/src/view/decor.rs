//! Particles: what lies under the actors, and what flies over them.

use kit::{Canvas, Color, Floating, Paint, Particle, Rect, Style, Vec2, ease_out, fade_out};

use super::palette::{CREAM, DIM, GOLD, outlined};
use super::scene::{MIDDLE_X, Scene};
use crate::rules::Decor;

/// Pixels from the top middle of the screen, within which a label would run into the clock's words.
const CLOCK_REACH: Vec2 = Vec2::new(130.0, 66.0);

/// Whole for most of its life, and then fading.
fn paint(particle: &Particle<Decor>) -> Paint {
    Paint::PLAIN.opacity(fade_out(particle.progress()))
}

pub(super) fn draw_below(scene: &Scene, canvas: &mut Canvas) {
    for particle in &scene.game.effects.particles.live {
        let at = scene.screen(particle.drawn_at(scene.view.blend));
        match particle.kind {
            Decor::Scorch => scene.piece(canvas, "scorch", at, paint(particle)),
            Decor::Dust => {
                scene.piece(canvas, "dust", at, Paint::PLAIN.opacity(0.9 - 0.9 * particle.progress()))
            }
            _ => {}
        }
    }
}

pub(super) fn draw_above(scene: &Scene, canvas: &mut Canvas) {
    const RING_RADIUS: f32 = 10.0;
    const RING_GROWTH_PIXELS: f32 = 30.0;
    let mut labels = Vec::new();
    for particle in &scene.game.effects.particles.live {
        let (at, paint) = (scene.screen(particle.drawn_at(scene.view.blend)), paint(particle));
        if let Some((text, style)) = label(scene, particle.kind).filter(|_| !has_large_labels(scene)) {
            let words = style.sprite(&text);
            let at = clear_of_clock(in_window(scene, at, words.width()));
            canvas.draw_at(&words, under_others(at, words.width(), &mut labels), paint)
        }
        match particle.kind {
            Decor::Scorch | Decor::Dust => {}
            Decor::Points(_) | Decor::Took(_) | Decor::Cursed(_) | Decor::Spare | Decor::Found(_) => {}
            Decor::Splash => scene.piece(canvas, "splash", at, paint),
            Decor::Spark => scene.piece(canvas, "spark", at, paint),
            Decor::Star => scene.piece(canvas, "star", at, paint),
            Decor::Smoke => draw_smoke(scene, particle.progress(), at, canvas),
            Decor::Afterburn => draw_smoke(scene, (particle.progress() - 0.4) / 0.6, at, canvas),
            Decor::Debris => {
                let spin = f32::from(particle.age) * particle.velocity.x * 6.0;
                canvas.draw_turned(scene.art.tiles.sprite("debris"), at, Vec2::ONE, spin, paint);
            }
            Decor::Ring => {
                let (grown, left) = (ease_out(particle.progress()), 1.0 - particle.progress());
                canvas.ring(
                    at,
                    scene.camera.scaled(RING_RADIUS + RING_GROWTH_PIXELS * grown),
                    1.0 + 3.0 * left,
                    Color::WHITE.alpha(left),
                );
            }
        }
    }
}

fn label(scene: &Scene, kind: Decor) -> Option<(String, Style)> {
    const CURSE_LABEL: Color = Color::hex(0xe2b8ff);
    const FOUND: [&str; 4] = ["found-key", "found-duckling", "found-secret", "found-crown"];
    let (text, color) = match kind {
        Decor::Points(points) => (points.to_string(), GOLD),
        Decor::Took(powerup) => (scene.view.tr(&format!("power-{}", powerup.id())), CREAM),
        Decor::Cursed(curse) => (scene.view.tr(&format!("curse-{}", curse.id())), CURSE_LABEL),
        Decor::Spare => (scene.view.tr("power-spare"), DIM),
        Decor::Found(treasure) => (scene.view.tr(FOUND[treasure as usize]), GOLD),
        _ => return None,
    };
    Some((text, outlined(15, color)))
}

/// Whether the picture is so small that labels and markers are drawn large, and under whatever can hurt.
pub(super) fn has_large_labels(scene: &Scene) -> bool {
    scene.view.is_too_small(outlined(12, GOLD))
}

pub(super) fn draw_large_labels(scene: &Scene, canvas: &mut Canvas) {
    /// Clear of the head of whoever it tells of.
    const LIFT: f32 = 12.0;
    const BODY_RADIUS: f32 = 20.0;
    let window = scene.camera.window();
    let top = window.y.max(CLOCK_REACH.y as i32 - 12);
    let mut labels = Floating::new(scene.view, Rect { y: top, h: window.bottom() - top, ..window });
    for seat in scene.people_here() {
        let half = Vec2::splat(scene.camera.scaled(BODY_RADIUS));
        labels.keep_off(scene.feet(&scene.game.field.characters[seat].body) - half.with_x(0.0), half);
    }
    for particle in &scene.game.effects.particles.live {
        let at = scene.screen(particle.drawn_at(scene.view.blend));
        let is_in_sight = window.inset(-scene.camera.cell).contains(at.as_ivec2());
        if let Some((text, style)) = label(scene, particle.kind).filter(|_| is_in_sight) {
            labels.draw(&text, style, at + scene.up(LIFT), paint(particle), canvas);
        }
    }
}

/// A Grid that scrolls is cut at its window's edge, so a label that reaches over it moves inside.
fn in_window(scene: &Scene, at: Vec2, width: i32) -> Vec2 {
    let (window, half) = (scene.camera.window(), Vec2::new(width as f32 / 2.0 + 4.0, 12.0));
    let (least, most) = (window.corner().as_vec2(), (window.corner() + window.size()).as_vec2());
    let is_cut = scene.camera.follows.is_some() && (least.x..most.x).contains(&at.x) && at.y < most.y;
    let has_risen_out = at.y < least.y - 2.0 * scene.camera.cell as f32;
    if is_cut && !has_risen_out { at.max(least + half).min(most - half) } else { at }
}

fn clear_of_clock(at: Vec2) -> Vec2 {
    if (at.x - MIDDLE_X as f32).abs() < CLOCK_REACH.x { at.with_y(at.y.max(CLOCK_REACH.y)) } else { at }
}

/// The first place from `at` down where a label runs into none of the `others`, which it then joins.
fn under_others(mut at: Vec2, width: i32, others: &mut Vec<(Vec2, i32)>) -> Vec2 {
    const LINE_PIXELS: f32 = 17.0;
    others.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    for (other, other_width) in others.iter() {
        let reach = Vec2::new((width + other_width) as f32 / 2.0, LINE_PIXELS);
        if (at - other).abs().cmplt(reach).all() {
            at.y = other.y + LINE_PIXELS;
        }
    }
    others.push((at, width));
    at
}

/// `share` of its life has passed; before 0 there is none.
fn draw_smoke(scene: &Scene, share: f32, at: Vec2, canvas: &mut Canvas) {
    if share >= 0.0 {
        scene.piece(
            canvas,
            &format!("smoke-{}", ((share * 4.0) as u32).min(3)),
            at,
            Paint::PLAIN.opacity(0.7),
        );
    }
}
