//! Lightning and lasers, and the marks that warn of what will come down.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Clock, Color, Paint, Rect, Rng, Vec2, vec2};

use super::palette::{GOLD, INK, RED, Ramp};
use super::scene::Scene;
use crate::rules::{Beam, BeamKind, CEILING_Y, GROUND_Y, Hue, Kind};

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    for beam in &scene.field.beams {
        let crossing = scene.place(beam.motion);
        let top = beam.source.unwrap_or(crossing.with_y(CEILING_Y));
        let foot = top.lerp(crossing, (GROUND_Y - top.y) / (crossing.y - top.y).max(1.0));
        if beam.warning > 0 {
            draw_warning(scene, beam, top, foot, canvas);
        } else if beam.kind == BeamKind::Lightning {
            let column = Rect::new(foot.x as i32 - 20, top.y as i32, 40, (foot.y - top.y) as i32);
            canvas.gradient(column, GOLD.light.alpha(0.05), GOLD.light.alpha(0.45));
            draw_lightning(top, foot, GOLD, 1.0, scene.clock, canvas);
            canvas.draw_at(&scene.art.large_glow, foot, Paint::LIGHT.tint(GOLD.dark, 1.0));
        } else {
            let throb = scene.clock.sway(0.2, 0.0);
            for (thickness, color) in
                [(22.0, RED.dark.alpha(0.5)), (14.0, RED.base), (6.0 + throb, RED.glint)]
            {
                canvas.line(top, foot, thickness, color);
            }
            canvas.draw_at(&scene.art.large_glow, foot, Paint::LIGHT.tint(RED.base, 1.0));
            scene.art.draw_glow(canvas, top, Hue::Enemy(Kind::Lancer), 1.0);
        }
    }
}

fn draw_warning(scene: &Scene, beam: &Beam, top: Vec2, foot: Vec2, canvas: &mut Canvas) {
    const DASH_PITCH: f32 = 24.0;
    const CHEVRON_PITCH: f32 = 20.0;
    let ramp = if beam.kind == BeamKind::Lightning { GOLD } else { RED };
    let nearness = 1.0 - beam.warning as f32 / Beam::WARNING_TICKS as f32;
    for dash in 0..(top.distance(foot) / DASH_PITCH) as u32 {
        let at = top.move_towards(foot, DASH_PITCH * (dash as f32 + scene.clock.cycle(0.25, 0.0)));
        canvas.fill_at(Rect::around(0, 0, 4 * ZOOM, 8 * ZOOM), at, INK.alpha(0.5));
        canvas.fill_at(Rect::around(0, 0, 2 * ZOOM, 6 * ZOOM), at, ramp.light.mix(Color::WHITE, nearness));
    }
    draw_ground_mark(scene, foot.x, beam.hitbox().half_size.x, ramp, canvas);
    for place in (1..=3).filter(|_| beam.speed != 0.0) {
        let at = beam.motion.at + Vec2::X * beam.speed.signum() * CHEVRON_PITCH * (place as f32 + 0.4);
        let paint =
            Paint::PLAIN.tint(ramp.light, 1.0).flip_x(beam.speed < 0.0).opacity(1.1 - 0.25 * place as f32);
        canvas.draw_at(scene.art.sprite("chevron"), at, paint);
    }
}

/// A patch of the ship's row that is about to be struck.
pub(super) fn draw_ground_mark(scene: &Scene, x: f32, half_width: f32, ramp: Ramp, canvas: &mut Canvas) {
    const HEIGHT: i32 = 70;
    let (width, glow) = (2 * half_width as i32, 0.55 + 0.15 * scene.clock.sway(0.4, 0.0));
    canvas.scrolled(vec2(x, GROUND_Y), |canvas| {
        canvas.gradient(
            Rect::new(-width / 2, -HEIGHT, width, HEIGHT),
            ramp.base.alpha(0.0),
            ramp.base.alpha(glow),
        );
        canvas.fill(Rect::around(0, -ZOOM, width, 2 * ZOOM), ramp.glint);
        canvas.draw(scene.art.sprite("warning"), 0, -HEIGHT);
    });
}

pub(super) fn draw_lightning(
    from: Vec2,
    to: Vec2,
    ramp: Ramp,
    opacity: f32,
    clock: Clock,
    canvas: &mut Canvas,
) {
    const KINK_PITCH: f32 = 22.0;
    const KINK_PIXELS: f32 = 12.0;
    const SHAPES_A_SECOND: f32 = 15.0;
    let mut rng = Rng::new((clock.seconds * SHAPES_A_SECOND) as u64);
    let (kinks, aside) =
        ((from.distance(to) / KINK_PITCH).clamp(2.0, 30.0) as u32, (to - from).normalize_or_zero().perp());
    let kink =
        |place| from.lerp(to, place as f32 / kinks as f32) + aside * rng.between(-KINK_PIXELS, KINK_PIXELS);
    let points = Vec::from_iter([from].into_iter().chain((1..kinks).map(kink)).chain([to]));
    for (thickness, color) in [(9.0, ramp.base), (4.0, Color::WHITE)] {
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], thickness, color.alpha(opacity)));
    }
}
