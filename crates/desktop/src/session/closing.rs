//! Asks the main thread to close, from any thread or callback.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use winit::event_loop::EventLoopProxy;

use crate::app::Message;
use crate::failure::Failure;

/// How long after a signal the program ends even if it hangs, as it can inside a graphics driver.
const LONGEST_CLOSE: Duration = Duration::from_secs(20);

/// Static, since the systems' callbacks carry nothing of ours.
pub(super) static EVENT_LOOP: OnceLock<EventLoopProxy<Message>> = OnceLock::new();
pub(super) static IS_DISPLAY_LOST: AtomicBool = AtomicBool::new(false);

pub(super) fn close() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        _ = event_loop.send_event(Message::Close);
    }
}

/// For any thread but the main one, which ends the process once it has saved.
pub(super) fn close_and_wait() -> ! {
    close();
    std::thread::sleep(LONGEST_CLOSE);
    std::process::exit(Failure::unusable("the window", "it did not close in time").report().into())
}
