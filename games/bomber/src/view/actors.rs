//! Bombs, Monsters and Characters, from the back row to the front.

use std::f32::consts::{PI, TAU};

use kit::{Canvas, Color, Paint, Vec2, ease_out, libm, vec2};

use super::palette::{INK, color_of, team_badge};
use super::scene::{Scene, blend};
use crate::rules::{
    Act, Block, Bomb, Boss, Character, DYING_TURNS, Direction, Kind, Life, Monster, Phase, Seat, Trick,
};

const HOT_TURNS: u16 = 40;
const SQUASH_TURNS: u16 = 8;
const SIXTEENTHS_A_FRAME: u16 = 6;
const TURNS_A_DEATH_FRAME: u16 = 13;
const FADING_TURNS: f32 = 25.0;
const HOP_PIXELS: f32 = 26.0;
const PERCH_PIXELS: f32 = 13.0;
const CURSE_COLOR: Color = Color::hex(0x8a2be2);

enum Actor<'a> {
    Bomb(&'a Bomb),
    Monster(&'a Monster),
    Character(usize, &'a Character),
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const BOMB_DEPTH_BIAS: f32 = -24.0;
    let field = &scene.game.field;
    // A Bomb goes behind whoever stands on it, even as they walk off upwards.
    let bombs = field.bombs.iter().map(|bomb| (scene.feet(&bomb.body), BOMB_DEPTH_BIAS, Actor::Bomb(bomb)));
    let monsters = field.monsters.iter().map(|one| (scene.feet(&one.body), 0.0, Actor::Monster(one)));
    let characters = field.characters.iter().enumerate();
    let characters = characters.map(|(seat, one)| (scene.feet(&one.body), 0.0, Actor::Character(seat, one)));
    let mut actors: Vec<_> = bombs.chain(monsters).chain(characters).collect();
    actors.sort_by_key(|(feet, bias, _)| (feet.y + scene.camera.scaled(*bias)) as i32);
    for (feet, _, actor) in actors {
        match actor {
            Actor::Bomb(bomb) => draw_bomb(scene, bomb, feet, canvas),
            Actor::Monster(monster) => draw_monster(scene, monster, feet, canvas),
            Actor::Character(_, Character { life: Life::Gone, .. }) => {}
            Actor::Character(seat, character) => match (character.boss, scene.game.seats.get(seat)) {
                (Some(boss), _) => draw_boss(scene, character, boss, feet, canvas),
                (None, Some(seat)) => draw_character(scene, character, seat, feet, canvas),
                (None, None) => {}
            },
        }
    }
}

fn draw_bomb(scene: &Scene, bomb: &Bomb, feet: Vec2, canvas: &mut Canvas) {
    const STREAK_LIFT: f32 = 14.0;
    const STREAK_FROM_PIXELS: f32 = 20.0;
    const STREAK_TO_PIXELS: f32 = 46.0;
    let (look, turns_a_frame) = match bomb {
        Bomb { is_remote: true, .. } => ("bomb-remote", 10),
        Bomb { fuse: ..=HOT_TURNS, .. } => ("bomb-hot", 5),
        Bomb { pierces: true, .. } => ("bomb-pierce", 8),
        _ => ("bomb", 8),
    };
    let sprite = scene.art.pieces.sprite(&format!("{look}-{}", bomb.age / turns_a_frame % 4));
    let feet = feet + scene.up(-3.0);
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    if let Some(way) = bomb.heading.filter(|_| bomb.is_kicked) {
        let (back, side) = (-way.xy().as_vec2(), way.clockwise().xy().as_vec2());
        for lane in [-7.0_f32, 0.0, 7.0] {
            let at = |behind: f32| {
                feet + scene.up(STREAK_LIFT) + (back * behind + side * lane) * scene.camera.scaled(1.0)
            };
            canvas.line(
                at(STREAK_FROM_PIXELS),
                at(STREAK_TO_PIXELS - 1.5 * lane.abs()),
                2.0,
                Color::WHITE.alpha(0.7),
            );
        }
    }
    if bomb.age < SQUASH_TURNS {
        let squash = 0.3 * (1.0 - f32::from(bomb.age) / f32::from(SQUASH_TURNS));
        canvas.draw_turned(sprite, feet, vec2(1.0 + squash, 1.0 - squash), 0.0, Paint::PLAIN);
    } else {
        canvas.draw_at(sprite, feet, Paint::PLAIN);
    }
}

/// Whoever cannot be hurt fades in and out, slowly enough not to flash.
fn graced(scene: &Scene, grace: u16) -> Paint {
    const PULSE_SECONDS: f32 = 0.4;
    if grace == 0 || scene.game.field.is_decided {
        return Paint::PLAIN;
    }
    Paint::PLAIN.tint(Color::WHITE, 0.3).opacity(0.68 + 0.3 * scene.sway(PULSE_SECONDS, 0.0))
}

fn draw_monster(scene: &Scene, monster: &Monster, feet: Vec2, canvas: &mut Canvas) {
    const DEATH_RISE_PIXELS: f32 = 14.0;
    const DIZZY_FROM_TURN: u32 = 60;
    const HURT_OVER_GRACE_TURNS: u16 = 90;
    const GHOST_SHADE_RADIUS: f32 = 21.0;
    const HEAD_LIFT: f32 = 38.0;
    const STARS_RADIUS: f32 = 13.0;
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
        && kind != Kind::Frog
        && scene.game.field.turn > DIZZY_FROM_TURN;
    let rate = if matches!(kind, Kind::Wasp | Kind::Firefly) { 12.0 } else { 6.0 };
    let name = match (kind, monster.act) {
        _ if monster.grace > HURT_OVER_GRACE_TURNS => format!("{id}-hurt"),
        (Kind::Frog, Act::Warning) => special(0),
        (Kind::Frog, Act::Hopping) => special(1),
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
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    if is_in_block && kind == Kind::Ghost {
        // Pale as it is, it would be lost among the mine's crystals.
        canvas.disc(feet + scene.up(15.0), scene.camera.scaled(GHOST_SHADE_RADIUS), INK.alpha(0.75));
    }
    scene.piece(canvas, &name, feet + scene.up(height), graced(scene, monster.grace).flip_x(is_mirrored));
    if is_dizzy {
        draw_dizziness(scene, feet + scene.up(HEAD_LIFT), STARS_RADIUS, canvas);
    }
}

fn draw_dizziness(scene: &Scene, head: Vec2, radius: f32, canvas: &mut Canvas) {
    for star in [0.0, 1.0, 2.0] {
        let around = Vec2::from_angle((scene.seconds + star / 3.0).fract() * TAU) * vec2(1.0, 0.35);
        scene.piece(canvas, "star", head + around * scene.camera.scaled(radius), Paint::PLAIN);
    }
}

fn fading(turns: u16) -> Paint {
    Paint::PLAIN.opacity(f32::from(DYING_TURNS.saturating_sub(turns)) / FADING_TURNS)
}

/// Pixels by which a Character stands up on the Bomb under it, which it would otherwise hide.
fn perch(scene: &Scene, character: &Character) -> f32 {
    let Some(bomb) = scene.game.field.bomb_at(character.body.cell) else { return 0.0 };
    let [own, bombs] = [character.body, bomb.body].map(|body| body.during(blend(scene.game, scene.view)));
    let nearness = (1.0 - 2.0 * own.distance(bombs)).max(0.0);
    PERCH_PIXELS * nearness * ease_out(f32::from(bomb.age) / f32::from(SQUASH_TURNS))
}

fn draw_character(scene: &Scene, character: &Character, seat: &Seat, feet: Vec2, canvas: &mut Canvas) {
    const DEATH_LEAP_PIXELS: f32 = 12.0;
    const CURSE_PULSE_SECONDS: f32 = 0.6;
    const CURSE_ICON_LIFT: f32 = 54.0;
    const CURSE_ICON_DX: f32 = 18.0;
    let id = seat.animal.id();
    if let Life::Dying(turns) = character.life {
        let name = format!("{id}-death-{}", (turns / TURNS_A_DEATH_FRAME).min(3));
        let leap = DEATH_LEAP_PIXELS
            * libm::sinf((f32::from(turns) / f32::from(2 * TURNS_A_DEATH_FRAME)).min(1.0) * PI);
        return scene.piece(canvas, &name, feet + scene.up(leap), fading(turns));
    }
    let side = if character.facing.is_vertical() { character.facing.id() } else { "side" };
    let name = match scene.game.phase {
        Phase::Cleared | Phase::Settle | Phase::Over => format!("{id}-win-{}", scene.frame(4.0, 2)),
        _ if character.is_walking => {
            format!("{id}-walk-{side}-{}", character.walked / SIXTEENTHS_A_FRAME % 4)
        }
        _ => format!("{id}-idle-{side}-{}", scene.frame(3.0, 2)),
    };
    let color = if scene.has_teams() { team_badge(seat.team).1 } else { color_of(seat.animal) };
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    scene.piece(canvas, "ring", feet, Paint::PLAIN.tint(color, 1.0));
    let feet = feet + scene.up(perch(scene, character));
    let paint = match character.curse {
        Some(_) => Paint::PLAIN.tint(CURSE_COLOR, 0.35 + 0.2 * scene.sway(CURSE_PULSE_SECONDS, 0.0)),
        None => graced(scene, character.grace),
    };
    scene.piece(canvas, &name, feet, paint.flip_x(character.facing == Direction::Left));
    if character.powers.shield {
        scene.piece(canvas, &format!("shield-{}", scene.frame(3.0, 2)), feet, Paint::PLAIN);
    }
    if character.curse.is_some() {
        canvas.draw_at(
            scene.art.mini.sprite("icon-curse"),
            feet + scene.up(CURSE_ICON_LIFT) + vec2(CURSE_ICON_DX, 0.0),
            Paint::PLAIN,
        );
    }
}

fn draw_boss(scene: &Scene, character: &Character, boss: Boss, feet: Vec2, canvas: &mut Canvas) {
    const HURT_OVER_GRACE_TURNS: u16 = 80;
    const HEAD_LIFT: f32 = 84.0;
    const STARS_RADIUS: f32 = 26.0;
    const SHIVER_PIXELS: f32 = 2.0;
    const SHIVER_SECONDS: f32 = 0.1;
    const HIDING_OPACITY: f32 = 0.62;
    let pose = |pose: &str| format!("boss-{}-{pose}", boss.world.id());
    let shiver = vec2(scene.camera.scaled(SHIVER_PIXELS) * scene.sway(SHIVER_SECONDS, 0.0), 0.0);
    if let Life::Dying(turns) = character.life {
        return scene.piece(canvas, &pose("hurt"), feet + shiver, fading(turns));
    }
    let rate = if character.is_walking { 7.0 } else { 2.5 };
    let (name, at) = match boss.trick {
        Trick::Windup(_) => (pose("special"), feet + shiver),
        Trick::Charging => (pose("special"), feet),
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
    let paint = if is_hiding { Paint::PLAIN.opacity(HIDING_OPACITY) } else { graced(scene, character.grace) };
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    scene.piece(canvas, &name, at, paint.flip_x(character.facing == Direction::Left));
    if matches!(boss.trick, Trick::Winded(_)) {
        draw_dizziness(scene, feet + scene.up(HEAD_LIFT), STARS_RADIUS, canvas);
    }
}
