//! What lies about to be picked up.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use super::money::Money;

/// Spilt money flies for this long before it can be taken, so that it is seen.
pub(super) const SPILL_TICKS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Money(Money),
    Health,
    Note,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
    /// Its place among the stage's things; `None` if it was spilt.
    pub thing: Option<u32>,
    pub(super) is_hoard: bool,
    pub(super) age: u8,
    /// A secret that was found in an earlier run. It counts only for the grade.
    #[serde(default)]
    pub is_known: bool,
}

impl Pickup {
    pub fn placed(prize: Prize, at: Vec2, thing: u32) -> Self {
        Self {
            prize,
            at,
            velocity: Vec2::ZERO,
            thing: Some(thing),
            is_hoard: false,
            age: SPILL_TICKS,
            is_known: false,
        }
    }

    pub(super) fn spilt(prize: Prize, at: Vec2, velocity: Vec2) -> Self {
        Self { prize, at, velocity, thing: None, is_hoard: false, age: 0, is_known: false }
    }

    pub fn is_loose_money(&self) -> bool {
        matches!(self.prize, Prize::Money(_)) && self.age >= SPILL_TICKS
    }
}
