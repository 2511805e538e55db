//! Turns every way in which the system ends the program into an orderly close, so that it saves first.
//!
//! winit does so by itself in two cases: its loop exits when a Wayland connection is lost, and on macOS
//! `applicationWillTerminate:` calls `exiting`.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use winit::event_loop::{EventLoop, EventLoopProxy};

use super::app::{App, Message};
use crate::failure::Failure;

/// How long after a signal the program ends even if it hangs, as it can inside a graphics driver.
const LONGEST_CLOSE: Duration = Duration::from_secs(20);

/// Static, since the systems' callbacks carry nothing of ours.
static EVENT_LOOP: OnceLock<EventLoopProxy<Message>> = OnceLock::new();
static IS_DISPLAY_LOST: AtomicBool = AtomicBool::new(false);

pub fn watch(event_loop: &EventLoop<Message>) {
    _ = EVENT_LOOP.set(event_loop.create_proxy());
    // Ctrl+C, SIGTERM and SIGHUP.
    _ = ctrlc::set_handler(|| close_and_wait());
    #[cfg(target_os = "linux")]
    x11::watch(event_loop);
    #[cfg(windows)]
    windows::watch();
}

/// Runs the event loop to its end. winit and wgpu panic at many a request that a vanished display fails.
pub fn run(event_loop: EventLoop<Message>, app: &mut App) -> Result<(), Failure> {
    let ended = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(app))).unwrap_or_else(|panic| {
        app.close_after_panic();
        if !IS_DISPLAY_LOST.load(Ordering::Relaxed) {
            std::panic::resume_unwind(panic);
        }
        Ok(())
    });
    if ended.is_err() || IS_DISPLAY_LOST.load(Ordering::Relaxed) {
        return Err(Failure::unusable("the display", "the connection was lost"));
    }
    Ok(())
}

fn close() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        _ = event_loop.send_event(Message::Close);
    }
}

/// For any thread but the main one, which ends the process once it has saved.
fn close_and_wait() -> ! {
    close();
    std::thread::sleep(LONGEST_CLOSE);
    std::process::exit(Failure::unusable("the window", "it did not close in time").report().into())
}
