//! Where the beats fall. They are tracked one by one, and one steady grid takes their place if it fits the song.

use std::f64::consts::TAU;

use super::curve::{around, greatest, mean, peak_offset, sample, smoothed};
use super::tempo::{STEP_FRAMES, Tempo};

/// A beat may be this much longer or shorter than the tempo says.
const MOST_STRETCH: f64 = 0.2;
/// No longer recording keeps one tempo, and the search for it grows with the square of the length.
const LONGEST_STEADY_FRAMES: usize = 72_000;
/// The steady period is looked for this far to either side of the usual one.
const STEADY_RANGE: f64 = 0.015;
/// A steady grid is judged over stretches of this many beats.
const STRETCH_BEATS: usize = 24;
/// Of what the tracked beats gather, the share that a steady grid must keep, and may lose in any one stretch.
const LEAST_KEPT_SHARE: f32 = 0.8;
const MOST_LOST_IN_A_STRETCH: f32 = 0.5;
/// The cost of a beat whose length is off, times the square of the logarithm of the ratio.
const TIGHTNESS: f64 = 1500.0;
/// How much a sound a third or a quarter of a beat earlier speaks for a beat.
const THIRD_UPBEAT: f32 = 0.7;
const QUARTER_UPBEAT: f32 = 0.15;

/// In frames.
pub fn find(curve: &[f32], tempo: &Tempo) -> Vec<f64> {
    let soft = with_upbeats(&smoothed(curve, 1), tempo);
    let tracked = track(&soft, tempo);
    steady(&soft, &tracked).unwrap_or_else(|| evened(curve, &tracked))
}

/// A short note leads into a beat more often than it follows one, as in swing and in dotted rhythms.
fn with_upbeats(curve: &[f32], tempo: &Tempo) -> Vec<f32> {
    let softer = smoothed(curve, 1);
    let stress = |(frame, value): (usize, &f32)| {
        let period = tempo.periods[frame / STEP_FRAMES];
        let at = |beats: f64| sample(&softer, frame as f64 + beats * period);
        let lean = THIRD_UPBEAT * (at(-1.0 / 3.0) - at(1.0 / 3.0)) + QUARTER_UPBEAT * (at(-0.25) - at(0.25));
        value + lean.clamp(-value, *value)
    };
    curve.iter().enumerate().map(stress).collect()
}

/// The chain of frames that gathers most of the curve while it keeps to the tempo, after Ellis (2007).
fn track(curve: &[f32], tempo: &Tempo) -> Vec<usize> {
    let (mut totals, mut steps) = (vec![0.0_f64; curve.len()], vec![0_u8; curve.len()]);
    for (block, period) in tempo.periods.iter().enumerate() {
        let lengths = (period * (1.0 - MOST_STRETCH)) as usize..=(period * (1.0 + MOST_STRETCH)) as usize;
        let cost = |length: usize| TIGHTNESS * libm::pow(libm::log(length as f64 / period), 2.0);
        let costs: Vec<_> = lengths.map(|length| (length, cost(length))).collect();
        for frame in block * STEP_FRAMES..curve.len().min((block + 1) * STEP_FRAMES) {
            let mut best = (0, if frame as f64 <= *period { 0.0 } else { f64::MIN });
            for (length, cost) in costs.iter().filter(|(length, _)| *length <= frame) {
                let total = totals[frame - length] - cost;
                best = if total > best.1 { (*length, total) } else { best };
            }
            (steps[frame], totals[frame]) = (best.0 as u8, best.1 + f64::from(curve[frame]));
        }
    }
    let ending = curve.len().saturating_sub(tempo.periods.last().map_or(0, |period| *period as usize));
    let last = (ending..curve.len()).max_by(|a, b| totals[*a].total_cmp(&totals[*b]));
    let before = |frame: &usize| (steps[*frame] > 0).then(|| frame - usize::from(steps[*frame]));
    let mut beats: Vec<_> = std::iter::successors(last, before).collect();
    beats.reverse();
    beats
}

/// Each beat moved to its sound's own peak, and then half-way into line with its neighbours.
fn evened(curve: &[f32], tracked: &[usize]) -> Vec<f64> {
    let on_peak = |frame: &usize| {
        let offset = around(curve, *frame, 1).try_into().map_or(0.0, peak_offset);
        *frame as f64 + f64::from(offset)
    };
    let peaks: Vec<_> = tracked.iter().map(on_peak).collect();
    let even = |index: usize| match *around(&peaks, index, 1) {
        [before, beat, after] => beat.midpoint(before.midpoint(after)),
        _ => peaks[index],
    };
    (0..peaks.len()).map(even).collect()
}

fn steady(curve: &[f32], tracked: &[usize]) -> Option<Vec<f64>> {
    if tracked.len() < STRETCH_BEATS || curve.len() > LONGEST_STEADY_FRAMES {
        return None;
    }
    let (period, phase) = best_grid(curve, steady_period(curve, tracked));
    // Where the tracker has slipped onto the off-beat, the grid is still right.
    let on_grid = |frame: &usize| {
        let halves = ((*frame as f64 - phase) / (period / 2.0)).round();
        sample(curve, phase + halves * period / 2.0)
    };
    let found: Vec<_> = tracked.iter().map(|frame| curve[*frame]).collect();
    let kept: Vec<_> = tracked.iter().map(on_grid).collect();
    let usual = mean(&found);
    let mut stretches =
        smoothed(&found, STRETCH_BEATS / 2).into_iter().zip(smoothed(&kept, STRETCH_BEATS / 2));
    let strays = stretches.any(|(found, kept)| found - kept > MOST_LOST_IN_A_STRETCH * usual);
    let fits = !strays && mean(&kept) >= LEAST_KEPT_SHARE * usual;
    fits.then(|| grid(period, phase, curve.len()).collect())
}

fn grid(period: f64, phase: f64, frames: usize) -> impl Iterator<Item = f64> {
    (0..).map(move |beat| phase + f64::from(beat) * period).take_while(move |frame| *frame < frames as f64)
}

/// The period at which the tracked beats agree best, whether they are on its beats or half-way between.
fn steady_period(curve: &[f32], tracked: &[usize]) -> f64 {
    const SPAN_BEATS: usize = 8;
    let mut spans: Vec<_> = tracked.windows(SPAN_BEATS + 1).map(|span| span[SPAN_BEATS] - span[0]).collect();
    spans.sort_unstable();
    let usual = spans[spans.len() / 2] as f64 / SPAN_BEATS as f64;
    // From one try to the next, the song's last beat moves by two frames.
    let tries = (STEADY_RANGE * curve.len() as f64) as usize + 1;
    let period = |index: usize| usual * (1.0 + STEADY_RANGE * (2.0 * index as f64 / tries as f64 - 1.0));
    let agreement = |period: f64| {
        let (x, y) = tracked.iter().fold((0.0, 0.0), |(x, y), frame| {
            let (sine, cosine) = libm::sincos(2.0 * TAU * *frame as f64 / period);
            (x + cosine * f64::from(curve[*frame]), y + sine * f64::from(curve[*frame]))
        });
        (x * x + y * y) as f32
    };
    period(greatest((0..=tries).map(|index| agreement(period(index)))))
}

/// The period near `rough`, and the phase, that gather most of the curve.
fn best_grid(curve: &[f32], rough: f64) -> (f64, f64) {
    const PHASES_A_FRAME: f64 = 4.0;
    let mut best = (f32::MIN, rough, 0.0);
    for nudge in -8..=8 {
        let period = rough * (1.0 + 0.4 * f64::from(nudge) / curve.len() as f64);
        for phase in (0..(period * PHASES_A_FRAME) as u32).map(|step| f64::from(step) / PHASES_A_FRAME) {
            let sum: f32 = grid(period, phase, curve.len()).map(|frame| sample(curve, frame)).sum();
            best = if sum > best.0 { (sum, period, phase) } else { best };
        }
    }
    (best.1, best.2)
}
