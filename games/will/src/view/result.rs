//! The score and its message, at the end of a level.

use kit::{Canvas, Figure, Paint, Rect, Results, Sheet, ease_out, sway, vec2};

use super::palette::{INK, THEME};
use super::scene::Scene;
use crate::controls::JUMP;
use crate::rules::RESULT_TICKS;

const PANEL_WIDTH: i32 = 600;
const PICTURE_WIDTH: i32 = 230;
/// The scores that earn one, two and three stars.
const STAR_SCORES: [u32; 3] = [50, 80, 100];
const OPENS_SECONDS: f32 = 0.4;
/// A smaller lean than this, early or late, is not worth telling.
const LEAN_MILLISECONDS: i32 = 10;

fn stars(score: u32) -> usize {
    STAR_SCORES.iter().filter(|needed| score >= **needed).count()
}

/// Three stars around `x`, `y`, as many of them lit as `score` earns.
pub fn draw_stars(sheet: &Sheet, score: u32, x: i32, y: i32, canvas: &mut Canvas) {
    for star in 0..STAR_SCORES.len() {
        let sprite = if star < stars(score) { sheet.sprite("star") } else { sheet.sprite("star-empty") };
        canvas.draw(sprite, x + (star as i32 - 1) * sheet.sprite("star").width(), y);
    }
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const DARKENING_SECONDS: f32 = 0.3;
    let (game, view, seconds) = (scene.game, scene.view, scene.phase_seconds - OPENS_SECONDS);
    let (score, timing) = (Results::tally(game.percent().into(), seconds), &game.timing);
    let percent = |score: u64| format!("{score}%");
    let collected = format!("{}/{}", game.runner.taken_count(), game.runner.taken.len());
    let figures = vec![
        Figure::new(view.tr("results-score"), percent(score)),
        Figure::new(view.tr("result-collected"), collected)
            .icon(scene.world_at(scene.x).sprite("pickup-icon")),
        Figure::new(
            view.tr("result-on-the-beat"),
            format!("{}/{}", timing.on_the_beat(), timing.offsets.len()),
        ),
        Figure::best(view, if game.setup.is_practice { 0 } else { score }, percent),
    ];
    let gender = [("gender", game.setup.gender.id().into())];
    let message = view.tr_with(&format!("result-{}", stars(game.percent())), &gender);
    let results = Results {
        width: PANEL_WIDTH,
        lead: game.setup.is_practice.then(|| view.tr("result-practice")),
        figures,
        picture_width: PICTURE_WIDTH,
        remarks: [message].into_iter().chain(lean(scene)).collect(),
        go_on_key: (game.phase_age >= RESULT_TICKS.0).then(|| view.key(JUMP)),
        ..Results::new(&THEME, view.tr("result-title"), seconds)
    };
    canvas.fill(Rect::SCREEN, INK.alpha(0.5 * ease_out(seconds / DARKENING_SECONDS)));
    results.draw_with(view, canvas, |canvas, area| draw_will(scene, score as u32, area, canvas));
}

fn lean(scene: &Scene) -> Option<String> {
    let mean = scene.game.timing.mean_milliseconds();
    let message = if mean < 0 { "result-early" } else { "result-late" };
    (mean.abs() >= LEAN_MILLISECONDS).then(|| scene.view.tr_with(message, &[("ms", mean.abs().into())]))
}

/// Hopping among notes, over the stars that `score` earns.
fn draw_will(scene: &Scene, score: u32, area: Rect, canvas: &mut Canvas) {
    const FEET_LIFT: i32 = 44;
    const STARS_LIFT: i32 = 22;
    const NOTE_SPREAD_PIXELS: f32 = 90.0;
    const NOTE_RISE_PIXELS: f32 = 110.0;
    const HOP_PIXELS: f32 = 8.0;
    let (props, x) = (scene.art.props(), area.centre().x);
    let feet = vec2(x as f32, (area.bottom() - FEET_LIFT) as f32);
    for note in 0..6 {
        let rise = (scene.clock * 0.4 + note as f32 / 6.0).fract();
        let at = feet + vec2(NOTE_SPREAD_PIXELS * sway(note as f32 * 0.37), -20.0 - NOTE_RISE_PIXELS * rise);
        canvas.draw_at(props.frame("note", 2, note as f32), at, Paint::PLAIN.opacity(sway(rise / 2.0)));
    }
    let hop = vec2(0.0, -HOP_PIXELS * sway(scene.clock * 1.2).abs());
    canvas.draw_at(scene.art.will(scene.game.setup.gender).sprite("will-portrait"), feet + hop, Paint::PLAIN);
    draw_stars(props, score, x, area.bottom() - STARS_LIFT, canvas);
}
