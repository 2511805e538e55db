//! Plays a tape wherever the sequencer stands, so that it cannot drift from the notes. Slowed play keeps its
//! pitch: it goes on at full speed, and steps back every few milliseconds to where the waveform is alike.

use std::f32::consts::PI;
use std::sync::Arc;

use crate::dsp::{BLOCK, Stereo};
use crate::recording::Tape;

const TAPS: usize = 16;
const PHASES: usize = 256;
/// Of half the tape's rate.
const PASSED_SHARE: f32 = 0.94;
/// A start, a stop or a step fades over this many blocks, which is about 10 ms.
const FADE_BLOCKS: f32 = 8.0;
/// A head further than this from where it should be steps to the other side of there.
const MOST_STRAY_SECONDS: f64 = 0.012;
/// A step looks this far to either side for its landing, and compares this long a stretch.
const SEARCH_SECONDS: f64 = 0.006;
const COMPARED_SECONDS: f64 = 0.012;
const COMPARED_STRIDE: usize = 4;
const EDGE_FADE_SECONDS: f64 = 0.02;

struct Head {
    tape: Arc<Tape>,
    /// In frames of the tape.
    at: f64,
    level: f32,
}

pub struct Deck {
    rate: f64,
    pub tape: Option<Arc<Tape>>,
    playing: Option<Head>,
    fading: Option<Head>,
    /// A windowed sinc for each fraction of a frame.
    kernels: Vec<[f32; TAPS]>,
}

impl Deck {
    pub fn new(rate: f32) -> Self {
        let kernel = |phase: usize| {
            let weights: [f32; TAPS] = std::array::from_fn(|tap| {
                let x = PI * (tap as f32 - (TAPS / 2 - 1) as f32 - phase as f32 / PHASES as f32);
                let sinc = if x == 0.0 { 1.0 } else { libm::sinf(x * PASSED_SHARE) / (x * PASSED_SHARE) };
                sinc * (0.5 + 0.5 * libm::cosf(x / (TAPS / 2) as f32))
            });
            weights.map(|weight| weight / weights.iter().sum::<f32>())
        };
        Self {
            rate: rate.into(),
            tape: None,
            playing: None,
            fading: None,
            kernels: (0..=PHASES).map(kernel).collect(),
        }
    }

    /// `at_once` is for when nothing is being heard.
    pub fn stop(&mut self, at_once: bool) {
        if self.playing.is_some() || at_once {
            self.fading = self.playing.take().filter(|_| !at_once);
        }
    }

    /// Adds a block that starts at `second` of the recording, and says whether it added anything.
    pub fn render(&mut self, second: Option<f64>, out: &mut Stereo) -> bool {
        second.into_iter().for_each(|second| self.follow(second));
        let is_heard = self.playing.is_some() || self.fading.is_some();
        for (head, change) in [(&mut self.playing, 1.0), (&mut self.fading, -1.0)] {
            head.iter_mut().for_each(|head| head.play(change / FADE_BLOCKS, self.rate, &self.kernels, out));
        }
        self.fading.take_if(|head| head.level == 0.0);
        is_heard
    }

    fn follow(&mut self, second: f64) {
        let Some(tape) = &self.tape else { return };
        let due = (second - tape.from) * tape.rate;
        let at = match &self.playing {
            None => due,
            Some(head) if (head.at - due).abs() < MOST_STRAY_SECONDS * tape.rate => return,
            // The start of another lap.
            Some(head) if (head.at - due).abs() > tape.rate => due,
            Some(_) if self.fading.is_some() => return,
            Some(head) => head.landing(due - SEARCH_SECONDS * tape.rate * (head.at - due).signum()),
        };
        if let Some(left) = self.playing.replace(Head { tape: Arc::clone(tape), at, level: 0.0 }) {
            self.fading = Some(left);
        }
    }
}

impl Head {
    fn play(&mut self, change: f32, rate: f64, kernels: &[[f32; TAPS]], out: &mut Stereo) {
        let (step, from) = (self.tape.rate / rate, self.level);
        let (frames, edge) = (self.tape.frame_count() as f64, EDGE_FADE_SECONDS * self.tape.rate);
        // A tape that starts with its recording needs no fade.
        let lead = if self.tape.from > 0.0 { 0.0 } else { edge };
        self.level = (from + change).clamp(0.0, 1.0);
        let [lefts, rights] = out;
        for (frame, (left_out, right_out)) in lefts.iter_mut().zip(rights).enumerate() {
            let whole = self.at.floor();
            let kernel = &kernels[((self.at - whole) * PHASES as f64 + 0.5) as usize];
            let (first, mut sum) = (whole as i64 - (TAPS / 2 - 1) as i64, [0.0; 2]);
            for (index, weight) in (first..).zip(kernel) {
                let [left, right] = self.tape.frame(index);
                sum = [sum[0] + left * weight, sum[1] + right * weight];
            }
            let inside = ((self.at + lead).min(frames - self.at) / edge).clamp(0.0, 1.0) as f32;
            let gain = inside * (from + (self.level - from) * frame as f32 / BLOCK as f32);
            *left_out += sum[0] * gain;
            *right_out += sum[1] * gain;
            self.at += step;
        }
    }

    /// The place near `aim` from which the tape goes on most as it does from here.
    fn landing(&self, aim: f64) -> f64 {
        let frames = |seconds: f64| (seconds * self.tape.rate) as i64;
        let mono = |index: i64| self.tape.frame(index).iter().sum::<f32>();
        let likeness = |start: i64| {
            let offsets = (0..frames(COMPARED_SECONDS)).step_by(COMPARED_STRIDE);
            offsets.map(|offset| mono(self.at as i64 + offset) * mono(start + offset)).sum::<f32>()
        };
        let starts = (aim as i64 - frames(SEARCH_SECONDS)..aim as i64 + frames(SEARCH_SECONDS)).step_by(2);
        let best = starts.map(|start| (likeness(start), start)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(aim, |(_, start)| start as f64)
    }
}
