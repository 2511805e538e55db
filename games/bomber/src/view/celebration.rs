//! What the champion's screen, the ending and the game-over screen share.

use kit::{Canvas, Rect, WIDTH};

use super::palette::{GOLD, color_of, outlined};
use super::scene::{MIDDLE_X, Scene};
use crate::rules::{Animal, Story};

const CONFETTI: u32 = 70;

pub(super) fn draw_confetti(scene: &Scene, canvas: &mut Canvas) {
    const FALL_PIXELS: f32 = 560.0;
    const SWAY_PIXELS: f32 = 16.0;
    const SWAY_SECONDS: f32 = 1.7;
    const TUMBLE_SECONDS: f32 = 0.9;
    const PIECE_WIDTH: i32 = 7;
    for piece in 0..CONFETTI {
        let lead = (piece * 37 % CONFETTI) as f32 / CONFETTI as f32;
        let y = (scene.seconds * (0.16 + 0.02 * (piece % 5) as f32) + lead).fract() * FALL_PIXELS - 10.0;
        let x = (piece * WIDTH as u32 / CONFETTI) as f32 + SWAY_PIXELS * scene.sway(SWAY_SECONDS, lead);
        let height = 2 + (6.0 * scene.sway(TUMBLE_SECONDS, lead).abs()) as i32;
        canvas.fill(
            Rect::new(x as i32, y as i32, PIECE_WIDTH, height),
            color_of(Animal::ALL[piece as usize % 8]),
        );
    }
}

pub(super) fn draw_score(scene: &Scene, story: &Story, y: i32, canvas: &mut Canvas) {
    let score = scene.view.tr_with("result-score", &[("score", scene.view.text.number(story.score).into())]);
    canvas.text(&score, MIDDLE_X, y, outlined(22, GOLD));
}
