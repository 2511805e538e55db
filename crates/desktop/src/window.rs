//! The window: its size, full screen and pointer follow the shell's wishes.

use std::sync::Arc;

use kit::{Canvas, HEIGHT, IVec2, WIDTH, ivec2};
use render::{CANVAS, Renderer, Viewport};
use shell::{Surface, Wishes};
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowAttributes};

use crate::failure::Failure;
use crate::layout::{self, Layout, Symbols};
use crate::screen::{self, BackEnd, Screen};
use crate::{display, icon};

const TITLE: &str = "Fliperama";
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32 / 2, HEIGHT as u32 / 2);
/// Of the monitor's width or height: for the first window, and for one that was wished larger than the monitor.
const USUAL_PERCENT: i32 = 75;
const LARGEST_PERCENT: i32 = 90;

pub struct GameWindow {
    screen: Option<Box<dyn Screen>>,
    layout: Option<Box<dyn Layout>>,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    granted: Wishes,
    has_focus: bool,
    is_covered: bool,
    /// Whether the next redraw is the one that we asked for, and not the system's.
    asked_for_frame: bool,
    /// Whether what is on the window is out of date even if the canvas has not changed.
    is_stale: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, wishes: Wishes, back_end: BackEnd) -> Result<Self, Failure> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = named(Window::default_attributes())
            .with_title(TITLE)
            .with_window_icon(icon::icon())
            .with_inner_size(wished_size(wishes, monitor))
            .with_min_inner_size(SMALLEST)
            .with_fullscreen(full_screen(wishes));
        let window = Arc::new(event_loop.create_window(attributes).map_err(display::no_window)?);
        let size = window.inner_size();
        let opened = Self {
            screen: Some(screen::open(&window, back_end)?),
            layout: layout::watch(event_loop),
            window,
            size,
            granted: wishes,
            has_focus: false,
            is_covered: false,
            asked_for_frame: false,
            is_stale: true,
        };
        opened.hold_pointer();
        Ok(opened)
    }

    /// `None` while it is minimised to nothing.
    pub fn surface(&self) -> Option<Surface> {
        let size = pixels(self.size);
        (size.min_element() > 0).then_some(Surface::whole(size, self.has_gpu()))
    }

    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub fn new_layout(&mut self) -> Option<Symbols> {
        self.layout.as_mut()?.news()
    }

    pub fn has_gpu(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.is_gpu())
    }

    pub fn notice(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => self.size = size,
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
    }

    pub fn ask_for_frame(&mut self) {
        if !self.is_covered && self.surface().is_some() {
            self.asked_for_frame = true;
            self.window.request_redraw();
        }
    }

    pub fn needs_frame(&self, canvas_changed: bool) -> bool {
        canvas_changed || self.is_stale
    }

    pub fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<(), Failure> {
        self.is_stale = false;
        self.window.pre_present_notify();
        let shown = self.screen.as_mut().map_or(Ok(()), |screen| screen.show(frame, renderer));
        if shown.is_err() && self.has_gpu() {
            // The GPU was lost. It must let go of the window before the CPU can draw there.
            self.screen = None;
            return self.screen.insert(screen::open(&self.window, BackEnd::Cpu)?).show(frame, renderer);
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

/// The size asked for, as far as the monitor allows. These are the device's pixels, so HiDPI changes nothing.
fn size_within(asked: Option<(u32, u32)>, monitor: Option<PhysicalSize<u32>>) -> PhysicalSize<u32> {
    let (asked, monitor) = (asked.map(|size| pixels(size.into())), monitor.map(pixels));
    let share = |monitor: IVec2, percent: i32| Viewport::fit(monitor * percent / 100, false).picture.size();
    let size = match (asked, monitor) {
        (asked, None) => asked.unwrap_or(CANVAS),
        (Some(asked), Some(monitor)) if asked.cmple(monitor).all() => asked,
        (Some(_), Some(monitor)) => share(monitor, LARGEST_PERCENT),
        (None, Some(monitor)) => share(monitor, USUAL_PERCENT),
    };
    PhysicalSize::new(size.x as u32, size.y as u32)
}

fn pixels(size: PhysicalSize<u32>) -> IVec2 {
    ivec2(size.width as i32, size.height as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(monitor: (u32, u32), asked: Option<(u32, u32)>) -> (u32, u32) {
        size_within(asked, Some(monitor.into())).into()
    }

    #[test]
    fn the_first_window_fills_three_quarters_of_the_monitor() {
        assert_eq!(on((1280, 720), None), (960, 540));
        assert_eq!(on((1920, 1080), None), (1440, 810));
        assert_eq!(on((3440, 1440), None), (1920, 1080));
        assert_eq!(on((3840, 2160), None), (2880, 1620));
    }

    #[test]
    fn the_window_is_never_larger_than_its_monitor() {
        assert_eq!(on((800, 600), None), (600, 338));
        assert_eq!(on((1280, 720), Some((1920, 1080))), (1152, 648));
    }
}
