use kit::{Cues, Input};
use serde_json::value::RawValue;

/// A run as a match needs it. It is cloned in every tick.
pub trait Playable: Clone + 'static {
    /// `inputs` has one entry for each of the game's seats.
    fn step(&mut self, inputs: &[Input], cues: &mut Cues);

    fn ticks(&self) -> u64;

    fn has_outcome(&self) -> bool;

    /// The same on every machine that has the same state.
    fn hash(&self) -> u64;

    fn save(&self) -> Option<Box<RawValue>>;

    /// A new run on the same setup with these people in its first seats, if they fit.
    fn seat_people(&self, names: &[String], seed: u64) -> Option<Self>;

    fn hand_to_bot(&mut self, seat: usize);
}
