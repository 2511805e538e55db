//! What one frame is drawn from.

use kit::{Button, Clock, HEIGHT, Rect, View};

use super::art::{Art, Scenery};
use crate::rules::{Arena, Game, Phase};

/// All but the display at the right: what shakes, and what slides from the table to the field.
pub(super) const STAGE_AREA: Rect = Rect::new(0, 0, 690, HEIGHT);

/// One frame of a half: all that the drawing functions read.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) arena: &'a Arena,
    pub(super) art: &'a Art,
    pub(super) scenery: &'a Scenery,
    pub(super) view: &'a View<'a>,
    pub(super) clock: Clock,
}

impl<'a> Scene<'a> {
    /// What the player whose turn it is presses for `button`.
    pub(super) fn key(&self, button: Button) -> &'a str {
        self.view.seat_key(self.game.seat.into(), button)
    }

    /// Seconds since the phase began.
    pub(super) fn phase_seconds(&self) -> f32 {
        Clock::new(self.game.phase_age, self.view.blend).seconds
    }

    pub(super) fn shows_hints(&self) -> bool {
        !self.view.attract && self.game.phase == Phase::Playing
    }
}
