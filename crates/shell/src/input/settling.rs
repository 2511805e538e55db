//! A screen that follows play ignores presses at first, since the player may still be playing.

use kit::ticks;

use super::bindings::Bindings;
use super::devices::Devices;
use super::navigator::is_a_direction;

const FIRST_TICKS: u32 = ticks(0.6);
/// The game's own buttons must have been left alone for this long.
const QUIET_TICKS: u32 = ticks(0.55);

#[derive(Default)]
pub(crate) struct Settling {
    ticks_left: u32,
}

impl Settling {
    pub fn begin(&mut self) {
        self.ticks_left = FIRST_TICKS;
    }

    /// Call before each tick of a menu.
    pub fn drop_presses(&mut self, devices: &mut Devices, bindings: &Bindings) {
        if self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        while let Some(press) = devices.presses.pop_front() {
            devices.spend(press.switch);
            if bindings.binds(press.switch.control) && !is_a_direction(press.switch.control) {
                self.ticks_left = self.ticks_left.max(QUIET_TICKS);
            }
        }
        devices.forget_presses();
    }
}
