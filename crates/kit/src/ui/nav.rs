use glam::IVec2;

use super::target::Targets;
use crate::gfx::Rect;
use crate::input::Device;

/// What the player did in this tick of a menu, from any device. Each press shows once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Nav {
    /// A direction just pressed, or repeating while held; x is right and y is down.
    pub step: IVec2,
    /// The directions held.
    pub held: IVec2,
    /// Enter, Space, Z, J or a pad's A.
    pub confirm: bool,
    /// Esc, X, K, the right mouse button or a pad's B.
    pub back: bool,
    /// Tab or a pad's Y.
    pub extra: bool,
    /// -1 for Page Up or a pad's LB, and 1 for Page Down or RB.
    pub page: i32,
    /// -1 for Home and 1 for End.
    pub end: i32,
    /// In canvas pixels.
    pub pointer: IVec2,
    pub pointer_moved: bool,
    pub click: bool,
    /// Notches, positive towards the player.
    pub wheel: i32,
    pub typed: String,
    pub erase: bool,
    /// From the clipboard.
    pub pasted: Option<String>,
    /// The whole line that is being edited, as a page's own field now has it.
    pub entered: Option<String>,
    /// The same presses by who made them, for joining seats. Enter belongs to `Device::Arrows`.
    pub devices: Vec<DeviceNav>,
    /// For each confirm or click, the second of the music that was being heard at that instant.
    pub taps: Vec<f64>,
    /// [`Nav::clicked`] adds to them. A screen that reads `pointer` by itself adds its own.
    pub targets: Targets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceNav {
    pub device: Device,
    pub step: IVec2,
    pub confirm: bool,
    pub back: bool,
}

impl Nav {
    pub fn clicked(&self, area: Rect) -> bool {
        self.targets.add(area);
        self.click && area.contains(self.pointer)
    }

    /// Whether something was pressed that should move a scene on.
    pub fn skips(&self) -> bool {
        self.confirm || self.back || self.click
    }
}
