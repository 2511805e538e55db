//! What he would like to do about an enemy or a boss. `fight` tells whether that is safe.

use super::fight::{AIM_PIXELS, is_in_lane};
use super::moves::{Move, Start};
use crate::rules::{Boss, Enemy, Kind, Mood, Pattern, Stance, TILE, World};

const DUEL_PIXELS: (f32, f32) = (170.0, 320.0);
/// From this near its body, a dodge takes him through.
const ROLLING_PIXELS: f32 = 50.0;
/// Where the sine shot is at the top of its first wave.
const CREST_PIXELS: (f32, f32) = (85.0, 135.0);
/// He keeps his back to a doll for this long, which opens it for as long.
const TURNED_AWAY_TICKS: u8 = 60;

/// How far off it is across, and which way.
fn bearing(world: &World, x: f32) -> (f32, i8) {
    let offset = x - world.hero.body.at.x;
    (offset.abs(), offset.signum() as i8)
}

fn nearest<'a>(world: &World, enemies: impl Iterator<Item = &'a Enemy>) -> Option<&'a Enemy> {
    enemies.min_by_key(|enemy| enemy.at.distance(world.hero.body.at) as u32)
}

/// For the nearest enemy that a level shot would hit.
pub fn aim(world: &World) -> Option<Move> {
    nearest(world, world.enemies.iter().filter(|enemy| is_in_lane(world, enemy.area())))
        .map(|enemy| hunt(world, enemy))
}

fn hunt(world: &World, enemy: &Enemy) -> Move {
    let (body, (gap, way)) = (&world.hero.body, bearing(world, enemy.at.x));
    let is_guarded = enemy.is_guarded(way.into());
    let is_turned_away = body.facing() != f32::from(way);
    let start = match enemy.species.kind {
        _ if gap > AIM_PIXELS => Start::Stride,
        _ if enemy.at.y > body.at.y + TILE && !world.level.tile_at(body.at).is_solid() => {
            return Move::new(Start::Drop, 0);
        }
        Kind::Flyer | Kind::Dripper if !is_in_lane(world, enemy.area()) => match gap {
            gap if gap < CREST_PIXELS.0 => return Move::new(Start::Stride, -way),
            gap if gap > CREST_PIXELS.1 => Start::Stride,
            _ => Start::Face,
        },
        _ if enemy.at.y < body.at.y - 2.0 * TILE && gap < CREST_PIXELS.1 => {
            return Move::new(Start::Jump(19), 0);
        }
        _ if (enemy.at.y - body.at.y).abs() > 2.0 * TILE => Start::Stride,
        Kind::Lid if is_guarded && gap < ROLLING_PIXELS + enemy.species.size().x / 2.0 => Start::Dodge,
        Kind::Lid if is_guarded => Start::Stride,
        Kind::Doll
            if is_guarded
                || is_turned_away && enemy.mood == Mood::Roam && enemy.unwatched < TURNED_AWAY_TICKS =>
        {
            return Move::new(Start::Face, -way);
        }
        _ => Start::Face,
    };
    Move::new(start, way)
}

/// For a locked room, if he is in one.
pub fn ambush(world: &World) -> Option<Move> {
    let area = world.ambush()?.area;
    let inside = world.enemies.iter().filter(|enemy| area.contains(enemy.area().centre()));
    let (gap, way) = bearing(world, area.centre().x);
    let between_waves = if gap > 2.0 * TILE { Move::new(Start::Stride, way) } else { Move::WAIT };
    Some(nearest(world, inside).map_or(between_waves, |enemy| hunt(world, enemy)))
}

/// Keeps a boss at arm's length, and does what earns an opening.
pub fn duel(world: &World, boss: &Boss) -> Move {
    let (at, (gap, way)) = (world.hero.body.at, bearing(world, boss.at.x));
    let has_room = (at.x - boss.walls.0).min(boss.walls.1 - at.x) > 60.0;
    if let Some(called) = nearest(world, world.enemies.iter().filter(|enemy| enemy.is_summoned)) {
        return hunt(world, called);
    }
    let is_before_a_barrage = boss.is_doing(Pattern::Barrage) && boss.facing() != f32::from(way);
    let start = match gap {
        _ if !(boss.walls.0..boss.walls.1 - TILE).contains(&at.x) => Start::Stride,
        _ if at.y < boss.floor - 1.0 => return Move::new(Start::Drop, 0),
        gap if is_before_a_barrage && gap < ROLLING_PIXELS + boss.kind.size().x / 2.0 => Start::Dodge,
        gap if is_before_a_barrage || gap > DUEL_PIXELS.1 => Start::Stride,
        _ if boss.stance == Stance::Dazed || boss.is_doing(Pattern::Barrage) => Start::Face,
        gap if gap < DUEL_PIXELS.0 && has_room => return Move::new(Start::Stride, -way),
        _ => Start::Face,
    };
    Move::new(start, way)
}
