//! Particles.

use kit::{Canvas, Paint, Vec2, ease_out, fade_out};

use super::palette::{GOLD, PLUM};
use super::scene::Scene;
use crate::rules::Decor;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const RING_RADIUS: f32 = 10.0;
    const RING_GROWTH_PIXELS: f32 = 14.0;
    const SLEEPER_SPIN_RADIANS: f32 = 9.0;
    let props = scene.art.props();
    for particle in &scene.game.effects.particles.live {
        let (place, age) = (particle.drawn_at(scene.view.blend), particle.progress());
        let at = scene.place(place.x, -place.y);
        let fading = Paint::PLAIN.opacity(fade_out(age));
        // These come several times a second, in one place.
        let softly = Paint::PLAIN.tint(GOLD, 0.5).opacity(0.7 * fade_out(age));
        match particle.kind {
            Decor::Dust => canvas.draw_at(props.frame("dust", 4, age * 4.0), at, fading),
            Decor::Spark => canvas.draw_at(props.sprite("spark"), at, fading),
            Decor::Note(shape) => canvas.draw_at(props.frame("note", 2, shape.into()), at, softly),
            Decor::Ring => canvas.ring(
                at,
                RING_RADIUS + RING_GROWTH_PIXELS * ease_out(age),
                3.0,
                GOLD.alpha(0.6 * (1.0 - age)),
            ),
            Decor::Hit => canvas.draw_at(props.frame("hit", 3, age * 3.0), at, softly),
            Decor::BeatenSleeper => canvas.draw_turned(
                scene.world_at(scene.x).sprite("sleepy-beaten"),
                at,
                Vec2::splat(1.0 - 0.6 * ease_out(age)),
                age * SLEEPER_SPIN_RADIANS,
                Paint::PLAIN.tint(PLUM, 0.3).opacity(0.9 * (1.0 - age)),
            ),
            Decor::Wisp => {
                canvas.draw_at(props.sprite("glow"), at, Paint::LIGHT.opacity(0.4 * (1.0 - age)));
                canvas.draw_at(props.sprite("wisp"), at, fading);
            }
        }
    }
}
