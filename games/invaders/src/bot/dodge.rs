//! Keeping out of the way of shots.

use kit::{Vec2, ticks, vec2};

use crate::rules::{EnemyShot, Game, Hitbox, Power, SHIP_SPEED, Ship};

const FORESIGHT_TICKS: usize = ticks(0.7) as usize;
/// The places tried, in ticks of walking to either side.
const SIDESTEP_TICKS: [f32; 7] = [2.0, 4.0, 7.0, 10.0, 15.0, 22.0, 32.0];
/// Added to the hull, in pixels.
const BERTH: Vec2 = vec2(8.0, 4.0);

/// Which way to go now (-1, 0 or 1) to end up as near `wanted_x` as is safe.
pub fn safest_direction(game: &Game, wanted_x: f32) -> i32 {
    let threats = threats(game);
    let x = game.ship.motion.at.x;
    let sidesteps = SIDESTEP_TICKS.iter().flat_map(|ticks| [x - ticks * SHIP_SPEED, x + ticks * SHIP_SPEED]);
    let stands = [wanted_x, x].into_iter().chain(sidesteps);
    let best =
        stands.min_by_key(|&stand| (danger(&game.ship, stand, &threats), (stand - wanted_x).abs() as u32));
    direction_to(&game.ship, best.unwrap_or(x))
}

/// Each enemy shot's place in each of the coming ticks in which it could do harm.
fn threats(game: &Game) -> Vec<Vec<Hitbox>> {
    let shielded = if game.powers.has(Power::Shield) { game.powers.ticks_left } else { 0 };
    let safe_ticks = shielded.max(game.ship.grace) as usize;
    let is_stopped = |shot: &EnemyShot| {
        game.obstacles.iter().any(|obstacle| shot.hitbox().meets(obstacle.hitbox()).is_some())
    };
    let mut shots = game.enemy_shots.clone();
    let foresee = |tick| {
        shots.retain_mut(|shot| {
            shot.fly(game.formation.origin.last_step());
            !is_stopped(shot)
        });
        shots.iter().filter(|_| tick >= safe_ticks).map(EnemyShot::hitbox).collect()
    };
    (1..=FORESIGHT_TICKS).map(foresee).collect()
}

/// Zero if walking to `stand` and staying there is safe; more, the sooner and longer it is not.
fn danger(ship: &Ship, stand: f32, threats: &[Vec<Hitbox>]) -> usize {
    let mut ship = ship.clone();
    let mut danger = 0;
    for (tick, shots) in threats.iter().enumerate() {
        ship.steer(direction_to(&ship, stand));
        let hull = ship.hull();
        let berth = Hitbox { half_size: hull.half_size + BERTH, ..hull };
        let touches = shots.iter().flat_map(|shot| [shot.meets(berth), shot.meets(hull)]).flatten().count();
        danger += touches * (FORESIGHT_TICKS - tick);
    }
    danger
}

fn direction_to(ship: &Ship, x: f32) -> i32 {
    let steps = (x - ship.motion.at.x) / SHIP_SPEED;
    (steps as i32).signum()
}
