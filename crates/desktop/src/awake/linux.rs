//! No one way reaches every Linux desktop, so the window system and the session bus are both asked.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

use super::{dbus, wayland};
use crate::display::x11_id;

/// Well within a minute, the shortest wait that desktops offer.
const BETWEEN_RESETS: Duration = Duration::from_secs(10);

pub fn request(window: &Arc<Window>) -> impl Sized + 'static {
    let is_x11 = x11_id(window).is_some();
    let (goes_on, ending) = mpsc::channel::<()>();
    // Connecting must not hold up a frame.
    std::thread::spawn(move || {
        let _on_the_bus = dbus::inhibit();
        let x11 = is_x11.then(|| x11rb::connect(None).ok()).flatten();
        loop {
            // This restarts the server's count of idle time, which the desktops' own savers read too.
            if let Some((server, _)) = &x11 {
                _ = server.force_screen_saver(ScreenSaver::RESET).and_then(|_| server.flush());
            }
            if ending.recv_timeout(BETWEEN_RESETS) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
    });
    (goes_on, wayland::Inhibition::ask(window))
}
