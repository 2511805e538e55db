//! Which notes of a bar ask for a move.

use super::phrases::{Note, Phrase, SLOTS_A_BEAT, Tune};
use super::plan::{OffBeats, QuickNotes, Style};

/// No two moves are closer than this.
pub const CLOSEST_TICKS: f32 = 8.0;
/// Moves closer than this are quick: they come in short runs, with a breath after each.
pub const QUICK_TICKS: f32 = 16.0;
pub const HELD_NOTE_SLOTS: usize = 3 * SLOTS_A_BEAT / 2;
/// Up to this effort, no two moves come on neighbouring beats.
const SPACED_EFFORT: usize = 6;
/// A syncopated note has no other after it for this long.
const SYNCOPATED_SLOTS: usize = 9;
/// What each of these adds to a note's accent of 1.
const DOWNBEAT_STRESS: f32 = 0.8;
const BEAT_STRESS: f32 = 0.3;
const STRESS_A_BEAT_HELD: f32 = 0.45;
const SYNCOPATION_STRESS: f32 = 0.8;
const SWUNG_STRESS: f32 = 0.5;
const QUICK_STRESS: f32 = 0.9;
const STRESS_A_STEP: f32 = 0.3;
const SPARE_ACCENT: f32 = 0.3;

/// A place in a bar that gets a move.
#[derive(Clone, Copy, Debug)]
pub struct Onset {
    pub slot: usize,
    /// How long its note is held. A beat with no note of the melody has none.
    pub held_slots: usize,
    /// Semitones to the bar's next note.
    pub turn: Option<i32>,
    /// Whether it is short, and so is a note of the same pitch beside it.
    pub is_repeated: bool,
    accent: f32,
}

/// In order. `slot_ticks` is at the fastest tempo at which the phrase is heard.
pub fn onsets(phrase: &Phrase, style: Style, slot_ticks: f32) -> Vec<Onset> {
    let (tune, effort) = (&phrase.tune, phrase.passage.effort);
    // Rounding is carried through four bars.
    let due = |bars: usize| (effort * tune.beats * bars).div_ceil(16);
    let budget = due(phrase.bars_before % 4 + 1) - due(phrase.bars_before % 4);
    let spacing = Spacing { tune, style, effort, slot_ticks };
    let mut openings = openings(tune, style);
    openings.sort_by(|a, b| b.accent.total_cmp(&a.accent));
    let mut chosen = Vec::<Onset>::new();
    for opening in openings {
        // The accompaniment alone earns only half of a bar's moves.
        let allowed = if opening.accent >= 1.0 { budget } else { budget.div_ceil(2) };
        if chosen.len() < allowed {
            let index = chosen.partition_point(|onset| onset.slot < opening.slot);
            chosen.insert(index, opening);
            if !spacing.allows(&chosen) {
                chosen.remove(index);
            }
        }
    }
    chosen
}

fn openings(tune: &Tune, style: Style) -> Vec<Onset> {
    let spare = |slot: &usize| {
        let strong_beats =
            [0, 2 * SLOTS_A_BEAT].iter().filter(|strong| slot.is_multiple_of(**strong)).count();
        let accent = SPARE_ACCENT * (1 + strong_beats) as f32;
        Onset { slot: *slot, held_slots: 0, turn: None, is_repeated: false, accent }
    };
    let notes = (0..tune.notes.len()).filter_map(|index| opening(tune, index, style));
    notes.chain(tune.spare_slots.iter().map(spare)).collect()
}

fn opening(tune: &Tune, index: usize, style: Style) -> Option<Onset> {
    let (note, before, next) = (tune.notes[index], tune.notes[..index].last(), tune.notes.get(index + 1));
    let gap = next.map_or(note.end_slot().max(tune.beats * SLOTS_A_BEAT), |next| next.slot) - note.slot;
    let is_short = |note: &Note| note.held_slots < SLOTS_A_BEAT;
    let repeats = |other: &Note| other.pitch == note.pitch && is_short(other);
    let is_repeated = is_short(&note) && [before, next].into_iter().flatten().any(repeats);
    let is_close = |other: &&Note| other.slot.abs_diff(note.slot) < SLOTS_A_BEAT;
    let neighbours = [before, next].into_iter().flatten().filter(is_close).count();
    let is_featured = match style.quick_notes {
        QuickNotes::Chains => is_repeated,
        QuickNotes::Pairs => neighbours == 1 || neighbours == 2 && is_repeated,
        QuickNotes::None | QuickNotes::All => false,
    };
    let place = match (note.slot % SLOTS_A_BEAT, style.off_beats) {
        (0, _) if note.slot == 0 => DOWNBEAT_STRESS,
        (0, _) => BEAT_STRESS,
        (_, OffBeats::Held) if note.held_slots >= HELD_NOTE_SLOTS => SYNCOPATION_STRESS,
        (_, OffBeats::Syncopated | OffBeats::Favoured) if gap >= SYNCOPATED_SLOTS => SYNCOPATION_STRESS,
        (_, OffBeats::Favoured) if style.quick_notes != QuickNotes::All => SWUNG_STRESS,
        (_, OffBeats::Favoured) => 0.0,
        _ if is_featured => 0.0,
        _ => return None,
    };
    let length = STRESS_A_BEAT_HELD * (gap as f32 / SLOTS_A_BEAT as f32).min(2.0);
    Some(Onset {
        slot: note.slot,
        held_slots: note.held_slots,
        turn: next.map(|next| next.pitch - note.pitch),
        is_repeated,
        accent: 1.0
            + place
            + length
            + STRESS_A_STEP * f32::from(note.stress)
            + if is_featured { QUICK_STRESS } else { 0.0 },
    })
}

/// How close together a bar's moves may be.
struct Spacing<'a> {
    tune: &'a Tune,
    style: Style,
    effort: usize,
    slot_ticks: f32,
}

impl Spacing<'_> {
    fn allows(&self, chosen: &[Onset]) -> bool {
        let Some(last) = chosen.last() else { return true };
        // The next bar may open with a move, unless a note is held across the line.
        let next_bar = (self.tune.beats * SLOTS_A_BEAT).max(last.slot + last.held_slots);
        let closing_gap = next_bar - last.slot;
        let mut quick_run = 0;
        let mut fits = |pair: &[Onset]| {
            let gap = pair[1].slot - pair[0].slot;
            quick_run = if self.is_quick(gap) { quick_run + 1 } else { 0 };
            let is_spaced = match self.style.quick_notes {
                QuickNotes::Chains | QuickNotes::All if pair[0].is_repeated => true,
                QuickNotes::Pairs => quick_run <= 1,
                QuickNotes::All => quick_run <= 2,
                QuickNotes::None | QuickNotes::Chains => gap >= self.least_slots(),
            };
            is_spaced && gap as f32 * self.slot_ticks >= CLOSEST_TICKS
        };
        let may_run_on = match self.style.quick_notes {
            QuickNotes::Chains | QuickNotes::All if last.is_repeated => true,
            QuickNotes::All => !self.ends_quickly(chosen),
            _ => false,
        };
        let closes = closing_gap >= self.least_slots()
            || may_run_on && closing_gap as f32 * self.slot_ticks >= CLOSEST_TICKS;
        closes && chosen.windows(2).all(&mut fits)
    }

    fn is_quick(&self, slots: usize) -> bool {
        slots as f32 * self.slot_ticks < QUICK_TICKS
    }

    fn ends_quickly(&self, chosen: &[Onset]) -> bool {
        chosen.last_chunk().is_some_and(|[before, last]| self.is_quick(last.slot - before.slot))
    }

    /// Between two moves that are not a quick pair.
    fn least_slots(&self) -> usize {
        match self.style.off_beats {
            _ if self.effort <= SPACED_EFFORT && self.tune.beats > 3 => 2 * SLOTS_A_BEAT,
            OffBeats::Favoured => ((QUICK_TICKS / self.slot_ticks).ceil() as usize).min(SLOTS_A_BEAT),
            OffBeats::None | OffBeats::Held | OffBeats::Syncopated => SLOTS_A_BEAT,
        }
    }
}
