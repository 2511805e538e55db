//! What enemies and bosses throw, and how each warns while it waits.

use kit::{Canvas, Paint, Rect, Vec2, libm, seconds, sway, vec2};

use super::palette::{BLOOD, BONE, INK};
use super::scene::Scene;
use crate::rules::{BLAST_TICKS, Missile, MissileKind, Pattern, TILE};

const SPIN_RADIANS_A_SECOND: f32 = 14.0;

pub fn draw_missile(scene: &Scene, missile: &Missile, canvas: &mut Canvas) {
    const SHOCKWAVE_DY: f32 = 12.0;
    let at = if missile.delay > 0 { missile.at } else { scene.flying(missile.at, missile.velocity) };
    let paint = Paint::PLAIN.flip_x(missile.velocity.x < 0.0);
    let (sprite, at) = match missile.kind {
        MissileKind::Drip => (scene.sprite("drip"), at),
        MissileKind::Fork => (scene.sprite("fork"), at),
        MissileKind::Spit => (scene.sprite("spit"), at),
        MissileKind::Blast if missile.age == 0 => (scene.frame("bomb", 2, 6.0), at),
        MissileKind::Blast => {
            (scene.sprite(&format!("blast-{}", (missile.age / (BLAST_TICKS / 4)).min(3))), at)
        }
        MissileKind::Shockwave => (scene.frame("shockwave", 2, 12.0), at + Vec2::Y * SHOCKWAVE_DY),
        _ => return draw_boss_missile(scene, missile, at, canvas),
    };
    canvas.draw_at(sprite, at, paint);
}

/// Its sprite's name after its boss's, and whether it spins.
fn look(scene: &Scene, missile: &Missile) -> (String, bool) {
    use MissileKind::*;
    let framed = |name: &str| (format!("{name}-{}", missile.age / 6 % 2), false);
    let (name, spins) = match missile.kind {
        Flame if missile.delay > 0 => ("burner", false),
        Grave if missile.delay > 0 => ("crack", false),
        Soul if missile.is_target(scene.world.hero.centre()) => ("soul-gold", false),
        Bile => return framed("bile"),
        Soup => return framed("soup"),
        Orb => return framed("orb"),
        // Slowly, since a whole floor of them must not flash.
        Flame => return (format!("flame-{}", missile.age / 14 % 2), false),
        LitKeg => return framed("keg-lit"),
        Candle => return framed("candle"),
        Rained => ("rained", false),
        Thrown => ("thrown", true),
        Bouncer => ("bouncer", true),
        Rock => ("rock", true),
        Bone => ("bone", true),
        Cleaver => ("cleaver", true),
        Tear => ("tear", false),
        Slipper | Spade => ("slipper", true),
        Wail => ("wail", false),
        Ball => ("ball", false),
        Bar => ("bar", false),
        Puddle => ("puddle", false),
        Keg => ("keg", false),
        Bubble => ("bubble", false),
        Cup => ("rained", true),
        Shard => ("shard", true),
        Grave => ("grave", false),
        Soul => ("soul", false),
        ReturnedSoul => ("soul-gold", false),
        Toy => ("toy", false),
        Knife => ("knife", false),
        Lobbed | Drip | Fork | Spit | Blast | Shockwave => ("lobbed", false),
    };
    (name.to_owned(), spins)
}

fn draw_boss_missile(scene: &Scene, missile: &Missile, at: Vec2, canvas: &mut Canvas) {
    /// A gravestone's crack shows for this long, so that the row can be seen coming.
    const CRACK_TICKS: u32 = 36;
    let Some(boss) = &scene.world.boss else { return };
    let (name, spins) = look(scene, missile);
    let Some(sprite) = scene.art.bosses.get(&format!("{}-{name}", boss.kind.id())) else { return };
    match missile.kind {
        MissileKind::Grave if missile.delay > CRACK_TICKS => return,
        MissileKind::Ball => {
            draw_chain(scene, boss.area().centre() + Vec2::X * boss.facing() * TILE, at, canvas);
            if boss.is_doing(Pattern::Whirl) {
                canvas.draw_at(
                    scene.art.bosses.sprite("jailer-mark"),
                    vec2(boss.aim, boss.floor),
                    Paint::PLAIN,
                );
            }
        }
        MissileKind::Toy => draw_spoke(scene, at, canvas),
        // What is about to fall shows its way down.
        _ if missile.delay > 0 && missile.velocity == Vec2::ZERO && missile.pull.y > 0.0 => {
            let streak = Rect::new(at.x as i32 - 8, at.y as i32, 16, 9 * TILE as i32);
            canvas.fill(streak, BLOOD.mix(BONE, 0.7).alpha(0.2));
        }
        _ => {}
    }
    let tremble = Vec2::X * 2.0 * sway(missile.delay as f32 / 6.0);
    let (radians, flips) = match missile.kind {
        MissileKind::Knife => (libm::atan2f(missile.velocity.y, missile.velocity.x), false),
        MissileKind::Toy | MissileKind::Ball => (0.0, false),
        _ if spins => (seconds(missile.age) * SPIN_RADIANS_A_SECOND, missile.velocity.x < 0.0),
        _ => (0.0, missile.velocity.x < 0.0),
    };
    if radians == 0.0 {
        canvas.draw_at(sprite, at + tremble, Paint::PLAIN.flip_x(flips));
    } else {
        canvas.draw_turned(sprite, at + tremble, Vec2::ONE, radians, Paint::PLAIN.flip_x(flips));
    }
}

fn draw_chain(scene: &Scene, from: Vec2, to: Vec2, canvas: &mut Canvas) {
    const LINK_PIXELS: f32 = 11.0;
    const MOST_LINKS: f32 = 90.0;
    let links = (from.distance(to) / LINK_PIXELS).min(MOST_LINKS) as u32;
    for link in 0..links {
        canvas.draw_at(
            scene.art.bosses.sprite("jailer-link"),
            to.lerp(from, link as f32 / links as f32),
            Paint::PLAIN,
        );
    }
}

/// From the middle of the mobile to one of its toys.
fn draw_spoke(scene: &Scene, toy: Vec2, canvas: &mut Canvas) {
    const LONGEST_PIXELS: f32 = 200.0;
    let toys = || scene.world.missiles.iter().filter(|missile| missile.kind == MissileKind::Toy);
    let hub = toys().map(|toy| toy.at).sum::<Vec2>() / toys().count() as f32;
    let hub = toy + (hub - toy).clamp_length_max(LONGEST_PIXELS);
    canvas.line(hub, toy, 4.0, INK);
    canvas.line(hub, toy, 2.0, BONE);
    canvas.disc(hub, 6.0, BONE);
}
