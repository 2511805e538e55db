//! Will, the minions and the pickups.

use kit::{Canvas, Color, Paint, Sprite, Vec2, ease_out, seconds, vec2};

use super::layout::{FLOOR_Y, LINK_PIXELS, WILL_X};
use super::palette::{GOLD, INK, LILAC, PLUM};
use super::scene::Scene;
use crate::rules::{
    BEAT_PIXELS, Fate, Fist, Footing, Game, Grade, MinionKind, PUNCH_TICKS, Phase, Visibility,
};

const FLYER_CLEARANCE: f32 = 34.0;
const SQUASH_TICKS: f32 = 7.0;
const PORTAL_SECONDS: f32 = 0.35;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    draw_minions(scene, canvas);
    draw_pickups(scene, canvas);
    draw_eyes(scene, canvas);
    draw_ghost(scene, canvas);
    draw_will(scene, canvas);
}

/// One that asks for a perfect move is larger and glows. One that has been lost is a ghost.
fn draw_pickups(scene: &Scene, canvas: &mut Canvas) {
    const HOP_PIXELS: f32 = 3.0;
    const PLAIN_SCALE: f32 = 0.8;
    let attempt = &scene.game.attempt;
    for (index, pickup) in scene.visible(&scene.level.pickups, |pickup| pickup.x) {
        let fate = attempt.collection.fates[index];
        if fate == Fate::Taken || !scene.shows(pickup.earned_by.index()) {
            continue;
        }
        let sprite = scene.world_at(pickup.x).frame("pickup", 4, scene.clock * 8.0 + index as f32);
        let at = scene.place(pickup.x, pickup.y + HOP_PIXELS * scene.pulse());
        let is_lost = fate == Fate::Lost || pickup.is_earned(&attempt.judge) == Some(false);
        let paint = if is_lost { Paint::PLAIN.tint(INK, 0.6).opacity(0.45) } else { Paint::PLAIN };
        if pickup.needs < Grade::Perfect {
            canvas.draw_turned(sprite, at, Vec2::splat(PLAIN_SCALE), 0.0, paint);
            continue;
        } else if !is_lost {
            canvas.draw_at(scene.art.props().sprite("glow"), at, Paint::LIGHT.opacity(0.3));
        }
        canvas.draw_at(sprite, at, paint);
    }
}

fn draw_minions(scene: &Scene, canvas: &mut Canvas) {
    const FLYER_HOP_PIXELS: f32 = 4.0;
    let standing = scene.visible(&scene.level.minions, |minion| minion.x);
    for (index, minion) in standing.filter(|(index, _)| !scene.game.attempt.runner.beaten[*index]) {
        if scene.level.move_at(minion.x).is_some_and(|index| !scene.shows(index)) {
            continue;
        }
        let (world, feet, lead) =
            (scene.world_at(minion.x), scene.place(minion.x, minion.ground), index as f32);
        let (sprite, lift) = match minion.kind {
            MinionKind::Spiky => (world.frame("spiky", 4, scene.beats() * 4.0), 0.0),
            MinionKind::Flyer => (
                world.frame("flyer", 4, scene.clock * 10.0 + lead),
                FLYER_CLEARANCE + FLYER_HOP_PIXELS * scene.pulse(),
            ),
            MinionKind::Sleepy => (world.frame("sleepy", 4, scene.clock * 4.0 + lead), 0.0),
        };
        let paint =
            if minion.is_phantom() { Paint::PLAIN.tint(LILAC, 0.4).opacity(0.7) } else { Paint::PLAIN };
        canvas.draw_at(scene.art.props().sprite("shadow"), feet, paint);
        if minion.kind == MinionKind::Sleepy {
            let is_link =
                scene.level.minions[..index].last().is_some_and(|last| minion.x - last.x < LINK_PIXELS);
            let paint = if is_link { paint.opacity(0.55) } else { paint };
            canvas.draw_at(scene.art.props().frame("dream", 2, scene.clock * 2.0 + lead), feet, paint);
        }
        canvas.draw_at(sprite, feet - vec2(0.0, lift), paint);
    }
}

/// A pair for each move that lurks, alike for all three.
fn draw_eyes(scene: &Scene, canvas: &mut Canvas) {
    const AHEAD_PIXELS: f32 = 70.0;
    const LIFT: f32 = 34.0;
    for (index, press) in scene.visible(&scene.level.route, |press| press.x + AHEAD_PIXELS) {
        if !scene.shows(index) && press.visibility != Visibility::Unseen {
            let is_blinking = (scene.clock * 0.8 + index as f32 * 0.37).fract() < 0.1;
            let at = scene.place(press.x + AHEAD_PIXELS, scene.level.top_at(press.x).unwrap_or(0.0) + LIFT);
            canvas.draw_at(
                scene.art.props().frame("eyes", 2, u8::from(is_blinking).into()),
                at,
                Paint::PLAIN,
            );
        }
    }
}

fn draw_will(scene: &Scene, canvas: &mut Canvas) {
    const PORTAL_LIFT: f32 = 60.0;
    const SPIN_RADIANS_A_SECOND: f32 = 14.0;
    const THROWN_BACK_PIXELS: f32 = 70.0;
    const THROWN_PIXELS_A_SECOND: f32 = 260.0;
    const FALL_PIXELS_A_SECOND_SQUARED: f32 = 620.0;
    let (game, sheet) = (scene.game, scene.art.will(scene.game.setup.gender));
    let (will, trail) = (&game.attempt.runner.will, &game.effects.trail);
    let between = trail[1].lerp(trail[0], scene.view.blend);
    let mut at = scene.place(between.x, between.y);
    if !will.is_held_up() {
        at.x = WILL_X;
    }
    let age = scene.phase_seconds;
    if game.is_cleared() || game.phase == Phase::Lapped {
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
    // He is dulled while he can throw no punch, or take no pickup.
    let is_dulled = matches!(will.fist, Fist::Recovering { .. })
        || game.attempt.judge.is_off_balance(game.attempt.runner.tick);
    let paint = Paint::PLAIN.tint(PLUM, if is_dulled { 0.4 } else { 0.0 });
    let squash = 0.2 * (1.0 - game.effects.ticks_since_landing as f32 / SQUASH_TICKS);
    if squash > 0.0 && will.is_grounded() {
        canvas.draw_turned(pose(scene), at, vec2(1.0 + squash, 1.0 - squash), 0.0, paint);
    } else {
        canvas.draw_at(pose(scene), at, paint);
    }
}

fn pose<'a>(scene: &Scene<'a>) -> &'a Sprite {
    scene.art.will(scene.game.setup.gender).sprite(&pose_name(scene.game, scene.clock, scene.x))
}

/// The name of his sprite at the end of a tick.
pub fn will_pose(game: &Game) -> String {
    let runner = &game.attempt.runner;
    pose_name(game, seconds(runner.tick), runner.will.x)
}

fn pose_name(game: &Game, clock: f32, x: f32) -> String {
    let will = &game.attempt.runner.will;
    let (name, count, frame) = match will.fist {
        _ if will.footing == Footing::Stuck => ("defeat", 3, 0.0),
        _ if will.is_sliding => ("slide", 2, clock * 12.0),
        // The fist is out at once: the wind-up gets a single tick.
        Fist::Out { age: 0, .. } => ("punch", 4, 0.0),
        Fist::Out { age, .. } => ("punch", 4, 1.0 + 3.0 * age as f32 / PUNCH_TICKS as f32),
        _ if will.is_grounded() => ("run", 8, x / BEAT_PIXELS * 8.0),
        _ if will.slope > 0.0 => ("jump", 2, clock * 10.0),
        _ => ("fall", 2, clock * 10.0),
    };
    format!("will-{name}-{}", frame as usize % count)
}

/// It runs on his heels, where it neither hides him nor gives away what comes.
fn draw_ghost(scene: &Scene, canvas: &mut Canvas) {
    const BLUE: Color = Color::hex(0x4f9dff);
    let Some(ghost) = scene.view.ghost.filter(|_| scene.game.phase == Phase::Running) else { return };
    let (at, sheet) =
        (ghost.before.lerp(ghost.at, scene.view.blend), scene.art.will(scene.game.setup.gender));
    canvas.draw_at(
        sheet.sprite(&ghost.pose),
        scene.place(at.x, at.y),
        Paint::PLAIN.tint(BLUE, 0.5).opacity(0.62),
    );
}

fn draw_shadow(scene: &Scene, will: Vec2, canvas: &mut Canvas) {
    const GONE_AT_HEIGHT: f32 = 130.0;
    let is_held_up = scene.game.attempt.runner.will.is_held_up();
    let Some(ground) = scene.level.top_at(will.x).filter(|_| !is_held_up) else { return };
    let paint = Paint::PLAIN.opacity(1.0 - (will.y - ground) / GONE_AT_HEIGHT);
    canvas.draw_at(scene.art.props().sprite("shadow"), vec2(WILL_X, FLOOR_Y as f32 - ground), paint);
}

/// The streak of light behind a jump.
fn draw_trail(scene: &Scene, feet: Vec2, canvas: &mut Canvas) {
    const CHEST: Vec2 = vec2(-8.0, -18.0);
    const WIDEST_PIXELS: f32 = 12.0;
    if scene.game.attempt.runner.will.is_grounded() {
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
