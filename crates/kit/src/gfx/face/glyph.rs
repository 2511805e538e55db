//! One letter's ink, and how close its neighbours may come. No pair is spaced by hand.

use std::ops::Range;

use resvg::tiny_skia::{Path, PathBuilder, Transform};

use super::pen::{Pen, straight_pieces};
use super::strokes::Stroke;

/// A letter's sides are measured in level bands, from its tail to its accent.
const BANDS: usize = 18;
const BAND_HEIGHT: f32 = 10.0;
const LOWEST_Y: f32 = -40.0;
/// Those between the baseline and the top of the small letters, where the eye judges spacing.
const BODY_BANDS: Range<usize> = 4..11;
/// A hollow counts as no deeper than this.
const DEEPEST: f32 = 22.0;

/// The shares that a pair closes up: of the room at its narrowest, and of the mean room beyond that.
const NARROWEST_SHARE: f32 = 0.62;
const HOLLOW_SHARE: f32 = 0.3;
/// The share of the face's gap that always stays between two letters.
const LEAST_GAP_SHARE: f32 = 0.5;

/// In hundredths of a capital's height, from the left of its ink and up from the baseline.
pub(super) struct Glyph {
    pub ink: Path,
    pub width: f32,
    /// How far the ink keeps from each side, in each band.
    left: [f32; BANDS],
    right: [f32; BANDS],
}

impl Glyph {
    pub fn draw(strokes: impl Iterator<Item = Stroke>, pen: Pen) -> Option<Self> {
        let mut ink = PathBuilder::new();
        for stroke in strokes {
            ink.push_path(&pen.draw(stroke.path()?, stroke.weight)?);
        }
        let ink = ink.finish()?;
        let (mut lefts, mut rights) = ([f32::MAX; BANDS], [f32::MIN; BANDS]);
        for [from, to] in straight_pieces(&ink) {
            let steps = (3.0 * (to.y - from.y).abs() / BAND_HEIGHT) as u8 + 1;
            for point in (0..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps))) {
                let band = (((point.y - LOWEST_Y) / BAND_HEIGHT) as usize).min(BANDS - 1);
                (lefts[band], rights[band]) = (lefts[band].min(point.x), rights[band].max(point.x));
            }
        }
        let (left, right) = (lefts.into_iter().reduce(f32::min)?, rights.into_iter().reduce(f32::max)?);
        Some(Self {
            ink: ink.transform(Transform::from_translate(-left, 0.0))?,
            width: right - left,
            left: lefts.map(|x| (x - left).min(DEEPEST)),
            right: rights.map(|x| (right - x).min(DEEPEST)),
        })
    }

    /// In the middle of a box that no neighbour enters.
    pub fn boxed(self, width: f32) -> Option<Self> {
        let ink = self.ink.transform(Transform::from_translate((width - self.width) / 2.0, 0.0))?;
        Some(Self { ink, width, left: [0.0; BANDS], right: [0.0; BANDS] })
    }

    /// From this one's right side to the left side of `next`, where two upright strokes stand `gap` apart.
    pub fn gap_before(&self, next: &Glyph, gap: f32) -> f32 {
        let room = |band: usize| self.right[band] + next.left[band];
        let narrowest = (0..BANDS).map(room).fold(f32::MAX, f32::min);
        let mean = BODY_BANDS.map(room).sum::<f32>() / BODY_BANDS.len() as f32;
        let closed = NARROWEST_SHARE * narrowest + HOLLOW_SHARE * (mean - narrowest);
        (gap - closed).max(LEAST_GAP_SHARE * gap - narrowest)
    }
}
