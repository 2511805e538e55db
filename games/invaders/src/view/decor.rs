//! Explosions, sparks and floating scores.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Particle, Rect, Vec2, fade_out};

use super::palette::{GOLD, GREEN, INK, Ramp, bold, ramp_of};
use super::scene::Scene;
use crate::rules::{Decor, FIELD_WIDTH};

/// Keeps a label whole at the field's edges.
const LABEL_MARGIN: f32 = 48.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    for particle in &scene.game.effects.particles.live {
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
    let x = at.x.clamp(LABEL_MARGIN, FIELD_WIDTH - LABEL_MARGIN);
    canvas.draw_at(&bold(ramp).centred().sprite(text), at.with_x(x), Paint::PLAIN.opacity(opacity));
}
