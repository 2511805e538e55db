//! The music as bars on a grid, gathered by how they sound. Bars that sound alike are played alike.

use std::collections::BTreeMap;
use std::ops::Range;

use super::contour::{Contour, Mark};
use super::plan::{Passage, Plan, Rests};
use super::song::Beat;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Level, between};

/// Halves, thirds and quarters of a beat are all whole slots.
pub const SLOTS_A_BEAT: usize = 12;
pub const SLOT_PIXELS: f32 = BEAT_PIXELS / SLOTS_A_BEAT as f32;
/// Where in a beat a note may start, and how many slots away it is still taken to start there.
const GRID: [(usize, f32); 7] = [(0, 1.6), (12, 1.6), (6, 1.0), (4, 0.5), (8, 0.5), (3, 0.5), (9, 0.5)];
/// Will only runs in the last beats, up to the finish.
const CLOSING_BEATS: usize = 3;
/// Short bars are taken together, up to this many beats.
const FEWEST_BEATS_A_BAR: usize = 3;
const MOST_BEATS_A_BAR: usize = 7;
const LONGEST_NOTE_SLOTS: usize = 4 * SLOTS_A_BEAT;
const ON_BEAT_SECONDS: f64 = 0.06;

/// A note of the melody, in slots from its bar line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    pub slot: usize,
    /// To the nearest half beat, so a clipped note has none.
    pub held_slots: usize,
    /// Semitones over the bar's first note.
    pub pitch: i32,
    /// How it stands out, from 0 to 7. It is 0 in a style that does not follow accents.
    pub stress: u8,
}

/// All that decides a bar's moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tune {
    pub beats: usize,
    pub notes: Vec<Note>,
    /// The slots of the other beats that may get a move.
    pub spare_slots: Vec<usize>,
    pub moves: &'static [Move],
}

/// A tune and every bar that has it.
pub struct Phrase {
    pub tune: Tune,
    /// The first beat of each, in order. Never empty.
    pub starts: Vec<usize>,
    /// Where it is first heard, and after how many of that passage's bars.
    pub passage: Passage,
    pub bars_before: usize,
}

impl Note {
    pub fn end_slot(self) -> usize {
        self.slot + self.held_slots
    }
}

/// In the order in which they are first heard.
pub fn gather(level: &Level, beats: &[Beat], contour: &Contour, plan: &Plan) -> Vec<Phrase> {
    let (mut phrases, mut known) = (Vec::<Phrase>::new(), BTreeMap::new());
    let last = beats.len().saturating_sub(CLOSING_BEATS);
    let ends = plan.passages.iter().skip(1).map(|next| next.beat).chain([last]);
    for (passage, end) in plan.passages.iter().zip(ends).filter(|(passage, _)| passage.effort > 0) {
        for (bars_before, bar) in bars(beats, passage.beat..end.min(last)).into_iter().enumerate() {
            let notes = notes_of(contour, &bar, plan.style.follows_accents);
            let spare_slots = spare_slots(level, contour, plan.style.rests, &bar, &notes);
            let tune = Tune { beats: bar.len(), notes, spare_slots, moves: passage.moves };
            // The accompaniment may change under a tune that comes back.
            let heard = if tune.notes.is_empty() { tune.clone() } else { tune.without_spares() };
            let index = *known.entry(heard).or_insert(phrases.len());
            if index == phrases.len() {
                phrases.push(Phrase { tune, starts: Vec::new(), passage: *passage, bars_before });
            }
            phrases[index].starts.push(bar.start);
        }
    }
    phrases
}

impl Tune {
    fn without_spares(&self) -> Self {
        Self { spare_slots: Vec::new(), ..self.clone() }
    }
}

fn bars(beats: &[Beat], open: Range<usize>) -> Vec<Range<usize>> {
    let mut bars = Vec::<Range<usize>>::new();
    for beat in open {
        let room = if beats[beat].starts_bar { FEWEST_BEATS_A_BAR } else { MOST_BEATS_A_BAR };
        match bars.last_mut() {
            Some(bar) if bar.len() < room => bar.end = beat + 1,
            _ => bars.push(beat..beat + 1),
        }
    }
    bars
}

/// From the level's start; `None` for a note that is off the grid.
fn slot_of(mark: &Mark) -> Option<usize> {
    let slots = mark.x.max(0.0) / SLOT_PIXELS;
    let beat = slots as usize / SLOTS_A_BEAT * SLOTS_A_BEAT;
    let near = GRID.into_iter().find(|(slot, reach)| ((beat + slot) as f32 - slots).abs() <= *reach);
    near.map(|(slot, _)| beat + slot)
}

fn notes_of(contour: &Contour, bar: &Range<usize>, follows_accents: bool) -> Vec<Note> {
    let slots = bar.start * SLOTS_A_BEAT..bar.end * SLOTS_A_BEAT;
    let (from, to) = ((bar.start as f32 - 0.5) * BEAT_PIXELS, bar.end as f32 * BEAT_PIXELS);
    let (mut notes, mut first_pitch) = (Vec::new(), None);
    for (_, mark) in between(&contour.marks, |mark| mark.x, from, to) {
        let Some(slot) = slot_of(mark).filter(|slot| slots.contains(slot)) else { continue };
        // Rounded down a little, so that a staccato eighth or quarter does not lie on the edge.
        let half_beats = (2.0 * (mark.end_x - mark.x) / BEAT_PIXELS + 0.4) as usize;
        let pitch = i32::from(mark.tone.pitch);
        notes.push(Note {
            slot: slot - slots.start,
            held_slots: (half_beats * SLOTS_A_BEAT / 2).min(LONGEST_NOTE_SLOTS),
            pitch: pitch - *first_pitch.get_or_insert(pitch),
            stress: if follows_accents { mark.tone.velocity / 16 } else { 0 },
        });
    }
    notes.dedup_by_key(|note| note.slot);
    notes
}

fn spare_slots(
    level: &Level,
    contour: &Contour,
    rests: Rests,
    bar: &Range<usize>,
    notes: &[Note],
) -> Vec<usize> {
    let is_backed = |beat: usize| {
        let (at, played) = (level.beats[beat], &level.music.notes);
        let first = played.partition_point(|note| note.at < at - ON_BEAT_SECONDS);
        played.get(first).is_some_and(|note| note.at < at + ON_BEAT_SECONDS)
    };
    let is_held = |beat: usize| {
        let x = beat as f32 * BEAT_PIXELS;
        contour.heard_at(x).is_some_and(|mark| (mark.x..mark.end_x - BEAT_PIXELS / 2.0).contains(&x))
    };
    let is_spare = |beat: &usize| match rests {
        Rests::Kept => false,
        _ if is_held(*beat) => rests == Rests::Filled && notes.len() <= 1,
        Rests::Backed | Rests::Filled => is_backed(*beat),
    };
    let slots = bar.clone().filter(is_spare).map(|beat| (beat - bar.start) * SLOTS_A_BEAT);
    slots.filter(|slot| notes.iter().all(|note| note.slot != *slot)).collect()
}
