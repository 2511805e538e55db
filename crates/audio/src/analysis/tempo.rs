//! How long a beat is at each second, from how the song's sounds repeat around it.

use super::curve::{around, best_path, frame_of, mean, sample};

/// 190 and 62 beats a minute.
const SHORTEST_FRAMES: f64 = 31.6;
const PERIODS: usize = 113;
/// From one period that is tried to the next.
const PERIOD_RATIO: f64 = 1.01;
pub const STEP_FRAMES: usize = 100;
const REACH_FRAMES: usize = 500;
const LONGEST_LAG_FRAMES: usize = 780;
/// Listeners tap near this tempo, and seldom more than an octave from it.
const LIKELIEST_FRAMES: f64 = 45.0;
/// What it costs to change by each number of periods from one second to the next. The last is for any leap.
const CHANGE_COSTS: [f32; 7] = [0.0, 0.04, 0.09, 0.145, 0.21, 0.28, 4.0];
/// Beside the beat's own repeating, how much its groups and its divisions count.
const GROUPED_WEIGHT: f32 = 2.5;
const DIVIDED_WEIGHT: f32 = 0.8;
/// Threes are rarer than twos, and count for only this share.
const WALTZ_SHARE: f32 = 0.85;
const TRIPLET_SHARE: f32 = 0.6;

pub struct Tempo {
    /// These two have a value for every [`STEP_FRAMES`].
    pub periods: Vec<f64>,
    /// How regular the sounds are at that period: 0 for noise, and 1 for a metronome.
    pub clarity: Vec<f32>,
}

fn period_of(state: usize) -> f64 {
    SHORTEST_FRAMES * libm::pow(PERIOD_RATIO, state as f64)
}

/// There is a curve for each register, since a bass drum and a snare are alike in a sum. `tapped_seconds`
/// is about how long the player says that a beat is.
pub fn follow(curves: &[Vec<f32>], tapped_seconds: Option<f64>) -> Tempo {
    const TAPPED_OCTAVES: f64 = 0.1;
    let (centre, octaves) = match tapped_seconds {
        Some(seconds) => (frame_of(seconds) as f64, TAPPED_OCTAVES),
        None => (LIKELIEST_FRAMES, 1.0),
    };
    let periods: [f64; PERIODS] = std::array::from_fn(period_of);
    let priors =
        periods.map(|period| libm::exp(-0.5 * libm::pow(libm::log2(period / centre) / octaves, 2.0)) as f32);
    let fit_at = |step: usize| {
        let mut likeness = [0.0; LONGEST_LAG_FRAMES];
        curves.iter().for_each(|curve| {
            add_self_likeness(around(curve, step * STEP_FRAMES, REACH_FRAMES), &mut likeness)
        });
        // A window with next to nothing in it is like nothing.
        let power = likeness[0].max(0.1);
        let likeness = likeness.map(|product| product / power);
        periods.map(|period| fit(&likeness, period))
    };
    let fits: Vec<_> = (0..curves[0].len().div_ceil(STEP_FRAMES)).map(fit_at).collect();
    let path = best_path(fits.len(), PERIODS, &CHANGE_COSTS, |step, state| {
        fits[step][state].max(0.0) * priors[state]
    });
    Tempo {
        periods: path.iter().map(|state| periods[*state]).collect(),
        clarity: path.iter().zip(&fits).map(|(state, fits)| fits[*state]).collect(),
    }
}

/// The autocorrelation at each lag.
fn add_self_likeness(window: &[f32], likeness: &mut [f32]) {
    const LANES: usize = 8;
    let middle = mean(window);
    let centred: Vec<_> = window.iter().map(|value| value - middle).collect();
    let product = |lag: usize| {
        let later = centred.get(lag..).unwrap_or_default();
        let mut sums = [0.0; LANES];
        for (a, b) in centred.as_chunks::<LANES>().0.iter().zip(later.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
        }
        sums.iter().sum::<f32>() / later.len().max(REACH_FRAMES / 2) as f32
    };
    likeness.iter_mut().enumerate().for_each(|(lag, sum)| *sum += product(lag));
}

/// A beat repeats, groups in twos or threes, and divides in two or three.
fn fit(likeness: &[f32], period: f64) -> f32 {
    let at = |beats: f64| sample(likeness, period * beats);
    let in_twos = (at(2.0) + at(4.0) + at(8.0)) / 3.0;
    let grouped = in_twos.max(at(3.0).midpoint(at(6.0)) * WALTZ_SHARE);
    let divided = at(0.5).max(TRIPLET_SHARE * at(1.0 / 3.0).midpoint(at(2.0 / 3.0)));
    (at(1.0) + GROUPED_WEIGHT * grouped + DIVIDED_WEIGHT * divided) / (1.0 + GROUPED_WEIGHT + DIVIDED_WEIGHT)
}
