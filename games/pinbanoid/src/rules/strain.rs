//! Tells flapping from play, by how long a flipper has been struck again and again.

use kit::ticks;
use serde::{Deserialize, Serialize};

/// Each stroke adds this much strain, and one goes with each tick: two strokes a second build none.
const STROKE_STRAIN: u32 = ticks(0.5);
/// Over this it is flapping. A few hasty strokes at one ball stay under it.
const FLAPPING_STRAIN: u32 = ticks(2.0);
/// So that a player who stops is forgiven within a second.
const MOST_STRAIN: u32 = FLAPPING_STRAIN + ticks(1.0);

/// Of the left flippers and of the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strain([u32; 2]);

impl Strain {
    pub fn note_stroke(&mut self, hand: usize) {
        self.0[hand] = self.0[hand].saturating_add(STROKE_STRAIN).min(MOST_STRAIN);
    }

    pub fn ease(&mut self) {
        self.0 = self.0.map(|strain| strain.saturating_sub(1));
    }

    pub fn is_flapping(self) -> bool {
        self.0.iter().any(|strain| *strain > FLAPPING_STRAIN)
    }
}
