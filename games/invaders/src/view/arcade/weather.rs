//! What drifts through each sector's sky, and the glow of a fever. All of it is dim, so that none is taken for a shot.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Color, Paint, Rect, Rng, Vec2, WIDTH, seconds, vec2};

use crate::rules::arcade::Arcade;
use crate::rules::{CEILING_Y, FIELD_WIDTH, GROUND_Y};
use crate::stages::Hazard;
use crate::view::layout::MIDDLE_X;
use crate::view::palette::{BLUE, GOLD, GREEN, SILVER, VIOLET};
use crate::view::scene::Scene;

const SKY: Vec2 = vec2(FIELD_WIDTH, GROUND_Y);
const FEVER_FADE_SECONDS: f32 = 0.4;

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let mote = Rect::around(0, 0, ZOOM, ZOOM);
    match game.climate() {
        Hazard::Meteors => {}
        Hazard::Wind => draw_wind(scene, game.wind(), canvas),
        Hazard::Ice => draw_drift(scene, 50, vec2(30.0, 36.0), mote, SILVER.light.alpha(0.45), canvas),
        Hazard::BlackHole => draw_drift(scene, 30, vec2(14.0, -10.0), mote, VIOLET.light.alpha(0.35), canvas),
        Hazard::Lasers => draw_drift(scene, 40, vec2(-6.0, -26.0), mote, GREEN.light.alpha(0.3), canvas),
    }
    if game.chain.fever > 0 {
        draw_fever(scene, game, canvas);
    }
}

/// `velocity` is in pixels a second, for the nearest of them.
fn draw_drift(scene: &Scene, count: u32, velocity: Vec2, shape: Rect, color: Color, canvas: &mut Canvas) {
    let mut rng = Rng::new(count.into());
    for _ in 0..count {
        let (start, nearness) = (vec2(rng.unit(), rng.unit()) * SKY, rng.between(0.5, 1.0));
        canvas.fill_at(shape, (start + velocity * nearness * scene.clock.seconds).rem_euclid(SKY), color);
    }
}

/// Rain in a calm, and streaks and arrows in a gust.
fn draw_wind(scene: &Scene, wind: f32, canvas: &mut Canvas) {
    const ARROWS_Y: i32 = 366;
    const ARROW_PITCH: f32 = 120.0;
    let strength = (wind.abs() / 2.0).min(1.0);
    let rain = BLUE.light.alpha(0.2 * (1.0 - strength));
    draw_drift(scene, 44, vec2(0.0, 620.0), Rect::around(0, 0, ZOOM, 7 * ZOOM), rain, canvas);
    let streak = SILVER.light.alpha(0.3 * strength);
    draw_drift(
        scene,
        36,
        vec2(wind.signum() * 700.0, 90.0),
        Rect::around(0, 0, 22 * ZOOM, ZOOM),
        streak,
        canvas,
    );
    let paint = Paint::PLAIN.tint(SILVER.light, 1.0).opacity(0.35 * strength).flip_x(wind < 0.0);
    let shift = wind.signum() * ARROW_PITCH * scene.clock.cycle(1.0, 0.0);
    canvas.draw_repeating(
        scene.art.sprite("chevron"),
        ARROW_PITCH as i32,
        vec2(shift, ARROWS_Y as f32),
        paint,
    );
}

fn draw_fever(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    const GLOW_HEIGHT: i32 = 260;
    /// Under the bosses and the ranks, which are drawn over it.
    const WORD_Y: i32 = 336;
    let (left, gone) =
        (seconds(game.chain.fever), seconds(game.fever_ticks().saturating_sub(game.chain.fever)));
    let strength = (left.min(gone) / FEVER_FADE_SECONDS).min(1.0);
    let glow = Rect::new(0, GROUND_Y as i32 - GLOW_HEIGHT, WIDTH, GLOW_HEIGHT);
    canvas.gradient(glow, GOLD.dark.alpha(0.0), GOLD.base.alpha(0.4 * strength));
    let ray = Rect::around(0, 0, ZOOM, (GROUND_Y - CEILING_Y) as i32 / 6);
    draw_drift(scene, 28, vec2(0.0, -900.0), ray, GOLD.light.alpha(0.3 * strength), canvas);
    let word = scene.art.heading(&scene.view.tr("fever"), GOLD);
    let at = vec2(MIDDLE_X as f32, WORD_Y as f32);
    canvas.draw_turned(
        &word,
        at,
        Vec2::splat(2.0),
        0.0,
        Paint::PLAIN.crisp().opacity(strength * (1.6 - gone)),
    );
}
