//! Frames drawn by the GPU, in step with the monitor.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use kit::{Canvas, IVec2};
use pollster::block_on;
use render::Renderer;
use render::gpu::Painter;
use wgpu::{
    Backends, CurrentSurfaceTexture, Device, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    PresentMode, RequestAdapterOptions, Surface, SurfaceCapabilities, SurfaceConfiguration, SurfaceTexture,
};
use winit::window::Window;

use super::interface::Screen;
use crate::display::is_on_wayland;
use crate::failure::Failure;

pub struct Gpu {
    surface: Surface<'static>,
    window: Arc<Window>,
    configuration: SurfaceConfiguration,
    /// The window's size when the surface was last configured.
    configured: Option<IVec2>,
    painter: Painter,
    device: Device,
    is_software: bool,
    /// The first error that the driver reported; wgpu would otherwise panic on it.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens whichever adapter there is, even one that is software.
    pub fn open(window: &Arc<Window>) -> Result<Self, Failure> {
        let usual = InstanceDescriptor {
            backends: Backends::PRIMARY,
            ..InstanceDescriptor::new_without_display_handle()
        };
        let instance = Instance::new(usual.with_env());
        let surface = instance.create_surface(window.clone()).map_err(failure)?;
        let wish = RequestAdapterOptions { compatible_surface: Some(&surface), ..<_>::default() };
        let adapter = block_on(instance.request_adapter(&wish)).map_err(failure)?;
        let wish = DeviceDescriptor { required_limits: adapter.limits(), ..<_>::default() };
        let (device, queue) = block_on(adapter.request_device(&wish)).map_err(failure)?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        device.set_device_lost_callback(move |_, reason| _ = on_loss.set(reason));

        let usual = surface
            .get_default_config(&adapter, 1, 1)
            .ok_or_else(|| failure("it cannot reach the window"))?;
        let SurfaceCapabilities { formats, present_modes, .. } = surface.get_capabilities(&adapter);
        let format = Painter::FORMATS.into_iter().find(|plain| formats.contains(plain));
        let format = format.ok_or_else(|| failure("the window has no plain 8-bit format"))?;
        Ok(Self {
            surface,
            window: window.clone(),
            configuration: SurfaceConfiguration {
                format,
                present_mode: present_mode(&present_modes, is_on_wayland(window)),
                desired_maximum_frame_latency: 1,
                ..usual
            },
            configured: None,
            painter: Painter::new(device.clone(), queue, format),
            device,
            is_software: adapter.get_info().device_type == DeviceType::Cpu,
            fault,
        })
    }

    /// A software adapter takes many times longer over a frame than the CPU back end.
    pub fn open_if_real(window: &Arc<Window>) -> Option<Self> {
        may_have_gpu().then(|| Self::open(window))?.ok().filter(|gpu| !gpu.is_software)
    }

    fn check(&self) -> Result<(), Failure> {
        self.fault.get().map_or(Ok(()), |fault| Err(failure(fault)))
    }

    /// `None` when the window is hidden, or no longer of this `size`. An event then asks for another frame.
    fn next_frame(&mut self, size: IVec2) -> Result<Option<SurfaceTexture>, Failure> {
        const TRIES: usize = 2;
        for _ in 0..TRIES {
            if self.configured.replace(size) != Some(size) {
                (self.configuration.width, self.configuration.height) = (size.x as u32, size.y as u32);
                self.surface.configure(&self.device, &self.configuration);
            }
            self.check()?;
            match self.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                    return Ok(Some(frame));
                }
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Timeout => break,
                CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                    return self.check().and(Err(failure("the window's surface was lost")));
                }
            }
        }
        Ok(None)
    }
}

impl Screen for Gpu {
    fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<bool, Failure> {
        let Some(target) = self.next_frame(renderer.window().window)? else {
            return self.check().and(Ok(false));
        };
        self.painter.paint(frame, renderer, &target.texture);
        self.window.pre_present_notify();
        target.present();
        self.check().and(Ok(true))
    }

    fn is_gpu(&self) -> bool {
        true
    }
}

/// Neither tears, as `AutoVsync` does when a frame is late. A Wayland compositor says when it wants a frame, and
/// `Fifo` would make the driver wait for that too, for as long as the window is hidden.
fn present_mode(offered: &[PresentMode], is_on_wayland: bool) -> PresentMode {
    if is_on_wayland && offered.contains(&PresentMode::Mailbox) {
        PresentMode::Mailbox
    } else {
        PresentMode::Fifo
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

#[cfg(test)]
mod tests {
    use super::PresentMode::{Fifo, FifoRelaxed, Immediate, Mailbox};
    use super::*;

    #[test]
    fn no_frame_tears_and_the_driver_waits_only_where_no_compositor_leads() {
        let all = [Immediate, FifoRelaxed, Mailbox, Fifo];
        assert_eq!([present_mode(&all, false), present_mode(&all, true)], [Fifo, Mailbox]);
        assert_eq!(present_mode(&[Immediate, Fifo], true), Fifo);
    }
}
