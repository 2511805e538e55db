//! The layout that Windows has chosen for the window's thread.
#![expect(unsafe_code, reason = "no crate that we use wraps these calls")]

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK_EX, MapVirtualKeyExW, ToUnicodeEx,
};

use super::symbols::{Layout, Symbols, of_scan_codes};

/// Keeps `ToUnicodeEx` from remembering a dead key as if it had been pressed.
const KEEP_STATE: u32 = 1 << 2;

#[derive(Default)]
pub struct Windows {
    told: Option<HKL>,
}

impl Layout for Windows {
    fn news(&mut self) -> Option<Symbols> {
        // SAFETY: takes no pointer; 0 is this thread.
        let layout = unsafe { GetKeyboardLayout(0) };
        (self.told.replace(layout) != Some(layout)).then(|| of_scan_codes(|code| symbol(code, layout)))
    }
}

fn symbol(scan_code: u32, layout: HKL) -> Option<char> {
    let (nothing_held, mut text) = ([0; 256], [0; 8]);
    // SAFETY: the key states are the 256 bytes asked for, and the text's length is given.
    let length = unsafe {
        let key = MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK_EX, layout);
        ToUnicodeEx(
            key,
            scan_code,
            nothing_held.as_ptr(),
            text.as_mut_ptr(),
            text.len() as i32,
            KEEP_STATE,
            layout,
        )
    };
    // A dead key's length is negative, and its text is the accent.
    char::from_u32(text[0].into()).filter(|_| length != 0)
}
