//! From samples to an [`Analysis`].

use super::curve::{mean, peaks_of, sample, second_of, smoothed};
use super::findings::Analysis;
use super::grid::Grid;
use super::spectrum::{FRAMES_A_GLANCE, Glance, Measures, REGISTERS, Spectrum};
use super::{bars, beats, harmony, lead, pulses, sections, sounds, tempo};

/// The song begins and ends where it is within 50 dB of its loudest.
const AUDIBLE_SHARE: f32 = 0.003;
/// The tempo is followed in the bass, the low middle and the rest.
const TEMPO_REGISTERS: [[f32; REGISTERS]; 3] =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 1.0]];
/// How much each register speaks for a beat, and how much its blows do beside its rises.
const RISE_WEIGHTS: [f32; REGISTERS] = [1.0, 1.0, 1.0, 0.5];
const BLOW_WEIGHTS: [f32; REGISTERS] = [0.7, 1.0, 1.0, 1.0];
const BLOW_SHARE: f32 = 0.6;
/// The harmony of this many glances before a sound is compared with that of as many after it.
const CHORD_GLANCES: usize = 12;
const MOST_CHANGE_STRESS: f32 = 3.0;
/// A sound this near a beat is that beat's.
const ON_BEAT_SECONDS: f64 = 0.04;

pub struct Listener(Spectrum);

impl Listener {
    pub fn new(sample_rate: u32) -> Self {
        Self(Spectrum::new(sample_rate))
    }

    pub fn hear(&mut self, frames: &[[f32; 2]]) {
        self.0.hear(frames);
    }

    pub fn seconds(&self) -> f64 {
        second_of(self.0.frames() as f64)
    }

    pub fn finish(self) -> Analysis {
        let measures = self.0.finish();
        let Some((from, to)) = audible(&measures.glances) else { return Analysis::default() };
        let tempo = tempo::follow(
            &TEMPO_REGISTERS.map(|weights| smoothed(&weighed(&measures.rises, weights), 1)),
            None,
        );
        let frames = beats::find(&beat_curve(&measures), &tempo);
        let sounds = sounds::find(&measures, &lead::line(&measures.glances));
        let mut analysis = Analysis { sounds, ..Analysis::default() };
        let times: Vec<_> = frames.into_iter().map(second_of).collect();
        let lean = lean(&analysis, &times);
        let times = times.into_iter().map(|at| at + lean);
        let times: Vec<_> = times.filter(|at| (from - 0.1..to).contains(at)).collect();
        analysis.pulses = pulses::find(&tempo, &analysis, &times, (from, to));
        let grid = Grid::new(times.iter().copied().zip(bars::starts(&measures, &times)));
        let bars: Vec<_> = grid.beats().filter(|(_, starts_bar)| *starts_bar).map(|(at, _)| at).collect();
        (analysis.from_ms, analysis.to_ms) = ((from * 1000.0) as u32, (to * 1000.0) as u32);
        let (sections, chords) =
            (sections::find(&measures.glances, &bars, to), harmony::chords(&measures.glances, &times));
        Analysis { grid, sections, chords, ..analysis }
    }
}

/// How much later than the beats their sounds usually start. What speaks for a beat peaks after its attack.
fn lean(analysis: &Analysis, beats: &[f64]) -> f64 {
    let stray = |(at, _): (f64, _)| {
        let beat = beats.get(beats.partition_point(|beat| *beat < at - ON_BEAT_SECONDS))?;
        (*beat < at + ON_BEAT_SECONDS).then_some(at - beat)
    };
    let mut strays: Vec<_> = analysis.timed_sounds().filter_map(stray).collect();
    strays.sort_by(f64::total_cmp);
    strays.get(strays.len() / 2).copied().unwrap_or(0.0)
}

/// The first and the last second at which there is sound.
fn audible(glances: &[Glance]) -> Option<(f64, f64)> {
    let levels: Vec<f32> = glances.iter().map(|glance| glance.levels.iter().sum()).collect();
    let least = AUDIBLE_SHARE * levels.iter().copied().fold(0.0, f32::max);
    let (first, last) =
        (levels.iter().position(|level| *level > least)?, levels.iter().rposition(|level| *level > least)?);
    Some((second_of((first * FRAMES_A_GLANCE) as f64), second_of(((last + 1) * FRAMES_A_GLANCE) as f64)))
}

fn weighed(curves: &[Vec<f32>; REGISTERS], weights: [f32; REGISTERS]) -> Vec<f32> {
    let rise = |frame: usize| curves.iter().zip(weights).map(|(rises, weight)| weight * rises[frame]).sum();
    peaks_of(&(0..curves[0].len()).map(rise).collect::<Vec<f32>>())
}

/// How much each frame sounds like a beat. Cymbals often play between the beats, and chords seldom change there.
fn beat_curve(measures: &Measures) -> Vec<f32> {
    let changes = harmony::changes(&measures.glances, CHORD_GLANCES);
    let usual = mean(&changes).max(1e-3);
    let stress = |(frame, peak): (usize, f32)| {
        let change = sample(&changes, frame as f64 / FRAMES_A_GLANCE as f64) / usual;
        peak * change.min(MOST_CHANGE_STRESS)
    };
    let (rises, blows) = (weighed(&measures.rises, RISE_WEIGHTS), weighed(&measures.blows, BLOW_WEIGHTS));
    let both = rises.into_iter().zip(blows).map(|(rise, blow)| rise + BLOW_SHARE * (blow - rise));
    both.enumerate().map(stress).collect()
}
