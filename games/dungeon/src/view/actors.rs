//! Enemies.

use kit::{Canvas, Color, Paint, Rect, Vec2, sway, vec2};

use super::palette::{BLOOD, INK};
use super::scene::Scene;
use crate::rules::{Enemy, Kind, Mood};

/// A boss may have furniture this far from it.
const ARENA_PIXELS: f32 = 900.0;

pub fn draw_foes(scene: &Scene, canvas: &mut Canvas) {
    let world = scene.world;
    for boss in world.bosses().filter(|boss| scene.window.grown(ARENA_PIXELS).contains(boss.at)) {
        super::bosses::draw(scene, boss, canvas);
    }
    let coming = world.ambushes.iter().flat_map(|ambush| ambush.coming()).map(|enemy| enemy.at);
    let priests = world.enemies.iter().filter(|enemy| enemy.mood == Mood::Warn);
    let rising =
        priests.filter_map(|priest| priest.would_raise(&world.remains)).map(|index| world.remains[index].at);
    for at in coming.chain(rising) {
        canvas.draw_at(scene.frame("summon", 4, 10.0), at, Paint::PLAIN);
    }
    for enemy in scene.world.enemies.iter().filter(|enemy| scene.sees(enemy.at)) {
        draw_enemy(scene, enemy, canvas);
    }
}

fn draw_enemy(scene: &Scene, enemy: &Enemy, canvas: &mut Canvas) {
    const HOVER_PIXELS: f32 = 3.0;
    const LEAST_HEALTH_FOR_A_BAR: u16 = 60;
    const BAR_LIFT: i32 = 12;
    const BAR_WIDTH: i32 = 38;
    const BAR_HEIGHT: i32 = 6;
    let (id, kind, age) = (enemy.species.id(), enemy.species.kind, u32::from(enemy.age));
    let name = match enemy.mood {
        Mood::Warn => format!("{id}-warn-{}", age / 5 % 2),
        Mood::Attack if matches!(kind, Kind::Cook | Kind::Butcher | Kind::Priest | Kind::Dripper) => {
            format!("{id}-attack-{}", (age / 6).min(1))
        }
        Mood::Attack => format!("{id}-attack-{}", age / 6 % 2),
        Mood::Rest if kind == Kind::Mimic => format!("{id}-open-{}", age / 10 % 2),
        Mood::Roam if kind == Kind::Doll && enemy.is_guarded(0.0) => format!("{id}-still"),
        Mood::Roam | Mood::Rest => {
            format!(
                "{id}-move-{}",
                age / if matches!(kind, Kind::Butcher | Kind::Priest | Kind::Mimic) { 8 } else { 5 } % 6
            )
        }
    };
    let (feet, height) = (scene.between(enemy.before, enemy.at), enemy.species.size().y);
    let hover = if kind == Kind::Flyer { HOVER_PIXELS * sway(scene.seconds) - height / 2.0 } else { 0.0 };
    let paint = Paint::PLAIN.flip_x(enemy.faces_left).tint(Color::WHITE, f32::from(enemy.flash.min(4)) * 0.2);
    canvas.draw_at(scene.sprite(&name), feet + Vec2::Y * hover, paint);
    if enemy.health < enemy.species.health() && enemy.species.health() >= LEAST_HEALTH_FOR_A_BAR {
        let bar = Rect::around(0, -height as i32 - BAR_LIFT, BAR_WIDTH, BAR_HEIGHT);
        let left = 36 * i32::from(enemy.health) / i32::from(enemy.species.health());
        canvas.fill_at(bar, feet, INK);
        canvas.fill_at(Rect { w: left, ..bar.inset(1) }, feet, BLOOD);
    }
}

/// All that shows of an enemy in the dark.
pub fn draw_eyes(scene: &Scene, canvas: &mut Canvas) {
    const LIT_PIXELS: f32 = 230.0;
    const EYES_DX: f32 = 6.0;
    let unlit = |enemy: &&Enemy| {
        !enemy.is_disguised() && scene.sees(enemy.at) && enemy.at.distance(scene.hero_at()) > LIT_PIXELS
    };
    for enemy in scene.world.enemies.iter().filter(unlit) {
        let head = scene.between(enemy.before, enemy.at)
            + vec2(enemy.facing() * EYES_DX, -0.7 * enemy.species.size().y);
        canvas.draw_at(scene.sprite("night-eyes"), head, Paint::PLAIN);
    }
}
