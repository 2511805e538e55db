//! The score and its message, at the end of a level.

use kit::{Canvas, Figure, KeyHint, Paint, Rect, Results, Sheet, ease_out, sway, vec2};

use super::layout::MIDDLE_X;
use super::palette::{INK, PAPER, THEME};
use super::scene::Scene;
use super::timing;
use crate::controls::{JUMP, PUNCH, RETRY, SLIDE};
use crate::rules::{RESULT_TALLY_TICKS, mean_milliseconds};
use crate::rules::{STAR_SCORES, stars};

const PANEL_WIDTH: i32 = 850;
const WILL_WIDTH: i32 = 200;
const CHART_WIDTH: i32 = 238;
const CHART_GAP: i32 = 24;
const OPENS_SECONDS: f32 = 0.4;
/// A smaller lean than this, early or late, is not worth telling.
const LEAN_MILLISECONDS: i32 = 10;

/// Three stars around `x`, `y`, as many of them lit as `score` earns.
pub fn draw_stars(sheet: &Sheet, score: u32, (x, y): (i32, i32), paint: Paint, canvas: &mut Canvas) {
    for star in 0..STAR_SCORES.len() {
        let sprite = if star < stars(score) { sheet.sprite("star") } else { sheet.sprite("star-empty") };
        canvas.draw_with(sprite, x + (star as i32 - 1) * sheet.sprite("star").width(), y, paint);
    }
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const DARKENING_SECONDS: f32 = 0.3;
    const GROWING_SECONDS: f32 = 1.1;
    let (game, view, seconds) = (scene.game, scene.view, scene.phase_seconds - OPENS_SECONDS);
    let (score, is_practice) =
        (Results::tally(game.percent().into(), seconds), game.setup.practice.is_some());
    let (offsets, (taken, all)) = (game.attempt.offsets(scene.level), game.attempt.haul(scene.level));
    let percent = |score: u64| format!("{score}%");
    let moves = game.attempt.moves(scene.level).len();
    // In practice the streak runs on through the moves that are made for the player.
    let streak = format!("{}/{moves}", moves.min(game.attempt.judge.streak.longest as usize));
    let figures = vec![
        Figure::new(view.tr("results-score"), percent(score)),
        Figure::new(view.tr("result-collected"), format!("{taken}/{all}"))
            .icon(scene.world_at(scene.x).sprite("pickup-icon")),
        Figure::new(view.tr("result-streak"), streak),
        Figure::best(view, if is_practice { 0 } else { score }, percent),
    ];
    let gender = [("gender", game.setup.gender.id().into())];
    let message = view.tr_with(&format!("result-{}", stars(game.percent())), &gender);
    let results = Results {
        width: PANEL_WIDTH,
        lead: is_practice.then(|| view.tr("result-practice")),
        figures,
        picture_width: WILL_WIDTH + CHART_WIDTH + CHART_GAP,
        remarks: [message].into_iter().chain(lean(scene, &offsets)).collect(),
        ..Results::new(&THEME, view.tr("result-title"), seconds)
    };
    canvas.fill(Rect::SCREEN, INK.alpha(0.5 * ease_out(seconds / DARKENING_SECONDS)));
    results.draw_with(view, canvas, |canvas, area| {
        draw_will(scene, score as u32, Rect { w: WILL_WIDTH, ..area }, canvas);
        let chart = Rect { x: area.x + WILL_WIDTH, w: CHART_WIDTH, ..area };
        timing::draw_chart(scene, &offsets, chart, ease_out(seconds / GROWING_SECONDS), canvas);
    });
    if game.phase_age >= RESULT_TALLY_TICKS && !view.attract {
        draw_keys(scene, canvas);
    }
}

fn lean(scene: &Scene, offsets: &[i8]) -> Option<String> {
    let mean = mean_milliseconds(offsets);
    let message = match scene.game.parting.audio_delay_ms {
        0 if mean < 0 => "result-early",
        0 => "result-late",
        _ => "result-corrected",
    };
    (mean.abs() >= LEAN_MILLISECONDS).then(|| scene.view.tr_with(message, &[("ms", mean.abs().into())]))
}

fn draw_keys(scene: &Scene, canvas: &mut Canvas) {
    const KEYS_Y: i32 = 474;
    const PADDING: i32 = 12;
    const GAP: i32 = 14;
    let (game, view) = (scene.game, scene.view);
    let retry = if view.prompts.on_pad { PUNCH } else { RETRY };
    let correction = game.offered_delay_ms().map(|_| match game.parting.audio_delay_ms {
        0 => (SLIDE, view.tr("result-correct")),
        _ => (SLIDE, view.tr("result-undo")),
    });
    let choices: Vec<_> =
        [(JUMP, view.tr("go-on")), (retry, view.tr("result-retry"))].into_iter().chain(correction).collect();
    let style = THEME.small_text().color(PAPER);
    let hints = choices.iter().map(|(button, words)| KeyHint {
        key: view.key(*button),
        words,
        style,
        gap: 8,
        theme: &THEME,
    });
    let hints: Vec<_> = hints.collect();
    let mut x = MIDDLE_X - (hints.iter().map(|hint| hint.width() + 2 * PADDING + GAP).sum::<i32>() - GAP) / 2;
    for hint in hints {
        let plate = Rect::new(x, KEYS_Y - 17, hint.width() + 2 * PADDING, 34);
        THEME.plate(canvas, plate, INK.alpha(0.9));
        hint.draw(canvas, x + PADDING, [KEYS_Y; 2]);
        x = plate.right() + GAP;
    }
}

/// Hopping among notes, over the stars that `score` earns.
fn draw_will(scene: &Scene, score: u32, area: Rect, canvas: &mut Canvas) {
    const FEET_LIFT: i32 = 44;
    const STARS_LIFT: i32 = 22;
    const NOTE_SPREAD_PIXELS: f32 = 76.0;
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
    draw_stars(props, score, (x, area.bottom() - STARS_LIFT), Paint::PLAIN, canvas);
}
