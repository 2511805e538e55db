//! Keeps the pointer in the window while it steers.

use render::Viewport;
use winit::dpi::PhysicalPosition;
use winit::error::ExternalError;
use winit::window::{CursorGrabMode, Window};

/// macOS cannot confine the pointer, but only lock it in place. The mouse's movements then move one of our own.
#[derive(Default)]
pub struct Pointer {
    position: PhysicalPosition<f64>,
    is_locked: bool,
}

impl Pointer {
    /// Where the system can do neither, the pointer still steers while it is inside.
    pub fn hold(&mut self, window: &Window, is_held: bool) {
        if !is_held {
            _ = window.set_cursor_grab(CursorGrabMode::None);
            self.is_locked = false;
        } else if !self.is_locked
            && let Err(ExternalError::NotSupported(_)) = window.set_cursor_grab(CursorGrabMode::Confined)
        {
            // Locked outside the window, it would click on another program.
            let size = window.inner_size();
            _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
            self.is_locked = window.set_cursor_grab(CursorGrabMode::Locked).is_ok();
        }
    }

    /// Takes where the system's pointer is, and says whether that counts.
    pub fn follow(&mut self, position: PhysicalPosition<f64>) -> bool {
        if !self.is_locked {
            self.position = position;
        }
        !self.is_locked
    }

    /// Takes a movement of the mouse in pixels, and gives the new position if the pointer is locked.
    pub fn nudge(&mut self, (across, down): (f64, f64), viewport: Viewport) -> Option<PhysicalPosition<f64>> {
        let within = |at: f64, start: i32, length: i32| at.min((start + length - 1).into()).max(start.into());
        let (PhysicalPosition { x, y }, picture) = (self.position, viewport.picture);
        let moved = (within(x + across, picture.x, picture.w), within(y + down, picture.y, picture.h));
        self.is_locked.then(|| {
            self.position = moved.into();
            self.position
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_pointer_goes_on_from_where_it_was_and_turns_back_at_once_from_an_edge() {
        let (mut pointer, viewport) = (Pointer::default(), Viewport::default());
        assert!(pointer.follow((100.0, 50.0).into()));
        assert_eq!(pointer.nudge((5.0, 0.0), viewport), None);

        pointer.is_locked = true;
        assert!(!pointer.follow((480.0, 270.0).into()));
        let reached = [5.0, 5000.0, -9.0].map(|across| pointer.nudge((across, 0.0), viewport).unwrap().x);
        assert_eq!(reached, [105.0, 959.0, 950.0]);
    }
}
