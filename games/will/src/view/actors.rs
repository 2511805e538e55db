//! Will, the minions and the pickups.

use kit::{Canvas, Paint, Sprite, Vec2, ease_out, vec2};

use super::layout::{FLOOR_Y, WILL_X};
use super::palette::{GOLD, PLUM};
use super::scene::Scene;
use crate::rules::{BEAT_PIXELS, Fist, Footing, MinionKind, PUNCH_TICKS, Phase};

const FLYER_CLEARANCE: f32 = 34.0;
const SQUASH_TICKS: f32 = 7.0;
const PORTAL_SECONDS: f32 = 0.35;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    draw_pickups(scene, canvas);
    draw_minions(scene, canvas);
    draw_will(scene, canvas);
}

fn draw_pickups(scene: &Scene, canvas: &mut Canvas) {
    const MISSED_BEHIND_PIXELS: f32 = 40.0;
    const HOP_PIXELS: f32 = 3.0;
    let waiting = scene.visible(&scene.level.pickups, |pickup| pickup.x);
    for (index, pickup) in waiting.filter(|(index, _)| !scene.game.runner.taken[*index]) {
        let sprite = scene.world_at(pickup.x).frame("pickup", 4, scene.clock * 8.0 + index as f32);
        let at = scene.place(pickup.x, pickup.y + HOP_PIXELS * scene.pulse());
        let is_missed = at.x < WILL_X - MISSED_BEHIND_PIXELS;
        canvas.draw_at(sprite, at, if is_missed { Paint::PLAIN.opacity(0.45) } else { Paint::PLAIN });
    }
}

fn draw_minions(scene: &Scene, canvas: &mut Canvas) {
    const FLYER_HOP_PIXELS: f32 = 4.0;
    let props = scene.art.props();
    let standing = scene.visible(&scene.level.minions, |minion| minion.x);
    for (index, minion) in standing.filter(|(index, _)| !scene.game.runner.beaten[*index]) {
        let (feet, lead) = (scene.place(minion.x, minion.ground), index as f32);
        canvas.draw_at(props.sprite("shadow"), feet, Paint::PLAIN);
        let (sprite, lift) = match minion.kind {
            MinionKind::Spiky => (props.frame("spiky", 4, scene.beats() * 4.0), 0.0),
            MinionKind::Flyer => (
                props.frame("flyer", 4, scene.clock * 10.0 + lead),
                FLYER_CLEARANCE + FLYER_HOP_PIXELS * scene.pulse(),
            ),
            MinionKind::Sleepy => (props.frame("sleepy", 4, scene.clock * 4.0 + lead), 0.0),
        };
        canvas.draw_at(sprite, feet - vec2(0.0, lift), Paint::PLAIN);
    }
}

fn draw_will(scene: &Scene, canvas: &mut Canvas) {
    const PORTAL_LIFT: f32 = 60.0;
    const SPIN_RADIANS_A_SECOND: f32 = 14.0;
    const THROWN_BACK_PIXELS: f32 = 70.0;
    const THROWN_PIXELS_A_SECOND: f32 = 260.0;
    const FALL_PIXELS_A_SECOND_SQUARED: f32 = 620.0;
    let (game, sheet) = (scene.game, scene.art.will(scene.game.setup.gender));
    let (will, trail) = (&game.runner.will, &game.effects.trail);
    let between = trail[1].lerp(trail[0], scene.view.blend);
    let mut at = scene.place(between.x, between.y);
    if !matches!(will.footing, Footing::Pit { .. }) {
        at.x = WILL_X;
    }
    let age = scene.phase_seconds;
    if game.is_cleared() {
        let left = 1.0 - (age / PORTAL_SECONDS).min(1.0);
        let at = at - vec2(0.0, PORTAL_LIFT * (1.0 - left));
        return canvas.draw_turned(
            sheet.sprite("will-jump-0"),
            at,
            Vec2::splat(left.max(0.01)),
            age * SPIN_RADIANS_A_SECOND,
            Paint::PLAIN,
        );
    }
    if game.phase != Phase::Running {
        let thrown = vec2(
            -THROWN_BACK_PIXELS * ease_out(age * 1.6),
            -THROWN_PIXELS_A_SECOND * age + FALL_PIXELS_A_SECOND_SQUARED * age * age,
        );
        return canvas.draw_at(
            sheet.frame("will-defeat", 3, (age * 8.0).min(2.0)),
            at + thrown,
            Paint::PLAIN,
        );
    }
    draw_shadow(scene, between, canvas);
    draw_trail(scene, at, canvas);
    // A punch at nothing leaves him dulled until he can throw another.
    let paint = Paint::PLAIN.tint(PLUM, if matches!(will.fist, Fist::Recovering { .. }) { 0.4 } else { 0.0 });
    let squash = 0.2 * (1.0 - game.effects.ticks_since_landing as f32 / SQUASH_TICKS);
    if squash > 0.0 && will.is_grounded() {
        canvas.draw_turned(pose(scene), at, vec2(1.0 + squash, 1.0 - squash), 0.0, paint);
    } else {
        canvas.draw_at(pose(scene), at, paint);
    }
}

fn pose<'a>(scene: &Scene<'a>) -> &'a Sprite {
    let (will, sheet) = (&scene.game.runner.will, scene.art.will(scene.game.setup.gender));
    match will.fist {
        // The fist is out at once: the wind-up gets a single tick.
        Fist::Out { age: 0, .. } => sheet.sprite("will-punch-0"),
        Fist::Out { age, .. } => sheet.frame("will-punch", 4, 1.0 + 3.0 * age as f32 / PUNCH_TICKS as f32),
        _ if will.is_sliding => sheet.frame("will-slide", 2, scene.clock * 12.0),
        _ if will.is_grounded() => sheet.frame("will-run", 8, scene.x / BEAT_PIXELS * 8.0),
        _ if will.slope > 0.0 => sheet.frame("will-jump", 2, scene.clock * 10.0),
        _ => sheet.frame("will-fall", 2, scene.clock * 10.0),
    }
}

fn draw_shadow(scene: &Scene, will: Vec2, canvas: &mut Canvas) {
    const STEP_PIXELS: f32 = 14.0;
    const GONE_AT_HEIGHT: f32 = 130.0;
    let Some(top) = scene.level.top_at(will.x) else { return };
    let ground = if will.y >= top - STEP_PIXELS { top } else { 0.0 };
    let paint = Paint::PLAIN.opacity(1.0 - (will.y - ground) / GONE_AT_HEIGHT);
    canvas.draw_at(scene.art.props().sprite("shadow"), vec2(WILL_X, FLOOR_Y as f32 - ground), paint);
}

/// The streak of light behind a jump.
fn draw_trail(scene: &Scene, feet: Vec2, canvas: &mut Canvas) {
    const CHEST: Vec2 = vec2(-8.0, -18.0);
    const WIDEST_PIXELS: f32 = 12.0;
    if scene.game.runner.will.is_grounded() {
        return;
    }
    let (trail, chest) = (&scene.game.effects.trail, CHEST);
    let mut from = feet + chest;
    for (age, point) in trail.iter().enumerate().skip(2).step_by(2) {
        let (to, left) = (scene.place(point.x, point.y) + chest, 1.0 - age as f32 / 13.0);
        canvas.line(from, to, WIDEST_PIXELS * left, GOLD.alpha(0.4 * left));
        from = to;
    }
}
