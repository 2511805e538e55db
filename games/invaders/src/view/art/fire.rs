//! Explosions: puffs that fly apart, and cool from white through red to smoke.

use kit::{Color, Rng, Vec2, ease_out};

use super::animation::Animation;
use super::pixels::radial;
use crate::view::palette::{GOLD, RED, SLATE, STEEL};

const PUFFS: usize = 11;
const COLD_TO_HOT: [Color; 8] =
    [SLATE, STEEL.dark, RED.dark, RED.base, GOLD.base, GOLD.light, GOLD.glint, Color::WHITE];

struct Puff {
    centre: Vec2,
    radius: f32,
    /// Steps of [`COLD_TO_HOT`], at its centre.
    heat: f32,
}

/// `radius` is in pixels of the art.
pub fn explosion(radius: f32, frames: usize) -> Animation {
    Animation::new(frames, |age| {
        let puffs = puffs(radius, age);
        radial((radius * 1.4) as i32, |at| {
            let heats = puffs.iter().filter_map(|puff| puff.heat_at(at));
            let step = heats.reduce(f32::max).map(|heat| (heat as usize).min(COLD_TO_HOT.len() - 1));
            step.map_or(Color::CLEAR, |step| COLD_TO_HOT[step])
        })
    })
}

fn puffs(radius: f32, age: f32) -> Vec<Puff> {
    let mut rng = Rng::new(radius as u64);
    let spread = ease_out(age * 1.3);
    let core =
        Puff { centre: Vec2::ZERO, radius: radius * (0.75 - age * age * 1.8), heat: 12.0 - 11.0 * age };
    let around = (0..PUFFS).map(|place| {
        let way = Vec2::from_angle((place as f32 + rng.unit()) / PUFFS as f32 * std::f32::consts::TAU);
        Puff {
            centre: (way * rng.between(0.5, 0.95) * spread - Vec2::Y * 0.2 * age) * radius,
            radius: radius * rng.between(0.3, 0.48) * (0.5 + 0.6 * spread) * (1.0 - age * age * age),
            heat: rng.between(8.0, 10.0) * (1.0 - age) + 0.5,
        }
    });
    around.chain([core]).collect()
}

impl Puff {
    fn heat_at(&self, at: Vec2) -> Option<f32> {
        let distance = at.distance(self.centre);
        let depth = distance / self.radius;
        (distance < self.radius).then_some(self.heat * (1.0 - 0.65 * depth * depth))
    }
}
