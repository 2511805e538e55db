//! A power request, which lasts until its handle is closed. `SetThreadExecutionState` would not stop the screen saver.
#![expect(unsafe_code, reason = "no crate of ours wraps power requests")]

use std::os::windows::io::{AsRawHandle, HandleOrInvalid, OwnedHandle};

use windows_sys::Win32::System::Power::{
    PowerCreateRequest, PowerRequestDisplayRequired, PowerRequestSystemRequired, PowerSetRequest,
};
use windows_sys::Win32::System::Threading::{
    POWER_REQUEST_CONTEXT_SIMPLE_STRING, REASON_CONTEXT, REASON_CONTEXT_0,
};

pub fn request() -> Option<OwnedHandle> {
    let reason = REASON_CONTEXT {
        Flags: POWER_REQUEST_CONTEXT_SIMPLE_STRING,
        Reason: REASON_CONTEXT_0 { SimpleReasonString: windows_sys::w!("A game is being played").cast_mut() },
        ..REASON_CONTEXT::default()
    };
    // SAFETY: the reason is static and only read, and the handle is new and so ours to close.
    unsafe {
        let request =
            OwnedHandle::try_from(HandleOrInvalid::from_raw_handle(PowerCreateRequest(&reason))).ok()?;
        for need in [PowerRequestDisplayRequired, PowerRequestSystemRequired] {
            PowerSetRequest(request.as_raw_handle(), need);
        }
        Some(request)
    }
}
