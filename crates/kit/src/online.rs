//! What a game provides to be played online: either seats in one run, or a race on copies of it.

use crate::gfx::{Color, Sprite};
use crate::text::Text;

/// How many teams a lobby lets people choose from.
pub const TEAMS: u8 = 4;

/// A game whose seats can be at other machines.
pub trait Online<Setup, Run> {
    /// How many people a match on this setup takes.
    fn places(&self, setup: &Setup) -> usize;

    /// `setup` with these people in its first seats. `None` if they do not fit.
    fn seat_people(&self, setup: &Setup, people: &[Person]) -> Option<Setup>;

    /// The stage in a line, and the rules in another.
    fn summary(&self, setup: &Setup, text: &Text) -> String;

    /// If it is played in teams, that of whoever sits in each seat and has chosen none.
    fn teams(&self, _setup: &Setup) -> Vec<u8> {
        Vec::new()
    }

    /// Whether the match is banked for the host, as a campaign must be to go on.
    fn pays_host(&self, _setup: &Setup) -> bool {
        false
    }

    /// A bot of the run's own takes over from a person who dropped. If it has none, the autopilot does.
    fn hand_to_bot(&self, _run: &mut Run, _seat: usize) -> bool {
        false
    }

    fn hand_to_person(&self, _run: &mut Run, _seat: usize, _name: &str) {}

    /// The bots' seats that a latecomer may take at this moment, as when a round is about to begin.
    fn open_seats(&self, _run: &Run) -> Vec<usize> {
        Vec::new()
    }
}

/// A game for one, in which people online race through copies of one run. Whoever loses starts again.
pub trait Race<Setup, Run> {
    /// `setup` as one stage with a finish, if it can be made so.
    fn course(&self, setup: &Setup) -> Option<Setup>;

    /// What it takes to win, with any rules that the host chose.
    fn rules(&self, setup: &Setup, text: &Text) -> String;

    /// How far along the run is, from 0 to 1. `None` once it has finished.
    fn share_done(&self, run: &Run) -> Option<f32>;
}

/// Someone in a lobby. It comes from another machine, so the numbers may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    /// A place in [`Cabinet::characters`](crate::Cabinet::characters).
    pub character: Option<u8>,
    pub team: Option<u8>,
}

impl From<&str> for Person {
    fn from(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

/// Someone whom a person in a lobby can choose to be.
#[derive(Clone)]
pub struct Character {
    pub name: &'static str,
    pub color: Color,
    /// Waiting, and ready. Each is about 80 units high, with its origin at the feet.
    pub poses: [Sprite; 2],
    pub is_unlocked: bool,
    pub is_favourite: bool,
}
