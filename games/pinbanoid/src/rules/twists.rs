//! The changes to the rules that a challenge may bring.

use kit::Twist;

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
/// The paddle shoots.
pub const LASER: Twist = Twist::new(5, "laser");
/// Each serve is of three balls.
pub const TRIPLETS: Twist = Twist::new(6, "triplets");

/// Each of these keeps a capsule in force, and the second capsule, which would undo it, out of it.
const LASTING: [(Twist, Capsule, Option<Capsule>); 6] = [
    (NARROW, Capsule::Narrow, Some(Capsule::Wide)),
    (FAST, Capsule::Fast, Some(Capsule::Slow)),
    (DARK, Capsule::Dark, None),
    (REVERSE, Capsule::Reverse, None),
    (CATCH, Capsule::Catch, None),
    (LASER, Capsule::Laser, None),
];

impl Arena {
    /// `events` are this tick's so far.
    pub(super) fn keep_up_twists(&mut self, events: &[Event]) {
        let twists = self.twists;
        for (_, capsule, opposite) in LASTING.into_iter().filter(|(twist, ..)| twists.has(*twist)) {
            // The laser fires by its countdown.
            if capsule != Capsule::Laser || !self.pickups.has(capsule) {
                self.take(capsule);
            }
            opposite.into_iter().for_each(|opposite| self.pickups.ticks_left[opposite as usize] = 0);
        }
        let is_served = events.iter().any(|event| matches!(event, Event::Served { .. }));
        if twists.has(TRIPLETS) && is_served && self.balls.len() == 1 {
            self.take(Capsule::Split);
        }
    }
}
