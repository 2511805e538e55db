//! The colours that the hall's parts share.

use kit::Color;

/// The colour of the hall's shadows.
pub(super) const NIGHT: Color = Color::hex(0x0b0620);
