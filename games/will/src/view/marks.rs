//! What the ground says of each move: its badge, a slide's ribbon, a drum, and how the move was judged.

use kit::{Canvas, Paint, Vec2, ease_out, vec2};

use super::art::badge;
use super::layout::LINK_PIXELS;
use super::palette::{INK, PAPER, SKY, grade_color};
use super::scene::Scene;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, COLUMN_PIXELS, Judgement, Moment, Press, Visibility, between, second_of};

/// A mark is this far under the top of its column, or further where a drum stands there.
const MARK_DEPTH: f32 = 27.0;
const DRUM_DEPTH: f32 = 4.0;
const MARK_RADIUS: f32 = 19.0;
const BURST_SECONDS: f32 = 0.35;
const LONGEST_SLIDE_PIXELS: f32 = 4.5 * BEAT_PIXELS;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (from, to) = (scene.left() - LONGEST_SLIDE_PIXELS, scene.right() + 2.0 * MARK_RADIUS);
    let near = || between(&scene.level.route, |press| press.x, from, to);
    for (index, press) in near().filter(|(index, press)| press.action == Move::Slide && scene.shows(*index)) {
        draw_ribbon(scene, index, press, canvas);
    }
    for (index, press) in near() {
        if press.has_drum {
            draw_drum(scene, index, press, canvas);
        }
        if scene.shows(index) || press.visibility != Visibility::Unseen {
            draw_mark(scene, index, press, canvas);
        }
    }
}

fn place(scene: &Scene, x: f32) -> Vec2 {
    scene.place(x, scene.level.top_at(x).unwrap_or(0.0) - MARK_DEPTH)
}

/// Since a moment was judged, if it was made at all.
fn seconds_since(scene: &Scene, moment: Moment, due_tick: u32) -> Option<(Judgement, f32)> {
    let judgement = scene.game.attempt.judge.of(moment)?;
    let made = due_tick.saturating_add_signed(judgement.offset?.into());
    Some((judgement, scene.clock - second_of(made) as f32))
}

fn draw_mark(scene: &Scene, index: usize, press: &Press, canvas: &mut Canvas) {
    const RING_CLOSING_PIXELS: f32 = 24.0;
    let at = place(scene, press.x) + vec2(0.0, if press.has_drum { DRUM_DEPTH } else { 0.0 });
    let past = (scene.x - press.x) / BEAT_PIXELS;
    if (-1.0..0.0).contains(&past) {
        canvas.ring(at, MARK_RADIUS - RING_CLOSING_PIXELS * past, 3.0, PAPER.alpha(0.7 * (1.0 + past)));
    }
    draw_burst(at, seconds_since(scene, Moment::Start(index), press.tick), canvas);
    let before = scene.level.route[..index].last();
    let is_link =
        before.is_some_and(|before| before.action == press.action && press.x - before.x < LINK_PIXELS);
    let props = if is_link && scene.shows(index) { scene.art.marks() } else { scene.art.props() };
    let sprite =
        if scene.shows(index) { props.sprite(badge(press.action)) } else { props.sprite("cue-hidden") };
    canvas.draw_at(sprite, at, Paint::PLAIN.tint(INK, (past * 1.5).clamp(0.0, 0.5)));
}

/// From the slide's mark to where it is let go. It lights up while it is held.
fn draw_ribbon(scene: &Scene, index: usize, press: &Press, canvas: &mut Canvas) {
    const WIDTH: f32 = 10.0;
    const RIM: f32 = 3.0;
    const END_RADIUS: f32 = 10.0;
    let steps = ((press.end_x - press.x) / (2.0 * COLUMN_PIXELS)).clamp(1.0, 40.0) as usize;
    let along = |step: usize| press.x + (press.end_x - press.x) * step as f32 / steps as f32;
    let judge = &scene.game.attempt.judge;
    let is_held = judge.of(Moment::Start(index)).is_some() && judge.of(Moment::End(index)).is_none();
    let points: Vec<_> = (0..=steps).map(|step| place(scene, along(step))).collect();
    let color = if is_held { PAPER } else { SKY.mix(INK, if scene.x > press.end_x { 0.5 } else { 0.0 }) };
    let end = points[steps];
    draw_burst(end, seconds_since(scene, Moment::End(index), press.end_tick()), canvas);
    for (rim, color) in [(RIM, INK), (0.0, color)] {
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], WIDTH + 2.0 * rim, color));
        canvas.disc(end, END_RADIUS + rim, color);
    }
    canvas.disc(end, END_RADIUS / 2.0, INK);
}

fn draw_drum(scene: &Scene, index: usize, press: &Press, canvas: &mut Canvas) {
    const STRUCK_SECONDS: f32 = 0.14;
    let struck = seconds_since(scene, Moment::Start(index), press.tick);
    let is_struck = struck.is_some_and(|(_, seconds)| seconds < STRUCK_SECONDS);
    let at = scene.place(press.x, scene.level.top_at(press.x).unwrap_or(0.0));
    canvas.draw_at(scene.art.props().frame("drum", 2, u8::from(is_struck).into()), at, Paint::PLAIN);
}

/// For a right move. A perfect one has rays.
fn draw_burst(at: Vec2, judged: Option<(Judgement, f32)>, canvas: &mut Canvas) {
    const GROWTH_PIXELS: f32 = 16.0;
    let Some((judgement, seconds)) = judged.filter(|(judgement, _)| judgement.is_right()) else { return };
    let age = seconds.max(0.0) / BURST_SECONDS;
    if age >= 1.0 {
        return;
    }
    let radius = MARK_RADIUS + GROWTH_PIXELS * ease_out(age);
    // A ring and not a disc: a row of quick moves must not flash.
    let color = grade_color(judgement.grade).alpha(1.0 - age);
    canvas.ring(at, radius, 4.0, color);
    for ray in (0..8).filter(|_| judgement.grade == crate::rules::Grade::Perfect) {
        let way = Vec2::from_angle(ray as f32 * std::f32::consts::FRAC_PI_4);
        canvas.line(at + way * (radius + 4.0), at + way * (radius + 14.0), 3.0, color);
    }
}
