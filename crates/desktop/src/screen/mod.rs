//! Puts frames on the window: through the GPU when there is one, and from the CPU otherwise.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
#[cfg(feature = "gpu")]
mod gpu_scaler;

use std::sync::Arc;

use winit::window::Window;

use crate::failure::Failure;
use crate::viewport::Viewport;

const SWITCH: &str = "FLIPERAMA_RENDERER";

/// The player's choice, from the environment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renderer {
    Auto,
    Cpu,
    Gpu,
}

impl Renderer {
    pub fn from_environment() -> Result<Self, Failure> {
        let choice = std::env::var_os(SWITCH).unwrap_or_default();
        match choice.to_string_lossy().trim().to_lowercase().as_str() {
            "" | "auto" => Ok(Self::Auto),
            "cpu" => Ok(Self::Cpu),
            "gpu" => Ok(Self::Gpu),
            other => Err(Failure::Usage(format!("{SWITCH} is '{other}'; it can be auto, cpu or gpu"))),
        }
    }
}

pub trait Screen {
    fn show(&mut self, canvas: &[u32], viewport: Viewport) -> Result<(), Failure>;

    /// Whether `show` keeps step with the monitor by itself.
    fn has_vsync(&self) -> bool;
}

pub fn open(window: &Arc<Window>, renderer: Renderer) -> Result<Box<dyn Screen>, Failure> {
    match renderer {
        #[cfg(feature = "gpu")]
        Renderer::Gpu => return Ok(Box::new(gpu::Gpu::open(window)?)),
        #[cfg(not(feature = "gpu"))]
        Renderer::Gpu => return Err(Failure::unusable("GPU", "this build was made without the gpu feature")),
        #[cfg(feature = "gpu")]
        Renderer::Auto => {
            if let Some(gpu) = gpu::Gpu::open_if_real(window) {
                return Ok(Box::new(gpu));
            }
        }
        _ => {}
    }
    Ok(Box::new(cpu::Cpu::open(window)?))
}
