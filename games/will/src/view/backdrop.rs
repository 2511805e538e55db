//! A world's sky, its parallax layers, what a streak adds to them, and the motes in its air.

use kit::{Canvas, HEIGHT, Paint, Sheet, WIDTH, ease_out, sway, vec2};

/// Speeds as shares of Will's.
const FAR: f32 = 0.05;
const MID: f32 = 0.15;
const NEAR: f32 = 0.35;
const CANOPY: f32 = 0.6;
const CROWD_RISE_PIXELS: f32 = 120.0;
const MOTES: usize = 14;

/// How much of the world has woken up.
#[derive(Clone, Copy, Default)]
pub struct Liveliness {
    /// The crowd comes from 0 to 1, the lights from 1 to 2 and the show from 2 to 3.
    pub layers: f32,
    /// They move on each beat.
    pub beats: f32,
}

/// For a camera that has come `travelled` pixels.
pub fn draw_backdrop(world: &Sheet, travelled: f32, seconds: f32, life: Liveliness, canvas: &mut Canvas) {
    let shown = |layer: f32| (life.layers - layer).clamp(0.0, 1.0);
    let moving = |name: &str, layer: f32| (shown(layer) > 0.0).then(|| world.frame(name, 2, life.beats));
    let layers = [
        (Some(world.sprite("far")), FAR, 1.0, 0.0),
        (moving("show", 2.0), FAR, shown(2.0), 0.0),
        (world.get(&format!("band-{}", life.beats as usize % 2)), FAR, 1.0, 0.0),
        (Some(world.sprite("mid")), MID, 1.0, 0.0),
        (moving("lights", 1.0), MID, shown(1.0), 0.0),
        (Some(world.sprite("near")), NEAR, 1.0, 0.0),
        (moving("crowd", 0.0), NEAR, shown(0.0), CROWD_RISE_PIXELS * (1.0 - ease_out(shown(0.0)))),
        (Some(world.sprite("canopy")), CANOPY, 1.0, 0.0),
    ];
    canvas.draw(world.sprite("sky"), 0, 0);
    for (sprite, speed, opacity, sunk) in layers {
        if let Some(sprite) = sprite {
            canvas.draw_repeating(
                sprite,
                WIDTH,
                vec2(-travelled * speed, sunk),
                Paint::PLAIN.opacity(opacity),
            );
        }
    }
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
