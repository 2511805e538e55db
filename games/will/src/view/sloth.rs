//! Sloth: found at the rock show, and faced in the duel.

use kit::{Canvas, Paint, Vec2, ease_out, sway, vec2};

use super::calls::{acted_move, lunge};
use super::layout::{FLOOR_Y, WILL_X};
use super::palette::{GOLD, LILAC};
use super::scene::Scene;
use crate::rules::{BEAT_PIXELS, Duel, Role, Stretch, second_of};

/// Low enough that a jump keeps his cap clear of the counter.
const HOME: Vec2 = vec2(826.0, 236.0);
const BOLT_SECONDS: f32 = 0.25;
const HURT_SECONDS: f32 = 0.3;
const NOTE_FLIGHT_SECONDS: f64 = 1.1;
/// At the rock show he drains the crowd for this many beats, and then flees.
const DRAINING_BEATS: f32 = 11.0;
const FALL_BEATS: (f32, f32) = (2.0, 5.0);
const ENTRY_PIXELS: f32 = 300.0;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    let stretch = scene.level.stretch_at(scene.x);
    let beats = (scene.x - stretch.x) / BEAT_PIXELS;
    match stretch.role {
        Role::Chase => draw_chase(scene, beats, canvas),
        Role::Finale if scene.game.duel().is_some_and(Duel::is_won) => draw_fall(scene, beats, canvas),
        _ if scene.level.is_duel() => draw_duel(scene, stretch, canvas),
        _ => {}
    }
}

fn hover(scene: &Scene) -> Vec2 {
    const DRIFT_PIXELS: f32 = 14.0;
    const DRIFT_SECONDS: f32 = 5.0;
    const BOB_PIXELS: f32 = 8.0;
    const BOB_SECONDS: f32 = 2.0;
    HOME + vec2(
        DRIFT_PIXELS * sway(scene.clock / DRIFT_SECONDS),
        BOB_PIXELS * sway(scene.clock / BOB_SECONDS),
    )
}

fn draw_chase(scene: &Scene, beats: f32, canvas: &mut Canvas) {
    const CROWD_X: f32 = 280.0;
    const CROWD_PITCH: f32 = 80.0;
    const CROWD_Y: f32 = 400.0;
    let (sloth, fled) = (scene.art.sloth(), (beats - DRAINING_BEATS).max(0.0));
    let at = hover(scene) + vec2(ENTRY_PIXELS * (1.0 - ease_out(beats / 2.0)) + 14.0 * fled * fled, 0.0);
    for wisp in (0..8).filter(|_| fled == 0.0) {
        let share = (scene.clock * 0.7 + wisp as f32 / 8.0).fract();
        let from = vec2(CROWD_X + (wisp * 3 % 8) as f32 * CROWD_PITCH, CROWD_Y);
        let paint = Paint::PLAIN.opacity((4.0 * share).min(beats));
        canvas.draw_at(scene.art.props().sprite("wisp"), from.lerp(at, share * share), paint);
    }
    let pose = if fled > 0.0 { "sloth-flee" } else { "sloth-drain" };
    canvas.draw_at(sloth.frame(pose, 2, scene.clock * 6.0), at, Paint::PLAIN);
}

fn draw_duel(scene: &Scene, stretch: Stretch, canvas: &mut Canvas) {
    const RECOIL_PIXELS: f32 = 18.0;
    const MOST_NOTES: usize = 6;
    const NOTE_FLIGHT_PIXELS: f32 = 330.0;
    const CHEST_LIFT: f32 = 26.0;
    let (sloth, props, calls) = (scene.art.sloth(), scene.art.props(), &scene.level.calls);
    let at = hover(scene) + vec2(ENTRY_PIXELS * (1.0 - ease_out(scene.beats() / 4.0)), 0.0);
    let played = calls.partition_point(|call| *call <= scene.second);
    let since_answer =
        scene.game.effects.answered_at.map_or(f32::MAX, |tick| (scene.second - second_of(tick)) as f32);
    let hurt = (since_answer - BOLT_SECONDS) / HURT_SECONDS;
    let (sprite, shift) = match (acted_move(scene), stretch.role) {
        (Some((action, share)), _) => (sloth.sprite(&format!("sloth-{}", action.id())), lunge(action, share)),
        _ if (0.0..1.0).contains(&hurt) => (
            sloth.frame("sloth-hurt", 2, scene.clock * 10.0),
            Vec2::X * RECOIL_PIXELS * (1.0 - ease_out(hurt)),
        ),
        (_, Role::Call(_)) => (sloth.frame("sloth-play", 4, played as f32), Vec2::ZERO),
        _ => (sloth.frame("sloth-idle", 4, scene.clock * 4.0), Vec2::ZERO),
    };
    canvas.draw_at(sprite, at + shift, Paint::PLAIN);
    if (0.0..1.0).contains(&hurt) {
        canvas.draw_at(props.frame("hit", 3, hurt * 3.0), at - vec2(40.0, 0.0), Paint::PLAIN);
    }
    for (index, call) in calls[..played].iter().enumerate().rev().take(MOST_NOTES) {
        let share = ((scene.second - call) / NOTE_FLIGHT_SECONDS) as f32;
        let flight =
            vec2(-70.0 - NOTE_FLIGHT_PIXELS * share, 30.0 * share * sway(index as f32 * 0.37 + share * 0.5));
        let paint = Paint::PLAIN.tint(LILAC, 0.6).opacity(2.0 * (1.0 - share));
        canvas.draw_turned(props.frame("note", 2, index as f32), at + flight, Vec2::splat(1.6), 0.0, paint);
    }
    if (0.0..BOLT_SECONDS).contains(&since_answer) {
        let from = vec2(WILL_X + 20.0, FLOOR_Y as f32 - scene.game.attempt.runner.will.y - CHEST_LIFT);
        let along = |lag: f32| from.lerp(at, (since_answer / BOLT_SECONDS - lag).max(0.0));
        canvas.line(along(0.15), along(0.0), 7.0, GOLD.alpha(0.6));
        canvas.draw_at(props.sprite("glow"), along(0.0), Paint::LIGHT);
        canvas.draw_at(props.sprite("wisp"), along(0.0), Paint::PLAIN);
    }
}

/// He reels, tumbles from his cloud, and sleeps where he lands while Will runs on past him.
fn draw_fall(scene: &Scene, beats: f32, canvas: &mut Canvas) {
    const WISP_FLIGHT_PIXELS: f32 = 700.0;
    const BODY_LIFT: f32 = 50.0;
    const TOSS_PIXELS: f32 = 240.0;
    let (sloth, props) = (scene.art.sloth(), scene.art.props());
    let share = (beats - FALL_BEATS.0) / (FALL_BEATS.1 - FALL_BEATS.0);
    let landing_x = scene.x + (FALL_BEATS.1 - beats) * BEAT_PIXELS + HOME.x - WILL_X;
    let ground = scene.level.top_at(landing_x).unwrap_or(0.0);
    for wisp in 0..24 {
        let flown = (beats * 0.25 + wisp as f32 / 24.0).fract();
        let at = HOME + Vec2::from_angle(wisp as f32 * 2.4) * WISP_FLIGHT_PIXELS * flown;
        let paint = Paint::PLAIN.opacity((4.0 * flown).min(beats).min(10.0 - beats));
        canvas.draw_at(props.sprite("wisp"), at, paint);
    }
    if share < 0.0 {
        let at = HOME + vec2(6.0 * sway(scene.clock * 9.0), 0.0);
        canvas.draw_at(sloth.frame("sloth-hurt", 2, scene.clock * 10.0), at, Paint::PLAIN);
    } else if share < 1.0 {
        let drop = FLOOR_Y as f32 - ground - BODY_LIFT - HOME.y;
        let at = HOME + vec2(0.0, (drop + TOSS_PIXELS) * share * share - TOSS_PIXELS * share);
        let sprite = sloth.frame("sloth-fall", 2, scene.clock * 6.0);
        canvas.draw_turned(sprite, at, Vec2::ONE, share * std::f32::consts::TAU, Paint::PLAIN);
    } else {
        let at = scene.place(landing_x, ground);
        canvas.draw_at(sloth.sprite("sloth-asleep"), at, Paint::PLAIN);
        for x in [-70.0, -30.0, 30.0, 70.0].into_iter().filter(|_| share < 1.3) {
            canvas.draw_at(
                props.frame("dust", 4, (share - 1.0) * 13.0),
                at + vec2(x * share * share, -8.0),
                Paint::PLAIN,
            );
        }
    }
}
