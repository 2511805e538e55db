//! What the window asks of either back end.

use kit::Canvas;
use render::Renderer;

use crate::failure::Failure;

pub trait Screen {
    /// Says whether the frame was handed over. Only then is winit told that one is coming, since it would
    /// otherwise wait for ever for a Wayland compositor's answer.
    fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<bool, Failure>;

    /// If so, `show` also keeps step with the monitor by itself, except under Wayland.
    fn is_gpu(&self) -> bool;
}
