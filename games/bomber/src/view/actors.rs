//! All that moves, and the grass that hides it, from the back row to the front.

use std::f32::consts::PI;

use kit::{Canvas, Color, Paint, Vec2, ease_out, libm, vec2};

use super::creatures::{draw_boss, draw_dizziness, draw_monster, fading, graced};
use super::ground::variety;
use super::palette::GOLD;
use super::scene::{Scene, blend};
use crate::rules::{
    Block, Body, Bomb, Cart, Cell, Character, Direction, Floor, Friend, LEAP_TURNS, Life, Monster, Mount,
    Phase, Stunt, Trick,
};

const HOT_TURNS: u16 = 40;
const SQUASH_TURNS: u16 = 8;
const SIXTEENTHS_A_FRAME: u16 = 6;
const TURNS_A_DEATH_FRAME: u16 = 13;
const PERCH_PIXELS: f32 = 13.0;
const SADDLE_PIXELS: f32 = 14.0;
const LEAP_PIXELS: f32 = 34.0;
/// From the feet to the top of the head.
const HEAD_PIXELS: f32 = 50.0;
const CURSE_COLOR: Color = Color::hex(0x8a2be2);

enum Actor<'a> {
    Bomb(&'a Bomb),
    Monster(&'a Monster),
    Character(usize, &'a Character),
    Cart(&'a Cart),
    Friend(&'a Friend),
    Grass(Cell),
}

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const BOMB_DEPTH_BIAS: f32 = -24.0;
    // A player is drawn over a Boss even from the row behind it.
    const BOSS_DEPTH_BIAS: f32 = -62.0;
    const GRASS_DEPTH_BIAS: f32 = 18.0;
    // Grass does not hide a Boss, which is two Cells tall.
    const TRODDEN_DEPTH_BIAS: f32 = -100.0;
    const AIRBORNE_DEPTH_BIAS: f32 = 1000.0;
    let field = &scene.game.field;
    // A Bomb goes behind whoever stands on it, even as they walk off upwards.
    let bombs = field.bombs.iter().map(|bomb| (scene.feet(&bomb.body), BOMB_DEPTH_BIAS, Actor::Bomb(bomb)));
    let monsters = field.monsters.iter().map(|one| (scene.feet(&one.body), 0.0, Actor::Monster(one)));
    let characters = field.characters.iter().enumerate();
    let characters = characters.map(|(seat, one)| {
        (
            scene.feet(&one.body),
            match one.boss.map(|boss| boss.trick) {
                Some(Trick::Leaping(..)) => AIRBORNE_DEPTH_BIAS,
                Some(_) => BOSS_DEPTH_BIAS,
                None => 0.0,
            },
            Actor::Character(seat, one),
        )
    });
    let mut actors: Vec<_> = bombs.chain(monsters).chain(characters).collect();
    actors.extend(field.carts.iter().map(|cart| (scene.feet(&cart.body), 0.0, Actor::Cart(cart))));
    actors.extend(field.friend.iter().map(|friend| (scene.feet(&friend.body), 0.0, Actor::Friend(friend))));
    let is_grass =
        |cell: &Cell| field.grid.tile(*cell).floor == Floor::Grass && field.grid.block(*cell) == Block::None;
    actors.extend(scene.shown().filter(is_grass).map(|cell| {
        let gap = field.boss().map(|boss| boss.body.cell.xy() - cell.xy());
        let is_trodden = gap.is_some_and(|gap| gap.x.abs() <= 1 && (0..=2).contains(&gap.y));
        let bias = if is_trodden { TRODDEN_DEPTH_BIAS } else { GRASS_DEPTH_BIAS };
        (scene.feet(&Body::on(cell)), bias, Actor::Grass(cell))
    }));
    actors.sort_by_key(|(feet, bias, _)| (feet.y + scene.camera.scaled(*bias)) as i32);
    for (feet, _, actor) in actors {
        match actor {
            Actor::Bomb(bomb) => draw_bomb(scene, bomb, feet, canvas),
            Actor::Monster(monster) => draw_monster(scene, monster, feet, canvas),
            Actor::Cart(cart) => {
                let name = format!(
                    "cart-{}-{}",
                    if cart.heading.is_vertical() { "v" } else { "h" },
                    scene.frame(8.0, 2)
                );
                scene.piece(
                    canvas,
                    &name,
                    feet + scene.up(-4.0),
                    Paint::PLAIN.flip_x(cart.heading == Direction::Left),
                );
            }
            Actor::Friend(friend) => draw_friend(scene, friend, feet, canvas),
            Actor::Grass(cell) => {
                scene.on_cell(canvas, &format!("grass-{}", (scene.frame(1.5, 2) + variety(cell)) % 2), cell);
                // A Bomb's fuse shows through.
                if field.bomb_at(cell).is_some() {
                    scene.piece(canvas, "bomb-0", feet + scene.up(-3.0), Paint::PLAIN.opacity(0.55));
                }
            }
            Actor::Character(_, Character { life: Life::Gone, .. }) => {}
            Actor::Character(seat, character) => match character.boss {
                Some(boss) => draw_boss(scene, character, boss, feet, canvas),
                None => draw_character(scene, character, seat, feet, canvas),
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

/// Pixels by which a Character stands up on the Bomb under it, which it would otherwise hide.
fn perch(scene: &Scene, character: &Character) -> f32 {
    let Some(bomb) = scene.game.field.bomb_at(character.body.cell) else { return 0.0 };
    let [own, bombs] = [character.body, bomb.body].map(|body| body.during(blend(scene.game, scene.view)));
    let nearness = (1.0 - 2.0 * own.distance(bombs)).max(0.0);
    PERCH_PIXELS * nearness * ease_out(f32::from(bomb.age) / f32::from(SQUASH_TURNS))
}

pub(super) fn draw_character(
    scene: &Scene,
    character: &Character,
    seat: usize,
    feet: Vec2,
    canvas: &mut Canvas,
) {
    const DEATH_LEAP_PIXELS: f32 = 12.0;
    const CURSE_PULSE_SECONDS: f32 = 0.6;
    const CURSE_ICON_LIFT: f32 = 54.0;
    const CURSE_ICON_DX: f32 = 18.0;
    let Some(id) = scene.game.seats.get(seat).map(|seat| seat.animal.id()) else { return };
    if let Life::Dying(turns) = character.life {
        let name = format!("{id}-death-{}", (turns / TURNS_A_DEATH_FRAME).min(3));
        let leap = DEATH_LEAP_PIXELS
            * libm::sinf((f32::from(turns) / f32::from(2 * TURNS_A_DEATH_FRAME)).min(1.0) * PI);
        return scene.piece(canvas, &name, feet + scene.up(leap), fading(turns));
    }
    let side = side_of(character);
    let name = match scene.game.phase {
        Phase::Cleared | Phase::Settle | Phase::Over => format!("{id}-win-{}", scene.frame(4.0, 2)),
        _ if character.is_walking => {
            format!("{id}-walk-{side}-{}", character.walked / SIXTEENTHS_A_FRAME % 4)
        }
        _ => format!("{id}-idle-{side}-{}", scene.frame(3.0, 2)),
    };
    let color = scene.color_of_seat(seat);
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    scene.piece(canvas, "ring", feet, Paint::PLAIN.tint(color, 1.0));
    let feet = feet
        + scene.up(match character.stunt {
            Some(Stunt::Leap(turns)) => {
                LEAP_PIXELS * libm::sinf(PI * f32::from(turns.min(LEAP_TURNS)) / f32::from(LEAP_TURNS))
            }
            _ => perch(scene, character),
        });
    let paint = match character.curse {
        Some(_) => Paint::PLAIN.tint(CURSE_COLOR, 0.35 + 0.2 * scene.sway(CURSE_PULSE_SECONDS, 0.0)),
        None => graced(scene, character.grace),
    };
    let paint = paint.flip_x(character.facing == Direction::Left);
    match character.powers.mount {
        Some(mount) => draw_mounted(scene, character, id, mount, feet, paint, canvas),
        None => scene.piece(canvas, &name, feet, paint),
    }
    let head = feet + scene.up(HEAD_PIXELS + character.powers.mount.map_or(0.0, |_| SADDLE_PIXELS));
    if character.has_crown {
        canvas.ring(feet + scene.up(24.0), scene.camera.scaled(33.0 + 2.0 * scene.sway(0.8, 0.0)), 3.0, GOLD);
        canvas.draw_turned(
            scene.art.pieces.sprite("crown"),
            head + scene.up(8.0),
            Vec2::splat(1.4),
            0.0,
            Paint::PLAIN,
        );
    }
    if character.held.is_some() {
        scene.piece(canvas, "bomb-0", head + scene.up(-6.0), Paint::PLAIN);
    }
    if matches!(character.stunt, Some(Stunt::Stunned(_))) {
        draw_dizziness(scene, head, 13.0, canvas);
    }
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

/// The rider is drawn first, and the mount over its legs.
fn draw_mounted(
    scene: &Scene,
    character: &Character,
    id: &str,
    mount: Mount,
    feet: Vec2,
    paint: Paint,
    canvas: &mut Canvas,
) {
    let (side, kind) = (side_of(character), mount.powerup().id());
    let step = if character.is_walking { character.walked / SIXTEENTHS_A_FRAME % 2 } else { 0 };
    let name = match character.stunt {
        Some(Stunt::Shell(_)) => return scene.piece(canvas, "jabuti-trick", feet, paint),
        Some(Stunt::Sprint | Stunt::Leap(_)) if !character.facing.is_vertical() => format!("{kind}-trick"),
        _ => format!("{kind}-{side}-{step}"),
    };
    scene.piece(canvas, &format!("{id}-idle-{side}-{step}"), feet + scene.up(SADDLE_PIXELS), paint);
    scene.piece(canvas, &name, feet, paint);
}

fn side_of(character: &Character) -> &'static str {
    if character.facing.is_vertical() { character.facing.id() } else { "side" }
}

fn draw_friend(scene: &Scene, friend: &Friend, feet: Vec2, canvas: &mut Canvas) {
    let field = &scene.game.field;
    let name = match () {
        () if friend.grace > 0 || field.is_aflame(friend.body.cell) => "friend-hurt".to_owned(),
        () if friend.body.is_centred() => "friend-0".to_owned(),
        () => format!("friend-{}", scene.frame(6.0, 4)),
    };
    scene.piece(canvas, "shadow", feet, Paint::PLAIN);
    scene.piece(canvas, &name, feet, graced(scene, friend.grace).flip_x(friend.facing == Direction::Left));
}
