//! Curves with one value for each hundredth of a second.

pub const FRAMES_A_SECOND: f64 = 100.0;

pub fn second_of(frame: f64) -> f64 {
    frame / FRAMES_A_SECOND
}

pub fn frame_of(second: f64) -> usize {
    (second * FRAMES_A_SECOND).round() as usize
}

pub fn mean(values: &[f32]) -> f32 {
    (values.iter().map(|value| f64::from(*value)).sum::<f64>() / values.len().max(1) as f64) as f32
}

/// The values within `reach` of `index`.
pub fn around<T>(values: &[T], index: usize, reach: usize) -> &[T] {
    &values[index.saturating_sub(reach).min(values.len())..(index + reach + 1).min(values.len())]
}

/// The mean within `reach` of each value.
pub fn smoothed(values: &[f32], reach: usize) -> Vec<f32> {
    let mut sums = vec![0.0];
    values.iter().for_each(|value| sums.push(sums[sums.len() - 1] + f64::from(*value)));
    let mean = |index: usize| {
        let (from, to) = (index.saturating_sub(reach), (index + reach + 1).min(values.len()));
        ((sums[to] - sums[from]) / (to - from) as f64) as f32
    };
    (0..values.len()).map(mean).collect()
}

/// Between the values, and 0 outside them.
pub fn sample(values: &[f32], at: f64) -> f32 {
    match values.get(at as usize..).and_then(|rest| rest.first_chunk()) {
        Some([value, next]) if at >= 0.0 => value + (next - value) * (at - at as usize as f64) as f32,
        _ => 0.0,
    }
}

/// The index of the first of the greatest.
pub fn greatest(values: impl IntoIterator<Item = f32>) -> usize {
    let better = |best: (usize, f32), other: (usize, f32)| if other.1 > best.1 { other } else { best };
    values.into_iter().enumerate().fold((0, f32::MIN), better).0
}

/// How far from the middle one of three values the top of a parabola through them lies.
pub fn peak_offset([before, peak, after]: [f32; 3]) -> f32 {
    let bend = before - 2.0 * peak + after;
    if bend < 0.0 { (0.5 * (before - after) / bend).clamp(-0.5, 0.5) } else { 0.0 }
}

/// What stands out of the curve, on one scale in loud and soft passages alike.
pub fn peaks_of(values: &[f32]) -> Vec<f32> {
    const FLOOR_REACH: usize = 20;
    const SCALE_REACH: usize = 300;
    /// Of the whole song's power. A passage with less is not raised to match it.
    const LEAST_POWER_SHARE: f32 = 0.2;
    let floors = smoothed(values, FLOOR_REACH);
    let peaks: Vec<_> = values.iter().zip(floors).map(|(value, floor)| (value - floor).max(0.0)).collect();
    let squares: Vec<_> = peaks.iter().map(|peak| peak * peak).collect();
    let least = LEAST_POWER_SHARE * mean(&squares) + 1e-9;
    peaks
        .iter()
        .zip(smoothed(&squares, SCALE_REACH))
        .map(|(peak, power)| peak / (power + least).sqrt())
        .collect()
}

/// The likeliest state at each of `steps`, by Viterbi's method. `gain` is for being in a state at a step, and
/// `costs[n]` for moving `n` states; any longer move costs as the last. There are at most 256 states.
pub fn best_path(
    steps: usize,
    states: usize,
    costs: &[f32],
    gain: impl Fn(usize, usize) -> f32,
) -> Vec<usize> {
    let (reach, mut totals) = (costs.len() - 1, vec![0.0; states]);
    let mut origins = Vec::with_capacity(steps * states);
    for step in 0..steps {
        let best = greatest(totals.iter().copied());
        let arrive = |state: usize| {
            let mut way = (best, -costs[reach]);
            for from in state.saturating_sub(reach)..(state + reach + 1).min(states) {
                let total = totals[from] - totals[best] - costs[from.abs_diff(state)];
                way = if total > way.1 { (from, total) } else { way };
            }
            origins.push(way.0 as u8);
            way.1 + gain(step, state)
        };
        totals = (0..states).map(arrive).collect();
    }
    let (mut path, mut state) = (vec![0; steps], greatest(totals));
    for step in (0..steps).rev() {
        path[step] = state;
        state = origins[step * states + state].into();
    }
    path
}
