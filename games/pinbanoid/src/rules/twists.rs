//! The changes to the rules that a challenge may bring.

use kit::{Twist, ticks};

use super::arena::Arena;
use super::event::Event;
use crate::stages::Capsule;

/// The paddle is narrow.
pub const NARROW: Twist = Twist::new(0, "narrow");
/// The ball is fast.
pub const FAST: Twist = Twist::new(1, "fast");
/// Only what is near a ball shows.
pub const DARK: Twist = Twist::new(2, "dark");
/// Left is right.
pub const REVERSE: Twist = Twist::new(3, "reverse");
/// Each ball sticks to the paddle.
pub const CATCH: Twist = Twist::new(4, "catch");
/// The paddle fires salvoes.
pub const LASER: Twist = Twist::new(5, "laser");
/// Each serve is of three balls.
pub const TRIPLETS: Twist = Twist::new(6, "triplets");

/// A salvo lasts for two shots. A laser that never stopped would clear the field by itself.
const SALVO_TICKS: u32 = ticks(1.4);
const SALVO_PERIOD_TICKS: u32 = ticks(8.0);

/// Each of these keeps a capsule in force, and the second capsule, which would undo it, out of it.
const LASTING: [(Twist, Capsule, Option<Capsule>); 5] = [
    (NARROW, Capsule::Narrow, Some(Capsule::Wide)),
    (FAST, Capsule::Fast, Some(Capsule::Slow)),
    (DARK, Capsule::Dark, None),
    (REVERSE, Capsule::Reverse, None),
    (CATCH, Capsule::Catch, None),
];

impl Arena {
    /// `events` are this tick's so far.
    pub(super) fn keep_up_twists(&mut self, events: &[Event]) {
        let twists = self.twists;
        for (_, capsule, opposite) in LASTING.into_iter().filter(|(twist, ..)| twists.has(*twist)) {
            self.take(capsule);
            opposite.into_iter().for_each(|opposite| self.pickups.ticks_left[opposite as usize] = 0);
        }
        if twists.has(LASER) && self.tick % SALVO_PERIOD_TICKS == SALVO_PERIOD_TICKS / 2 {
            let left = &mut self.pickups.ticks_left[Capsule::Laser as usize];
            *left = SALVO_TICKS.max(*left);
        }
        let is_served = events.iter().any(|event| matches!(event, Event::Served { .. }));
        if twists.has(TRIPLETS) && is_served && self.balls.len() == 1 {
            self.take(Capsule::Split);
        }
    }
}
