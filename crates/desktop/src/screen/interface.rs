//! What the window asks of either back end.

use kit::Canvas;
use render::Renderer;

use crate::failure::Failure;

pub trait Screen {
    fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<(), Failure>;

    /// If so, `show` also keeps step with the monitor by itself.
    fn is_gpu(&self) -> bool;
}
