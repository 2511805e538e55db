//! The powers that the ship is given in turn, at a fixed interval.

use kit::ticks;
use serde::{Deserialize, Serialize};

use crate::rules::event::Event;
use crate::rules::power::Power;

pub const POWER_INTERVAL_TICKS: u32 = ticks(20.0);
pub const POWER_TICKS: u32 = ticks(8.0);
const FIRST_WAIT_TICKS: u32 = ticks(12.0);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers {
    pub next: Power,
    pub ticks_to_next: u32,
    /// Of the one before `next`.
    pub ticks_left: u32,
}

impl Powers {
    pub(super) const fn new() -> Self {
        Self { next: Power::DoubleShot, ticks_to_next: FIRST_WAIT_TICKS, ticks_left: 0 }
    }

    pub fn active(&self) -> Option<Power> {
        (self.ticks_left > 0).then_some(self.next.other())
    }

    pub fn has(&self, power: Power) -> bool {
        self.active() == Some(power)
    }

    pub(super) fn count_down(&mut self, events: &mut Vec<Event>) {
        if self.ticks_left == 1 {
            events.push(Event::PowerEnded);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_to_next = self.ticks_to_next.saturating_sub(1);
        if self.ticks_to_next == 0 {
            events.push(Event::PowerGiven(self.next));
            *self = Self {
                next: self.next.other(),
                ticks_to_next: POWER_INTERVAL_TICKS,
                ticks_left: POWER_TICKS,
            };
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.ticks_to_next <= POWER_INTERVAL_TICKS && self.ticks_left <= POWER_TICKS
    }
}
