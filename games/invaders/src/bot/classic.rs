//! Where to stand in Classic, and when to fire. It needs no memory.

use kit::{Input, Vec2};

use super::dodge::Dangers;
use crate::controls::FIRE;
use crate::rules::classic::{Classic, Enemy};
use crate::rules::{FIELD_WIDTH, Power, Ship};

/// How far off a target's centre a shot is still worth firing, in pixels.
const AIM_TOLERANCE: f32 = 18.0;
/// Pixels to leave between a shot and an obstacle.
const OBSTACLE_CLEARANCE: f32 = 10.0;
/// What a target's traits are worth, in pixels of walking.
const WORTH_OF_A_PIXEL_LOWER: f32 = 1.5;
const WORTH_OF_BONUS_SHIP: f32 = 450.0;
const COST_OF_COVER: f32 = 400.0;

pub fn input(game: &Classic, ship: &Ship) -> Input {
    let shielded = if game.powers.has(Power::Shield) { game.powers.ticks_left } else { 0 };
    let dangers = Dangers::of(&game.field, ship, shielded, game.formation.origin.last_step(), 0.0);
    let x = ship.motion.at.x;
    dangers.steer_towards(best_stand(game, x), game.handling().speed).with_if(FIRE, is_worth_firing(game, x))
}

/// The `x` from which the best target can be hit.
fn best_stand(game: &Classic, x: f32) -> f32 {
    let cost = |target: Vec2| {
        let cover = if is_covered(game, target.x) { COST_OF_COVER } else { 0.0 };
        (target.x - x).abs() + cover - target.y * WORTH_OF_A_PIXEL_LOWER
    };
    let enemies = enemy_targets(game).map(|target| (cost(target), target.x));
    let bonus = bonus_target(game).map(|target| (cost(target) - WORTH_OF_BONUS_SHIP, target.x));
    let best = enemies.chain(bonus).min_by(|one, other| one.0.total_cmp(&other.0));
    best.map_or(FIELD_WIDTH / 2.0, |(_, x)| x)
}

fn is_worth_firing(game: &Classic, x: f32) -> bool {
    let mut targets = enemy_targets(game).chain(bonus_target(game));
    !is_covered(game, x) && targets.any(|target| (target.x - x).abs() < AIM_TOLERANCE)
}

/// Where each enemy will be when a shot fired now gets there.
fn enemy_targets(game: &Classic) -> impl Iterator<Item = Vec2> {
    let formation = &game.formation;
    let speed = formation.speed(game.wave.march_speed());
    let room = formation.room_ahead();
    formation.enemies.iter().map(move |&enemy: &Enemy| {
        let centre = formation.centre_of(enemy);
        let marched = speed * flight_ticks(game, centre);
        let after_turning = marched.min(2.0 * room - marched);
        centre + Vec2::X * formation.heading * after_turning
    })
}

fn bonus_target(game: &Classic) -> Option<Vec2> {
    let ship = game.field.bonus.ship?;
    let target = ship.motion.at + Vec2::X * ship.speed * flight_ticks(game, ship.motion.at);
    (0.0..FIELD_WIDTH).contains(&target.x).then_some(target)
}

fn flight_ticks(game: &Classic, target: Vec2) -> f32 {
    (game.field.ships[0].muzzle().y - target.y).max(0.0) / game.handling().shot_speed
}

fn is_covered(game: &Classic, x: f32) -> bool {
    let mut boxes = game.field.obstacles.iter().map(|obstacle| obstacle.hitbox());
    boxes.any(|hitbox| (hitbox.motion.at.x - x).abs() < hitbox.half_size.x + OBSTACLE_CLEARANCE)
}
