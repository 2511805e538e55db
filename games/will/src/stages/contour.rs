//! The melody laid along the level, with the height that each of its notes asks for.

use crate::rules::{BEAT_PIXELS, Level, STEP_PIXELS, between};
use crate::stages::song::Tone;

/// Platforms stand between these, in whole steps. The lowest can be walked onto from the floor.
const LOWEST_PIXELS: f32 = STEP_PIXELS;
const HIGHEST_PIXELS: f32 = 17.0 * STEP_PIXELS;
const PIXELS_A_SEMITONE: (f32, f32) = (5.0, 12.0);
/// The lowest note within a phrase is at most this high, so that Will can jump back up from the floor.
const VALLEY_PIXELS: f32 = 6.0 * STEP_PIXELS;
const PHRASE_PIXELS: f32 = 10.0 * BEAT_PIXELS;
/// In a rest, the ground keeps the last note's height for the first of these, and takes the next's for the second.
const REST_PIXELS: f32 = 2.0 * BEAT_PIXELS;
const RISE_PIXELS: f32 = 2.5 * BEAT_PIXELS;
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
            let phrase = between(&placed, |mark| mark.x, mark.x - PHRASE_PIXELS, mark.x + PHRASE_PIXELS);
            let phrase_low = f32::from(phrase.map(|(_, mark)| mark.tone.pitch).min().unwrap_or_default());
            let pitch = f32::from(mark.tone.pitch);
            let height =
                (3.0 * STEP_PIXELS + (pitch - low) * scale).min(VALLEY_PIXELS + (pitch - phrase_low) * scale);
            let height = ((height / STEP_PIXELS).round() * STEP_PIXELS).clamp(LOWEST_PIXELS, HIGHEST_PIXELS);
            Mark { height, ..*mark }
        };
        Self { marks: placed.iter().map(raise).collect() }
    }

    /// The last note to have started by `x`, or else the first of all.
    pub fn heard_at(&self, x: f32) -> Option<&Mark> {
        self.marks.get(self.marks.partition_point(|mark| mark.x <= x + NEAR_PIXELS).saturating_sub(1))
    }

    /// In a long rest the ground sinks to where Will can walk back onto it, and rises to meet the next note.
    pub fn height_at(&self, x: f32) -> f32 {
        let next = self.marks.partition_point(|mark| mark.x <= x + NEAR_PIXELS);
        let sounding = self.marks[..next].last().filter(|mark| x < mark.end_x + REST_PIXELS);
        let coming = self.marks.get(next).filter(|mark| mark.x - x < RISE_PIXELS);
        sounding.or(coming).map_or(LOWEST_PIXELS, |mark| mark.height)
    }

    /// The note that starts at `x`, with its index.
    pub fn starting_at(&self, x: f32) -> Option<(usize, &Mark)> {
        let near = between(&self.marks, |mark| mark.x, x - NEAR_PIXELS, x + NEAR_PIXELS);
        near.min_by(|a, b| (a.1.x - x).abs().total_cmp(&(b.1.x - x).abs()))
    }
}
