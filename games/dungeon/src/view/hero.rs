//! Duckgore and his pet.

use kit::{Canvas, Color, Paint, Vec2, seconds, sway, vec2};

use super::scene::{Scene, frame};
use crate::rules::{Burst, GRACE_TICKS, Game, Item, Pet, PetKind, Phase};

const MUZZLE: Vec2 = vec2(34.0, -17.0);
const RECOIL_TICKS: u8 = 6;
const SQUASH_TICKS: u8 = 7;
const FLIP_TICKS: u8 = 13;

pub fn pose(game: &Game) -> String {
    let (world, body, flipped) = (&game.world, &game.world.hero.body, game.effects.flipped);
    let looping = |name: &str, count: u32, fps: f32| {
        format!("hero-{name}-{}", (seconds(world.clock) * fps) as u32 % count)
    };
    let moving = match world.phase {
        Phase::Dying(age) => return format!("hero-death-{}", (age / 12).min(7)),
        Phase::Leaving(age) => return format!("hero-victory-{}", age / 8 % 4),
        Phase::Playing if body.stun > 0 => return looping("hurt", 2, 12.0),
        Phase::Playing => match body.burst {
            Some(Burst::Dodge) => format!("hero-roll-{}", u32::from(body.burst_age) * 2 / 5 % 6),
            Some(Burst::Dash) => looping("dash", 2, 20.0),
            None if body.is_grounded && body.velocity.x.abs() > 0.5 => looping("run", 8, 18.0),
            None if body.is_grounded => looping("idle", 4, 6.0),
            None if body.is_gliding || body.is_swimming(&world.level) => looping("glide", 4, 10.0),
            None if flipped < FLIP_TICKS => format!("hero-flip-{}", flipped * 4 / FLIP_TICKS),
            None if body.velocity.y < 0.0 => looping("jump", 2, 10.0),
            None => looping("fall", 2, 10.0),
        },
    };
    if world.gun.ticks_since_shot < RECOIL_TICKS { moving + "-fire" } else { moving }
}

/// It fades as he comes near, so that he is never taken for it.
pub fn draw_ghost(scene: &Scene, canvas: &mut Canvas) {
    const PALE: Color = Color::hex(0x9fe8ff);
    const CLEAR_OF_HIM_PIXELS: f32 = 60.0;
    let Some(ghost) = scene.view.ghost else { return };
    let at = if scene.is_still() { ghost.at } else { scene.between(ghost.before, ghost.at) };
    let opacity = 0.28 + 0.34 * (at.distance(scene.hero_at()) / CLEAR_OF_HIM_PIXELS).min(1.0);
    let paint = Paint::PLAIN.flip_x(ghost.faces_left).tint(PALE, 0.55).opacity(opacity);
    canvas.draw_at(scene.sprite(&ghost.pose), at, paint);
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    const SOUL_FROM_TICKS: u32 = 90;
    const SOUL_SWAY_PIXELS: f32 = 10.0;
    const SOUL_PIXELS_A_SECOND: f32 = 80.0;
    const STRETCHING_PIXELS_A_TICK: f32 = 8.0;
    const BUBBLE_LIFT: f32 = 24.0;
    let (world, at) = (scene.world, scene.hero_at());
    let (hero, body) = (&world.hero, &world.hero.body);
    let facing = Paint::PLAIN.flip_x(body.faces_left);
    let paint = match hero.grace {
        _ if world.phase != Phase::Playing => facing,
        0 => facing,
        GRACE_TICKS => facing.tint(Color::WHITE, 0.8),
        left => facing.opacity(0.62 + 0.22 * sway(seconds(left) * 2.5)),
    };
    let squash = match scene.game.effects.landed {
        age @ ..SQUASH_TICKS => 0.2 * f32::from(SQUASH_TICKS - age) / f32::from(SQUASH_TICKS),
        _ if body.velocity.y < -STRETCHING_PIXELS_A_TICK => -0.1,
        _ => 0.0,
    };
    let sprite = scene.sprite(&pose(scene.game));
    if squash == 0.0 {
        canvas.draw_at(sprite, at, paint);
    } else {
        canvas.draw_turned(sprite, canvas.snapped(at), vec2(1.0 + squash, 1.0 - squash), 0.0, paint);
    }
    if let age @ ..RECOIL_TICKS = world.gun.ticks_since_shot {
        let muzzle = at + MUZZLE * vec2(body.facing(), 1.0);
        canvas.draw_at(scene.sprite("glow-small"), muzzle, Paint::LIGHT);
        canvas.draw_at(scene.sprite(&format!("muzzle-{}", age / 2)), muzzle, facing);
    }
    if hero.powers.armour {
        canvas.draw_at(scene.sprite("bubble"), at - Vec2::Y * BUBBLE_LIFT, Paint::PLAIN.opacity(0.7));
    }
    if let Phase::Dying(age @ SOUL_FROM_TICKS..) = world.phase {
        let risen = seconds(age - SOUL_FROM_TICKS);
        let soul = at + vec2(SOUL_SWAY_PIXELS * sway(risen * 0.8), -24.0 - SOUL_PIXELS_A_SECOND * risen);
        canvas.draw_at(
            frame(&scene.art.common, "hero-ghost", 2, 5.0, risen),
            soul,
            facing.opacity((risen * 3.0).min(0.9)),
        );
    }
    if world.gear.has(Item::Compass) && world.phase == Phase::Playing {
        draw_dowsing(scene, canvas);
    }
    if let Some(pet) = &world.pet {
        draw_pet(scene, pet, facing, canvas);
    }
}

/// Sparks that drift from him towards the nearest secret.
fn draw_dowsing(scene: &Scene, canvas: &mut Canvas) {
    const RANGE_PIXELS: f32 = 520.0;
    const DRIFT_PIXELS: (f32, f32) = (36.0, 60.0);
    let chest = scene.hero_at() - Vec2::Y * 24.0;
    let near = scene.world.secrets_left().map(|at| at - chest).filter(|way| way.length() < RANGE_PIXELS);
    let Some(way) = near.min_by_key(|way| way.length() as u32) else { return };
    for share in [0.0, 0.33, 0.67].map(|lead| (scene.seconds + lead).fract()) {
        let at = chest + way.normalize_or_zero() * (DRIFT_PIXELS.0 + DRIFT_PIXELS.1 * share);
        canvas.draw_at(scene.sprite("sparkle-1"), at, Paint::PLAIN.opacity(1.0 - share));
    }
}

fn draw_pet(scene: &Scene, pet: &Pet, paint: Paint, canvas: &mut Canvas) {
    const BOB_PIXELS: f32 = 3.0;
    const BOB_SECONDS: f32 = 1.2;
    let at = scene.between(pet.before, pet.at) + Vec2::Y * BOB_PIXELS * sway(scene.seconds / BOB_SECONDS);
    let (sprite, opacity) = match (pet.kind, pet.rest) {
        (PetKind::Shooter, 46..) => (scene.sprite("pet-shooter-fire"), 1.0),
        (PetKind::Shield, 220..=240 | 940..) => (scene.sprite("pet-shield-block"), 1.0),
        (kind, rest) => {
            let is_spent = kind == PetKind::Shield && rest > 0;
            (scene.frame(&format!("pet-{}", kind.id()), 4, 10.0), if is_spent { 0.45 } else { 1.0 })
        }
    };
    canvas.draw_at(sprite, at, paint.opacity(opacity));
}
