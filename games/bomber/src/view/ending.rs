//! The party after the last Boss: fireworks, the eight Characters and the ducks dancing, and the story's last lines.

use kit::{Canvas, Paint, Rect, TICKS_PER_SECOND, Vec2, ease_out};

use super::celebration::{draw_confetti, draw_score};
use super::palette::{CREAM, INK, color_of, headline, outlined};
use super::scene::{MIDDLE_X, Scene};
use crate::rules::{
    Animal, ENDING_LINE_TICKS, ENDING_LINES, FIREWORKS, Phase, Story, TICKS_BETWEEN_FIREWORKS,
};

/// Each stands on its shadow in the picture.
const DANCERS: [(Animal, i32, i32); 8] = [
    (Animal::Coru, 75, 474),
    (Animal::Mico, 180, 468),
    (Animal::Jaca, 285, 474),
    (Animal::Capi, 395, 476),
    (Animal::Onca, 565, 476),
    (Animal::Tuca, 675, 474),
    (Animal::Boto, 780, 468),
    (Animal::Guara, 885, 474),
];
const HOP_SECONDS: f32 = 0.5;
const HOP_PIXELS: f32 = 9.0;
const SPARKS: u8 = 16;
const SPARK_FALL_PIXELS: f32 = 14.0;

pub(super) fn draw(scene: &Scene, story: &Story, canvas: &mut Canvas) {
    const LINE_Y: i32 = 112;
    const PLATE_WIDTH: i32 = 900;
    const PLATE_HEIGHT: i32 = 36;
    const TITLE_Y: i32 = 62;
    const SCORE_Y: i32 = 154;
    canvas.draw(scene.art.ui.sprite("ending"), 0, 0);
    draw_fireworks(scene, canvas);
    for (place, (animal, x, y)) in (0..).zip(DANCERS) {
        let pose = (scene.frame(1.0 / HOP_SECONDS, 2) + place) % 2;
        let hop = HOP_PIXELS * scene.sway(2.0 * HOP_SECONDS, place as f32 / 4.0).abs();
        canvas.draw(scene.art.large.sprite(&format!("{}-win-{pose}", animal.id())), x, y - hop as i32);
    }
    draw_ducks(scene, canvas);
    draw_confetti(scene, canvas);
    canvas.rounded(Rect::around(MIDDLE_X, LINE_Y, PLATE_WIDTH, PLATE_HEIGHT), 18, INK.alpha(0.85));
    canvas.text(&scene.view.tr("ending-title"), MIDDLE_X, TITLE_Y, headline(42));
    let told = if scene.game.phase == Phase::Over {
        f32::from(u8::MAX)
    } else {
        scene.phase_seconds() * TICKS_PER_SECOND as f32 / ENDING_LINE_TICKS as f32
    };
    let line = (told as u32).min(ENDING_LINES - 1);
    let (text, paint) =
        (scene.view.tr(&format!("ending-{line}")), Paint::PLAIN.opacity(10.0 * (told - line as f32)));
    canvas.text_with(&text, MIDDLE_X, LINE_Y, outlined(20, CREAM).fit(868), paint);
    draw_score(scene, story, SCORE_Y, canvas);
}

/// Dona Pata stands under the cup, and her ducklings hop along the front.
fn draw_ducks(scene: &Scene, canvas: &mut Canvas) {
    const MOTHER_Y: i32 = 462;
    const DUCKLINGS_X: [i32; 5] = [228, 338, 622, 732, 838];
    const DUCKLINGS_Y: i32 = 492;
    let (large, step) = (&scene.art.large, scene.frame(1.0 / HOP_SECONDS, 2));
    canvas.draw(large.sprite(&format!("friend-{}", 2 * step)), MIDDLE_X, MOTHER_Y);
    for (place, x) in (0..).zip(DUCKLINGS_X) {
        let hop = HOP_PIXELS * scene.sway(HOP_SECONDS, place as f32 / 5.0).abs();
        let duckling = large.sprite(&format!("duckling-{}", (step + place) % 2));
        canvas.draw_with(duckling, x, DUCKLINGS_Y - hop as i32, Paint::PLAIN.flip_x(x > MIDDLE_X));
    }
}

fn draw_fireworks(scene: &Scene, canvas: &mut Canvas) {
    let fired = scene.seconds * TICKS_PER_SECOND as f32 / TICKS_BETWEEN_FIREWORKS as f32;
    for (index, (centre, radius)) in FIREWORKS.into_iter().enumerate() {
        let bursts = 1.0 + (fired - index as f32) / FIREWORKS.len() as f32;
        let (age, color) =
            (bursts.fract(), color_of(Animal::ALL[(index + bursts as usize) % Animal::ALL.len()]));
        let (centre, glow) = (centre + Vec2::Y * SPARK_FALL_PIXELS * age * age, (2.5 * (1.0 - age)).min(1.0));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(std::f32::consts::TAU * f32::from(spark) / f32::from(SPARKS));
            let reach = way * radius * ease_out(1.4 * age) * if spark % 2 == 0 { 1.0 } else { 0.75 };
            for share in [0.45, 0.6, 0.74, 0.87] {
                canvas.disc(centre + reach * share, 3.0 * share, color.alpha(glow * share));
            }
            canvas.disc(centre + reach, 2.6, CREAM.alpha(glow));
        }
    }
}
