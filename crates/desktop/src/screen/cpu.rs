//! Frames scaled by the CPU and handed to the window system.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::Screen;
use crate::failure::Failure;
use crate::scaler::Scaler;
use crate::viewport::Viewport;

pub struct Cpu {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaler: Option<Scaler>,
    /// How many frames have been shown since the picture last moved.
    frames_in_place: u8,
}

impl Cpu {
    pub fn open(window: &Arc<Window>) -> Result<Self, Failure> {
        let context = Context::new(window.clone()).map_err(failure)?;
        let surface = Surface::new(&context, window.clone()).map_err(failure)?;
        Ok(Self { surface, scaler: None, frames_in_place: 0 })
    }
}

impl Screen for Cpu {
    fn show(&mut self, canvas: &[u32], viewport: Viewport) -> Result<(), Failure> {
        let scaler = match &mut self.scaler {
            Some(scaler) if scaler.viewport() == viewport => scaler,
            stale => {
                let length = |pixels| NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN);
                let size = viewport.window;
                self.surface.resize(length(size.width), length(size.height)).map_err(failure)?;
                self.frames_in_place = 0;
                stale.insert(Scaler::new(viewport))
            }
        };
        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        // A buffer that has already shown this layout still has its black bars.
        if !(1..=self.frames_in_place).contains(&buffer.age()) {
            buffer.fill(0);
        }
        scaler.scale(canvas, &mut buffer);
        self.frames_in_place = self.frames_in_place.saturating_add(1);
        buffer.present().map_err(failure)
    }

    fn has_vsync(&self) -> bool {
        false
    }
}

fn failure(error: SoftBufferError) -> Failure {
    Failure::unusable("cannot draw on the window", error)
}
