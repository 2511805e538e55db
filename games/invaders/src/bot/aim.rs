//! Where to stand, and when to fire.

use kit::Vec2;

use crate::rules::{Enemy, FIELD_WIDTH, Game, SHIP_SHOT_SPEED};

/// How far off a target's centre a shot is still worth firing, in pixels.
const AIM_TOLERANCE: f32 = 18.0;
/// Pixels to leave between a shot and an obstacle.
const OBSTACLE_CLEARANCE: f32 = 10.0;
/// What a target's traits are worth, in pixels of walking.
const WORTH_OF_A_PIXEL_LOWER: f32 = 1.5;
const WORTH_OF_BONUS_SHIP: f32 = 450.0;
const COST_OF_COVER: f32 = 400.0;

/// The `x` from which the best target can be hit.
pub fn best_stand(game: &Game) -> f32 {
    let cost = |target: Vec2| {
        let cover = if is_covered(game, target.x) { COST_OF_COVER } else { 0.0 };
        (target.x - game.ship.motion.at.x).abs() + cover - target.y * WORTH_OF_A_PIXEL_LOWER
    };
    let enemies = enemy_targets(game).map(|target| (cost(target), target.x));
    let bonus = bonus_target(game).map(|target| (cost(target) - WORTH_OF_BONUS_SHIP, target.x));
    let best = enemies.chain(bonus).min_by(|one, other| one.0.total_cmp(&other.0));
    best.map_or(FIELD_WIDTH / 2.0, |(_, x)| x)
}

pub fn is_worth_firing(game: &Game) -> bool {
    let x = game.ship.motion.at.x;
    let mut targets = enemy_targets(game).chain(bonus_target(game));
    !is_covered(game, x) && targets.any(|target| (target.x - x).abs() < AIM_TOLERANCE)
}

/// Where each enemy will be when a shot fired now gets there.
fn enemy_targets(game: &Game) -> impl Iterator<Item = Vec2> {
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

fn bonus_target(game: &Game) -> Option<Vec2> {
    let ship = game.bonus.ship?;
    let target = ship.motion.at + Vec2::X * ship.speed * flight_ticks(game, ship.motion.at);
    (0.0..FIELD_WIDTH).contains(&target.x).then_some(target)
}

fn flight_ticks(game: &Game, target: Vec2) -> f32 {
    (game.ship.muzzle().y - target.y).max(0.0) / SHIP_SHOT_SPEED
}

fn is_covered(game: &Game, x: f32) -> bool {
    let mut boxes = game.obstacles.iter().map(|obstacle| obstacle.hitbox());
    boxes.any(|hitbox| (hitbox.motion.at.x - x).abs() < hitbox.half_size.x + OBSTACLE_CLEARANCE)
}
