//! Frames scaled by the GPU, in step with the monitor.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use pixels::wgpu::{Backends, BlendState, DeviceType, TextureFormat};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use winit::window::Window;

use super::Screen;
use crate::failure::Failure;
use crate::viewport::{CANVAS, Viewport};

pub struct Gpu {
    pixels: Pixels<'static>,
    viewport: Option<Viewport>,
    /// The first error that the driver reported; wgpu would otherwise panic on it.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens whichever adapter there is, even one that is software.
    pub fn open(window: &Arc<Window>) -> Result<Self, Failure> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        let pixels = PixelsBuilder::new(CANVAS.width, CANVAS.height, surface)
            .wgpu_backend(Backends::from_env().unwrap_or(Backends::PRIMARY))
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .blend_state(BlendState::REPLACE)
            .build()
            .map_err(failure)?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        pixels.device().on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        pixels.device().set_device_lost_callback(move |_, reason| _ = on_loss.set(reason));
        Ok(Self { pixels, viewport: None, fault })
    }

    /// A software adapter takes many times longer over a frame than our own scaler.
    pub fn open_if_real(window: &Arc<Window>) -> Option<Self> {
        let gpu = may_have_gpu().then(|| Self::open(window))?.ok()?;
        (gpu.pixels.adapter().get_info().device_type != DeviceType::Cpu).then_some(gpu)
    }

    fn check(&self) -> Result<(), Failure> {
        self.fault.get().map_or(Ok(()), |fault| Err(failure(fault)))
    }
}

impl Screen for Gpu {
    fn show(&mut self, canvas: &[u32], viewport: Viewport) -> Result<(), Failure> {
        if self.viewport.replace(viewport) != Some(viewport) {
            // Both modes centre the picture as the viewport does.
            let whole = viewport.whole_zoom().is_some();
            self.pixels.set_scaling_mode(if whole { ScalingMode::PixelPerfect } else { ScalingMode::Fill });
            self.pixels.resize_surface(viewport.window.width, viewport.window.height).map_err(failure)?;
        }
        self.check()?;
        for (bytes, pixel) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(canvas) {
            *bytes = (pixel | 0xFF00_0000).to_le_bytes();
        }
        self.pixels.render().map_err(failure)?;
        self.check()
    }

    fn has_vsync(&self) -> bool {
        true
    }
}

/// Linux lists its GPUs as device files. Looking there spares a machine with none from loading a
/// software driver only to turn it down.
fn may_have_gpu() -> bool {
    let nodes = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || nodes.iter().any(|node| std::path::Path::new(node).exists())
}

fn failure(error: impl Display) -> Failure {
    Failure::unusable("cannot draw with the GPU", error)
}
