//! What he would like to do about an enemy or a boss. `fight` tells whether that is safe.

use kit::Vec2;

use super::fight::{AIM_PIXELS, is_in_lane};
use super::moves::{Move, Start};
use crate::rules::{Boss, Enemy, Gaze, Kind, Missile, MissileKind, Mood, Pattern, Stance, TILE, World};

const DUEL_PIXELS: (f32, f32) = (170.0, 320.0);
/// From this near its body, a dodge takes him through.
const ROLLING_PIXELS: f32 = 50.0;
/// Where the sine shot is at the top of its first wave.
const CREST_PIXELS: (f32, f32) = (85.0, 135.0);
/// He keeps his back to a doll for this long, which opens it for as long.
const TURNED_AWAY_TICKS: u8 = 60;
/// He walks on for this long after Nanny begins to turn.
const LAST_STEP_TICKS: u32 = 12;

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
    if !(boss.walls.0..boss.walls.1).contains(&at.x) {
        return Move::new(Start::Stride, way);
    }
    if at.y < boss.floor - 1.0 {
        return Move::new(Start::Drop, 0);
    }
    if let Some(answer) = answer(world, boss) {
        return answer;
    }
    let start = match gap {
        gap if gap > DUEL_PIXELS.1 => Start::Stride,
        _ if boss.stance == Stance::Dazed => Start::Face,
        gap if gap < DUEL_PIXELS.0 && has_room => return Move::new(Start::Stride, -way),
        _ => Start::Face,
    };
    Move::new(start, way)
}

/// What the boss's present attack asks of him, if it offers an opening.
fn answer(world: &World, boss: &Boss) -> Option<Move> {
    let (gap, way) = bearing(world, boss.at.x);
    let roll_past = Move::new(
        if gap < ROLLING_PIXELS + boss.kind.size().x / 2.0 { Start::Dodge } else { Start::Stride },
        way,
    );
    let is_hidden = |x: f32| bearing(world, x).1 == way && bearing(world, x).0 > gap;
    let missile = |kind: MissileKind| {
        let all = world.missiles.iter().filter(|missile| missile.kind == kind);
        all.min_by_key(|missile| bearing(world, missile.at.x).0 as u32)
    };
    match (boss.stance == Stance::Attack).then(|| boss.pattern())? {
        Pattern::Barrage if boss.facing() != f32::from(way) => Some(roll_past),
        Pattern::Barrage => Some(Move::new(Start::Face, way)),
        Pattern::Inhale if gap < DUEL_PIXELS.0 => Some(Move::new(Start::Stride, -way)),
        Pattern::Inhale => missile(MissileKind::Keg).map(|keg| shoot_at(world, keg)),
        Pattern::Rally => {
            missile(MissileKind::Soul).map(|soul| Move::new(Start::Face, bearing(world, soul.at.x).1))
        }
        Pattern::Totter if gap < DUEL_PIXELS.1 && world.hero.body.facing() == f32::from(way) => {
            Some(Move::new(Start::Jump(19), 0))
        }
        Pattern::Statues => Some(match boss.gaze()? {
            (Gaze::Away, _) | (Gaze::Turning, ..LAST_STEP_TICKS) => Move::new(Start::Stride, way),
            _ => Move::new(Start::Face, way),
        }),
        Pattern::Candles => missile(MissileKind::Candle)
            .map(|candle| if is_hidden(candle.at.x) { roll_past } else { shoot_at(world, candle) }),
        Pattern::Raise => {
            let raised = || world.enemies.iter().filter(|enemy| enemy.is_summoned);
            let enemy = raised()
                .find(|enemy| enemy.species.kind == Kind::Priest)
                .or_else(|| nearest(world, raised()))?;
            Some(if is_hidden(enemy.at.x) { roll_past } else { hunt(world, enemy) })
        }
        _ => None,
    }
}

fn shoot_at(world: &World, target: &Missile) -> Move {
    let (gap, way) = bearing(world, target.at.x);
    let hangs_high = target.velocity == Vec2::ZERO && !is_in_lane(world, target.area());
    match gap {
        gap if gap > AIM_PIXELS => Move::new(Start::Stride, way),
        _ if hangs_high && world.hero.body.facing() == f32::from(way) => Move::new(Start::Jump(19), 0),
        _ => Move::new(Start::Face, way),
    }
}
