//! The marching block.

use kit::{Canvas, Paint, Vec2, ease_out};

use crate::rules::classic::{Classic, Enemy};
use crate::rules::{Hue, Kind, Phase};
use crate::view::art::Art;
use crate::view::enemies::draw_enemy;
use crate::view::palette::ramp_of;
use crate::view::scene::Scene;

/// Each enemy takes this long to drop into its place, each column and row a little after the last.
const DROP_SECONDS: f32 = 0.35;
const DROP_STAGGER_SECONDS: f32 = 0.025;
const DROP_PIXELS: f32 = 70.0;

pub(super) fn draw(scene: &Scene, game: &Classic, canvas: &mut Canvas) {
    const IDLE_FRAME_SECONDS: f32 = 0.6;
    const BOB_SECONDS: f32 = 1.6;
    const BOB_PIXELS: f32 = 2.0;
    let formation = &game.formation;
    let origin = canvas.snapped(scene.place(formation.origin));
    let is_marching = scene.field.phase == Phase::Battle;
    let frame =
        if is_marching { formation.beats as usize } else { scene.clock.frame(IDLE_FRAME_SECONDS, 0.0) };
    for &enemy in &formation.enemies {
        let bob = scene.clock.sway(BOB_SECONDS, f32::from(enemy.column) * 0.13 + f32::from(enemy.row) * 0.21);
        let at = origin + enemy.offset() + Vec2::Y * BOB_PIXELS * bob;
        match arrival(scene, enemy) {
            1.0.. => draw_enemy(scene.art, enemy.kind, frame, at, canvas),
            share => draw_dropping(scene.art, enemy.kind, at, share.max(0.0), canvas),
        }
    }
}

/// How much of its drop an enemy has made; 1 or more once it is in place.
fn arrival(scene: &Scene, enemy: Enemy) -> f32 {
    let delay = (f32::from(enemy.column) + f32::from(enemy.row)) * DROP_STAGGER_SECONDS;
    if scene.field.phase == Phase::Arrival { (scene.phase_seconds() - delay) / DROP_SECONDS } else { 1.0 }
}

fn draw_dropping(art: &Art, kind: Kind, place: Vec2, share: f32, canvas: &mut Canvas) {
    let at = place - Vec2::Y * DROP_PIXELS * (1.0 - ease_out(share));
    let paint = Paint::PLAIN.tint(ramp_of(Hue::Enemy(kind)).light, 1.0 - share).opacity(share * 3.0);
    canvas.draw_at(art.frame(kind.id(), 0), at, paint);
}
