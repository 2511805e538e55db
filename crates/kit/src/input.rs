//! Buttons. Searches read them millions of times, so the small functions are inlined into the games.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::keys::{Key, MouseButton, PadButton};

/// One of a game's buttons, numbered from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Button(pub u8);

impl Button {
    #[inline]
    const fn bit(self) -> u16 {
        1 << self.0
    }
}

/// A button as the player knows it, with its default bindings.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// Its name in input logs and settings. The message `action-ID` describes it.
    pub id: &'static str,
    pub button: Button,
    /// Keys of the layout with the arrows; the first is the one that prompts show.
    pub arrows: &'static [Key],
    /// Keys of the layout with WASD.
    pub wasd: &'static [Key],
    /// The left stick acts as the direction pad.
    pub pad: &'static [PadButton],
    pub mouse: Option<MouseButton>,
}

impl Action {
    pub const fn new(
        id: &'static str,
        button: Button,
        arrows: &'static [Key],
        wasd: &'static [Key],
        pad: &'static [PadButton],
    ) -> Self {
        Self { id, button, arrows, wasd, pad, mouse: None }
    }

    pub const fn or_mouse(mut self, button: MouseButton) -> Self {
        self.mouse = Some(button);
        self
    }
}

/// What one person holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// The first keyboard layout, with the mouse.
    Arrows,
    /// The second keyboard layout.
    Wasd,
    Pad(u8),
}

/// What one seat does in one tick. The default is idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// One bit for each held [`Button`].
    pub buttons: u16,
    /// Where the pointer is, in canvas pixels, if it moved in this tick.
    pub pointer: Option<(i16, i16)>,
    /// The "no damage" assist: nothing may cost this seat health or a life in this tick.
    pub unhurt: bool,
}

impl Input {
    pub const IDLE: Self = Self { buttons: 0, pointer: None, unhurt: false };

    #[inline]
    pub const fn holds(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }

    #[inline]
    pub const fn with(self, button: Button) -> Self {
        self.with_if(button, true)
    }

    #[inline]
    pub const fn with_if(mut self, button: Button, held: bool) -> Self {
        if held {
            self.buttons |= button.bit();
        }
        self
    }

    pub const fn pointing_at(mut self, x: i32, y: i32) -> Self {
        self.pointer = Some((x as i16, y as i16));
        self
    }

    pub fn pointer_moved_to(self) -> Option<IVec2> {
        self.pointer.map(|(x, y)| ivec2(x.into(), y.into()))
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn axis(self, negative: Button, positive: Button) -> i32 {
        self.holds(positive) as i32 - self.holds(negative) as i32
    }
}

/// A seat's buttons in this tick and the last, kept in the run so that it can tell presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    now: u16,
    before: u16,
}

impl Controls {
    /// Call once a tick.
    #[inline]
    pub fn update(&mut self, input: Input) {
        *self = Self { now: input.buttons, before: self.now };
    }

    #[inline]
    pub fn held(self, button: Button) -> bool {
        self.now & button.bit() != 0
    }

    #[inline]
    pub fn pressed(self, button: Button) -> bool {
        self.now & !self.before & button.bit() != 0
    }

    #[inline]
    pub fn released(self, button: Button) -> bool {
        !self.now & self.before & button.bit() != 0
    }

    pub fn any_pressed(self) -> bool {
        self.now & !self.before != 0
    }

    /// -1, 0 or 1.
    #[inline]
    pub fn axis(self, negative: Button, positive: Button) -> i32 {
        i32::from(self.held(positive)) - i32::from(self.held(negative))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_button_is_pressed_for_one_tick_only() {
        let fire = Button(3);
        let mut controls = Controls::default();
        let seen = [true, true, false].map(|held| {
            controls.update(Input::IDLE.with_if(fire, held));
            (controls.pressed(fire), controls.held(fire), controls.released(fire))
        });
        assert_eq!(seen, [(true, true, false), (false, true, false), (false, false, true)]);
    }
}
