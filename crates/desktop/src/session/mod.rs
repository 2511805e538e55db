//! Turns every way in which the system ends the program into an orderly close, so that it saves first.
//!
//! winit does so by itself in two cases: its loop exits when a Wayland connection is lost, and on macOS
//! `applicationWillTerminate:` calls `exiting`.

mod closing;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;

use winit::event_loop::EventLoop;

use self::closing::{EVENT_LOOP, IS_DISPLAY_LOST, close_and_wait};
use super::app::{App, Message};
use crate::failure::Failure;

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
