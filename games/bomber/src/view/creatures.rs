//! Monsters and Bosses.

use std::f32::consts::{PI, TAU};

use kit::{Canvas, Color, Paint, Vec2, ease_out, libm, vec2};

use super::palette::INK;
use super::scene::Scene;
use crate::rules::{
    Act, BOSS_LEAP_TURNS, Block, Boss, Character, DYING_TURNS, Direction, Jump, Kind, Life, Monster, Trick,
    World,
};

const FADING_TURNS: f32 = 25.0;
const HOP_PIXELS: f32 = 26.0;
const BOSS_LEAP_PIXELS: f32 = 120.0;
const SHIELD_COLOR: Color = Color::hex(0xdfe8ff);
/// A Boss is this much redder in each later phase.
const RAGE_TINT: f32 = 0.12;
const RAGE_COLOR: Color = Color::hex(0xff3020);

/// Whoever cannot be hurt fades in and out, slowly enough not to flash.
pub(super) fn graced(scene: &Scene, grace: u16) -> Paint {
    const PULSE_SECONDS: f32 = 0.4;
    if grace == 0 || scene.game.field.is_decided {
        return Paint::PLAIN;
    }
    Paint::PLAIN.tint(Color::WHITE, 0.3).opacity(0.68 + 0.3 * scene.sway(PULSE_SECONDS, 0.0))
}

pub(super) fn draw_monster(scene: &Scene, monster: &Monster, feet: Vec2, canvas: &mut Canvas) {
    const DEATH_RISE_PIXELS: f32 = 14.0;
    const DIZZY_FROM_TURN: u32 = 60;
    const HURT_OVER_GRACE_TURNS: u16 = 90;
    const GHOST_SHADE_RADIUS: f32 = 21.0;
    const HEAD_LIFT: f32 = 38.0;
    const STARS_RADIUS: f32 = 13.0;
    const PEEP_SECONDS: f32 = 3.0;
    let (id, kind) = (monster.kind.id(), monster.kind);
    let is_mirrored = monster.facing == Direction::Left;
    if monster.health == 0 {
        let gone = (f32::from(monster.turns) - FADING_TURNS).max(0.0) / FADING_TURNS;
        let paint = Paint::PLAIN.flip_x(is_mirrored).opacity(1.0 - gone);
        return scene.piece(
            canvas,
            &format!("{id}-hurt"),
            feet + scene.up(DEATH_RISE_PIXELS * ease_out(gone)),
            paint,
        );
    }
    let special = |frame: u32| format!("{id}-special-{frame}");
    let is_in_block = scene.game.field.grid.block(monster.body.cell) != Block::None;
    let is_dizzy = monster.act == Act::Resting
        && monster.recovery > 0
        && matches!(kind, Kind::Firefly | Kind::Armadillo | Kind::Anteater | Kind::Beetle)
        && scene.game.field.turn > DIZZY_FROM_TURN;
    if kind == Kind::Mask
        && scene.game.field.grid.block(monster.body.cell) == Block::Soft
        && monster.act != Act::Warning
    {
        // Now and then it peeps out.
        let peep = 4.0 * scene.sway(PEEP_SECONDS, f32::from(monster.id) / 7.0) - 2.5;
        return scene.piece(canvas, &special(0), feet, Paint::PLAIN.opacity(peep.clamp(0.0, 1.0)));
    }
    let rate = if matches!(kind, Kind::Wasp | Kind::Firefly | Kind::Bat | Kind::Ant) { 12.0 } else { 6.0 };
    let name = match (kind, monster.act) {
        _ if monster.grace > HURT_OVER_GRACE_TURNS => format!("{id}-hurt"),
        (Kind::Frog, Act::Warning) => special(0),
        (Kind::Frog, Act::Hopping) | (Kind::Mask, Act::Warning) => special(1),
        (Kind::Bat, Act::Resting) => special(scene.frame(1.5, 2)),
        (Kind::Firefly, Act::Warning) => special(scene.frame(5.0, 2)),
        (_, Act::Warning | Act::Rolling) => special(scene.frame(10.0, 2)),

        (Kind::Crab, _) if monster.health < kind.traits().health => special(scene.frame(6.0, 2)),
        _ => format!("{id}-{}", (scene.frame(rate, 4) + u32::from(monster.id)) % 4),
    };
    let height = if monster.act == Act::Hopping {
        let [from, to] = monster.hop.map(|cell| cell.xy().as_vec2());
        let share = monster.body.during(scene.view.blend).distance(from) / from.distance(to).max(1.0);
        HOP_PIXELS * libm::sinf(share.min(1.0) * PI)
    } else {
        0.0
    };
    if kind != Kind::Piranha {
        scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    }
    if is_in_block && kind == Kind::Ghost {
        // Pale as it is, it would be lost among the mine's crystals.
        canvas.disc(feet + scene.up(15.0), scene.camera.scaled(GHOST_SHADE_RADIUS), INK.alpha(0.75));
    }
    scene.piece(canvas, &name, feet + scene.up(height), graced(scene, monster.grace).flip_x(is_mirrored));
    if kind == Kind::Beetle {
        // Its side view cannot show that it faces up or down.
        let (ahead, size) = (monster.facing.xy().as_vec2(), scene.camera.scaled(1.0));
        let middle = feet + scene.up(12.0) + ahead * 19.0 * size;
        for (width, color) in [(7.0, INK), (3.5, SHIELD_COLOR)] {
            canvas.line(
                middle - ahead.perp() * 11.0 * size,
                middle + ahead.perp() * 11.0 * size,
                width * size,
                color,
            );
        }
    }
    if is_dizzy {
        draw_dizziness(scene, feet + scene.up(HEAD_LIFT), STARS_RADIUS, canvas);
    }
}

pub(super) fn draw_dizziness(scene: &Scene, head: Vec2, radius: f32, canvas: &mut Canvas) {
    for star in [0.0, 1.0, 2.0] {
        let around = Vec2::from_angle((scene.seconds + star / 3.0).fract() * TAU) * vec2(1.0, 0.35);
        scene.piece(canvas, "star", head + around * scene.camera.scaled(radius), Paint::PLAIN);
    }
}

pub(super) fn fading(turns: u16) -> Paint {
    Paint::PLAIN.opacity(f32::from(DYING_TURNS.saturating_sub(turns)) / FADING_TURNS)
}

pub(super) fn draw_boss(scene: &Scene, character: &Character, boss: Boss, feet: Vec2, canvas: &mut Canvas) {
    const HURT_OVER_GRACE_TURNS: u16 = 80;
    const HEAD_LIFT: f32 = 84.0;
    const STARS_RADIUS: f32 = 26.0;
    const SHIVER_PIXELS: f32 = 2.0;
    const SHIVER_SECONDS: f32 = 0.1;
    const HOVER_PIXELS: f32 = 16.0;
    const BOB_PIXELS: f32 = 3.0;
    const BOB_SECONDS: f32 = 1.4;
    const HIDING_OPACITY: f32 = 0.62;
    let pose = |pose: &str| format!("boss-{}-{pose}", boss.world.id());
    let shiver = vec2(scene.camera.scaled(SHIVER_PIXELS) * scene.sway(SHIVER_SECONDS, 0.0), 0.0);
    if let Life::Dying(turns) = character.life {
        return scene.piece(canvas, &pose("hurt"), feet + shiver, fading(turns));
    }
    let is_over_water = scene.game.field.grid.block(character.body.cell) == Block::Pit;
    let (feet, height) = match boss.trick {
        Trick::Leaping(to, turns) => {
            let share =
                (1.0 - (f32::from(turns) - scene.view.blend) / f32::from(BOSS_LEAP_TURNS)).clamp(0.0, 1.0);
            let flown = (scene.centre(to) - scene.centre(character.body.cell)) * share;
            (feet + flown, BOSS_LEAP_PIXELS * libm::sinf(share * PI))
        }
        _ if is_over_water && boss.world == World::Dunes => {
            (feet, HOVER_PIXELS + BOB_PIXELS * scene.sway(BOB_SECONDS, 0.0))
        }
        _ if is_over_water => (feet, BOB_PIXELS * scene.sway(BOB_SECONDS, 0.0)),
        _ => (feet, 0.0),
    };
    let rate = if character.is_walking || is_over_water { 7.0 } else { 2.5 };
    let (name, at) = match boss.trick {
        Trick::Windup(_) => (pose("special"), feet + shiver),
        Trick::Leaping(..) if boss.jump == Jump::Flung => (pose("hurt"), feet),
        Trick::Charging | Trick::Casting(_) | Trick::Leaping(..) => (pose("special"), feet),
        Trick::Winded(_) => (pose("hurt"), feet),
        Trick::None if character.grace > HURT_OVER_GRACE_TURNS => (pose("hurt"), feet + shiver),
        Trick::None => (pose(&scene.frame(rate, 4).to_string()), feet),
    };
    // It is two Cells tall: what it would hide shows through.
    let field = &scene.game.field;
    let behind = [1, 2].map(|cells| character.body.cell.toward(Direction::Up, cells));
    let hides =
        |cell| field.bomb_at(cell).is_some() || field.characters.iter().any(|one| one.body.cell == cell);
    let is_hiding = behind.into_iter().any(hides) || field.bomb_at(character.body.cell).is_some();
    let paint = match character.grace {
        _ if is_hiding => Paint::PLAIN.opacity(HIDING_OPACITY),
        0 => Paint::PLAIN.tint(RAGE_COLOR, RAGE_TINT * boss.phase() as f32),
        grace => graced(scene, grace).opacity(1.0),
    };
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    scene.piece(canvas, &name, at + scene.up(height), paint.flip_x(character.facing == Direction::Left));
    if boss.is_winded() {
        draw_dizziness(scene, feet + scene.up(HEAD_LIFT), STARS_RADIUS, canvas);
    }
}
