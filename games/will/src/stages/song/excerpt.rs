//! The stretch of a song that one level plays: trimmed of silence, four minutes at most, and counted in.

use std::ops::Range;

use audio::{MixChange, Note, Part, Score};

use super::beat::Beat;
use super::sections;

/// Will runs on for these after the last note.
const TAIL_BEATS: usize = 2;
const LONGEST_PART_SECONDS: f64 = 240.0;
/// A level does not wait longer than this for a held note to end.
const LAST_NOTE_SECONDS: f64 = 10.0;
/// A cut moves to a bar line or to the first note's bar if one is within this many beats.
const BEATS_TO_A_BAR_LINE: usize = 8;
/// A note that starts this little before a beat belongs to it.
const EARLY_SECONDS: f64 = 0.03;
const DRUM_CHANNEL: u8 = 9;
const HIGH_WOOD_BLOCK: u8 = 76;
const LOW_WOOD_BLOCK: u8 = 77;

#[derive(Clone, Debug)]
pub struct Excerpt {
    /// Its parts are the song's, and then the count-in's.
    pub score: Score,
    /// From the count-in's first, at zero, to the finish.
    pub beats: Vec<Beat>,
    /// Added to a second of the song, gives the excerpt's.
    pub delay: f64,
    /// Of the song's notes, the one that follows the count-in.
    pub first_note: usize,
}

/// Every note starts in exactly one of these ranges of beats.
pub fn spans(score: &Score, beats: &[Beat]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    sections::pieces(&score.notes).for_each(|notes| add_spans(notes, beats, &mut spans));
    spans
}

fn add_spans(mut notes: &[Note], beats: &[Beat], spans: &mut Vec<Range<usize>>) {
    let beat_at = |at: f64| beats.partition_point(|beat| beat.at <= at).saturating_sub(1);
    let bar_line = |beat: usize, after: usize| {
        let earliest = beat.saturating_sub(BEATS_TO_A_BAR_LINE).max(after);
        (earliest..=beat).rev().find(|index| beats[*index].starts_bar).unwrap_or(beat)
    };
    let end = notes.iter().map(Note::end).fold(0.0, f64::max);
    let end = notes.last().map_or(end, |last| end.min(last.at + LAST_NOTE_SECONDS));
    while let Some(first) = notes.first() {
        let start = bar_line(beat_at(first.at + EARLY_SECONDS), spans.last().map_or(0, |span| span.end));
        let left = end - beats[start].at;
        // Parts are of about one length, with room for each cut to move back to a bar line.
        let parts_left =
            if left > LONGEST_PART_SECONDS { (left / (LONGEST_PART_SECONDS - 8.0)).ceil() } else { 1.0 };
        let cut = match parts_left > 1.0 {
            true => bar_line(beat_at(beats[start].at + left / parts_left), start + 1),
            false => beats.len() - 1,
        };
        let count = notes.partition_point(|note| note.at + EARLY_SECONDS < beats[cut].at).max(1);
        let sounds_until = notes[..count]
            .iter()
            .map(|note| note.end().clamp(note.at + 2.0 * EARLY_SECONDS, note.at + LAST_NOTE_SECONDS));
        let last_beat = beat_at(sounds_until.fold(0.0, f64::max) - EARLY_SECONDS / 2.0);
        spans.push(start..(last_beat + 1).min(cut).max(start + 1));
        notes = &notes[count..];
    }
}

impl Excerpt {
    pub fn new(song: &Score, song_beats: &[Beat], span: Range<usize>, count_in_beats: usize) -> Self {
        let own = &song_beats[span.start..=span.end];
        let (from, to) = (own[0].at, own[own.len() - 1].at);
        let (first_length, last_length) = (own[1].at - from, to - own[own.len() - 2].at);
        let delay = count_in_beats as f64 * first_length - from;

        let count_in =
            (0..count_in_beats).map(|beat| Beat { at: beat as f64 * first_length, starts_bar: beat == 0 });
        let tail = (1..=TAIL_BEATS)
            .map(|beat| Beat { at: to + delay + beat as f64 * last_length, starts_bar: false });
        let played = own.iter().map(|beat| Beat { at: beat.at + delay, ..*beat });
        let beats: Vec<_> = count_in.chain(played).chain(tail).collect();

        let index_of = |at: f64| song.notes.partition_point(|note| note.at + EARLY_SECONDS < at);
        let first_note = if span.start == 0 { 0 } else { index_of(from) };
        let notes =
            song.notes[first_note..index_of(to)].iter().map(|note| Note { at: note.at + delay, ..*note });
        let mut parts = song.parts.clone();
        let clicks = beats[..count_in_beats].iter().map(|beat| click(beat, parts.len() as u16));
        let notes = clicks.chain(notes).collect();
        parts.push(click_part());

        let times = |keep: fn(&&Beat) -> bool| beats.iter().filter(keep).map(|beat| beat.at).collect();
        let score = Score {
            title: song.title.clone(),
            parts,
            notes,
            changes: changes_between(song, from, to, delay),
            beats: times(|_| true),
            bars: times(|beat| beat.starts_bar),
        };
        Self { score, beats, delay, first_note }
    }
}

pub fn click_part() -> Part {
    Part { name: String::new(), program: 0, is_drums: true, channel: DRUM_CHANNEL }
}

pub fn click(beat: &Beat, part: u16) -> Note {
    let pitch = if beat.starts_bar { HIGH_WOOD_BLOCK } else { LOW_WOOD_BLOCK };
    Note { at: beat.at, seconds: 0.1, pedal_seconds: 0.0, pitch, velocity: 100, part }
}

/// How each channel stands at `from`, set just after the count-in, and its changes from there on.
fn changes_between(song: &Score, from: f64, to: f64, delay: f64) -> Vec<MixChange> {
    let opening = from - 2.0 * EARLY_SECONDS;
    let (before, after) = song.changes.split_at(song.changes.partition_point(|change| change.at <= opening));
    let changes =
        MixChange::standing(before).chain(after.iter().copied().take_while(|change| change.at < to));
    changes.map(|change| MixChange { at: change.at.max(opening) + delay, ..change }).collect()
}
