//! Full screen, which the player may also switch through the window manager.

#[cfg(target_os = "linux")]
mod x11;

use winit::window::{Fullscreen, Window};

pub struct FullScreen {
    is_full: bool,
    #[cfg(target_os = "linux")]
    x11: Option<x11::X11>,
}

impl FullScreen {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn watch(window: &Window) -> Self {
        Self {
            is_full: false,
            #[cfg(target_os = "linux")]
            x11: crate::display::x11_id(window).and_then(x11::X11::watch),
        }
    }

    pub fn set(&self, window: &Window, is_full: bool) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            x11.set(is_full);
            return;
        }
        window.set_fullscreen(mode(is_full));
    }

    /// Whether the window fills the screen, if that has changed since the last call.
    pub fn news(&mut self, window: &Window) -> Option<bool> {
        let is_full = self.look(window)?;
        (std::mem::replace(&mut self.is_full, is_full) != is_full).then_some(is_full)
    }

    fn look(&mut self, window: &Window) -> Option<bool> {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.news();
        }
        Some(window.fullscreen().is_some())
    }
}

pub fn mode(is_full: bool) -> Option<Fullscreen> {
    is_full.then_some(Fullscreen::Borderless(None))
}
