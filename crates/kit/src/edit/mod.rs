//! What a game gives the shell's editor: a palette, a way to draw a map, and what differs when one is tried.

mod dials;
mod easel;
mod edits;
mod palette;
mod patches;
mod placing;
#[cfg(test)]
mod tests;

pub use easel::{Easel, Icon};
pub use edits::{Editable, Edits, Original};
pub use palette::{Dial, Form, Group, Palette, Piece, Setting, Sizes};
pub use patches::Patches;
pub use placing::{Carry, Found};
