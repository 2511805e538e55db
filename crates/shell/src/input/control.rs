//! What can be pressed, and what the shell keeps for itself.

use kit::{Key, MouseButton, PadButton};

/// Something that can be pressed, on whichever pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Control {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
}

/// One physical switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Switch {
    pub control: Control,
    /// Which pad, for a pad's button.
    pub pad: u8,
    /// A stick acts as the direction pad, but is held and let go apart from it.
    pub is_stick: bool,
}

impl From<Control> for Switch {
    fn from(control: Control) -> Self {
        Self { control, pad: 0, is_stick: false }
    }
}

pub(crate) const PAUSE: [Control; 2] = [Control::Key(Key::Escape), Control::Pad(PadButton::Start)];
pub(crate) const REWIND: [Control; 2] = [Control::Key(Key::Backspace), Control::Pad(PadButton::Select)];
pub(crate) const FRAME_TIMES_KEY: Key = Key::F3;
/// Not reserved, since a player may have bound it before there were clips.
pub(crate) const CLIP_KEY: Key = Key::F9;
pub(crate) const FULL_SCREEN_KEY: Key = Key::F11;
pub(crate) const SCREENSHOT_KEY: Key = Key::F12;

impl Control {
    /// Whether the shell keeps it for itself, so that no binding can lock the menus out.
    pub fn is_reserved(self) -> bool {
        PAUSE.contains(&self)
            || REWIND.contains(&self)
            || matches!(self, Control::Key(FRAME_TIMES_KEY | FULL_SCREEN_KEY | SCREENSHOT_KEY))
    }
}
