//! Arcade's enemies, each showing what it is about to do, and the capsules that they drop.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Clock, Color, Paint, Rect, Vec2, ticks, vec2};

use crate::rules::arcade::{Act, Arcade, Enemy, TRACTOR_HALF_WIDTH};
use crate::rules::{GROUND_Y, Hue, Kind, Weapon};
use crate::view::art::Art;
use crate::view::palette::{GOLD, NIGHT, PINK, SLATE, TEAL, ramp_of};
use crate::view::scene::Scene;

const FRAME_SECONDS: f32 = 0.7;
const FAST_FRAME_SECONDS: f32 = 0.2;
/// A shield, a cloak or a shape takes this long to change.
const CHANGE_TICKS: u32 = ticks(0.3);
const ENTERING_TINT: f32 = 0.35;
const CLOAKED_OPACITY: f32 = 0.25;

pub(super) fn draw(scene: &Scene, game: &Arcade, is_drawn: fn(&Enemy) -> bool, canvas: &mut Canvas) {
    for enemy in game.fleet.enemies.iter().filter(|enemy| is_drawn(enemy)) {
        let at = scene.place(enemy.motion);
        if let Some(share) = enemy.tractor_share() {
            draw_tractor(at, share, scene.clock, canvas);
        }
        if let Some(seat) = enemy.captive {
            let paint = Paint::PLAIN.tint(TEAL.base, 0.4).flip_y(true);
            canvas.draw_at(scene.art.in_colours_of(seat, "ship"), at - Vec2::Y * 26.0, paint);
        }
        draw_body(scene, enemy, at, canvas);
        if game.chain.kind == Some(enemy.shape()) && game.chain.fever == 0 {
            let paint = Paint::PLAIN.opacity(0.75 + 0.25 * scene.clock.sway(0.6, 0.0));
            canvas.draw_at(scene.art.sprite("wanted"), at, paint);
        }
    }
}

fn draw_body(scene: &Scene, enemy: &Enemy, at: Vec2, canvas: &mut Canvas) {
    const TREMBLE_PIXELS: f32 = 3.0;
    const MOST_LEAN_RADIANS: f32 = 0.7;
    let (art, clock) = (scene.art, scene.clock);
    let is_rearing = matches!(enemy.act, Act::Rearing(_));
    let period = if is_rearing || enemy.is_attacking() { FAST_FRAME_SECONDS } else { FRAME_SECONDS };
    let frame = clock.frame(period, enemy.post.map_or(0.0, |post| f32::from(post.row) / 2.0));
    // From 0 to 1 as its rhythm is about to change.
    let change =
        enemy.ticks_to_change().map_or(0.0, |left| 1.0 - (left as f32 / CHANGE_TICKS as f32).min(1.0));
    let name = match enemy.kind {
        Kind::Jelly if enemy.is_small => "half",
        Kind::Mirror if !enemy.is_reflecting() => "cracked",
        Kind::Imp if enemy.dazed > 0 => "tired",
        Kind::Mimic if change > 0.0 => "mimic",
        _ => enemy.shape().id(),
    };
    let paint = match enemy.kind {
        _ if is_rearing => Paint::PLAIN.tint(Color::WHITE, 0.35),
        Kind::Wraith if enemy.is_cloaked() => Paint::PLAIN.opacity(CLOAKED_OPACITY + 0.4 * change),
        Kind::Wraith if !enemy.is_attacking() => Paint::PLAIN.opacity(1.0 - 0.4 * change),
        // It tells them from the formation, and a bright stream would flicker.
        _ if enemy.act == Act::Entering => Paint::PLAIN.tint(NIGHT, ENTERING_TINT),
        _ => Paint::PLAIN,
    };
    let at = at + Vec2::X * if is_rearing { TREMBLE_PIXELS * clock.sway(0.1, 0.0) } else { 0.0 };
    if is_rearing || matches!(enemy.kind, Kind::Saucer | Kind::Queen) {
        canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(GOLD.dark, 1.0).opacity(0.6));
    }
    if enemy.kind == Kind::Mimic {
        canvas.draw_at(art.frame("ooze", frame), at, Paint::PLAIN.tint(PINK.light, change));
    }
    if let Act::Diving(velocity) = enemy.act {
        let lean = (-velocity.x / velocity.y.max(2.0)).clamp(-MOST_LEAN_RADIANS, MOST_LEAN_RADIANS);
        for (behind, opacity) in [(8.0, 0.15), (4.0, 0.3)] {
            let trail = Paint::LIGHT.tint(ramp_of(Hue::Enemy(enemy.kind)).base, 1.0).opacity(opacity);
            canvas.draw_at(art.frame(name, frame), at - velocity * behind, trail);
        }
        return canvas.draw_turned(art.frame(name, frame), at, Vec2::ONE, lean, paint.crisp());
    }
    let lowered = if enemy.is_shielded() { change } else { 1.0 - change };
    if enemy.kind == Kind::Bulwark && lowered > 0.5 {
        draw_shield(art, at, lowered, canvas);
    }
    canvas.draw_at(art.frame(name, frame), at, paint);
    if enemy.kind == Kind::Bulwark && lowered <= 0.5 {
        draw_shield(art, at, lowered, canvas);
    }
}

/// A bulwark holds it in front, and swings it onto its back to fire.
fn draw_shield(art: &Art, at: Vec2, lowered: f32, canvas: &mut Canvas) {
    let paint = Paint::PLAIN.flip_y(lowered > 0.5).tint(SLATE, 0.6 * lowered);
    canvas.draw_at(art.sprite("buckler"), at + Vec2::Y * (11.0 - 22.0 * lowered), paint);
}

/// Bars that run down a cone, which reaches the ground as `share` reaches 1.
fn draw_tractor(captor: Vec2, share: f32, clock: Clock, canvas: &mut Canvas) {
    const BARS: u32 = 12;
    const MOUTH: Vec2 = vec2(10.0, 16.0);
    let length = GROUND_Y - captor.y - MOUTH.y;
    for bar in 0..BARS {
        let along = (bar as f32 + clock.cycle(0.25, 0.0)) / BARS as f32;
        let width = 2.0 * (MOUTH.x + (TRACTOR_HALF_WIDTH + 8.0 - MOUTH.x) * along);
        let at = captor + Vec2::Y * (MOUTH.y + length * along);
        let opacity = if along < share { 0.9 } else { 0.15 };
        canvas.fill_at(Rect::around(0, 0, width as i32, 7 * ZOOM), at, TEAL.dark.alpha(0.5 * opacity));
        canvas.fill_at(Rect::around(0, 0, width as i32, 2 * ZOOM), at, TEAL.light.alpha(opacity));
    }
}

pub(super) fn draw_capsules(scene: &Scene, game: &Arcade, canvas: &mut Canvas) {
    for capsule in &game.capsules {
        draw_capsule(scene.art, capsule.weapon, scene.place(capsule.motion), scene.clock, canvas);
    }
}

pub fn draw_capsule(art: &Art, weapon: Weapon, at: Vec2, clock: Clock, canvas: &mut Canvas) {
    let glow =
        Paint::LIGHT.tint(ramp_of(Hue::Weapon(weapon)).base, 1.0).opacity(0.6 + 0.2 * clock.sway(0.5, 0.0));
    canvas.draw_at(&art.large_glow, at, glow);
    canvas.draw_at(art.frame("capsule", clock.frame(0.4, 0.0)), at, Paint::PLAIN);
    canvas.draw_at(art.sprite(&format!("weapon-{}", weapon.id())), at, Paint::PLAIN);
}
