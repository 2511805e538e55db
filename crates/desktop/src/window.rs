//! The window: its size, full screen and pointer follow the shell's wishes.

use std::sync::Arc;

use shell::Wishes;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowAttributes};

use crate::failure::Failure;
use crate::layout::{self, Layout, Symbols};
use crate::screen::{self, Renderer, Screen};
use crate::viewport::{CANVAS, Size, Viewport};
use crate::{display, icon};

const TITLE: &str = "Fliperama";
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(CANVAS.width / 2, CANVAS.height / 2);
/// How much of a monitor a window of our choosing may take, leaving room for its frame and the panels.
const MONITOR_PERCENT: u32 = 90;

pub struct GameWindow {
    screen: Option<Box<dyn Screen>>,
    layout: Option<Box<dyn Layout>>,
    window: Arc<Window>,
    renderer: Renderer,
    size: Size,
    granted: Wishes,
    has_focus: bool,
    is_covered: bool,
    /// Whether the next redraw is the one that we asked for, and not the system's.
    asked_for_frame: bool,
    /// Whether what is on the window is out of date even if the canvas has not changed.
    is_stale: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, wishes: Wishes, renderer: Renderer) -> Result<Self, Failure> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = named(Window::default_attributes())
            .with_title(TITLE)
            .with_window_icon(icon::icon())
            .with_inner_size(wished_size(wishes, monitor))
            .with_min_inner_size(SMALLEST)
            .with_fullscreen(full_screen(wishes));
        let window = Arc::new(event_loop.create_window(attributes).map_err(display::no_window)?);
        let PhysicalSize { width, height } = window.inner_size();
        let opened = Self {
            screen: Some(screen::open(&window, renderer)?),
            layout: layout::watch(event_loop),
            window,
            renderer,
            size: Size { width, height },
            granted: wishes,
            has_focus: false,
            is_covered: false,
            asked_for_frame: false,
            is_stale: true,
        };
        opened.hold_pointer();
        Ok(opened)
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::fit(self.size, self.granted.whole_scaling)
    }

    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub fn new_layout(&mut self) -> Option<Symbols> {
        self.layout.as_mut()?.news()
    }

    pub fn has_vsync(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.has_vsync())
    }

    pub fn notice(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(PhysicalSize { width, height }) => self.size = Size { width, height },
            WindowEvent::Occluded(is_covered) => self.is_covered = is_covered,
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.hold_pointer();
            }
            WindowEvent::RedrawRequested if !std::mem::take(&mut self.asked_for_frame) => {}
            _ => return,
        }
        self.is_stale = true;
    }

    /// Acts only on wishes that changed, so that a window that the player resized stays as it is.
    pub fn grant(&mut self, wishes: Wishes) {
        let before = std::mem::replace(&mut self.granted, wishes);
        if wishes.full_screen != before.full_screen {
            self.window.set_fullscreen(full_screen(wishes));
        }
        if wishes.window_size != before.window_size && !wishes.full_screen {
            self.window.set_maximized(false);
            let size = wished_size(wishes, self.window.current_monitor());
            if let Some(size) = self.window.request_inner_size(size) {
                self.notice(&WindowEvent::Resized(size));
            }
        }
        if (wishes.confine_pointer, wishes.hide_pointer) != (before.confine_pointer, before.hide_pointer) {
            self.hold_pointer();
        }
        self.is_stale |= wishes.whole_scaling != before.whole_scaling;
    }

    pub fn ask_for_frame(&mut self) {
        if !self.is_covered && self.size.width > 0 && self.size.height > 0 {
            self.asked_for_frame = true;
            self.window.request_redraw();
        }
    }

    pub fn needs_frame(&self, canvas_changed: bool) -> bool {
        canvas_changed || self.is_stale
    }

    pub fn show(&mut self, canvas: &[u32]) -> Result<(), Failure> {
        let viewport = self.viewport();
        self.is_stale = false;
        self.window.pre_present_notify();
        let shown = self.screen.as_mut().map_or(Ok(()), |screen| screen.show(canvas, viewport));
        if shown.is_err() && self.has_vsync() && self.renderer == Renderer::Auto {
            // The GPU was lost. It must let go of the window before the CPU can draw there.
            self.screen = None;
            return self.screen.insert(screen::open(&self.window, Renderer::Cpu)?).show(canvas, viewport);
        }
        shown
    }

    fn hold_pointer(&self) {
        let confine = self.granted.confine_pointer && self.has_focus;
        // Where the system cannot confine it, the pointer still steers while it is inside.
        _ = self.window.set_cursor_grab(if confine {
            CursorGrabMode::Confined
        } else {
            CursorGrabMode::None
        });
        self.window.set_cursor_visible(!self.granted.hide_pointer);
    }
}

/// The name by which X11 and Wayland desktops match a window with its menu entry.
fn named(attributes: WindowAttributes) -> WindowAttributes {
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "fliperama", "fliperama");
    attributes
}

fn full_screen(wishes: Wishes) -> Option<Fullscreen> {
    wishes.full_screen.then_some(Fullscreen::Borderless(None))
}

fn wished_size(wishes: Wishes, monitor: Option<MonitorHandle>) -> PhysicalSize<u32> {
    let room = monitor.map(|monitor| monitor.size()).filter(|size| size.width > 0 && size.height > 0);
    size_within(wishes.window_size, room)
}

/// The size asked for, as far as the monitor allows; by default the largest whole zoom that fits.
fn size_within(asked: Option<(u32, u32)>, monitor: Option<PhysicalSize<u32>>) -> PhysicalSize<u32> {
    let Some(monitor) = monitor else { return asked.unwrap_or((CANVAS.width, CANVAS.height)).into() };
    let room =
        Size { width: monitor.width * MONITOR_PERCENT / 100, height: monitor.height * MONITOR_PERCENT / 100 };
    let Size { width, height } = match asked {
        Some((width, height)) if width <= monitor.width && height <= monitor.height => Size { width, height },
        Some(_) => Viewport::fit(room, false).picture,
        None => Viewport::fit(room, true).picture,
    };
    PhysicalSize::new(width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(monitor: (u32, u32), asked: Option<(u32, u32)>) -> (u32, u32) {
        size_within(asked, Some(monitor.into())).into()
    }

    #[test]
    fn the_window_doubles_only_where_there_is_room_around_it() {
        assert_eq!(on((1280, 720), None), (960, 540));
        assert_eq!(on((1920, 1080), None), (960, 540));
        assert_eq!(on((2560, 1440), None), (1920, 1080));
    }

    #[test]
    fn the_window_is_never_larger_than_its_monitor() {
        assert_eq!(on((800, 600), None), (720, 405));
        assert_eq!(on((1280, 720), Some((1920, 1080))), (1152, 648));
    }
}
