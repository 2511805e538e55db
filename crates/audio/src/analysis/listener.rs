//! From samples to an [`Analysis`].

use super::curve::{mean, peaks_of, sample, second_of, smoothed};
use super::findings::Analysis;
use super::grid::Grid;
use super::spectrum::{FRAMES_A_GLANCE, Glance, Measures, REGISTERS, Spectrum};
use super::tempo::{STEP_FRAMES, Tempo};
use super::{bars, beats, harmony, lead, sections, sounds, tempo};

/// The song begins and ends where it is within 50 dB of its loudest.
const AUDIBLE_SHARE: f32 = 0.003;
const SHORTEST_PULSE_STEPS: usize = 4;
/// In the tempo's clarity. Speech and random chimes stay under the first.
const FAINT_PULSE: f32 = 0.08;
const CLEAR_PULSE: f32 = 0.14;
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
/// The tempo is heard over a long window, so a pulse seems to reach up to this far into a passage that has none.
const PULSE_SPILL_SECONDS: f64 = 7.0;
/// At a pulse's true edge, at least the first of these numbers of beats in the second have a sound.
const EDGE_BEATS: (usize, usize) = (7, 8);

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
        let mut analysis = Analysis { sounds, pulses: pulses(&tempo), ..Analysis::default() };
        let times: Vec<_> = frames.into_iter().map(second_of).collect();
        let lean = lean(&analysis, &times);
        let times = times.into_iter().map(|at| at + lean);
        let times: Vec<_> = times.filter(|at| (from - 0.1..to).contains(at)).collect();
        analysis.pulses = trimmed_pulses(&analysis, &times, (from, to));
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

fn pulses(tempo: &Tempo) -> Vec<(u32, u32)> {
    let ms = |step: usize| (second_of((step * STEP_FRAMES) as f64) * 1000.0) as u32;
    let (mut pulses, mut start) = (Vec::new(), 0);
    // A stretch counts if its beat is clear somewhere, and lasts for as long as it is faintly there.
    for stretch in smoothed(&tempo.clarity, 2).chunk_by(|a, b| (*a > FAINT_PULSE) == (*b > FAINT_PULSE)) {
        if stretch.iter().filter(|clarity| **clarity > CLEAR_PULSE).count() >= SHORTEST_PULSE_STEPS {
            pulses.push((ms(start), ms(start + stretch.len())));
        }
        start += stretch.len();
    }
    pulses
}

/// Draws each edge that lies inside the song back to where the beats have sounds.
fn trimmed_pulses(analysis: &Analysis, beats: &[f64], (first, last): (f64, f64)) -> Vec<(u32, u32)> {
    let sounds: Vec<_> = analysis.timed_sounds().map(|(at, _)| at).collect();
    let is_played = |beat: &&f64| {
        let next = sounds.get(sounds.partition_point(|at| *at < *beat - ON_BEAT_SECONDS));
        next.is_some_and(|at| *at < *beat + ON_BEAT_SECONDS)
    };
    let is_steady = |run: &&[f64]| run.iter().filter(is_played).count() >= EDGE_BEATS.0;
    let trim = |&(from_ms, to_ms): &(u32, u32)| {
        let [from, to] = [from_ms, to_ms].map(|ms| f64::from(ms) / 1000.0);
        let inside = &beats[beats.partition_point(|at| *at < from)..beats.partition_point(|at| *at < to)];
        let runs = || inside.windows(EDGE_BEATS.1).filter(is_steady);
        let start = runs().filter_map(<[f64]>::first).find(is_played).map(|at| at - ON_BEAT_SECONDS);
        let end = runs().filter_map(<[f64]>::last).rfind(is_played).map(|at| at + ON_BEAT_SECONDS);
        let start = start.filter(|at| from > first && (from..from + PULSE_SPILL_SECONDS).contains(at));
        let end = end.filter(|at| to < last && (to - PULSE_SPILL_SECONDS..to).contains(at));
        let ms = |at: f64| (at * 1000.0) as u32;
        (start.map_or(from_ms, ms), end.map_or(to_ms, ms))
    };
    analysis.pulses.iter().map(trim).collect()
}
