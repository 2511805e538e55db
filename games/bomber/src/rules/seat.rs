//! A seat: who holds it, and what it has won.

use serde::{Deserialize, Serialize};

use super::animal::Animal;
use super::brain::Brain;
use super::field::{Event, Field, Powerup, PowerupSet};

const LESSON_TURNS: u16 = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub animal: Animal,
    pub team: u8,
    /// `None` for a person.
    pub brain: Option<Brain>,
    pub wins: u8,
    pub knockouts: u16,
    /// Whether the person has yet walked, laid a Bomb and used a remote: each key is shown until then.
    pub has_walked: bool,
    pub has_laid: bool,
    pub has_detonated: bool,
    /// The Powerup whose use is being shown, and the turns left of that.
    #[serde(default)]
    pub lesson: Option<(Powerup, u16)>,
    /// Those whose use has been shown.
    #[serde(default)]
    taught: PowerupSet,
    #[serde(default)]
    pub handicap: i8,
}

impl Seat {
    pub(super) fn new(animal: Animal, team: u8, brain: Option<Brain>) -> Self {
        Self {
            animal,
            team,
            brain,
            wins: 0,
            knockouts: 0,
            has_walked: false,
            has_laid: false,
            has_detonated: false,
            lesson: None,
            taught: PowerupSet::EMPTY,
            handicap: 0,
        }
    }

    /// Call after each turn, with the seat's number.
    pub(super) fn learn(&mut self, field: &Field, index: usize) {
        self.has_walked |= field.characters[index].is_walking;
        self.has_laid = self.has_laid || field.bombs_of(index).next().is_some();
        self.lesson = self.lesson.and_then(|(powerup, turns)| Some((powerup, turns.checked_sub(1)?)));
        for event in &field.events {
            match *event {
                Event::Detonated { seat } => self.has_detonated |= usize::from(seat) == index,
                Event::Collected { seat, powerup, .. }
                    if usize::from(seat) == index && !self.taught.contains(powerup) =>
                {
                    self.taught = self.taught.toggled(powerup);
                    let is_plain = matches!(
                        powerup,
                        Powerup::Speed | Powerup::Bombs | Powerup::Strength | Powerup::Curse
                    );
                    self.lesson = if is_plain { self.lesson } else { Some((powerup, LESSON_TURNS)) };
                }
                _ => {}
            }
        }
    }
}
