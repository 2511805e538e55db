use kit::{Cues, Input, Person};
use serde_json::value::RawValue;

/// A run as a match needs it. It is cloned in every tick.
pub trait Playable: Clone + 'static {
    /// How many seats its game has.
    fn seats(&self) -> usize;

    /// `inputs` has one entry for each of the game's seats.
    fn step(&mut self, inputs: &[Input], cues: &mut Cues);

    fn ticks(&self) -> u64;

    fn has_outcome(&self) -> bool;

    /// The same on every machine that has the same state.
    fn hash(&self) -> u64;

    fn save(&self) -> Option<Box<RawValue>>;

    /// Whether everyone plays a copy of their own.
    fn is_race(&self) -> bool;

    /// How many people a match on this setup takes.
    fn places(&self) -> usize;

    fn can_seat(&self, people: &[Person]) -> bool {
        self.seat_people(people, 0).is_some()
    }

    /// A new run on the same setup with these people in its first seats, if they fit.
    fn seat_people(&self, people: &[Person], seed: u64) -> Option<Self>;

    /// False if the run has no bot of its own, and the host's machine must then press that seat's buttons.
    fn hand_to_bot(&mut self, seat: usize) -> bool;

    fn hand_to_person(&mut self, seat: usize, name: &str);

    /// The bots' seats that a latecomer may take at this moment.
    fn open_seats(&self) -> Vec<usize>;
}
