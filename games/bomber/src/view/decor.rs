//! Particles: what lies under the actors, and what flies over them.

use kit::{Canvas, Color, Paint, Particle, Vec2, ease_out, fade_out};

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
    const CURSE_LABEL: Color = Color::hex(0xe2b8ff);
    const RING_RADIUS: f32 = 10.0;
    const RING_GROWTH_PIXELS: f32 = 30.0;
    let mut labels = Vec::new();
    for particle in &scene.game.effects.particles.live {
        let (at, paint) = (scene.screen(particle.drawn_at(scene.view.blend)), paint(particle));
        let mut label = |text: &str, color: Color| {
            let words = outlined(15, color).sprite(text);
            let at = clear_of_clock(in_window(scene, at, words.width()));
            canvas.draw_at(&words, under_others(at, words.width(), &mut labels), paint)
        };
        match particle.kind {
            Decor::Scorch | Decor::Dust => {}
            Decor::Points(points) => label(&points.to_string(), GOLD),
            Decor::Took(powerup) => label(&scene.view.tr(&format!("power-{}", powerup.id())), CREAM),
            Decor::Cursed(curse) => label(&scene.view.tr(&format!("curse-{}", curse.id())), CURSE_LABEL),
            Decor::Spare => label(&scene.view.tr("power-spare"), DIM),
            Decor::Found(treasure) => label(
                &scene
                    .view
                    .tr(["found-key", "found-duckling", "found-secret", "found-crown"][treasure as usize]),
                GOLD,
            ),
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
