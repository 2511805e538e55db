//! The melody laid along the level, with the height that each of its notes asks for.

use crate::rules::{BEAT_PIXELS, Level, STEP_PIXELS};
use crate::stages::song::Tone;

/// Platforms stand between these, in whole steps.
const LOWEST_PIXELS: f32 = 3.0 * STEP_PIXELS;
const HIGHEST_PIXELS: f32 = 14.0 * STEP_PIXELS;
const PIXELS_A_SEMITONE: (f32, f32) = (3.5, 8.0);
/// A note that starts this near a place is taken to start there.
const NEAR_PIXELS: f32 = 0.13 * BEAT_PIXELS;

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub tone: Tone,
    pub x: f32,
    pub end_x: f32,
    pub height: f32,
}

pub struct Contour {
    pub marks: Vec<Mark>,
}

impl Contour {
    pub fn new(level: &Level, melody: &[Tone]) -> Self {
        let place = |tone: &Tone| Mark {
            tone: *tone,
            x: level.x_at(tone.at),
            end_x: level.x_at(tone.end),
            height: 0.0,
        };
        let placed: Vec<_> = melody.iter().map(place).collect();
        let mut pitches: Vec<_> = melody.iter().map(|tone| tone.pitch).collect();
        pitches.sort_unstable();
        // The outer twentieths are left out, so that a stray note does not flatten the rest.
        let percentile =
            |share: usize| pitches.get(pitches.len() * share / 100).map_or(60.0, |at| f32::from(*at));
        let (low, high) = (percentile(5), percentile(95));
        let scale = ((HIGHEST_PIXELS - 2.0 * LOWEST_PIXELS) / (high - low).max(1.0))
            .clamp(PIXELS_A_SEMITONE.0, PIXELS_A_SEMITONE.1);
        let raise = |mark: &Mark| {
            let height = LOWEST_PIXELS + STEP_PIXELS + (f32::from(mark.tone.pitch) - low) * scale;
            let height = ((height / STEP_PIXELS).round() * STEP_PIXELS).clamp(LOWEST_PIXELS, HIGHEST_PIXELS);
            Mark { height, ..*mark }
        };
        Self { marks: placed.iter().map(raise).collect() }
    }

    /// The last note to have started by `x`, or else the first of all.
    pub fn heard_at(&self, x: f32) -> Option<&Mark> {
        self.marks.get(self.marks.partition_point(|mark| mark.x <= x + NEAR_PIXELS).saturating_sub(1))
    }

    pub fn height_at(&self, x: f32) -> f32 {
        self.heard_at(x).map_or(LOWEST_PIXELS, |mark| mark.height)
    }
}
