//! Explosions, sparks and floating scores.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Particle, Rect, Vec2, fade_out, vec2};

use super::beams::draw_lightning;
use super::palette::{BLUE, GOLD, GREEN, INK, RED, Ramp, bold, ramp_of, small};
use super::scene::Scene;
use crate::rules::{Decor, FIELD_WIDTH, Feat, Hue};

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    for particle in &scene.field.effects.particles.live {
        draw_particle(scene, particle, canvas);
    }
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
        Decor::Points(points) => draw_label(&format!("+{points}"), GOLD, at, fading, canvas),
        Decor::ExtraLife => draw_label(&scene.view.tr("extra-life"), GREEN, at, fading, canvas),
        Decor::Feat(feat, points) => {
            let name = match feat {
                Feat::Column => scene.view.tr("feat-column"),
                Feat::Row => scene.view.tr("feat-row"),
                Feat::Diver => scene.view.tr("feat-diver"),
            };
            draw_label(&format!("{name} +{points}"), BLUE, at, fading, canvas);
        }
        Decor::Armed(weapon) => {
            let name = scene.view.tr(&format!("weapon-{}", weapon.id()));
            draw_label(&name, ramp_of(Hue::Weapon(weapon)), at, fading, canvas);
        }
        Decor::Multiplier(times) => {
            let times = art.heading(&format!("×{times}"), GOLD);
            canvas.draw_at(&times, within_field(at, times.width()), Paint::PLAIN.opacity(fading));
        }
        Decor::ChainBroken => {
            let words = small(RED.light).centred().sprite(&scene.view.tr("chain-broken"));
            canvas.draw_at(&words, within_field(at, words.width()), Paint::PLAIN.opacity(fading));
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

fn draw_label(text: &str, ramp: Ramp, at: Vec2, opacity: f32, canvas: &mut Canvas) {
    let label = bold(ramp).centred().sprite(text);
    canvas.draw_at(&label, within_field(at, label.width()), Paint::PLAIN.opacity(opacity));
}

/// Keeps a label of this `width` whole at the field's edges.
fn within_field(at: Vec2, width: i32) -> Vec2 {
    let margin = (width / 2 + 2 * ZOOM) as f32;
    at.with_x(at.x.min(FIELD_WIDTH - margin).max(margin))
}
