//! What can happen to Will in a tick.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed,
    Slid,
    Punched,
    /// Punch was pressed too soon after a miss.
    Fumbled,
    /// Into a pit.
    Fell,
    Defeated,
    /// These hold the index of a minion or a pickup.
    Beat(usize),
    Took(usize),
    Missed(usize),
}
