//! What the tests share.

mod controllers;
mod drum_parts;
mod effects;
mod midi;
mod mixer;
mod relay;
mod review;
mod voices;

use std::sync::Arc;

use crate::{Mixer, Note, Part, Score};

const RATE: u32 = 48_000;
const KIT_PROGRAMS: [u8; 9] = [0, 8, 16, 24, 25, 32, 40, 48, 56];

/// Bars of two seconds, and a part for each program; 128 stands for drums.
/// A note is its part, start, length and pitch.
fn score(programs: &[u8], notes: impl IntoIterator<Item = (u16, f64, f32, u8)>) -> Score {
    let part = |(&program, channel)| Part { program, is_drums: program == 128, channel, name: String::new() };
    let note =
        |(part, at, seconds, pitch)| Note { at, seconds, pitch, velocity: 100, part, pedal_seconds: 0.0 };
    let mut notes: Vec<Note> = notes.into_iter().map(note).collect();
    notes.sort_by(|a, b| a.at.total_cmp(&b.at));
    let bars = (0..40).map(|bar| f64::from(bar) * 2.0).collect();
    Score { parts: programs.iter().zip(0..).map(part).collect(), notes, bars, ..Score::default() }
}

fn hall() -> Arc<Score> {
    Score::from_midi(include_bytes!("../../../shell/assets/music/hall.mid")).unwrap().into()
}

fn listen(mixer: &mut Mixer, seconds: f64) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * f64::from(RATE)).round() as usize];
    mixer.fill(&mut samples, 0.0);
    samples
}
