//! What the drawing functions are given.

use kit::{Clock, Vec2, View, seconds};

use super::art::Art;
use crate::rules::{Field, Motion};

/// One frame of a run: all that the drawing functions of both modes read.
pub(super) struct Scene<'a> {
    pub field: &'a Field,
    /// In ticks, if time is what ends the phase.
    pub phase_length: Option<u32>,
    pub art: &'a Art,
    pub view: &'a View<'a>,
    pub clock: Clock,
}

impl Scene<'_> {
    /// Where a moving thing is in this frame.
    pub fn place(&self, motion: Motion) -> Vec2 {
        motion.during(self.view.blend)
    }

    /// Seconds since the phase began.
    pub fn phase_seconds(&self) -> f32 {
        Clock::new(self.field.phase_age, self.view.blend).seconds
    }

    /// Seconds until the phase ends by itself.
    pub fn phase_seconds_left(&self) -> f32 {
        self.phase_length.map_or(f32::MAX, |length| seconds(length) - self.phase_seconds())
    }
}
