//! What can happen to Will in a tick.

use super::grade::Judgement;
use super::pieces::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    /// Off a drum.
    Bounced,
    Landed,
    Slid,
    Punched,
    /// Punch was pressed too soon after a miss.
    Fumbled,
    /// Into a pit.
    Fell,
    /// Against a platform that he did not get onto.
    Stuck,
    Defeated,
    Judged(Moment, Judgement),
    /// A press belonged to no move.
    Stumbled,
    /// The streak added a layer.
    Built,
    /// These hold the index of a minion or a pickup.
    Beat(usize),
    Sounded(usize),
    Took(usize),
}
