use std::ops::Range;

use glam::Vec2;
use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Seeded random numbers, the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// Another sequence from the same seed, so that decoration never moves the rules' dice.
    pub fn stream(seed: u64, stream: u64) -> Self {
        // Neighbouring seeds would otherwise start with related numbers.
        Self(Pcg32::new(xxhash_rust::xxh3::xxh3_64_with_seed(&seed.to_le_bytes(), stream), stream))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, and not including, `limit`; 0 when `limit` is.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(limit)) >> 32) as u32
    }

    pub fn range(&mut self, range: Range<i32>) -> i32 {
        range.start + self.below((range.end - range.start).max(0) as u32) as i32
    }

    /// From 0 up to, and not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_seeds_spread_their_first_roll_evenly() {
        let mut counts = [0; 4];
        for seed in 0..4000 {
            counts[Rng::new(seed).below(4) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(Rng::stream(7, 0).bits(), Rng::stream(7, 1).bits());
    }
}
