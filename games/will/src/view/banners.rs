//! Words over the level: its name, the count-in, the lessons, and what was early or late.

use kit::{Canvas, Paint, Rect, draw_key, fade_out};

use super::art::badge;
use super::layout::{FLOOR_Y, MIDDLE_X, WILL_X};
use super::palette::{GOLD, INK, MINT, PAPER, PINK, THEME, font, heading, outlined, plain};
use super::scene::Scene;
use crate::controls::Move;
use crate::rules::{
    BEAT_PIXELS, Chapter, Fault, Origin, Phase, Role, is_on_the_beat, milliseconds, second_of,
};
use crate::stages::song::or_untitled;

const NAME_Y: i32 = 128;
const NAME_BEATS: f32 = 6.0;
const COUNT_Y: i32 = 256;
const VERDICT_SECONDS: f32 = 0.4;
const LESSON_Y: i32 = 124;
/// Each move is explained for its first few times, from this many beats before.
const LESSON_MOVES: usize = 3;
const LESSON_BEATS: f32 = 4.0;
const KEYS_Y: i32 = 514;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const PLACE_NAME_BEATS: f32 = 3.5;
    if scene.game.phase != Phase::Running {
        return draw_defeat(scene, canvas);
    }
    let is_intro = scene.game.setup.origin == Origin::Story(Chapter::Intro);
    if scene.beats() < NAME_BEATS && !is_intro {
        draw_keys(scene, canvas);
    }
    // The first lesson takes the name's place.
    let name_beats = if is_intro { scene.level.lead_in_beats() as f32 - LESSON_BEATS } else { NAME_BEATS };
    if scene.beats() < name_beats {
        draw_opening(scene, (name_beats - scene.beats()).min(1.0), canvas);
    }
    // Two counts at once would disagree.
    if !scene.view.counting_in {
        draw_count(scene, canvas);
    }
    draw_verdict(scene, canvas);
    let stretch = scene.level.stretch_at(scene.x);
    if stretch.role == Role::Arrival {
        let beats = (scene.x - stretch.x) / BEAT_PIXELS;
        let name = scene.view.tr(&format!("scenery-{}", stretch.scenery.id()));
        let paint = Paint::PLAIN.opacity((2.0 * beats).min(2.0 * (PLACE_NAME_BEATS - beats)));
        canvas.text_with(&name, MIDDLE_X, NAME_Y, heading(40), paint);
    }
    if is_intro {
        draw_lesson(scene, canvas);
    }
}

fn draw_opening(scene: &Scene, opacity: f32, canvas: &mut Canvas) {
    const WIDEST_NAME: i32 = 620;
    const REMARK_DY: i32 = 38;
    const ADVICE_DY: i32 = 74;
    let (game, view, paint) = (scene.game, scene.view, Paint::PLAIN.opacity(opacity));
    let (name, place) = match &game.setup.origin {
        Origin::Story(chapter) => (view.tr(&format!("stage-{}", chapter.id())), chapter.scenery()),
        Origin::Song { title, .. } => (or_untitled(title, view.text), scene.level.stretch_at(0.0).scenery),
    };
    let remark = match game.attempt {
        1 => view.tr(&format!("scenery-{}", place.id())),
        attempt => view.tr_with("attempt", &[("attempt", attempt.into())]),
    };
    canvas.text_with(&name, MIDDLE_X, NAME_Y, heading(40).fit(WIDEST_NAME), paint);
    canvas.text_with(&remark, MIDDLE_X, NAME_Y + REMARK_DY, outlined(19, PAPER), paint);
    draw_advice(scene, NAME_Y + ADVICE_DY, opacity, canvas);
}

/// Counts down the lead-in's last bar.
fn draw_count(scene: &Scene, canvas: &mut Canvas) {
    let lead_in = scene.level.lead_in_beats();
    let count = lead_in.saturating_sub(scene.beats() as usize);
    if (1..=if lead_in.is_multiple_of(3) { 3 } else { 4 }).contains(&count) {
        let paint = Paint::PLAIN.opacity(0.6 + scene.pulse());
        canvas.text_with(&count.to_string(), MIDDLE_X, COUNT_Y, outlined(56, PAPER), paint);
    }
}

/// A word under Will's feet for a move that was off the beat.
fn draw_verdict(scene: &Scene, canvas: &mut Canvas) {
    const VERDICT_DY: i32 = 62;
    let Some((tick, offset)) = scene.game.timing.latest else { return };
    let age = (scene.second - second_of(tick)) as f32 / VERDICT_SECONDS;
    if age < 1.0 && !is_on_the_beat(offset) {
        let (word, color) = if offset < 0 {
            (scene.view.tr("timing-early"), MINT)
        } else {
            (scene.view.tr("timing-late"), PINK)
        };
        let ground = scene.level.top_at(scene.level.x_at_tick(tick)).unwrap_or(0.0) as i32;
        let paint = Paint::PLAIN.opacity(fade_out(age));
        canvas.text_with(&word, WILL_X as i32, FLOOR_Y - ground + VERDICT_DY, outlined(20, color), paint);
    }
}

/// What ended the latest try.
fn draw_advice(scene: &Scene, y: i32, opacity: f32, canvas: &mut Canvas) {
    const MARGINS: i32 = 36;
    const HEIGHT: i32 = 34;
    let Some(words) = scene.game.fault.map(|fault| advice(scene, fault)) else { return };
    let plate = Rect::around(MIDDLE_X, y, font(18).width(&words) + MARGINS, HEIGHT);
    canvas.rounded(plate, plate.h / 2, INK.alpha(0.9 * opacity));
    canvas.text_with(&words, MIDDLE_X, y, plain(18, GOLD).centred(), Paint::PLAIN.opacity(opacity));
}

fn advice(scene: &Scene, fault: Fault) -> String {
    match fault {
        Fault::Skipped(action) => scene.view.tr(&format!("fault-{}", action_id(action))),
        Fault::StoodUp => scene.view.tr("fault-stood-up"),
        Fault::Mistimed(offset) => {
            let message = if offset < 0 { "fault-early" } else { "fault-late" };
            scene.view.tr_with(message, &[("ms", milliseconds(offset.into()).abs().into())])
        }
    }
}

fn action_id(action: Move) -> &'static str {
    crate::controls::ACTIONS[action as usize].id
}

fn draw_keys(scene: &Scene, canvas: &mut Canvas) {
    const PITCH: i32 = 250;
    for (action, middle) in Move::ALL.into_iter().zip([MIDDLE_X - PITCH, MIDDLE_X, MIDDLE_X + PITCH]) {
        let label = scene.view.tr(&format!("move-{}", action_id(action)));
        draw_prompt(scene, action, &label, (middle, KEYS_Y), 16, canvas);
    }
}

fn draw_lesson(scene: &Scene, canvas: &mut Canvas) {
    let route = &scene.level.route;
    let next = route.partition_point(|press| press.x() + BEAT_PIXELS < scene.x);
    let Some(press) = route.get(next).filter(|press| press.x() - scene.x < LESSON_BEATS * BEAT_PIXELS) else {
        return;
    };
    if route[..next].iter().filter(|earlier| earlier.action == press.action).count() < LESSON_MOVES {
        let label = scene.view.tr(&format!("lesson-{}", action_id(press.action)));
        draw_prompt(scene, press.action, &label, (MIDDLE_X, LESSON_Y), 22, canvas);
    }
}

/// A move's badge, its key and some words, on a plate around `x`, `y`.
fn draw_prompt(scene: &Scene, action: Move, label: &str, (x, y): (i32, i32), size: u8, canvas: &mut Canvas) {
    const BARE_WIDTH: i32 = 76;
    const BADGE_DX: i32 = 23;
    const KEY_DX: i32 = 46;
    const WORDS_DX: i32 = 56;
    let key = scene.view.key(action.button());
    let width = BARE_WIDTH + THEME.key_width(key) + font(size).width(label);
    let plate = Rect::around(x, y, width, 2 * i32::from(size) + 6);
    canvas.rounded(plate, plate.h / 2, INK.alpha(0.9));
    canvas.rounded_frame(plate, plate.h / 2, 2, GOLD);
    canvas.draw(scene.art.marks().sprite(badge(action)), plate.x + BADGE_DX, y);
    let key_width = draw_key(canvas, key, plate.x + KEY_DX, y, &THEME);
    canvas.text(label, plate.x + WORDS_DX + key_width, y, plain(size, PAPER));
}

fn draw_defeat(scene: &Scene, canvas: &mut Canvas) {
    const SHADE_DELAY_SECONDS: f32 = 0.25;
    const CAUSE_Y: i32 = 200;
    const REACHED_Y: i32 = 242;
    const ADVICE_Y: i32 = 278;
    canvas.fill(Rect::SCREEN, INK.alpha((scene.phase_seconds - SHADE_DELAY_SECONDS).clamp(0.0, 0.45)));
    let runner = &scene.game.runner;
    let cause = match (runner.is_defeated, runner.will.is_lost()) {
        (false, _) => scene.view.tr("defeat-duel"),
        (true, true) => scene.view.tr("defeat-pit"),
        (true, false) => scene.view.tr("defeat-minion"),
    };
    let reached = (100.0 * scene.x / scene.level.finish_x()) as u32;
    canvas.text(&cause, MIDDLE_X, CAUSE_Y, heading(40));
    canvas.text(
        &scene.view.tr_with("defeat-reached", &[("percent", reached.into())]),
        MIDDLE_X,
        REACHED_Y,
        outlined(19, PAPER),
    );
    draw_advice(scene, ADVICE_Y, 1.0, canvas);
}
