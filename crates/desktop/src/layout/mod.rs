//! Asks the system what the player's layout prints on each key, since winit tells only of keys that are pressed.

#[cfg(target_os = "linux")]
mod keysym;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use kit::Key;
use winit::event_loop::ActiveEventLoop;

/// What each key types with no modifier held.
pub type Symbols = Vec<(Key, char)>;

pub trait Layout {
    /// The symbols when they are first known, and whenever they may have changed. Cheap enough for every frame.
    fn news(&mut self) -> Option<Symbols>;
}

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

/// Asks `symbol_of` for the scan code of each key that we know.
#[cfg(any(target_os = "linux", windows))]
fn symbols(symbol_of: impl Fn(u32) -> Option<char>) -> Symbols {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;

    /// Every key that types something is among these, on both systems.
    const SCAN_CODES: std::ops::Range<u32> = 1..128;
    let key = |code| super::controls::place(PhysicalKey::from_scancode(code));
    SCAN_CODES.filter_map(|code| Some((key(code)?, symbol_of(code)?))).collect()
}
