//! The score and its message, at the end of a level.

use kit::{Canvas, KeyHint, Paint, Rect, Sheet, ivec2, vec2};

use super::palette::{INK, LILAC, MINT, PAPER, THEME, heading, plain};
use super::{MIDDLE_X, Scene, ease_out, sway};
use crate::controls::JUMP;
use crate::rules::RESULT_TICKS;

const PANEL: Rect = Rect::around(MIDDLE_X, 280, 520, 340);
const GO_ON_Y: i32 = PANEL.bottom() + 28;
const GO_ON_HEIGHT: i32 = 36;
const GO_ON_PADDING: i32 = 14;
const GO_ON_GAP: i32 = 10;
/// The scores that earn one, two and three stars.
const STAR_SCORES: [u32; 3] = [50, 80, 100];
const OPENS_SECONDS: f32 = 0.4;
const TALLY_SECONDS: f32 = 1.0;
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
    const OPENING_SECONDS: f32 = 0.3;
    const DROP_PIXELS: f32 = 480.0;
    let opened = ease_out((scene.phase_seconds - OPENS_SECONDS) / OPENING_SECONDS);
    canvas.fill(Rect::SCREEN, INK.alpha(0.5 * opened));
    canvas.shifted(ivec2(0, (-DROP_PIXELS * (1.0 - opened)) as i32), |canvas| draw_panel(scene, canvas));
}

fn draw_timing(scene: &Scene, canvas: &mut Canvas) {
    const TIMING_DY: i32 = 72;
    let (timing, mean) = (&scene.game.timing, scene.game.timing.mean_milliseconds());
    let lean = match mean {
        _ if mean.abs() < LEAN_MILLISECONDS => "none",
        ..0 => "early",
        _ => "late",
    };
    let figures = [
        ("made", timing.on_the_beat().into()),
        ("moves", timing.offsets.len().into()),
        ("lean", lean.into()),
        ("ms", mean.abs().into()),
    ];
    let words = scene.view.tr_with("result-timing", &figures);
    canvas.text(&words, MIDDLE_X, PANEL.y + TIMING_DY, plain(14, LILAC).centred().fit(PANEL.w - 70));
}

fn draw_panel(scene: &Scene, canvas: &mut Canvas) {
    const SCORE_DX: i32 = 360;
    const TITLE_DY: i32 = 40;
    const WILL_DX: f32 = 140.0;
    const WILL_DY: f32 = 232.0;
    const NOTE_SPREAD_PIXELS: f32 = 90.0;
    const NOTE_RISE_PIXELS: f32 = 130.0;
    const HOP_PIXELS: f32 = 8.0;
    const SCORE_DY: i32 = 122;
    const STARS_DY: i32 = 180;
    const PICKUPS_DY: i32 = 226;
    const PICKUP_ICON_DX: i32 = 58;
    const PICKUP_COUNT_DX: i32 = 30;
    const MESSAGE_DY: i32 = 272;
    const REMARK_DY: i32 = 303;
    let (game, view, props) = (scene.game, scene.view, scene.art.props());
    let tallied = ((scene.phase_seconds - OPENS_SECONDS) / TALLY_SECONDS).clamp(0.0, 1.0);
    let (score, right) = ((game.percent() as f32 * tallied) as u32, PANEL.x + SCORE_DX);
    canvas.draw(props.sprite("panel"), PANEL.x, PANEL.y);
    canvas.text(&view.tr("result-title"), MIDDLE_X, PANEL.y + TITLE_DY, heading(32));

    draw_timing(scene, canvas);

    let feet = vec2(PANEL.x as f32 + WILL_DX, PANEL.y as f32 + WILL_DY);
    for note in 0..6 {
        let rise = (scene.clock * 0.4 + note as f32 / 6.0).fract();
        let at = feet + vec2(NOTE_SPREAD_PIXELS * sway(note as f32 * 0.37), -20.0 - NOTE_RISE_PIXELS * rise);
        canvas.draw_at(props.frame("note", 2, note as f32), at, Paint::PLAIN.opacity(sway(rise / 2.0)));
    }
    let hop = vec2(0.0, -HOP_PIXELS * sway(scene.clock * 1.2).abs());
    canvas.draw_at(scene.art.will(game.setup.gender).sprite("will-portrait"), feet + hop, Paint::PLAIN);

    canvas.text(&format!("{score}%"), right, PANEL.y + SCORE_DY, heading(62));
    draw_stars(props, score, right, PANEL.y + STARS_DY, canvas);
    let count = format!("{}/{}", game.runner.taken_count(), game.runner.taken.len());
    canvas.draw(scene.world_at(scene.x).sprite("pickup-icon"), right - PICKUP_ICON_DX, PANEL.y + PICKUPS_DY);
    canvas.text(&count, right - PICKUP_COUNT_DX, PANEL.y + PICKUPS_DY, plain(22, PAPER));
    if tallied >= 1.0 {
        let message = format!("result-{}", stars(game.percent()));
        let message = view.tr_with(&message, &[("gender", game.setup.gender.id().into())]);
        canvas.text(&message, MIDDLE_X, PANEL.y + MESSAGE_DY, plain(19, PAPER).centred().fit(PANEL.w - 50));
        let remark = match () {
            () if game.setup.is_practice => view.tr("result-practice"),
            () if view.is_record(game.percent().into()) => view.tr("result-record"),
            () => view.tr_with("best", &[("score", view.best.into())]),
        };
        canvas.text(&remark, MIDDLE_X, PANEL.y + REMARK_DY, plain(15, MINT).centred().fit(PANEL.w - 70));
    }
    if game.phase_age >= RESULT_TICKS.0 && !view.attract {
        let (key, words) = (view.key(JUMP), &view.tr("go-on"));
        let hint = KeyHint { key, words, style: plain(17, PAPER), gap: GO_ON_GAP, theme: &THEME };
        let plate = Rect::around(MIDDLE_X, GO_ON_Y, hint.width() + 2 * GO_ON_PADDING, GO_ON_HEIGHT);
        canvas.rounded(plate, plate.h / 2, INK.alpha(0.9));
        hint.draw(canvas, MIDDLE_X - hint.width() / 2, [GO_ON_Y; 2]);
    }
}
