//! A world's sky, its parallax layers, what a streak adds to them, and the motes in its air.

use kit::{Canvas, Color, HEIGHT, Paint, Rect, Sheet, Sprite, WIDTH, ease_out, sway, vec2};

/// Speeds as shares of Will's.
const FAR: f32 = 0.05;
const MID: f32 = 0.15;
const NEAR: f32 = 0.35;
const CANOPY: f32 = 0.6;
const CROWD_RISE_PIXELS: f32 = 120.0;
/// Up from where it is drawn, to be seen over the platforms.
const CROWD_LIFT_PIXELS: f32 = 44.0;
const SWELL_PIXELS: f32 = 24.0;
const SWELL_SECONDS: f32 = 2.6;
const MOTES: usize = 14;

/// How much of the world has woken up.
#[derive(Clone, Copy, Default)]
pub struct Liveliness {
    /// The crowd comes from 0 to 1, the lights from 1 to 2 and the show from 2 to 3.
    pub layers: f32,
    /// They move on each beat.
    pub beats: f32,
    pub light: Light,
}

/// What the hour or the weather does to the world. The lights that a streak brings shine through it.
#[derive(Clone, Copy, Default)]
pub struct Light {
    pub veil: Option<Color>,
    /// From 0 to 1.
    pub storm: f32,
}

/// For a camera that has come `travelled` pixels.
pub fn draw_backdrop(world: &Sheet, travelled: f32, seconds: f32, life: Liveliness, canvas: &mut Canvas) {
    let shown = |layer: f32| (life.layers - layer).clamp(0.0, 1.0);
    let moving = |name: &str, layer: f32| (shown(layer) > 0.0).then(|| world.frame(name, 2, life.beats));
    let layer = |sprite: Option<&Sprite>, speed: f32, opacity: f32, sunk: f32, canvas: &mut Canvas| {
        // The swell only lowers a layer, so that its foot stays off the screen.
        let swell = SWELL_PIXELS * life.light.storm * (1.0 + sway(seconds / SWELL_SECONDS + 2.0 * speed));
        if let Some(sprite) = sprite.filter(|_| opacity > 0.0) {
            let at = vec2(-travelled * speed, sunk + swell * speed / NEAR);
            canvas.draw_repeating(sprite, WIDTH, at, Paint::PLAIN.opacity(opacity));
        }
    };
    let calm = (1.0 - 2.0 * life.light.storm).max(0.0);
    canvas.draw(world.sprite("sky"), 0, 0);
    layer(world.get("far"), FAR, 1.0, 0.0, canvas);
    layer(moving("show", 2.0), FAR, shown(2.0) * calm, 0.0, canvas);
    layer(world.get(&format!("band-{}", life.beats as usize % 2)), FAR, 1.0, 0.0, canvas);
    layer(world.get("mid"), MID, 1.0, 0.0, canvas);
    layer(world.get("near"), NEAR, 1.0, 0.0, canvas);
    let crowd_sunk = CROWD_RISE_PIXELS * (1.0 - ease_out(shown(0.0))) - CROWD_LIFT_PIXELS;
    layer(moving("crowd", 0.0), NEAR, shown(0.0), crowd_sunk, canvas);
    canvas.draw_repeating(world.sprite("canopy"), WIDTH, vec2(-travelled * CANOPY, 0.0), Paint::PLAIN);
    life.light.veil.into_iter().for_each(|veil| canvas.fill(Rect::SCREEN, veil));
    layer(moving("lights", 1.0), MID, shown(1.0), 0.0, canvas);
    for mote in 0..MOTES {
        let (number, depth) = (mote as f32, 0.3 + 0.04 * mote as f32);
        let x = (number * 397.0 - travelled * depth - seconds * 20.0).rem_euclid(WIDTH as f32 + 40.0) - 20.0;
        let y = (number * 151.0 + seconds * 40.0 * depth).rem_euclid(HEIGHT as f32) - 10.0;
        canvas.draw_at(
            world.sprite("mote"),
            vec2(x + 12.0 * sway(seconds * 0.3 + depth * 9.0), y),
            Paint::PLAIN,
        );
    }
}
