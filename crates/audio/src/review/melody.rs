//! How far the melody stands out from everything else.

use std::sync::Arc;

use crate::dsp::{self, Filter};
use crate::mixer::Song;
use crate::score::{Note, Score};

/// Enough for a melody's band, and quicker than the full rate.
const RATE: u32 = 24_000;
const SLICE_FRAMES: usize = 240;
/// Both renders are this much quieter than the piece, which keeps the limiter out of it.
const HEADROOM: f32 = 0.25;

/// The melody is the first part's channel. Its band runs from its low notes to an octave over its
/// high ones, leaving out a tenth of its notes at each end. Only the time in which it plays counts.
pub fn decibels_over_backing(score: &Score) -> Option<f64> {
    let channel = score.parts.first()?.channel;
    let is_melody = |note: &&Note| score.part_of(note).is_some_and(|part| part.channel == channel);
    let (melody, backing): (Vec<Note>, Vec<Note>) = score.notes.iter().partition(is_melody);
    if melody.is_empty() || backing.is_empty() {
        return None;
    }
    let mut pitches: Vec<u8> = melody.iter().map(|note| note.pitch).collect();
    pitches.sort_unstable();
    let (low, high) = (pitches[pitches.len() / 10], pitches[pitches.len() * 9 / 10]);
    let band = [f32::from(low), f32::from(high) + 12.0].map(dsp::hertz);

    let slice = |seconds: f64| (seconds * f64::from(RATE)) as usize / SLICE_FRAMES;
    let mut plays = vec![false; slice(score.seconds()) + 1];
    melody.iter().for_each(|note| plays[slice(note.at)..=slice(note.end())].fill(true));

    let gain = HEADROOM * Song::new(Arc::new(score.clone()), 0.0, false).gain;
    let [melody, backing] = [melody, backing].map(|notes| {
        let song = Song { gain, ..Song::new(Arc::new(Score { notes, ..score.clone() }), 0.0, false) };
        energy_in_band(&super::play(song, score.seconds(), RATE), band, &plays)
    });
    Some(10.0 * libm::log10(melody / backing.max(1e-12)))
}

fn energy_in_band(stereo: &[f32], [low, high]: [f32; 2], counted: &[bool]) -> f64 {
    let [mut under, mut over] = [Filter::default(); 2];
    let mut total = 0.0;
    for (slice, &counts) in stereo.chunks(2 * SLICE_FRAMES).zip(counted) {
        under.tune(low, 0.707, RATE as f32);
        over.tune(high, 0.707, RATE as f32);
        let in_band = slice.chunks_exact(2).map(|frame| over.run(under.run(frame[0] + frame[1]).high).low);
        let energy: f32 = in_band.map(|sample| sample * sample).sum();
        total += if counts { f64::from(energy) } else { 0.0 };
    }
    total
}
