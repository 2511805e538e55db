//! Places on the screen that several drawings share.

pub const MIDDLE_X: i32 = kit::WIDTH / 2;
