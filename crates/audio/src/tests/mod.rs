//! What the tests share.

mod controllers;
mod drum_parts;
mod effects;
mod files;
mod listening;
mod midi;
mod mixer;
mod relay;
mod review;
mod sound_fonts;
mod tapes;
mod voices;

use std::sync::Arc;

use crate::{Answer, Cut, Disk, Fault, Heard, Job, Media, Mixer, Note, Part, Score, Tape, perform};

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

/// Of interleaved stereo.
fn wav(samples: &[f32], sample_rate: u32) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    samples.iter().for_each(|sample| writer.write_sample((sample * 32_000.0) as i16).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn media(name: &str, bytes: &[u8]) -> Media {
    Media { path: name.into(), entry: None, bytes: Some(bytes.into()) }
}

fn heard(media: &Media) -> Result<Heard, Fault> {
    match perform(&Job::Listen { media: media.clone(), known: Vec::new() }, &Disk, &mut |_| true)? {
        Answer::Recording(heard) => Ok(*heard),
        other => panic!("{other:?}"),
    }
}

fn tape(media: &Media, from_ms: u32, to_ms: u32) -> Arc<Tape> {
    let cut = Cut { id: heard(media).unwrap().summary.id, from_ms, to_ms };
    match perform(&Job::Tape { media: media.clone(), cut, score: None }, &Disk, &mut |_| true) {
        Ok(Answer::Tape(tape)) => tape,
        other => panic!("{other:?}"),
    }
}
