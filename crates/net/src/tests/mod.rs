//! Parties on a network in memory, on a clock that the test moves.

mod lobby;
mod matches;
mod rig;
mod strangers;
mod wires;
