//! A score made ready for the mixer, on the game's thread.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dsp;
use crate::score::{CHANNELS, ChannelMix, MixChange, Score};
use crate::synth::{Instrument, velocity_gain};

const TARGET_LUFS: f32 = -18.0;
/// Power is estimated every 40 ms, and gated over 400 ms as ITU-R BS.1770 does.
const STEP_SECONDS: f32 = 0.04;
const GATE_STEPS: usize = 10;
const GATE_UNDER_MEAN: f32 = 0.1;
/// Bounds on the work: a note is followed for 8 s, and a long score is judged by its first notes.
const MAX_NOTE_STEPS: usize = 200;
const MAX_JUDGED_NOTES: usize = 20_000;
const MAX_JUDGED_SECONDS: f64 = 4.0 * 3600.0;
/// What the reverb adds to a note's power, at a `room` of one.
const ROOM_POWER: f32 = 0.05;
/// Correlations between notes that start together, against one for the same note twice.
const UNLIKE_INSTRUMENTS: f32 = 0.6;
const OCTAVE_LIKENESS: f32 = 0.2;
const MAX_CHORD_NOTES: usize = 64;
const MAX_GAIN: f32 = 8.0;
/// A note at full velocity is then a little softer than the recording under it.
const GAIN_OVER_A_TAPE: f32 = 0.11;
const SHORTEST_LAP_SECONDS: f64 = 0.05;

#[derive(Serialize, Deserialize)]
pub struct Song {
    pub score: Arc<Score>,
    pub take: u64,
    pub gain: f32,
    /// Zero if it does not loop.
    pub lap: f64,
    pub start: f64,
    /// Each channel's last change by `start`, and the first change after it.
    pub standing: Vec<MixChange>,
    pub next_change: usize,
    /// For a song that is on the loaded tape: added to a second of the recording, it gives the song's.
    pub tape_delay: Option<f64>,
}

impl Song {
    pub fn new(score: Arc<Score>, from_seconds: f64, looping: bool) -> Self {
        let lap = if looping { score.loop_seconds().max(SHORTEST_LAP_SECONDS) } else { 0.0 };
        let from = if from_seconds.is_finite() { from_seconds } else { 0.0 };
        let start = if looping && from > 0.0 { from % lap } else { from };
        let next_change = score.changes.partition_point(|change| change.at <= start);
        let standing = MixChange::standing(&score.changes[..next_change]).collect();
        try_instruments(&score);
        let gain = (dsp::power_of_lufs(TARGET_LUFS) / gated_mean(&powers(&score))).sqrt().min(MAX_GAIN);
        Self { score, take: 0, gain, lap, start, standing, next_change, tape_delay: None }
    }

    /// The score has only what is played over the tape, and a lap ends on its last beat.
    pub fn on_tape(score: Arc<Score>, delay: f64, from_seconds: f64, looping: bool) -> Self {
        let lap = score.beats.last().filter(|_| looping).map_or(0.0, |end| end.max(SHORTEST_LAP_SECONDS));
        Self { gain: GAIN_OVER_A_TAPE, lap, tape_delay: Some(delay), ..Self::new(score, from_seconds, false) }
    }
}

/// Has every instrument measured now, so that the mixer never has to.
fn try_instruments(score: &Score) {
    let mut tried = vec![0_u128; score.parts.len()];
    for note in &score.notes {
        let (index, bit) = (usize::from(note.part), 1 << note.pitch.min(127));
        if let Some(part) = score.part_of(note).filter(|_| tried[index] & bit == 0) {
            tried[index] |= bit;
            Instrument::of(part, note.pitch).gain(note.pitch);
        }
    }
}

/// How alike two notes that start together are. They start in phase, so doubling adds more than power.
fn likeness(a: (Instrument, u8), b: (Instrument, u8)) -> f32 {
    let kinship = match (a.0, b.0) {
        _ if a.0 == b.0 => 1.0,
        (Instrument::Program(_), Instrument::Program(_)) => UNLIKE_INSTRUMENTS,
        _ => 0.0,
    };
    match a.1.abs_diff(b.1) {
        0 => kinship,
        12 => kinship * OCTAVE_LIKENESS,
        _ => 0.0,
    }
}

/// The piece's power at each step.
fn powers(score: &Score) -> Vec<f32> {
    let mut powers = Vec::new();
    let mut mixes = [ChannelMix::default(); CHANNELS];
    let mut changes = score.changes.iter().peekable();
    let (mut chord, mut chord_at) = (Vec::new(), 0.0);
    for note in score.notes.iter().take(MAX_JUDGED_NOTES).filter(|note| note.at < MAX_JUDGED_SECONDS) {
        // A swell is judged a little way in.
        let judged_at = note.at + f64::from(note.seconds.min(0.5)) / 2.0;
        while let Some(change) = changes.next_if(|change| change.at <= judged_at) {
            change.apply(&mut mixes);
        }
        let Some(part) = score.part_of(note) else { continue };
        let instrument = Instrument::of(part, note.pitch);
        let mix = mixes[part.channel_index()];
        let (gain, room) = (velocity_gain(note.velocity) * mix.gain, instrument.patch().room * mix.reverb);
        if note.at != chord_at || chord.len() == MAX_CHORD_NOTES {
            chord.clear();
            chord_at = note.at;
        }
        let sound = (instrument, note.pitch);
        let doubled: f32 = chord.iter().map(|&(other, gain)| gain * likeness(sound, other)).sum();
        chord.push((sound, gain));
        let scale =
            gain * (gain + 2.0 * doubled) * (1.0 + ROOM_POWER * room * room + mix.chorus * mix.chorus);
        let first = (note.at / f64::from(STEP_SECONDS)) as usize;
        powers.resize(powers.len().max(first + MAX_NOTE_STEPS), 0.0);
        let steps = instrument.powers(note.pitch, note.sounding_seconds(), STEP_SECONDS).enumerate();
        for (step, power) in steps.take(MAX_NOTE_STEPS).take_while(|&(step, power)| step < 4 || power > 1e-4)
        {
            powers[first + step] += power * scale;
        }
    }
    powers
}

fn gated_mean(powers: &[f32]) -> f32 {
    let mean_over = |threshold: f32| {
        let windows = powers.windows(GATE_STEPS).map(|window| window.iter().sum::<f32>() / GATE_STEPS as f32);
        let loud = windows.filter(|&power| power > threshold);
        let (sum, count) = loud.fold((0.0, 0.0_f32), |(sum, count), power| (sum + power, count + 1.0));
        sum / count.max(1.0)
    };
    mean_over(mean_over(1e-7) * GATE_UNDER_MEAN)
}
