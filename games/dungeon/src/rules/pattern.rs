//! The attacks that bosses choose from. `play::attacks` has what each does.

use super::enemy::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Runs to the far wall.
    Charge,
    /// Comes down where he stood, and shakes the floor both ways.
    Leap,
    /// Lobs a volley around him.
    Spew,
    /// Brings things down from the roof.
    Rain,
    /// Throws low, high and low: jump, stand, jump.
    Volley,
    /// Sends waves along the floor.
    Chop,
    /// A fan of souls, aimed at him.
    Souls,
    /// Goes past him and comes back.
    Slipper,
    /// Throws things that hop, to be passed under.
    Bounce,
    /// A rain that marches from the boss to the far wall.
    Curtain,
    /// Drags him in, while things roll at him from behind.
    Inhale,
    /// Calls enemies. Killing them all in time earns the opening.
    Brood(Kind),
    /// Throws one way without looking round. A shot in the back earns the opening.
    Barrage,
    /// Lights bombs under his feet, so that he must keep moving.
    Flambe,
    /// Hangs a ring of knives over him, which close on where he stood.
    Carve,
}

/// Attacks in a row. Unless the last says otherwise, coming through them unhurt earns an opening.
pub type Round = &'static [Pattern];
