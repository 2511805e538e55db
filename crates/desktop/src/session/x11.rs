//! Xlib calls `exit` when its connection breaks, and winit leaves it so. Here it returns instead.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering;

use libloading::os::unix::Library;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::closing::{IS_DISPLAY_LOST, close};

type Display = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn(Display) -> c_int) -> *mut c_void;
type SetExitHandler = unsafe extern "C" fn(Display, extern "C" fn(Display, *mut c_void), *mut c_void);

/// Does nothing on Wayland, or with a libX11 from before 1.7, which exits whatever its handlers do.
#[expect(unsafe_code, reason = "no crate that loads Xlib at run time has XSetIOErrorExitHandler")]
pub fn watch(event_loop: &impl HasDisplayHandle) -> Option<()> {
    let RawDisplayHandle::Xlib(handle) = event_loop.display_handle().ok()?.as_raw() else { return None };
    // SAFETY: winit has this library loaded and the display open, and the types are those of Xlib.h.
    unsafe {
        let xlib = Library::new("libX11.so.6").ok()?;
        let set_exit_handler = xlib.get::<SetExitHandler>(b"XSetIOErrorExitHandler").ok()?;
        let set_error_handler = xlib.get::<SetErrorHandler>(b"XSetIOErrorHandler").ok()?;
        set_exit_handler(handle.display?.as_ptr(), close_instead, std::ptr::null_mut());
        set_error_handler(say_nothing);
    }
    Some(())
}

/// Called first. Xlib's own prints a message, and exits too.
extern "C" fn say_nothing(_: Display) -> c_int {
    0
}

extern "C" fn close_instead(_: Display, _: *mut c_void) {
    if !IS_DISPLAY_LOST.swap(true, Ordering::Relaxed) {
        close();
    }
}
