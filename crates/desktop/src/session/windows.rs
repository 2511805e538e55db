//! Windows ends a process once its windows have answered `WM_ENDSESSION`, which winit's does at once. So a
//! hidden window on a thread of its own holds its answer back, while the main thread saves and exits.
#![expect(unsafe_code, reason = "winit has no event for this, and no hook for messages that are sent")]

use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_ENDSESSION,
    WNDCLASSW,
};
use windows_sys::core::BOOL;

use super::closing::close_and_wait;

pub fn watch() {
    // SAFETY: the name is static, null is allowed for the other pointers, and the callbacks are of the types asked for.
    std::thread::spawn(|| unsafe {
        SetConsoleCtrlHandler(Some(on_console_event), TRUE);
        let name = windows_sys::w!("FliperamaSession");
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(on_message),
            lpszClassName: name,
            ..WNDCLASSW::default()
        });
        // With no parent, since only top-level windows are told.
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        let mut message = MSG::default();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    });
}

/// The default answer to `WM_QUERYENDSESSION` is yes. Another program may still call the end off.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    is_ending: WPARAM,
    detail: LPARAM,
) -> LRESULT {
    if message == WM_ENDSESSION && is_ending != 0 {
        close_and_wait();
    }
    // SAFETY: the arguments are passed on as Windows gave them.
    unsafe { DefWindowProcW(window, message, is_ending, detail) }
}

/// Closing the console that started us ends the process when its handler returns, which `ctrlc`'s does at once.
extern "system" fn on_console_event(event: u32) -> BOOL {
    if event == CTRL_CLOSE_EVENT {
        close_and_wait();
    }
    FALSE
}
