//! An enemy, the bonus ship and the enemies' shots.

use kit::pixel_art::ZOOM;
use kit::{Canvas, Clock, Color, Paint, Rect, Vec2, vec2};

use super::art::Art;
use super::palette::{GOLD, INK, RED, ramp_of};
use super::scene::Scene;
use crate::rules::{EnemyShot, Flight, Hue, Kind};

const TRAIL_DOTS: u32 = 7;
const TRAIL_TICKS_APART: u32 = 3;
const SIGHT_DOT_PIXELS: f32 = 14.0;

pub fn draw_enemy(art: &Art, kind: Kind, frame: usize, at: Vec2, canvas: &mut Canvas) {
    canvas.draw_at(art.frame(kind.id(), frame), at, Paint::PLAIN);
}

pub(super) fn draw_passing_bonus_ship(scene: &Scene, canvas: &mut Canvas) {
    if let Some(ship) = scene.field.bonus.ship {
        draw_bonus_ship(scene.art, scene.place(ship.motion), ship.speed.signum(), scene.clock, canvas);
    }
}

/// `heading` is 1 to the right, -1 to the left and 0 at rest.
pub fn draw_bonus_ship(art: &Art, at: Vec2, heading: f32, clock: Clock, canvas: &mut Canvas) {
    const DASHES: i32 = 10;
    const TAIL_DX: i32 = 46;
    const DASH_LENGTH: i32 = 8;
    const LIGHTS_SECONDS: f32 = 0.5;
    canvas.draw_at(&art.large_glow, at, Paint::LIGHT.tint(RED.dark, 1.0).opacity(0.6));
    for dash in (0..DASHES).filter(|_| heading != 0.0) {
        let x = -heading as i32 * (TAIL_DX + DASH_LENGTH * dash);
        for y in [0, 6] {
            let color = GOLD.light.mix(RED.base, dash as f32 / 6.0).alpha(0.8 - 0.08 * dash as f32);
            canvas.scrolled(at, |canvas| canvas.brighten(Rect::around(x, y, DASH_LENGTH, ZOOM), color));
        }
    }
    canvas.draw_at(art.frame("bonus", clock.frame(LIGHTS_SECONDS, 0.0)), at, Paint::PLAIN);
}

pub(super) fn draw_shots(scene: &Scene, canvas: &mut Canvas) {
    for shot in &scene.field.enemy_shots {
        let at = scene.place(shot.motion);
        let step = shot.motion.last_step();
        match (shot.kind, shot.flight) {
            (_, Flight::Aiming { target, .. }) => draw_sights(scene, at, target, canvas),
            (Kind::Lancer, _) => {
                scene.art.draw_glow(canvas, at, Hue::Enemy(shot.kind), 0.9);
                let turn = Vec2::Y.angle_to(step.normalize_or(Vec2::Y));
                canvas.draw_turned(scene.art.shot(shot.kind), at, Vec2::ONE, turn, Paint::PLAIN.crisp());
            }
            _ => {
                draw_trail(shot, at, canvas);
                draw_shot_head(scene.art, shot.kind, at, scene.clock, canvas);
            }
        }
    }
}

pub fn draw_shot_head(art: &Art, kind: Kind, at: Vec2, clock: Clock, canvas: &mut Canvas) {
    const GLOW_SECONDS: f32 = 0.4;
    const CRACKLE_SECONDS: f32 = 0.2;
    art.draw_glow(canvas, at, Hue::Enemy(kind), 0.85 + 0.15 * clock.sway(GLOW_SECONDS, 0.0));
    let crackles = kind == Kind::Medium && clock.frame(CRACKLE_SECONDS, 0.0) == 1;
    canvas.draw_at(art.shot(kind), at, Paint::PLAIN.flip_x(crackles));
}

fn draw_trail(shot: &EnemyShot, at: Vec2, canvas: &mut Canvas) {
    let color = ramp_of(Hue::Enemy(shot.kind)).light;
    for dot in (1..=TRAIL_DOTS).take_while(|dot| dot * TRAIL_TICKS_APART < shot.age) {
        let place = at + shot.offset_ago(dot * TRAIL_TICKS_APART);
        canvas.fill_at(Rect::around(0, 0, ZOOM, ZOOM), place, color.alpha(1.0 - dot as f32 / 8.0));
    }
}

/// A lancer's warning: a dotted line, and a mark where the bolt will land. Both are pale and outlined,
/// since red alone is lost on the red sky and to colour-blind eyes.
fn draw_sights(scene: &Scene, muzzle: Vec2, target: Vec2, canvas: &mut Canvas) {
    const DOT_STEP_SECONDS: f32 = 0.15;
    let way = (target - muzzle).normalize_or(Vec2::Y);
    for dot in 0..(muzzle.distance(target) / SIGHT_DOT_PIXELS) as u32 {
        let place = muzzle + way * SIGHT_DOT_PIXELS * (dot as f32 + scene.clock.cycle(DOT_STEP_SECONDS, 0.0));
        canvas.fill_at(Rect::around(0, 0, 4 * ZOOM, 4 * ZOOM), place, INK.alpha(0.6));
        canvas.fill_at(Rect::around(0, 0, 2 * ZOOM, 2 * ZOOM), place, RED.light.mix(RED.glint, 0.5));
    }
    canvas.draw_at(scene.art.sprite("sights"), target, Paint::PLAIN);
    scene.art.draw_glow(canvas, muzzle, Hue::Enemy(Kind::Lancer), 1.0);
    canvas.draw_at(scene.art.frame("star", 1), muzzle + vec2(0.0, 2.0), Paint::PLAIN.tint(Color::WHITE, 1.0));
}
