//! The last seconds of a round, kept as a Field and the buttons pressed since, to be played again.

use std::sync::Arc;

use kit::Input;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::{Field, MOST_SEATS};

/// A replay shows this many turns.
const SHOWN_TURNS: usize = 110;
/// A Field is kept once in this many turns.
const TURNS_A_MARK: usize = 2 * SHOWN_TURNS;
/// Bomber has six buttons, so the "no damage" assist fits beside them.
const UNHURT_BIT: u8 = 1 << 7;

/// A kept Field, which a clone of the run does not copy.
#[derive(Clone, Debug)]
struct Mark(Arc<Field>);

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Field::deserialize(deserializer).map(|field| Self(Arc::new(field)))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape {
    /// At most two, the older first.
    marks: Vec<Mark>,
    /// For each turn since the older mark, a byte for each seat.
    presses: Vec<u64>,
}

impl Tape {
    /// Call before each turn.
    pub(super) fn record(&mut self, field: &Field, inputs: &[Input; MOST_SEATS]) {
        if self.presses.len() >= 2 * TURNS_A_MARK {
            self.presses.drain(..TURNS_A_MARK);
            self.marks = self.marks.split_off(self.marks.len().min(1));
        }
        if self.presses.len().is_multiple_of(TURNS_A_MARK) {
            self.marks.push(Mark(Arc::new(field.clone())));
        }
        let byte =
            |input: Input| input.buttons as u8 & !UNHURT_BIT | if input.unhurt { UNHURT_BIT } else { 0 };
        self.presses.push(u64::from_le_bytes(inputs.map(byte)));
    }

    /// The Field as it was where the replay begins.
    pub(super) fn rewind(&mut self) -> Option<Field> {
        let mut field = Field::clone(&self.marks.first()?.0);
        self.marks.clear();
        self.presses.reverse();
        while self.presses.len() > SHOWN_TURNS {
            self.play(&mut field);
        }
        Some(field)
    }

    /// Plays the next turn, and says whether there was one.
    pub(super) fn play(&mut self, field: &mut Field) -> bool {
        let Some(presses) = self.presses.pop() else { return false };
        let input = |byte: u8| Input {
            buttons: (byte & !UNHURT_BIT).into(),
            unhurt: byte & UNHURT_BIT != 0,
            ..Input::IDLE
        };
        field.step(&presses.to_le_bytes().map(input));
        field.judge_contest();
        true
    }

    /// Whether it can be played in place of `now`.
    pub(super) fn is_possible(&self, now: &Field) -> bool {
        let shape = |field: &Field| {
            (field.grid.width, field.grid.height, field.characters.len(), field.boss().is_some())
        };
        self.marks.iter().all(|Mark(field)| field.is_possible() && shape(field) == shape(now))
    }
}
