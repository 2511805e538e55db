//! Frames that are made by a function of time.

use kit::{Bitmap, Sprite};

use super::pixels::zoomed;

pub struct Animation(Vec<Sprite>);

impl Animation {
    /// `make` is given each frame's share of the whole, from 0 to 1.
    pub(super) fn new(frames: usize, make: impl Fn(f32) -> Bitmap) -> Self {
        Self((0..frames).map(|frame| zoomed(&make((frame as f32 + 0.5) / frames as f32))).collect())
    }

    pub fn at(&self, share: f32) -> &Sprite {
        &self.0[((share * self.0.len() as f32) as usize).min(self.0.len() - 1)]
    }
}
