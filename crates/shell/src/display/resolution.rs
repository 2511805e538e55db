//! How many of the window's pixels are drawn.

use kit::{IVec2, Rect};
use render::{Governor, Viewport};
use store::{Resolution, Settings};

/// The CPU draws a picture of up to the first height whole. A taller one starts at the second.
const TALLEST_FOR_THE_CPU: i32 = 1440;
const LINES_FOR_THE_CPU: i32 = 1080;

/// The window or the page that frames are shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// In the device's pixels.
    pub size: IVec2,
    /// The part of it in which the picture may lie.
    pub room: Rect,
    pub has_gpu: bool,
}

impl Surface {
    /// One that is all free for the picture.
    pub fn whole(size: IVec2, has_gpu: bool) -> Self {
        Self { size, room: Rect::between(IVec2::ZERO, size), has_gpu }
    }
}

pub(super) struct Sizing {
    surface: Surface,
    pub governor: Governor,
}

impl Sizing {
    pub fn new(surface: Surface) -> Self {
        Self { surface, governor: Governor::new(0) }
    }

    pub fn is_for(&self, surface: Surface) -> bool {
        self.surface == surface
    }

    /// Where the picture lies, and the most lines to draw it with.
    pub fn choose(&mut self, settings: &Settings, fills_room: bool) -> (Viewport, i32) {
        let viewport =
            Viewport::within(self.surface.size, self.surface.room, settings.whole_scaling && !fills_room);
        let height = viewport.picture.h;
        let most =
            if self.surface.has_gpu || height <= TALLEST_FOR_THE_CPU { height } else { LINES_FOR_THE_CPU };
        if self.governor.most_lines() != most || settings.resolution != Resolution::Automatic {
            self.governor = Governor::new(most);
        }
        let lines = match settings.resolution {
            Resolution::Automatic => self.governor.lines(),
            Resolution::Full => height,
            Resolution::Lines(lines) => lines,
        };
        (viewport, lines)
    }
}
