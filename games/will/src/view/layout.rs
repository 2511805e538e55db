//! Places on the screen that several drawings share.

use kit::WIDTH;

/// Where the camera holds Will. What is to his right is at least 1.2 s of running.
pub const WILL_X: f32 = 176.0;
pub const FLOOR_Y: i32 = 480;
pub const MIDDLE_X: i32 = WIDTH / 2;
/// What comes this soon after its like is drawn small or faint, or a row of them would flicker as it goes by.
pub const LINK_PIXELS: f32 = 120.0;
