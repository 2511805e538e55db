//! The canvas, and what the shell lays over every picture on it.

mod fade;
mod frame_times;
mod notices;

use kit::Canvas;

use self::fade::Fade;
pub(crate) use self::frame_times::FrameTimes;
pub(crate) use self::notices::Notices;

pub(crate) struct Display {
    pub canvas: Canvas,
    pub fade: Fade,
    pub notices: Notices,
}

impl Display {
    pub fn new() -> Self {
        Self { canvas: Canvas::screen(), fade: Fade::default(), notices: Notices::default() }
    }
}
