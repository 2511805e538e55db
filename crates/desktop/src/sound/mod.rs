//! Keeps the mixer playing on the default sound device, from a thread of its own: opening a device
//! can take long, and one may come or go at any time.

mod feed;
mod health;
mod output;

use std::path::Path;
use std::thread;
use std::time::Duration;

use audio::Remote;
use kit::Notice;

use self::output::Output;
use crate::clock::Clock;

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);
/// Where distributions put ALSA's way to PipeWire.
const PIPEWIRE_BRIDGES: [&str; 2] =
    ["/etc/alsa/conf.d/50-pipewire.conf", "/usr/share/alsa/alsa.conf.d/50-pipewire.conf"];

/// For when no device opens: what to install, if PipeWire runs and ALSA has no way to it.
pub fn advice() -> Option<Notice> {
    let is_running = Path::new(&std::env::var_os("XDG_RUNTIME_DIR")?).join("pipewire-0").exists();
    let has_bridge = PIPEWIRE_BRIDGES.iter().any(|bridge| Path::new(bridge).exists());
    (is_running && !has_bridge).then(|| Notice::new("notice-install-pipewire-alsa"))
}

/// Calls `changed` with the mixer's remote whenever a device opens, and with `None` when there
/// turns out to be none or it is lost.
pub fn start(clock: Clock, changed: impl Fn(Option<Remote>) + Send + 'static) {
    thread::spawn(move || {
        let mut known_silent = false;
        let mut retry = FIRST_RETRY;
        loop {
            // ALSA reports each failed attempt on stderr unless it is given somewhere else to write.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();

            if let Some((output, remote)) = Output::open(clock) {
                changed(Some(remote));
                output.play_until_lost();
                (known_silent, retry) = (false, FIRST_RETRY);
            }
            if !std::mem::replace(&mut known_silent, true) {
                changed(None);
            }
            thread::sleep(retry);
            retry = (retry * 2).min(SLOWEST_RETRY);
        }
    });
}
