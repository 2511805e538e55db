//! The terms on which a Field is stocked and played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Of Soft Blocks that hide a Powerup.
    pub item_percent: u32,
    pub has_curses: bool,
    /// Beyond the Layout's own.
    pub extra_monsters: u8,
    /// Until sudden death.
    pub turns: Option<u32>,
}

impl Terms {
    pub const ITEM_PERCENT: u32 = 35;
}
