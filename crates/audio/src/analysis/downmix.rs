//! Two channels as one. Where they are in antiphase their sum is nearly silent, so their difference is taken.

/// How long the channels' likeness is remembered.
const MEMORY_SECONDS: f32 = 1.0;
/// At this correlation the difference has twice the power of the sum. A wide mix stays near 0.
const ANTIPHASE_CORRELATION: f32 = -1.0 / 3.0;

#[derive(Default)]
pub struct Downmix {
    /// Fading sums of the channels' product, and of their mean power.
    product: f32,
    power: f32,
    is_antiphase: bool,
}

impl Downmix {
    /// What to multiply the right channel of these frames by, before it is added to the left.
    pub fn polarity(&mut self, frames: &[[f32; 2]], rate: u32) -> f32 {
        let kept = libm::expf(-(frames.len() as f32) / (MEMORY_SECONDS * rate as f32));
        (self.product, self.power) = (kept * self.product, kept * self.power);
        for [left, right] in frames {
            self.product += left * right;
            self.power += 0.5 * (left * left + right * right);
        }
        let limit = if self.is_antiphase { 0.0 } else { ANTIPHASE_CORRELATION };
        self.is_antiphase = self.product < limit * self.power;
        if self.is_antiphase { -1.0 } else { 1.0 }
    }
}
