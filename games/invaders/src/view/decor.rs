//! Explosions, sparks and floating scores.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Floating, Paint, Particle, Rect, Style, Vec2, fade_out, vec2};

use super::beams::draw_lightning;
use super::palette::{BLUE, GOLD, GREEN, INK, RED, Ramp, bold, ramp_of, small};
use super::scene::Scene;
use crate::rules::{CEILING_Y, Decor, FIELD_WIDTH, Feat, GROUND_Y, Hue};

/// Over the ships, unless the picture is so small that `draw_large` has drawn them.
pub(super) fn draw(scene: &Scene, has_boss: bool, canvas: &mut Canvas) {
    if !has_large_labels(scene) {
        draw_particles(scene, has_boss, canvas);
    }
}

/// A boss fills the top of the field, so with one only the bar shows the multiplier.
fn draw_particles(scene: &Scene, has_boss: bool, canvas: &mut Canvas) {
    for particle in &scene.field.effects.particles.live {
        if !(has_boss && matches!(particle.kind, Decor::Multiplier(_))) {
            draw_particle(scene, particle, canvas);
        }
    }
}

pub(super) fn has_large_labels(scene: &Scene) -> bool {
    scene.view.is_too_small(small(GOLD.light))
}

/// On a phone, under the ships and whatever attacks them. `first` is one more label, with its place and its paint.
pub(super) fn draw_large(
    scene: &Scene,
    has_boss: bool,
    first: Option<(String, Style, Vec2, Paint)>,
    canvas: &mut Canvas,
) {
    const SKY: Rect = Rect::new(0, CEILING_Y as i32, FIELD_WIDTH as i32, (GROUND_Y - CEILING_Y) as i32);
    if !has_large_labels(scene) {
        return;
    }
    draw_particles(scene, has_boss, canvas);
    let mut labels = Floating::new(scene.view, SKY.inset(4 * ZOOM));
    let floating = scene.field.effects.particles.live.iter().filter_map(|particle| {
        let ((text, style), opacity) = (label(scene, particle.kind)?, fade_out(particle.progress()));
        Some((text, style, particle.drawn_at(scene.view.blend), Paint::PLAIN.opacity(opacity)))
    });
    for (text, style, at, paint) in first.into_iter().chain(floating) {
        labels.draw(&text, style, at, paint, canvas);
    }
}

fn label(scene: &Scene, kind: Decor) -> Option<(String, Style)> {
    Some(match kind {
        Decor::Points(points) => (format!("+{points}"), bold(GOLD)),
        Decor::ExtraLife => (scene.view.tr("extra-life"), bold(GREEN)),
        Decor::Feat(feat, points) => {
            let name = match feat {
                Feat::Column => scene.view.tr("feat-column"),
                Feat::Row => scene.view.tr("feat-row"),
                Feat::Diver => scene.view.tr("feat-diver"),
            };
            (format!("{name} +{points}"), bold(BLUE))
        }
        Decor::Armed(weapon) => {
            (scene.view.tr(&format!("weapon-{}", weapon.id())), bold(ramp_of(Hue::Weapon(weapon))))
        }
        Decor::ChainBroken => (scene.view.tr("chain-broken"), small(RED.light)),
        _ => return None,
    })
}

fn draw_particle(scene: &Scene, particle: &Particle<Decor>, canvas: &mut Canvas) {
    let (art, at, age) = (scene.art, particle.drawn_at(scene.view.blend), particle.progress());
    let fading = fade_out(age);
    match particle.kind {
        Decor::Blast | Decor::Wreck => {
            if scene.view.flashes {
                canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(GOLD.dark, 1.0).opacity(1.0 - age));
            }
            let animation = if particle.kind == Decor::Blast { &art.blast } else { &art.wreck };
            let paint = if scene.view.flashes { Paint::PLAIN } else { Paint::PLAIN.tint(GOLD.dark, 0.6) };
            canvas.draw_at(animation.at(age), at, paint);
        }
        Decor::Ghost(_) if !scene.view.flashes => {}
        Decor::Ghost(kind) => {
            canvas.draw_at(art.frame(kind.id(), 0), at, Paint::PLAIN.tint(Color::WHITE, 1.0))
        }
        Decor::Flash(hue) => {
            art.draw_glow(canvas, at, hue, 1.0 - age);
            canvas.draw_at(
                art.frame("star", usize::from(age < 0.5)),
                at,
                Paint::PLAIN.tint(ramp_of(hue).glint, 1.0),
            );
        }
        Decor::Ring(hue) => {
            canvas.draw_at(
                art.ring.at(age),
                at,
                Paint::LIGHT.tint(ramp_of(hue).base, 1.0).opacity(1.0 - age),
            );
        }
        Decor::Spark(hue) => {
            let color = cooling(ramp_of(hue), age);
            for (behind, size) in [(2.0, 1), (1.0, 1), (0.0, if age < 0.5 { 2 } else { 1 })] {
                canvas.fill_at(
                    speck(size),
                    at - particle.velocity * behind,
                    color.alpha(fading / (1.0 + behind)),
                );
            }
        }
        Decor::Debris(hue) => {
            let size = 1 + i32::from(particle.life % 2);
            canvas.fill_at(speck(size).shifted(ZOOM, ZOOM), at, INK.alpha(fading));
            canvas.fill_at(speck(size), at, cooling(ramp_of(hue), 0.25 + age / 2.0).alpha(fading));
        }
        Decor::Points(_) | Decor::ExtraLife | Decor::Feat(..) | Decor::Armed(_) | Decor::ChainBroken => {
            if let Some((text, style)) = label(scene, particle.kind).filter(|_| !has_large_labels(scene)) {
                let words = style.centred().sprite(&text);
                canvas.draw_at(&words, within_field(at, words.width()), Paint::PLAIN.opacity(fading));
            }
        }
        Decor::Multiplier(times) => {
            let times = art.heading(&format!("×{times}"), GOLD);
            canvas.draw_at(&times, within_field(at, times.width()), Paint::PLAIN.opacity(fading));
        }
        Decor::Arc(x, y) => {
            draw_lightning(at, at + vec2(x.into(), y.into()), BLUE, 1.0 - age, scene.clock, canvas)
        }
    }
}

fn cooling(ramp: Ramp, age: f32) -> Color {
    match age {
        ..0.2 => ramp.glint,
        ..0.5 => ramp.light,
        ..0.8 => ramp.base,
        _ => ramp.dark,
    }
}

/// `size` is in pixels of the art.
fn speck(size: i32) -> Rect {
    Rect::around(0, 0, size * ZOOM, size * ZOOM)
}

/// Keeps a label of this `width` whole at the field's edges.
fn within_field(at: Vec2, width: i32) -> Vec2 {
    let margin = (width / 2 + 2 * ZOOM) as f32;
    at.with_x(at.x.min(FIELD_WIDTH - margin).max(margin))
}
