//! Words that teach: the keys, each move's first lessons, and a level's own idea.

use kit::{Canvas, Rect, draw_key};

use super::art::badge;
use super::layout::MIDDLE_X;
use super::palette::{GOLD, INK, PAPER, THEME, font, plain};
use super::scene::Scene;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Chapter, Origin, Role};

const LESSON_Y: i32 = 124;
/// Each move is explained for its first few times, from this many beats before.
const LESSON_MOVES: usize = 3;
const LESSON_BEATS: f32 = 4.0;
const FOOT_Y: i32 = 514;
/// An idea is told again this long before it first comes.
const REMINDER_PIXELS: f32 = 8.0 * BEAT_PIXELS;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (game, is_counting) = (scene.game, scene.x < scene.game.start_x());
    let is_due = if is_counting { game.earlier.tries > 0 } else { is_idea_near(scene) };
    match idea(scene).filter(|_| is_due) {
        _ if game.setup.origin == Origin::Story(Chapter::Intro) => draw_lesson(scene, canvas),
        Some(idea) => draw_words(&idea, canvas),
        None if is_counting => draw_keys(scene, canvas),
        None => {}
    }
}

/// A story level's own, in one sentence. The Introduction has lessons instead.
pub(super) fn idea(scene: &Scene) -> Option<String> {
    let Origin::Story(chapter) = scene.game.setup.origin else { return None };
    (chapter != Chapter::Intro).then(|| scene.view.tr(&format!("idea-{}", chapter.id())))
}

/// Whether the level's first drum, call or blackout is about to come.
fn is_idea_near(scene: &Scene) -> bool {
    let drum = scene.level.route.iter().find(|press| press.has_drum).map(|press| press.x);
    let mut stretches = scene.level.stretches.iter();
    let stretch = stretches.find(|stretch| matches!(stretch.role, Role::Call(_) | Role::Blackout));
    drum.or(stretch.map(|stretch| stretch.x)).is_some_and(|x| (0.0..REMINDER_PIXELS).contains(&(x - scene.x)))
}

/// Whether a lesson is on the screen, where the level's name would be.
pub(super) fn is_teaching(scene: &Scene) -> bool {
    scene.game.setup.origin == Origin::Story(Chapter::Intro) && lesson(scene).is_some()
}

fn draw_words(words: &str, canvas: &mut Canvas) {
    const MARGINS: i32 = 40;
    let plate = Rect::around(MIDDLE_X, FOOT_Y, font(17).width(words) + MARGINS, 38);
    draw_plate(plate, canvas);
    canvas.text(words, MIDDLE_X, FOOT_Y, plain(17, PAPER).centred());
}

fn draw_plate(plate: Rect, canvas: &mut Canvas) {
    canvas.rounded(plate, plate.h / 2, INK.alpha(0.9));
    canvas.rounded_frame(plate, plate.h / 2, 2, GOLD);
}

fn draw_keys(scene: &Scene, canvas: &mut Canvas) {
    const PITCH: i32 = 250;
    for (action, middle) in Move::ALL.into_iter().zip([MIDDLE_X - PITCH, MIDDLE_X, MIDDLE_X + PITCH]) {
        let label = scene.view.tr(&format!("move-{}", action.id()));
        draw_prompt(scene, action, &label, (middle, FOOT_Y), 16, canvas);
    }
}

fn lesson(scene: &Scene) -> Option<Move> {
    let route = &scene.level.route;
    let next = route.partition_point(|press| press.end_x.max(press.x + BEAT_PIXELS) < scene.x);
    let press = route.get(next).filter(|press| press.x - scene.x < LESSON_BEATS * BEAT_PIXELS)?;
    let earlier = route[..next].iter().filter(|earlier| earlier.action == press.action);
    // The offer stands in the lesson's place, and a slide accepts it.
    let has_room = scene.game.delay_offered_at_the_start().is_none();
    (has_room && earlier.count() < LESSON_MOVES).then_some(press.action)
}

fn draw_lesson(scene: &Scene, canvas: &mut Canvas) {
    /// The streak is explained during these moves.
    const STREAK_MOVES: std::ops::Range<usize> = 5..9;
    if let Some(action) = lesson(scene) {
        let label = scene.view.tr(&format!("lesson-{}", action.id()));
        draw_prompt(scene, action, &label, (MIDDLE_X, LESSON_Y), 22, canvas);
    } else if scene.level.move_at(scene.x).is_some_and(|index| STREAK_MOVES.contains(&index)) {
        draw_words(&scene.view.tr("idea-intro"), canvas);
    }
}

/// A move's badge, its key and some words, on a plate around `x`, `y`.
fn draw_prompt(scene: &Scene, action: Move, label: &str, (x, y): (i32, i32), size: u8, canvas: &mut Canvas) {
    const BARE_WIDTH: i32 = 76;
    const BADGE_DX: i32 = 23;
    const KEY_DX: i32 = 46;
    const WORDS_DX: i32 = 56;
    let key = scene.view.key(scene.game.button_for(action.button()));
    let width = BARE_WIDTH + THEME.key_width(key) + font(size).width(label);
    let plate = Rect::around(x, y, width, 2 * i32::from(size) + 6);
    draw_plate(plate, canvas);
    canvas.draw(scene.art.marks().sprite(badge(action)), plate.x + BADGE_DX, y);
    let key_width = draw_key(canvas, key, plate.x + KEY_DX, y, &THEME);
    canvas.text(label, plate.x + WORDS_DX + key_width, y, plain(size, PAPER));
}
