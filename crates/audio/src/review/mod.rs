//! Measures a piece against the checks that all of Fliperama's music must pass.

mod melody;
mod playback;
mod scale;

use std::sync::Arc;

use ebur128::{EbuR128, Mode};

use self::playback::play;
use crate::dsp;
use crate::mixer::Song;
use crate::score::Score;

/// The rate at which pieces are measured.
pub const SAMPLE_RATE: u32 = 48_000;

const LOUDNESS_LUFS: std::ops::RangeInclusive<f64> = -20.0..=-16.0;
const MAX_TRUE_PEAK_DBTP: f64 = -1.0;
const MIN_LOOP_SECONDS: f64 = 45.0;
const MIN_IN_SCALE: f64 = 0.9;
const MIN_MELODY_DECIBELS: f64 = 3.0;
const MAX_SEAM_STEP: f32 = 1.05;
const MAX_SEAM_GAP_SECONDS: f64 = 1.0;
const MAX_TAIL_PEAK: f32 = 0.001;
/// Rendered after a one-shot's last note, and after a loop's seam.
const TAIL_SECONDS: f64 = 4.0;
const SEAM_SECONDS: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Figures {
    pub looping: bool,
    /// One lap if it loops, else to the last note's end.
    pub seconds: f64,
    pub loudness_lufs: f64,
    pub true_peak_dbtp: f64,
    /// The scale that fits best, and the share of pitched note time that is in it.
    pub scale: String,
    pub in_scale: f64,
    /// The first part's channel over all the rest, in its band and while it plays. `None` for a solo.
    pub melody_decibels: Option<f64>,
    /// The largest jump between samples at the seam, over the largest elsewhere.
    pub seam_step: f32,
    /// How long no note is held across the seam.
    pub seam_gap_seconds: f64,
    /// The peak of the last tenth of a second of [`render`].
    pub tail_peak: f32,
}

/// What is wrong with a piece, one line a fault.
pub fn faults(score: &Score, looping: bool) -> Vec<String> {
    measure(score, looping).faults()
}

/// The piece as the mixer plays it, in interleaved stereo: a lap and a little more, or once with its tail.
pub fn render(score: &Score, looping: bool) -> Vec<f32> {
    let seconds = if looping { score.loop_seconds() + SEAM_SECONDS } else { score.seconds() + TAIL_SECONDS };
    play(Song::new(Arc::new(score.clone()), 0.0, looping), seconds, SAMPLE_RATE)
}

pub fn measure(score: &Score, looping: bool) -> Figures {
    let samples = render(score, looping);
    let seconds = if looping { score.loop_seconds() } else { score.seconds() };
    let (loudness_lufs, true_peak_dbtp) = loudness_and_peak(&samples).unwrap_or((f64::NAN, f64::NAN));
    let (scale, in_scale) = scale::best_fit(score);
    let tenth = 2 * SAMPLE_RATE as usize / 10;
    Figures {
        looping,
        seconds,
        loudness_lufs,
        true_peak_dbtp,
        scale,
        in_scale,
        melody_decibels: melody::decibels_over_backing(score),
        seam_step: seam_step(&samples, seconds),
        seam_gap_seconds: (seconds - score.seconds()).max(0.0)
            + score.notes.first().map_or(0.0, |note| note.at),
        tail_peak: dsp::peak(&samples[samples.len().saturating_sub(tenth)..]),
    }
}

fn loudness_and_peak(samples: &[f32]) -> Result<(f64, f64), ebur128::Error> {
    let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I | Mode::TRUE_PEAK)?;
    meter.add_frames_f32(samples)?;
    Ok((meter.loudness_global()?, 20.0 * libm::log10(meter.true_peak(0)?.max(meter.true_peak(1)?))))
}

fn seam_step(samples: &[f32], lap_seconds: f64) -> f32 {
    let largest = |samples: &[f32]| samples.windows(3).map(|w| (w[2] - w[0]).abs()).fold(1e-6, f32::max);
    let index = |seconds: f64| (2 * (seconds * f64::from(SAMPLE_RATE)) as usize).min(samples.len());
    let (from, to) = (index(lap_seconds - 0.002), index(lap_seconds + 0.003));
    // The first notes bring their own attack to the seam, and add it to what still rings.
    largest(&samples[from..to]) / (largest(&samples[..from]) + largest(&samples[..index(0.003)]))
}

impl Figures {
    pub fn faults(&self) -> Vec<String> {
        let Self { looping, seconds, loudness_lufs, true_peak_dbtp, seam_gap_seconds, .. } = *self;
        let melody = self.melody_decibels.unwrap_or(f64::INFINITY);
        let checks = [
            (
                LOUDNESS_LUFS.contains(&loudness_lufs),
                format!("loudness is {loudness_lufs:.1} LUFS, outside -18 ±2"),
            ),
            (true_peak_dbtp <= MAX_TRUE_PEAK_DBTP, format!("true peak is {true_peak_dbtp:.1} dBTP, over -1")),
            (
                self.in_scale >= MIN_IN_SCALE,
                format!(
                    "{:.0}% of note time is in the best scale ({}), under 90%",
                    self.in_scale * 100.0,
                    self.scale
                ),
            ),
            (
                melody >= MIN_MELODY_DECIBELS,
                format!("the melody is {melody:.1} dB over the backing, under 3"),
            ),
            (!looping || seconds >= MIN_LOOP_SECONDS, format!("it loops after {seconds:.1} s, under 45")),
            (!looping || self.seam_step <= MAX_SEAM_STEP, "the loop's seam clicks".to_owned()),
            (
                !looping || seam_gap_seconds <= MAX_SEAM_GAP_SECONDS,
                format!(
                    "the loop's seam is a gap of {seam_gap_seconds:.1} s: is a voice too long, or a bar unfinished?"
                ),
            ),
            (looping || self.tail_peak <= MAX_TAIL_PEAK, "it is not silent after its tail".to_owned()),
        ];
        checks.into_iter().filter(|(passes, _)| !passes).map(|(_, fault)| fault).collect()
    }
}
