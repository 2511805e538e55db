//! Connects to the window system, and says plainly what is missing when it cannot.

use std::fmt::Display;

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use crate::failure::Failure;

pub fn connect<T>() -> Result<EventLoop<T>, Failure> {
    #[cfg(target_os = "linux")]
    return linux::connect();
    #[cfg(not(target_os = "linux"))]
    EventLoop::with_user_event().build().map_err(no_window)
}

pub fn is_on_wayland(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
}

pub fn x11_id(window: &Window) -> Option<u32> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    handle.window.try_into().ok()
}

/// Why there is no window, without the place in winit's source that its errors begin with.
pub fn no_window(error: impl Display) -> Failure {
    Failure::unusable("cannot open a window", without_source_place(&error.to_string()))
}

fn without_source_place(message: &str) -> &str {
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(message, |(_, cause)| cause)
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{EventLoop, Failure, no_window, without_source_place};

    pub fn connect<T>() -> Result<EventLoop<T>, Failure> {
        // The same variables, in the same order, that winit goes by.
        let display = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"]
            .into_iter()
            .find_map(|name| Some((name, std::env::var(name).ok().filter(|value| !value.is_empty())?)));
        let Some((variable, value)) = display else {
            return Err(no_window("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"));
        };

        // winit panics when it cannot load these.
        if xkbcommon_dl::xkbcommon_option().is_none() {
            return Err(missing("libxkbcommon.so.0"));
        }
        if variable == "DISPLAY" && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            return Err(missing("libxkbcommon-x11.so.0"));
        }

        EventLoop::with_user_event().build().map_err(|error| {
            no_window(format!("{} ({variable}={value})", without_source_place(&error.to_string())))
        })
    }

    fn missing(library: &str) -> Failure {
        no_window(format!("the system library {library} is missing; install it, or run ./play.sh"))
    }
}
