//! From keys, buttons and sticks to a run's inputs and a menu's moves.

mod bindings;
mod control;
mod devices;
mod navigator;
mod prompts;
mod settling;

pub(crate) use bindings::{Bindings, Column};
pub(crate) use control::{
    CLIP_KEY, Control, FRAME_TIMES_KEY, FULL_SCREEN_KEY, PAUSE, REWIND, SCREENSHOT_KEY,
};
pub(crate) use devices::Devices;
pub(crate) use navigator::{Navigator, Typing};
pub(crate) use prompts::{label, prompts};
pub(crate) use settling::Settling;
