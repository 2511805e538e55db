//! Asks the system what the player's layout prints on each key, since winit tells only of keys that are pressed.

#[cfg(target_os = "linux")]
mod keysym;
mod symbols;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use winit::event_loop::ActiveEventLoop;

pub use self::symbols::{Layout, Symbols};

/// `None` where the system will not tell.
#[cfg(target_os = "linux")]
pub fn watch(event_loop: &ActiveEventLoop) -> Option<Box<dyn Layout>> {
    if winit::platform::x11::ActiveEventLoopExtX11::is_x11(event_loop) {
        Some(Box::new(x11::X11::connect()?))
    } else {
        Some(Box::new(wayland::Wayland::join(event_loop.owned_display_handle())?))
    }
}

#[cfg(windows)]
pub fn watch(_: &ActiveEventLoop) -> Option<Box<dyn Layout>> {
    Some(Box::new(windows::Windows::default()))
}

#[cfg(not(any(target_os = "linux", windows)))]
pub fn watch(_: &ActiveEventLoop) -> Option<Box<dyn Layout>> {
    None
}
