//! The window: its size, full screen, pointer and screen saver follow the shell's wishes.

use std::sync::Arc;

use kit::{Canvas, HEIGHT, IVec2, WIDTH, ivec2};
use render::{CANVAS, Renderer, Viewport};
use shell::{Surface, Wishes};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use crate::awake::Awake;
use crate::failure::Failure;
use crate::full_screen::{self, FullScreen};
use crate::layout::{self, Layout, Symbols};
use crate::pointer::Pointer;
use crate::screen::{self, BackEnd, Screen};
use crate::{display, icon};

const TITLE: &str = "Fliperama";
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32 / 2, HEIGHT as u32 / 2);
/// Of the monitor's width or height: for the first window, and for one that was wished larger than the monitor.
const USUAL_PERCENT: i32 = 75;
const LARGEST_PERCENT: i32 = 90;

/// What times the frame after one that was shown.
pub enum Pace {
    Timer,
    Vsync,
    /// See [`GameWindow::is_call_for_frame`].
    Compositor,
}

pub struct GameWindow {
    screen: Option<Box<dyn Screen>>,
    layout: Option<Box<dyn Layout>>,
    awake: Option<Awake>,
    full_screen: FullScreen,
    pub pointer: Pointer,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    granted: Wishes,
    is_on_x11: bool,
    has_focus: bool,
    is_covered: bool,
    takes_text: bool,
    awaits_compositor: bool,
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
            .with_fullscreen(full_screen::mode(wishes.full_screen));
        let window = Arc::new(event_loop.create_window(attributes).map_err(display::no_window)?);
        let size = window.inner_size();
        let mut opened = Self {
            screen: Some(screen::open(&window, back_end)?),
            layout: layout::watch(event_loop),
            awake: None,
            full_screen: FullScreen::watch(&window),
            pointer: Pointer::default(),
            is_on_x11: display::x11_id(&window).is_some(),
            window,
            size,
            granted: wishes,
            has_focus: false,
            is_covered: false,
            takes_text: false,
            awaits_compositor: false,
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

    /// Whether the window fills the screen, if the system has changed that.
    pub fn new_full_screen(&mut self) -> Option<bool> {
        self.full_screen.news(&self.window).inspect(|is_full| self.granted.full_screen = *is_full)
    }

    /// Takes a movement of the mouse in the system's units, and gives the position of a locked pointer.
    pub fn nudge_pointer(&mut self, by: (f64, f64), viewport: Viewport) -> Option<PhysicalPosition<f64>> {
        let scale = self.window.scale_factor();
        self.pointer.nudge((by.0 * scale, by.1 * scale), viewport)
    }

    /// macOS joins a dead key to its letter only through the input method. Elsewhere that would hide dead keys.
    pub fn take_text(&mut self, takes_text: bool) {
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text && cfg!(target_os = "macos") {
            self.window.set_ime_allowed(takes_text);
        }
    }

    /// Under Wayland winit holds a redraw back until the compositor wants a frame. So one is asked for right after
    /// each frame, and its coming is the moment to make the next.
    pub fn is_call_for_frame(&mut self, event: &WindowEvent) -> bool {
        *event == WindowEvent::RedrawRequested && std::mem::take(&mut self.awaits_compositor)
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
            self.full_screen.set(&self.window, wishes.full_screen);
        }
        if wishes.keep_awake != self.awake.is_some() {
            self.awake = wishes.keep_awake.then(|| Awake::keep(&self.window));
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

    /// True if the frame may be drawn at once. X11 has no moment of its own for that, and a request would only take
    /// another turn of the event loop.
    pub fn ask_for_frame(&mut self) -> bool {
        let is_seen = !self.is_covered && self.surface().is_some();
        if is_seen && !self.is_on_x11 {
            self.asked_for_frame = true;
            self.window.request_redraw();
        }
        is_seen && self.is_on_x11
    }

    pub fn needs_frame(&self, canvas_changed: bool) -> bool {
        canvas_changed || self.is_stale
    }

    pub fn show(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<Pace, Failure> {
        self.is_stale = !self.hand_over(frame, renderer)?;
        Ok(if self.is_stale {
            Pace::Timer
        } else if display::is_on_wayland(&self.window) {
            self.awaits_compositor = true;
            self.window.request_redraw();
            Pace::Compositor
        } else if self.has_gpu() {
            Pace::Vsync
        } else {
            Pace::Timer
        })
    }

    fn hand_over(&mut self, frame: &Canvas, renderer: &mut Renderer) -> Result<bool, Failure> {
        let shown = self.screen.as_mut().map_or(Ok(false), |screen| screen.show(frame, renderer));
        if shown.is_err() && self.has_gpu() {
            // The GPU was lost. It must let go of the window before the CPU can draw there.
            self.screen = None;
            return self.screen.insert(screen::open(&self.window, BackEnd::Cpu)?).show(frame, renderer);
        }
        shown
    }

    fn hold_pointer(&mut self) {
        self.pointer.hold(&self.window, self.granted.confine_pointer && self.has_focus);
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
