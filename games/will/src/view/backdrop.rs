//! A world's sky, its parallax layers and the motes in its air.

use kit::{Canvas, HEIGHT, Paint, Sheet, WIDTH, sway, vec2};

/// Each layer, with its speed as a share of Will's.
const LAYERS: [(&str, f32); 4] = [("far", 0.05), ("mid", 0.15), ("near", 0.35), ("canopy", 0.6)];
const MOTES: usize = 14;

/// For a camera that has come `travelled` pixels.
pub fn draw_backdrop(world: &Sheet, travelled: f32, seconds: f32, canvas: &mut Canvas) {
    canvas.draw(world.sprite("sky"), 0, 0);
    for (layer, speed) in LAYERS {
        canvas.draw_repeating(world.sprite(layer), WIDTH, vec2(-travelled * speed, 0.0), Paint::PLAIN);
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
