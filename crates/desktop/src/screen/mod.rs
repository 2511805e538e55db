//! Puts frames on the window: through the GPU when there is one, and from the CPU otherwise.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
mod interface;

use std::sync::Arc;

use winit::window::Window;

pub use self::interface::Screen;
use crate::failure::Failure;

const SWITCH: &str = "FLIPERAMA_RENDERER";

/// The player's choice, from the environment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BackEnd {
    Auto,
    Cpu,
    Gpu,
}

impl BackEnd {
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

pub fn open(window: &Arc<Window>, back_end: BackEnd) -> Result<Box<dyn Screen>, Failure> {
    match back_end {
        #[cfg(feature = "gpu")]
        BackEnd::Gpu => return Ok(Box::new(gpu::Gpu::open(window)?)),
        #[cfg(not(feature = "gpu"))]
        BackEnd::Gpu => return Err(Failure::unusable("GPU", "this build was made without the gpu feature")),
        #[cfg(feature = "gpu")]
        BackEnd::Auto => {
            if let Some(gpu) = gpu::Gpu::open_if_real(window) {
                return Ok(Box::new(gpu));
            }
        }
        _ => {}
    }
    Ok(Box::new(cpu::Cpu::open(window)?))
}
