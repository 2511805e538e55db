//! The sounds that a listener would pick out, each with the pitch of the leading line.

use super::curve::{around, mean, peak_offset, peaks_of, second_of, smoothed};
use super::findings::Sound;
use super::spectrum::{FRAMES_A_GLANCE, Measures};

/// A rise is greatest this long before the sound that causes it is at the window's middle.
const EARLY_SECONDS: f64 = 0.005;
/// A sound is the greatest peak within this many frames.
const REACH_FRAMES: usize = 4;
const LEAST_PEAK: f32 = 1.0;
/// Summed over the bands, in nepers. A held chord or a hum flickers by less.
const LEAST_RISE: f32 = 1.5;
const ACCENT_A_PEAK: f32 = 16.0;
/// Added where the leading line moves to a new note.
const NEW_NOTE_ACCENT: f32 = 20.0;
/// The line's pitch is read this many glances after a sound, when its attack is over.
const SETTLING_GLANCES: usize = 2;
const LONGEST_HELD_GLANCES: usize = 100;
/// A note has ended when the middle registers have fallen to this share of their level at its start.
const FADED_SHARE: f32 = 0.25;

pub fn find(measures: &Measures, line: &[u8]) -> Vec<Sound> {
    let rise = |frame: usize| measures.rises.iter().map(|register| register[frame]).sum();
    let rises: Vec<f32> = (0..measures.rises[0].len()).map(rise).collect();
    let (peaks, floors) = (peaks_of(&rises), smoothed(&rises, 50));
    let is_a_sound = |frame: &usize| {
        let near = around(&peaks, *frame, REACH_FRAMES);
        peaks[*frame] >= LEAST_PEAK
            && rises[*frame] - floors[*frame] / 2.0 >= LEAST_RISE
            && near.iter().all(|other| *other <= peaks[*frame])
    };
    let mut last_ms = 0;
    let describe = |frame: usize| {
        let offset = around(&rises, frame, 1).try_into().map_or(0.0, peak_offset);
        let ms = ((second_of(frame as f64 + f64::from(offset)) + EARLY_SECONDS) * 1000.0).round() as u32;
        let glance = (frame / FRAMES_A_GLANCE + SETTLING_GLANCES).min(line.len() - 1);
        let (pitch, before) = (line[glance], line[glance.saturating_sub(2 * SETTLING_GLANCES)]);
        let level = |glance: usize| mean(&measures.glances[glance].levels[1..3]);
        let is_held =
            |later: &usize| line[*later].abs_diff(pitch) <= 1 && level(*later) > FADED_SHARE * level(glance);
        let held =
            (glance..line.len()).take(LONGEST_HELD_GLANCES).take_while(is_held).count() + SETTLING_GLANCES;
        let accent = ACCENT_A_PEAK * peaks[frame] + if pitch == before { 0.0 } else { NEW_NOTE_ACCENT };
        let after_ms = ms.saturating_sub(last_ms);
        last_ms += after_ms;
        Sound { after_ms, accent: accent.clamp(1.0, 127.0) as u8, pitch, held: held as u8 }
    };
    (0..peaks.len()).filter(is_a_sound).map(describe).collect()
}
