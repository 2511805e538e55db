//! Decoration that lives in a run, so that it is saved and rewound with it.

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::rng::Rng;
use crate::view::View;

/// Past this many, the oldest make room.
const MOST_PARTICLES: usize = 600;
const POPUP_DRAG: f32 = 0.05;
const PARTICLE_STREAM: u64 = 1;

/// A spark, a crumb or a floating score. `kind` tells the game's view what to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particle<Kind> {
    pub kind: Kind,
    pub at: Vec2,
    /// Distance a tick.
    pub velocity: Vec2,
    /// Added to the downward velocity each tick.
    pub gravity: f32,
    /// The share of velocity lost each tick.
    pub drag: f32,
    pub age: u16,
    /// Ticks.
    pub life: u16,
}

impl<Kind> Particle<Kind> {
    pub fn new(kind: Kind, at: Vec2, life: u16) -> Self {
        Self { kind, at, velocity: Vec2::ZERO, gravity: 0.0, drag: 0.0, age: 0, life }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn falling(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    pub fn slowing(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// From 0 at birth towards 1.
    pub fn progress(&self) -> f32 {
        (f32::from(self.age) / f32::from(self.life.max(1))).min(1.0)
    }

    /// Where to draw it, between the last tick and this one.
    pub fn drawn_at(&self, blend: f32) -> Vec2 {
        self.at - self.velocity * (1.0 - blend)
    }
}

/// How a word or a score floats up.
pub struct Popup {
    pub ticks: u16,
    /// Distance a tick, at first.
    pub rise: f32,
}

/// How particles are thrown out from a point, each in its own direction.
pub struct Spray {
    /// Each has from the first to the second of these shares of the speed that is asked for.
    pub speed_shares: (f32, f32),
    pub ticks: Range<i32>,
    /// Distance a tick, added upwards.
    pub lift: f32,
    /// They start as far out as they fly in this long.
    pub lead_ticks: f32,
    /// These two are as in [`Particle`].
    pub gravity: f32,
    pub drag: f32,
}

impl Spray {
    pub const fn new(speed_shares: (f32, f32), ticks: Range<i32>) -> Self {
        Self { speed_shares, ticks, lift: 0.0, lead_ticks: 0.0, gravity: 0.0, drag: 0.0 }
    }
}

/// Particles and their own random stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particles<Kind> {
    pub live: Vec<Particle<Kind>>,
    pub rng: Rng,
}

impl<Kind> Particles<Kind> {
    pub fn new(seed: u64) -> Self {
        Self { live: Vec::new(), rng: Rng::stream(seed, PARTICLE_STREAM) }
    }

    pub fn add(&mut self, particle: Particle<Kind>) {
        self.live.push(particle);
    }

    /// One that stays where it is for `life` ticks.
    pub fn place(&mut self, kind: Kind, at: Vec2, life: u16) {
        self.add(Particle::new(kind, at, life));
    }

    pub fn pop_up(&mut self, kind: Kind, at: Vec2, popup: Popup) {
        self.add(Particle::new(kind, at, popup.ticks).moving(Vec2::NEG_Y * popup.rise).slowing(POPUP_DRAG));
    }

    /// `speed` is in distance a tick.
    pub fn spray(&mut self, kind: Kind, at: Vec2, count: usize, speed: f32, spray: Spray)
    where
        Kind: Copy,
    {
        let Spray { speed_shares: (least, most), ticks, lift, lead_ticks, gravity, drag } = spray;
        self.add_many(count, |rng| {
            let velocity = rng.direction() * rng.between(least, most) * speed - Vec2::Y * lift;
            let life = rng.range(ticks.clone()) as u16;
            Particle { kind, at: at + velocity * lead_ticks, velocity, gravity, drag, age: 0, life }
        });
    }

    pub fn add_many(&mut self, count: usize, mut make: impl FnMut(&mut Rng) -> Particle<Kind>) {
        self.live.extend((0..count).map(|_| make(&mut self.rng)));
    }

    pub fn step(&mut self) {
        self.live.drain(..self.live.len().saturating_sub(MOST_PARTICLES));
        self.live.retain_mut(|particle| {
            particle.velocity.y += particle.gravity;
            particle.velocity *= 1.0 - particle.drag;
            particle.at += particle.velocity;
            particle.age = particle.age.saturating_add(1);
            particle.age < particle.life
        });
    }
}

/// A screen shake that dies away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shake {
    pixels: f32,
    phase: u8,
}

impl Shake {
    const KEPT_EACH_TICK: f32 = 0.85;
    const STILL_BELOW_PIXELS: f32 = 0.5;
    const PATH: [(f32, f32); 7] =
        [(1.0, 0.4), (-0.8, -0.7), (0.3, 1.0), (-1.0, 0.2), (0.7, -0.9), (-0.4, 0.8), (0.2, -0.6)];

    pub fn kick(&mut self, pixels: f32) {
        self.pixels = self.pixels.max(pixels);
    }

    pub fn step(&mut self) {
        self.pixels *= Self::KEPT_EACH_TICK;
        self.phase = self.phase.wrapping_add(1);
        if self.pixels < Self::STILL_BELOW_PIXELS {
            *self = Self::default();
        }
    }

    /// Canvas pixels; zero when the player has switched shaking off.
    pub fn offset(&self, view: &View) -> IVec2 {
        let (x, y) = Self::PATH[usize::from(self.phase) % Self::PATH.len()];
        let pixels = if view.shake { self.pixels } else { 0.0 };
        ivec2((x * pixels).round() as i32, (y * pixels).round() as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_lives_its_ticks_and_a_flood_is_capped() {
        let mut particles = Particles::new(0);
        particles.add_many(5000, |_| Particle::new((), Vec2::ZERO, 2));
        particles.step();
        assert_eq!(particles.live.len(), MOST_PARTICLES);
        particles.step();
        assert!(particles.live.is_empty());
    }
}
