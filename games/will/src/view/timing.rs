//! What the player sees of their timing: each judgement, the streak, and where the presses fell.

use kit::{Canvas, Color, Floating, Paint, Rect, Vec2, ease_out, fade_out, vec2};

use super::layout::{FLOOR_Y, WILL_X};
use super::palette::{GOLD, INK, LILAC, PAPER, PINK, PLUM, grade_color, outlined, plain};
use super::scene::Scene;
use crate::rules::{
    Grade, Judgement, LAYERS, MOVES_A_LAYER, Moment, PRESS_WINDOWS, Remark, Streak, milliseconds, second_of,
};

const REMARK_SECONDS: f32 = 0.55;
const STREAK: Rect = Rect::new(16, 54, 122, 30);
/// The chart has a bar for each tick up to this far from the beat. Its outer bars take all beyond.
const CHART_TICKS: i8 = 8;

/// A word over Will's head, behind him and so clear of what is coming.
pub(super) fn draw_remark(scene: &Scene, canvas: &mut Canvas) {
    const LIFT: f32 = 84.0;
    const RISE_PIXELS: f32 = 12.0;
    const BEHIND_PIXELS: f32 = 88.0;
    const WIDEST: i32 = 160;
    const UNDER_FLOOR_PIXELS: f32 = 36.0;
    let Some((tick, remark)) = scene.game.effects.remark else { return };
    let age = (scene.clock - second_of(tick) as f32).max(0.0) / REMARK_SECONDS;
    if age < 1.0 {
        let (words, color) = wording(scene, remark);
        let height =
            scene.level.top_at(scene.level.x_at_tick(tick)).unwrap_or(scene.game.attempt.runner.will.y);
        let y = FLOOR_Y as f32 - height - LIFT - RISE_PIXELS * ease_out(3.0 * age);
        let paint = Paint::PLAIN.opacity(fade_out(age));
        let (x, style) = (WILL_X - BEHIND_PIXELS, outlined(20, color));
        if scene.view.is_too_small(outlined(14, color)) {
            // Large letters do not fit behind him, so they go under the floor.
            let at = vec2(x, FLOOR_Y as f32 + UNDER_FLOOR_PIXELS);
            Floating::new(scene.view, Rect::SCREEN.inset(4)).draw(&words, style, at, paint, canvas);
        } else {
            // A long remark is set smaller, to fit.
            canvas.text_with(&words, x as i32, y as i32, style.fit(WIDEST), paint);
        }
    }
}

fn wording(scene: &Scene, remark: Remark) -> (String, Color) {
    let Remark::Judged(moment, Judgement { grade, offset }) = remark else {
        return (scene.view.tr("timing-stray"), PINK);
    };
    let message = match (grade, moment, offset.is_some_and(|offset| offset < 0)) {
        (Grade::Perfect, ..) => "timing-perfect",
        (Grade::Good, _, true) => "timing-good-early",
        (Grade::Good, _, false) => "timing-good-late",
        (_, Moment::End(_), true) => "timing-let-go",
        (_, Moment::End(_), false) => "timing-held-on",
        (Grade::Loose, _, true) => "timing-early",
        (Grade::Loose, _, false) => "timing-late",
        (Grade::Missed, ..) => "timing-missed",
    };
    (scene.view.tr(message), grade_color(grade))
}

/// The count of right moves in a row, and a bar for each layer that they have built or are building.
pub(super) fn draw_streak(scene: &Scene, canvas: &mut Canvas) {
    const BAR_PITCH: i32 = 14;
    const POP_SECONDS: f32 = 0.15;
    let streak = scene.game.attempt.judge.streak;
    canvas.rounded(STREAK.inset(-1), STREAK.h / 2 + 1, INK);
    canvas.rounded_frame(STREAK, STREAK.h / 2, 2, if streak.layers == LAYERS { GOLD } else { PAPER });
    for layer in 0..LAYERS {
        let height = 10 + 4 * layer as i32;
        let bar =
            Rect::new(STREAK.x + 16 + BAR_PITCH * layer as i32, STREAK.bottom() - 6 - height, 10, height);
        let is_open = layer < Streak::most_layers(scene.x / scene.level.finish_x());
        let (moves, color) = match layer.cmp(&streak.layers) {
            std::cmp::Ordering::Less => (MOVES_A_LAYER, GOLD),
            std::cmp::Ordering::Equal if is_open => (streak.length % MOVES_A_LAYER, PAPER),
            _ => (0, PAPER),
        };
        let lit = height * moves as i32 / MOVES_A_LAYER as i32;
        canvas.fill(bar, PLUM.alpha(if is_open { 1.0 } else { 0.35 }));
        canvas.fill(Rect { y: bar.bottom() - lit, h: lit, ..bar }, color);
    }
    let since = scene.game.effects.answered_at.map_or(f32::MAX, |tick| scene.clock - second_of(tick) as f32);
    let hop = 3.0 * (1.0 - ease_out(since / POP_SECONDS));
    let style = plain(17, if streak.length > 0 { PAPER } else { LILAC }).right().fit(50);
    let length = format!("×{}", streak.length);
    scene.view.count("hud-streak", &length, canvas);
    canvas.text(&length, STREAK.right() - 12, STREAK.centre().y - hop as i32, style);
}

/// How many presses fell on each tick around the beat. `grown` is from 0 to 1.
pub(super) fn draw_chart(scene: &Scene, offsets: &[i8], area: Rect, grown: f32, canvas: &mut Canvas) {
    const LABELS_HEIGHT: i32 = 32;
    const HEADING_HEIGHT: i32 = 26;
    let count_at = |tick: i8| {
        offsets.iter().filter(|offset| tick == (**offset).clamp(-CHART_TICKS, CHART_TICKS)).count()
    };
    let most = (-CHART_TICKS..=CHART_TICKS).map(count_at).max().unwrap_or(0).max(1);
    let (pitch, middle, foot) =
        (area.w / (2 * i32::from(CHART_TICKS) + 1), area.centre().x, area.bottom() - LABELS_HEIGHT);
    let tallest = foot - area.y - HEADING_HEIGHT;
    canvas.text(&scene.view.tr("result-chart"), middle, area.y + 10, plain(15, LILAC).centred().fit(area.w));
    for tick in -CHART_TICKS..=CHART_TICKS {
        let color = grade_color(PRESS_WINDOWS.grade(tick));
        let slot =
            Rect::new(middle + pitch * i32::from(tick) - pitch / 2 + 1, foot - tallest, pitch - 2, tallest);
        let height = 2 + (grown * (tallest - 2) as f32 * count_at(tick) as f32 / most as f32) as i32;
        canvas.fill(slot, color.alpha(0.1));
        canvas.fill(Rect { y: foot - height, h: height, ..slot }, color);
    }
    let (y, style) = (foot + LABELS_HEIGHT - 9, plain(13, LILAC));
    canvas.text(&scene.view.tr("timing-early"), area.x + 4, y, style);
    canvas.text(&scene.view.tr("timing-late"), area.right() - 4, y, style.right());
    let mean = crate::rules::mean_milliseconds(offsets) as f32 / milliseconds(1.0) as f32;
    let tip = vec2(
        middle as f32 + pitch as f32 * mean.clamp((-CHART_TICKS).into(), CHART_TICKS.into()),
        foot as f32 + 3.0,
    );
    canvas.triangle([Vec2::ZERO, vec2(-6.0, 10.0), vec2(6.0, 10.0)].map(|corner| tip + corner), PAPER);
}
