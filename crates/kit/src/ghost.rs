//! What a game provides so that an earlier run can be raced as a ghost.

use glam::Vec2;

/// A game for one, whose view draws [`View::ghost`](crate::View::ghost).
pub trait Ghosts<Run> {
    /// Names what is being played. Runs on one course race each other.
    fn course(&self, run: &Run) -> String;

    /// How good a run is that has ended; the highest is the course's ghost. `None` if it cannot be one.
    fn merit(&self, run: &Run) -> Option<u64>;

    /// The ticks of this try that count, by which a ghost keeps pace. It goes back when a new try begins.
    fn clock(&self, run: &Run) -> u32;

    /// `None` when the player is not to be seen.
    fn ghost(&self, run: &Run) -> Option<Ghost>;

    /// How long after the player the ghost is shown, where the two would otherwise always be in one place.
    fn lag_ticks(&self) -> u32 {
        0
    }

    /// Whether a lead is told in seconds, and not in score.
    fn is_against_the_clock(&self) -> bool;
}

/// The player of an earlier run, in one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// In the stage, a tick ago.
    pub before: Vec2,
    pub at: Vec2,
    /// The name of its sprite.
    pub pose: String,
    pub faces_left: bool,
}
