//! What the champion's screen, the ending and the game-over screen share.

use kit::{Canvas, Rect, WIDTH};

use super::palette::{GOLD, color_of, outlined};
use super::{MIDDLE_X, Scene};
use crate::rules::{Animal, Story};

const CONFETTI: u32 = 70;

pub(super) fn draw_confetti(scene: &Scene, canvas: &mut Canvas) {
    for piece in 0..CONFETTI {
        let lead = (piece * 37 % CONFETTI) as f32 / CONFETTI as f32;
        let y = (scene.seconds * (0.16 + 0.02 * (piece % 5) as f32) + lead).fract() * 560.0 - 10.0;
        let x = (piece * WIDTH as u32 / CONFETTI) as f32 + 16.0 * scene.sway(1.7, lead);
        let height = 2 + (6.0 * scene.sway(0.9, lead).abs()) as i32;
        canvas.fill(Rect::new(x as i32, y as i32, 7, height), color_of(Animal::ALL[piece as usize % 8]));
    }
}

pub(super) fn draw_score(scene: &Scene, story: &Story, y: i32, canvas: &mut Canvas) {
    let score = scene.view.tr_with("result-score", &[("score", scene.view.text.number(story.score).into())]);
    canvas.text(&score, MIDDLE_X, y, outlined(22, GOLD));
}
