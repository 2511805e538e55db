//! The panel that ends a stage: its four marks, its grade, and the best so far.

use kit::{Canvas, Figure, Paint, Rect, Results, Vec2, ease_out};

use crate::controls::FIRE;
use crate::rules::arcade::{Arcade, Mark, Measure};
use crate::view::palette::{STEEL, THEME, ramp_of_grade, small};
use crate::view::scene::Scene;

/// The last explosion is seen out first.
const DELAY_SECONDS: f32 = 0.4;
const STAMP_SECONDS: (f32, f32) = (0.5, 0.25);

pub(super) fn draw(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    let (view, seconds) = (scene.view, scene.phase_seconds() - DELAY_SECONDS);
    let marks = game.tally.marks(game.plan()).map(|mark| figure(scene, mark));
    let score = Results::tally(scene.field.score.saturating_sub(game.tally.score_before), seconds);
    let is_record =
        !view.is_assisted && game.setup.bests.get(&game.stage.id()).is_some_and(|best| score > best.score);
    let label = if is_record { view.tr("grade-new-best") } else { view.tr("grade-score") };
    let total = Figure { is_record, ..Figure::new(label, view.text.number(score)) };
    let results = Results {
        width: 680,
        picture_width: 170,
        figures: marks.into_iter().chain([total]).collect(),
        remarks: vec![
            view.tr_with("grade-bonus", &[("points", view.text.number(game.tally.bonus.into()).into())]),
        ],
        go_on_key: game.heeds_a_press().then(|| view.key(FIRE)),
        ..Results::new(
            &THEME,
            view.tr(&format!("stage-{}", game.stage.id())),
            seconds.min(scene.phase_seconds_left()),
        )
    };
    results.draw_with(view, canvas, |canvas, area| draw_letter(scene, game, seconds, area, canvas));
}

fn figure(scene: &Scene, mark: Mark) -> Figure {
    let (name, value) = match mark.measure {
        Measure::ShipsLost => ("mark-ships", mark.value.to_string()),
        Measure::Seconds => ("mark-seconds", format!("{} s", mark.value)),
        Measure::Accuracy => ("mark-accuracy", format!("{}%", mark.value)),
        Measure::Sets => ("mark-sets", mark.value.to_string()),
        Measure::ShotDown => ("mark-shot-down", format!("{}%", mark.value)),
        Measure::NearlyAllShotDown => ("mark-nearly-all", format!("{}%", mark.value)),
    };
    let icon = if mark.is_earned() { scene.art.sprite("earned") } else { scene.art.sprite("missed") };
    Figure::new(scene.view.tr_with(name, &[("goal", mark.goal.into())]), value).icon(icon)
}

/// It is stamped on.
fn draw_letter(scene: &Scene, game: &Arcade, seconds: f32, area: Rect, canvas: &mut Canvas) {
    const LIFT: f32 = 24.0;
    const BEST_DY: i32 = 60;
    const LINE_PITCH: i32 = 20;
    let (view, grade, middle) =
        (scene.view, game.tally.grade(game.plan()), area.centre() - kit::IVec2::X * 8);
    let stamped = ease_out((seconds - STAMP_SECONDS.0) / STAMP_SECONDS.1);
    let (at, ramp) = (middle.as_vec2() - Vec2::Y * LIFT, ramp_of_grade(grade));
    let glow = Paint::LIGHT.tint(ramp.dark, 1.0).opacity(stamped);
    canvas.draw_turned(&scene.art.large_glow, at, Vec2::splat(1.3), 0.0, glow);
    let letter = scene.art.heading(grade.letter(), ramp);
    canvas.draw_turned(
        &letter,
        at,
        Vec2::splat(5.0 - 3.0 * stamped),
        0.0,
        Paint::PLAIN.crisp().opacity(stamped),
    );
    let Some(best) = game.setup.bests.get(&game.stage.id()) else { return };
    let words = view.tr_with("grade-best", &[("grade", best.grade.letter().into())]);
    for (line, y) in [words, view.text.number(best.score)].iter().zip([BEST_DY, BEST_DY + LINE_PITCH]) {
        canvas.text(line, middle.x, middle.y + y, small(STEEL.light).centred());
    }
}
