//! Frames drawn by the CPU and handed to the window system.

use std::num::NonZeroU32;
use std::sync::Arc;

use kit::Canvas;
use render::Renderer;
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::interface::Screen;
use crate::failure::Failure;

/// softbuffer wants no alpha.
const RGB: u32 = 0x00ff_ffff;

pub struct Cpu(Surface<Arc<Window>, Arc<Window>>);

impl Cpu {
    pub fn open(window: &Arc<Window>) -> Result<Self, Failure> {
        let context = Context::new(window.clone()).map_err(failure)?;
        Surface::new(&context, window.clone()).map(Self).map_err(failure)
    }
}

impl Screen for Cpu {
    fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<bool, Failure> {
        let window = self.0.window().clone();
        let length = |pixels: i32| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        let size = renderer.window().window;
        self.0.resize(length(size.x), length(size.y)).map_err(failure)?;
        let mut buffer = self.0.buffer_mut().map_err(failure)?;
        renderer.draw_masked(frame, &mut buffer, RGB);
        window.pre_present_notify();
        buffer.present().map_err(failure).and(Ok(true))
    }

    fn is_gpu(&self) -> bool {
        false
    }
}

fn failure(error: SoftBufferError) -> Failure {
    Failure::unusable("cannot draw on the window", error)
}
