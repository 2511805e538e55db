//! Where each of a computer's players keeps their files.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// Whose files stand where they did before there could be other players.
    pub const FIRST: Self = Self(0);

    pub(crate) fn own(self, name: &str) -> String {
        if self == Self::FIRST { name.to_owned() } else { format!("players/{:08x}/{name}", self.0) }
    }
}
