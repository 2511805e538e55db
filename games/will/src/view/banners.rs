//! Words over the level: its name, the count-in, and what ended a try.

use kit::{Canvas, Color, Paint, Rect};

use super::layout::MIDDLE_X;
use super::palette::{GOLD, INK, MINT, PAPER, font, heading, outlined, plain};
use super::prompts;
use super::scene::Scene;
use crate::controls::SLIDE;
use crate::rules::{
    BEAT_PIXELS, COUNT_IN_BEATS, Difficulty, Fault, Footing, Origin, Phase, Role, milliseconds,
};
use crate::stages::song::or_untitled;

const NAME_Y: i32 = 128;
/// Under the lamps that count the beats, and clear of the name.
const COUNT_AT: (i32, i32) = (76, 130);

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const PLACE_NAME_BEATS: f32 = 3.5;
    match scene.game.phase {
        Phase::Running => {}
        Phase::Lapped => return draw_lap(scene, canvas),
        _ => return draw_defeat(scene, canvas),
    }
    prompts::draw(scene, canvas);
    let beats_left = (scene.game.start_x() - scene.x) / BEAT_PIXELS;
    if beats_left > 0.0 && !prompts::is_teaching(scene) {
        draw_opening(scene, beats_left.min(1.0), canvas);
    }
    // Two counts at once would disagree.
    if !scene.view.counting_in {
        draw_count(scene, beats_left.ceil() as usize, canvas);
    }
    let stretch = scene.level.stretch_at(scene.x);
    if stretch.role == Role::Arrival && beats_left <= 0.0 {
        let beats = (scene.x - stretch.x) / BEAT_PIXELS;
        let name = scene.view.tr(&format!("scenery-{}", stretch.scenery.id()));
        let opacity = (2.0 * beats).min(2.0 * (PLACE_NAME_BEATS - beats)).min(1.0);
        if opacity > 0.0 {
            draw_name(&name, None, opacity, canvas);
        }
    }
}

/// On a plate, since many backdrops have a sign of their own in this place.
fn draw_name(name: &str, remark: Option<&str>, opacity: f32, canvas: &mut Canvas) {
    const WIDEST_NAME: i32 = 620;
    const REMARK_DY: i32 = 35;
    const MARGINS: i32 = 56;
    const NAME_HEIGHT: i32 = 60;
    const REMARK_HEIGHT: i32 = 21;
    const CORNER_RADIUS: i32 = 20;
    let (style, paint) = (heading(40).fit(WIDEST_NAME), Paint::PLAIN.opacity(opacity));
    let width = style.font.width(name).min(WIDEST_NAME).max(remark.map_or(0, |words| font(19).width(words)));
    let mut plate = Rect::around(MIDDLE_X, NAME_Y, width + MARGINS, NAME_HEIGHT);
    plate.h += remark.map_or(0, |_| REMARK_HEIGHT);
    canvas.rounded(plate, CORNER_RADIUS, INK.alpha(0.94 * opacity));
    canvas.text_with(name, MIDDLE_X, NAME_Y, style, paint);
    if let Some(remark) = remark {
        canvas.text_with(remark, MIDDLE_X, NAME_Y + REMARK_DY, outlined(19, PAPER), paint);
    }
}

fn draw_opening(scene: &Scene, opacity: f32, canvas: &mut Canvas) {
    const ADVICE_DY: i32 = 72;
    const PRACTICE_DY: i32 = 110;
    const DEFEATS_BEFORE_PRACTICE: u32 = 4;
    let (game, view) = (scene.game, scene.view);
    // A call's strip is in that place when practice starts among the calls.
    if scene.level.exchange_at(scene.x).is_some() {
        return;
    }
    let name = match &game.setup.origin {
        Origin::Story(chapter) => view.tr(&format!("stage-{}", chapter.id())),
        Origin::Song { title, .. } => or_untitled(title, view.text),
    };
    let mut remark = match game.earlier.tries {
        0 => view.tr(&format!("scenery-{}", scene.level.stretch_at(scene.x).scenery.id())),
        tries => view.tr_with("attempt", &[("attempt", tries.saturating_add(1).into())]),
    };
    if game.setup.difficulty != Difficulty::Normal {
        remark = format!("{remark}  ·  {}", view.tr(&format!("difficulty-{}", game.setup.difficulty.id())));
    }
    draw_name(&name, Some(&remark), opacity, canvas);
    draw_advice(scene, NAME_Y + ADVICE_DY, opacity, canvas);
    let could_practise = matches!(game.setup.origin, Origin::Story(_)) && game.setup.practice.is_none();
    if could_practise && game.earlier.tries >= DEFEATS_BEFORE_PRACTICE {
        draw_tip(&view.tr("defeat-practise"), MINT, NAME_Y + PRACTICE_DY, opacity, canvas);
    }
}

/// Counts down the last bar before the player's part.
fn draw_count(scene: &Scene, beats_left: usize, canvas: &mut Canvas) {
    let lead_in = scene.level.lead_in_beats();
    let bar = if lead_in > COUNT_IN_BEATS { lead_in / 2 } else { lead_in };
    if (1..=bar).contains(&beats_left) {
        let paint = Paint::PLAIN.opacity(0.6 + scene.pulse());
        canvas.text_with(&beats_left.to_string(), COUNT_AT.0, COUNT_AT.1, outlined(56, PAPER), paint);
    }
}

/// What ended the latest try, or the level's idea on the first. A steady lean is told instead of either.
fn draw_advice(scene: &Scene, y: i32, opacity: f32, canvas: &mut Canvas) {
    let game = scene.game;
    let lean = game.delay_offered_at_the_start().map(|ms| {
        let figures = [("ms", ms.abs().into()), ("key", scene.view.key(SLIDE).into())];
        scene.view.tr_with(if ms < 0 { "lean-early" } else { "lean-late" }, &figures)
    });
    let idea = || prompts::idea(scene).filter(|_| game.earlier.tries == 0 && game.phase == Phase::Running);
    let Some(words) = lean.or(game.earlier.fault.map(|fault| advice(scene, fault))).or_else(idea) else {
        return;
    };
    draw_tip(&words, GOLD, y, opacity, canvas);
}

fn draw_tip(words: &str, color: Color, y: i32, opacity: f32, canvas: &mut Canvas) {
    const MARGINS: i32 = 36;
    const HEIGHT: i32 = 34;
    let plate = Rect::around(MIDDLE_X, y, font(18).width(words) + MARGINS, HEIGHT);
    canvas.rounded(plate, plate.h / 2, INK.alpha(0.9 * opacity));
    canvas.text_with(words, MIDDLE_X, y, plain(18, color).centred(), Paint::PLAIN.opacity(opacity));
}

fn advice(scene: &Scene, fault: Fault) -> String {
    match fault {
        Fault::Skipped(action) => scene.view.tr(&format!("fault-{}", action.id())),
        Fault::StoodUp => scene.view.tr("fault-stood-up"),
        Fault::Slips => scene.view.tr("fault-slips"),
        Fault::Forgot => scene.view.tr("fault-forgot"),
        Fault::Mistimed(offset) => {
            let message = if offset < 0 { "fault-early" } else { "fault-late" };
            scene.view.tr_with(message, &[("ms", milliseconds(offset.into()).abs().into())])
        }
    }
}

fn draw_defeat(scene: &Scene, canvas: &mut Canvas) {
    const ADVICE_Y: i32 = 298;
    let runner = &scene.game.attempt.runner;
    let cause = match runner.will.footing {
        _ if !runner.is_defeated => scene.view.tr("defeat-duel"),
        Footing::Stuck => scene.view.tr("defeat-stuck"),
        _ if runner.will.is_lost(scene.x) => scene.view.tr("defeat-pit"),
        _ => scene.view.tr("defeat-minion"),
    };
    let reached = (100.0 * scene.x / scene.level.finish_x()) as u32;
    draw_notice(scene, &cause, &scene.view.tr_with("defeat-reached", &[("percent", reached.into())]), canvas);
    draw_advice(scene, ADVICE_Y, 1.0, canvas);
}

/// Between two rounds of a looped section.
fn draw_lap(scene: &Scene, canvas: &mut Canvas) {
    draw_notice(scene, &format!("{}%", scene.game.percent()), &scene.view.tr("practice-again"), canvas);
}

fn draw_notice(scene: &Scene, title: &str, remark: &str, canvas: &mut Canvas) {
    const SHADE_DELAY_SECONDS: f32 = 0.25;
    const TITLE_Y: i32 = 220;
    const REMARK_Y: i32 = 262;
    canvas.fill(Rect::SCREEN, INK.alpha((scene.phase_seconds - SHADE_DELAY_SECONDS).clamp(0.0, 0.45)));
    canvas.text(title, MIDDLE_X, TITLE_Y, heading(40));
    canvas.text(remark, MIDDLE_X, REMARK_Y, outlined(19, PAPER));
}
