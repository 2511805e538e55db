//! The piano roll, the spectrogram and the waveform.

use std::f32::consts::{PI, TAU};

use fliperama_audio::Score;
use fliperama_audio::review::SAMPLE_RATE;

use crate::picture::{Area, Colour, Picture};

const PART_COLOURS: [(&str, Colour); 8] = [
    ("yellow", [255, 220, 60]),
    ("cyan", [70, 200, 230]),
    ("red", [240, 90, 90]),
    ("green", [90, 200, 110]),
    ("violet", [170, 120, 240]),
    ("orange", [240, 150, 60]),
    ("pink", [240, 140, 200]),
    ("grey", [170, 170, 170]),
];
const GRID: Colour = [48, 48, 62];
const PITCH_ROWS: std::ops::Range<usize> = 24..108;
const DRUM_ROWS: usize = 12;
/// The spectrogram runs up nine octaves from here, and down 80 dB from -10.
const LOWEST_HERTZ: f32 = 35.0;
const OCTAVES: f32 = 9.0;

pub fn part_colour(part: usize) -> (&'static str, Colour) {
    PART_COLOURS[part % PART_COLOURS.len()]
}

/// Lines mark bars and each C. Drums lie along the foot.
pub fn piano_roll(picture: &mut Picture, area: Area, score: &Score, seconds: f64) {
    let row_height = area.height / (PITCH_ROWS.len() + DRUM_ROWS);
    let x_of = |second: f64| area.x + (second / seconds * area.width as f64) as usize;
    let y_of =
        |pitch: usize| area.y + (PITCH_ROWS.end - 1).saturating_sub(pitch.max(PITCH_ROWS.start)) * row_height;
    for pitch in PITCH_ROWS.step_by(12) {
        picture.fill(area.x, y_of(pitch) + row_height / 2, area.width, 1, GRID);
        picture.number(area.x + area.width - 18, y_of(pitch) - 8, pitch);
    }
    for (index, &bar) in score.bars.iter().enumerate() {
        picture.fill(x_of(bar), area.y, 1, area.height, GRID);
        if index % 4 == 0 {
            picture.number(x_of(bar) + 3, area.y + 3, index + 1);
        }
    }
    let mut notes = score.notes.clone();
    notes.sort_by_key(|note| std::cmp::Reverse(note.part));
    for note in notes {
        let (x, pitch, colour) = (x_of(note.at), usize::from(note.pitch), part_colour(note.part.into()).1);
        if score.parts[usize::from(note.part)].is_drums {
            picture.fill(x, area.y + area.height - 3 - pitch.saturating_sub(35).min(52), 2, 2, colour);
        } else {
            picture.fill(x, y_of(pitch), (x_of(note.end()) - x).max(2) - 1, row_height - 1, colour);
        }
    }
}

pub fn waveform(picture: &mut Picture, area: Area, samples: &[f32]) {
    for x in 0..area.width {
        let slice = &samples[x * samples.len() / area.width..(x + 1) * samples.len() / area.width];
        let peak = slice.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let height = ((peak * area.height as f32) as usize).clamp(1, area.height);
        picture.fill(area.x + x, area.y + (area.height - height) / 2, 1, height, [120, 190, 150]);
    }
}

/// `window` is a power of two.
pub fn spectrogram(picture: &mut Picture, area: Area, samples: &[f32], window: usize) {
    let turns: Vec<(f32, f32)> =
        (0..window).map(|index| libm::sincosf(-TAU * index as f32 / window as f32)).collect();
    let taper: Vec<f32> = (0..window).map(|index| libm::sinf(PI * index as f32 / window as f32)).collect();
    let bin_of = |row: usize| {
        let hertz = LOWEST_HERTZ * libm::exp2f(OCTAVES * row as f32 / area.height as f32);
        (hertz / SAMPLE_RATE as f32 * window as f32).round() as usize
    };
    for x in 0..area.width {
        let first = (x * samples.len() / area.width).wrapping_sub(window / 2);
        let sample = |index: usize| samples.get(first.wrapping_add(index)).copied().unwrap_or(0.0);
        let tapered: Vec<f32> =
            (0..window).map(|index| sample(index) * taper[index] * taper[index]).collect();
        let levels = spectrum(&tapered, &turns);
        for row in 0..area.height {
            let level = levels[bin_of(row)..=bin_of(row + 1)].iter().copied().fold(1e-9, f32::max);
            let heat = 1.0 + (20.0 * libm::log10f(level * 4.0 / window as f32) + 10.0) / 80.0;
            let colour = [2.2 * heat - 0.4, 2.2 * heat - 1.15, heat.min(0.85 - heat).max(3.0 * heat - 2.2)];
            picture.fill(
                area.x + x,
                area.y + area.height - 1 - row,
                1,
                1,
                colour.map(|share| (share * 255.0) as u8),
            );
        }
    }
}

/// The magnitudes of a radix-2 Fourier transform.
fn spectrum(samples: &[f32], turns: &[(f32, f32)]) -> Vec<f32> {
    let bits = samples.len().ilog2();
    let reversed = |index: usize| index.reverse_bits() >> (usize::BITS - bits);
    let mut bins: Vec<(f32, f32)> = (0..samples.len()).map(|index| (samples[reversed(index)], 0.0)).collect();
    for half in (0..bits).map(|stage| 1 << stage) {
        for group in bins.chunks_mut(2 * half) {
            let (evens, odds) = group.split_at_mut(half);
            for ((even, odd), (sin, cos)) in
                evens.iter_mut().zip(odds).zip(turns.iter().step_by(turns.len() / half / 2))
            {
                let turned = (odd.0 * cos - odd.1 * sin, odd.0 * sin + odd.1 * cos);
                (*even, *odd) =
                    ((even.0 + turned.0, even.1 + turned.1), (even.0 - turned.0, even.1 - turned.1));
            }
        }
    }
    bins.iter().map(|(real, imaginary)| (real * real + imaginary * imaginary).sqrt()).collect()
}
