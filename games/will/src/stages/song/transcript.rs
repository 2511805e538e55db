//! A part of a recording, written down as notes for the generator: its sounds that lie on the beat's grid,
//! each at the pitch of the leading line, over its chords. None of these notes is ever played.

use audio::{Note, Part, Score, Sound};

use super::excerpt::Excerpt;
use super::melody::Tone;
use super::recorded::Recorded;
use crate::rules::COUNT_IN_BEATS;

const LEAD: u16 = 0;
const CHORDS: u16 = 1;
const MIDDLE_C: u8 = 60;
/// Where in a beat a move may fall, with how far from there its sound may be. The plainest come first.
const PLACES: [(f64, f64); 7] = [
    (0.0, 0.04),
    (1.0, 0.04),
    (0.5, 0.03),
    (0.25, 0.018),
    (0.75, 0.018),
    (1.0 / 3.0, 0.018),
    (2.0 / 3.0, 0.025),
];
/// Sounds this near a beat tell how far the beats lie from the sounds as a whole.
const LEAN_SECONDS: f64 = 0.06;

impl Recorded {
    /// `part` counts from 0. Gives the melody too.
    pub fn excerpt(&self, part: usize) -> (Excerpt, Vec<Tone>) {
        let span = self.spans[part].clone();
        let mut notes = self.lead_notes(part);
        notes.extend(
            self.beats[span.start..=span.end].windows(2).flat_map(|beat| self.chord(beat[0].at, beat[1].at)),
        );
        notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        let score = Score { parts: vec![Part::default(); 2], notes, ..Score::default() };
        let excerpt = Excerpt::new(&score, &self.beats, span, COUNT_IN_BEATS);
        let tone =
            |note: &Note| Tone { at: note.at, end: note.end(), pitch: note.pitch, velocity: note.velocity };
        let melody = excerpt.score.notes.iter().filter(|note| note.part == LEAD).map(tone).collect();
        (excerpt, melody)
    }

    fn lead_notes(&self, part: usize) -> Vec<Note> {
        let seconds = self.seconds_of(part);
        let sounds = self.pulsed_sounds();
        let sounds: Vec<_> =
            sounds.filter(|(at, _)| (seconds.start - LEAN_SECONDS..seconds.end).contains(at)).collect();
        let lean = self.lean(&sounds);
        let note = |(at, sound): &(f64, Sound)| {
            let at = self.place_of(at - lean).filter(|at| seconds.contains(at))?;
            let seconds = (f64::from(sound.held) * Sound::HELD_STEP_SECONDS) as f32;
            Some(Note {
                at,
                seconds,
                pedal_seconds: 0.0,
                pitch: sound.pitch.min(127),
                velocity: sound.accent,
                part: LEAD,
            })
        };
        sounds.iter().filter_map(note).collect()
    }

    /// The start and the length of the beat that a second is in.
    fn beat_around(&self, second: f64) -> (f64, f64) {
        let next = self.beats.partition_point(|beat| beat.at <= second).clamp(1, self.beats.len() - 1);
        (self.beats[next - 1].at, self.beats[next].at - self.beats[next - 1].at)
    }

    /// How much later than the beats their sounds usually are, as with a chart's own offset or the player's shift.
    fn lean(&self, sounds: &[(f64, Sound)]) -> f64 {
        let shift = f64::from(self.correction.shift_ms) / 1000.0;
        let stray = |(at, _): &(f64, Sound)| {
            let (start, length) = self.beat_around(*at);
            let stray = if at - start < length / 2.0 { at - start } else { at - start - length };
            (stray.abs() < LEAN_SECONDS + shift.abs()).then_some(stray)
        };
        let mut strays: Vec<_> = sounds.iter().filter_map(stray).collect();
        strays.sort_by(f64::total_cmp);
        strays.get(strays.len() / 2).copied().unwrap_or(0.0)
    }

    fn place_of(&self, second: f64) -> Option<f64> {
        let (start, length) = self.beat_around(second);
        let mut places = PLACES.into_iter().map(|(share, reach)| (start + share * length, reach));
        places.find(|(at, reach)| (at - second).abs() <= *reach).map(|(at, _)| at)
    }

    /// The chord of one beat, which the pickups take their notes from.
    fn chord(&self, at: f64, end: f64) -> impl Iterator<Item = Note> {
        let chords = &self.analysis.chords;
        let begun =
            &chords[..chords.partition_point(|chord| f64::from(chord.at_ms) / 1000.0 <= at.midpoint(end))];
        let note = Note { at, seconds: (end - at) as f32, part: CHORDS, ..Note::default() };
        begun
            .last()
            .into_iter()
            .flat_map(|chord| chord.tones())
            .map(move |tone| Note { pitch: MIDDLE_C + tone, ..note })
    }
}
