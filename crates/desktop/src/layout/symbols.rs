//! What every system's layout tells, and the keys that it is asked about.

use kit::Key;

/// What each key types with no modifier held.
pub type Symbols = Vec<(Key, char)>;

pub trait Layout {
    /// The symbols when they are first known, and whenever they may have changed. Cheap enough for every frame.
    fn news(&mut self) -> Option<Symbols>;
}

/// Asks `symbol_of` for the scan code of each key that we know.
#[cfg(any(target_os = "linux", windows))]
pub(super) fn of_scan_codes(symbol_of: impl Fn(u32) -> Option<char>) -> Symbols {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;

    /// Every key that types something is among these, on both systems.
    const SCAN_CODES: std::ops::Range<u32> = 1..128;
    let key = |code| crate::controls::place(PhysicalKey::from_scancode(code));
    SCAN_CODES.filter_map(|code| Some((key(code)?, symbol_of(code)?))).collect()
}
