//! Keeps the screen saver away, since no system counts a pad as the player being there.

#[cfg(target_os = "linux")]
mod dbus;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;

use std::sync::Arc;

use winit::window::Window;

/// The screen stays on until this is dropped, or the program ends in any way.
pub struct Awake {
    _request: Box<dyn std::any::Any>,
}

impl Awake {
    /// Where the system refuses, there is nothing to tell the player.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn keep(window: &Arc<Window>) -> Self {
        Self {
            _request: Box::new(cfg_select! {
                target_os = "linux" => linux::request(window),
                target_os = "macos" => macos::request(),
                windows => windows::request(),
                _ => (),
            }),
        }
    }
}
