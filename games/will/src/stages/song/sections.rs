//! Where a song's long silences are: those that set stray notes apart, and those that part two pieces.

use std::ops::Range;

use audio::{Note, Score};

/// A few notes at either end are strays when this much silence lies between them and the song.
const STRAY_SILENCE_SECONDS: f64 = 10.0;
const MOST_STRAY_NOTES: usize = 8;
/// Strays are also few beside the song's longest run of notes, so that a sparse piece stays whole.
const SONG_NOTES_A_STRAY: usize = 4;
/// No level runs through a silence this long.
const PARTING_SILENCE_SECONDS: f64 = 20.0;
/// In very slow music, a silence must also be this many times the usual wait between notes.
const WAITS_A_SILENCE: f64 = 8.0;

/// The notes that are the song, without the strays before and after it.
pub fn without_strays(notes: &[Note]) -> Range<usize> {
    let runs = runs(notes, STRAY_SILENCE_SECONDS);
    let longest = runs.iter().map(Range::len).max().unwrap_or(0);
    let most_strays = MOST_STRAY_NOTES.min(longest / SONG_NOTES_A_STRAY);
    let music = || runs.iter().filter(|run| run.len() > most_strays);
    music().next().map_or(0, |run| run.start)..music().next_back().map_or(0, |run| run.end)
}

/// The stretches of music that never share a level.
pub fn pieces(notes: &[Note]) -> impl Iterator<Item = &[Note]> {
    runs(notes, PARTING_SILENCE_SECONDS).into_iter().map(|run| &notes[run])
}

/// Leaves only the notes in `range`, and no bars after theirs.
pub fn keep(score: &mut Score, range: Range<usize>) {
    let ends_sooner = range.end < score.notes.len();
    score.notes.truncate(range.end);
    score.notes.drain(..range.start);
    if ends_sooner {
        let end = score.seconds();
        score.bars.truncate(score.bars.partition_point(|bar| *bar < end).max(1) + 1);
        let last_bar = score.bars.last().copied().unwrap_or(end);
        score.beats.retain(|beat| *beat <= last_bar);
    }
}

fn runs(notes: &[Note], silence_seconds: f64) -> Vec<Range<usize>> {
    let silence_seconds = silence_seconds.max(WAITS_A_SILENCE * usual_wait(notes));
    let (mut runs, mut sounds_until) = (Vec::<Range<usize>>::new(), 0.0);
    for (index, note) in notes.iter().enumerate() {
        match runs.last_mut() {
            Some(run) if note.at - sounds_until < silence_seconds => run.end += 1,
            _ => runs.push(index..index + 1),
        }
        sounds_until = note.end().max(sounds_until);
    }
    runs
}

/// The median of the seconds from one start to the next.
fn usual_wait(notes: &[Note]) -> f64 {
    let mut waits: Vec<f64> =
        notes.windows(2).map(|pair| pair[1].at - pair[0].at).filter(|wait| *wait > 0.0).collect();
    waits.sort_by(f64::total_cmp);
    waits.get(waits.len() / 2).copied().unwrap_or(0.0)
}
