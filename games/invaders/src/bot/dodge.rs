//! Keeping out of harm's way.

use kit::{Input, Vec2, ticks};

use crate::controls::{LEFT, RIGHT};
use crate::rules::{Field, GROUND_Y, Hitbox, SHIP_Y, Ship};

pub const FORESIGHT_TICKS: u32 = ticks(0.7);
/// The places tried, in ticks of walking to either side.
const SIDESTEP_TICKS: [f32; 8] = [2.0, 4.0, 7.0, 10.0, 15.0, 22.0, 32.0, 42.0];
/// Added to the hull, in pixels.
const BERTH: Vec2 = Vec2::new(8.0, 4.0);

/// Something that is in the ship's row in one of the coming ticks.
struct Danger {
    tick: u32,
    x: f32,
    half_width: f32,
}

pub struct Dangers<'a> {
    ship: &'a Ship,
    /// Nothing can harm the ship for so long.
    safe_ticks: u32,
    list: Vec<Danger>,
}

impl<'a> Dangers<'a> {
    /// Of the field's shots and beams. A shot at the muzzle moves by `drift`, and all others by the `wind`.
    pub fn of(field: &Field, ship: &'a Ship, shielded_ticks: u32, drift: Vec2, wind: f32) -> Self {
        let mut dangers = Self { ship, safe_ticks: shielded_ticks.max(ship.grace), list: Vec::new() };
        for &(mut shot) in &field.enemy_shots {
            dangers.follow(field, || {
                shot.fly(drift);
                shot.blow(wind);
                shot.hitbox()
            });
        }
        for &(mut beam) in &field.beams {
            for tick in 1..=FORESIGHT_TICKS {
                beam.advance();
                if beam.is_burning() {
                    dangers.add(tick, beam.hitbox());
                }
            }
        }
        dangers
    }

    /// Something that an obstacle stops. `next` moves it by a tick.
    pub fn follow(&mut self, field: &Field, mut next: impl FnMut() -> Hitbox) {
        for tick in 1..=FORESIGHT_TICKS {
            let hitbox = next();
            let is_stopped = field.obstacles.iter().any(|obstacle| {
                let apart = (obstacle.at - hitbox.motion.at).abs();
                apart.cmplt(obstacle.hitbox().half_size + hitbox.half_size).all()
            });
            if is_stopped || hitbox.motion.at.y > GROUND_Y {
                return;
            }
            self.add(tick, hitbox);
        }
    }

    pub fn add(&mut self, tick: u32, Hitbox { motion, half_size }: Hitbox) {
        let reach = half_size + motion.last_step().abs() / 2.0;
        let at = motion.during(0.5);
        if tick >= self.safe_ticks
            && (at.y - SHIP_Y).abs() <= reach.y + self.ship.hull().half_size.y + BERTH.y
        {
            self.list.push(Danger { tick, x: at.x, half_width: reach.x });
        }
    }

    /// The steering that ends up as near `wanted_x` as is safe, for a ship of this `speed`.
    pub fn steer_towards(&self, wanted_x: f32, speed: f32) -> Input {
        let x = self.ship.motion.at.x;
        let sidesteps = SIDESTEP_TICKS.iter().flat_map(|ticks| [x - ticks * speed, x + ticks * speed]);
        let stands = [wanted_x, x].into_iter().chain(sidesteps).map(Ship::within_walls);
        let best =
            stands.min_by_key(|&stand| (self.on_the_way_to(stand, speed), (stand - wanted_x).abs() as u32));
        let steps = ((best.unwrap_or(x) - x) / speed) as i32;
        Input::IDLE.with_if(LEFT, steps < 0).with_if(RIGHT, steps > 0)
    }

    /// Zero if walking to `stand` and staying there is safe; more, the sooner and longer it is not.
    fn on_the_way_to(&self, stand: f32, speed: f32) -> u32 {
        let hull = self.ship.hull();
        let steps = ((stand - self.ship.motion.at.x) / speed).trunc();
        let harm = |danger: &Danger| {
            let x = hull.motion.at.x + steps.clamp(-(danger.tick as f32), danger.tick as f32) * speed;
            let gap = (x - danger.x).abs() - danger.half_width - hull.half_size.x;
            (u32::from(gap < BERTH.x) + u32::from(gap < 0.0)) * (1 + FORESIGHT_TICKS - danger.tick)
        };
        self.list.iter().map(harm).sum()
    }
}
