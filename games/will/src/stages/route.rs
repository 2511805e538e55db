//! Gives each chosen note its move. Nothing here is random, and a phrase that comes back has the same moves.

use std::cmp::Reverse;

use super::contour::Contour;
use super::phrases::{self, Phrase, SLOT_PIXELS, SLOTS_A_BEAT};
use super::plan::{Plan, QuickNotes, Style};
use super::rhythm::{self, CLOSEST_TICKS, HELD_NOTE_SLOTS, Onset, QUICK_TICKS};
use super::song::Beat;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Level, Press};

const TAP_TICKS: u32 = 6;
const LEAP_SEMITONES: i32 = 3;
const BOUNCE_SEMITONES: i32 = 7;
const BOUNCE_FITNESS: f32 = 5.0;
/// A move that has this share of the level gives way to any other that may be asked for.
const FULL_SHARE: f32 = 0.48;
/// How much a move's fitness falls for each third of the moves so far that it has.
const CROWDING: f32 = 0.6;
const REPEAT_COST: f32 = 0.8;
/// A bar that comes so often that one of its moves would be this share of the level is played in several ways.
const MONOTONOUS_SHARE: f32 = 0.2;
const VARIATIONS: usize = 4;

/// The bars that are played alike.
struct Pattern<'a> {
    phrase: &'a Phrase,
    starts: Vec<usize>,
    onsets: Vec<Onset>,
    slot_ticks: f32,
}

/// How often each move has been given out, of `all`.
struct Tally {
    counts: [usize; 3],
    all: usize,
}

/// A jump is given its length and its drum later, with its ground.
pub fn choose(level: &Level, beats: &[Beat], contour: &Contour, plan: &Plan) -> Vec<Press> {
    let phrases = phrases::gather(level, beats, contour, plan);
    let patterns = patterns(level, &phrases, plan.style);
    let mut tally = Tally { counts: [0; 3], all: patterns.iter().map(Pattern::move_count).sum() };
    let mut route = Vec::new();
    for pattern in &patterns {
        for (onset, action) in pattern.onsets.iter().zip(pattern.actions(plan.style, &mut tally)) {
            route.extend(pattern.starts.iter().map(|beat| press(level, plan, *beat, onset, action)));
        }
    }
    route.sort_by_key(|press| press.tick);
    route.dedup_by(|later, earlier| ((later.tick - earlier.tick) as f32) < CLOSEST_TICKS);
    if route.is_empty() {
        let x = level.lead_in_beats() as f32 * BEAT_PIXELS;
        route.push(Press::new(Move::Jump, x, level.tick_at(x)));
    }
    hold(level, &mut route);
    route
}

/// Those with the least choice of moves come first, then the longest chains, and then the commonest.
fn patterns<'a>(level: &Level, phrases: &'a [Phrase], style: Style) -> Vec<Pattern<'a>> {
    let whole = |phrase: &'a Phrase| {
        let beats = phrase.starts.iter().flat_map(|start| *start..start + phrase.tune.beats);
        let shortest = beats.map(|beat| level.beats[beat + 1] - level.beats[beat]).fold(f64::MAX, f64::min);
        let slot_ticks = shortest as f32 * kit::TICKS_PER_SECOND as f32 / SLOTS_A_BEAT as f32;
        let onsets = rhythm::onsets(phrase, style, slot_ticks);
        Pattern { phrase, starts: phrase.starts.clone(), onsets, slot_ticks }
    };
    let wholes: Vec<_> = phrases.iter().map(whole).collect();
    let all: usize = wholes.iter().map(Pattern::move_count).sum();
    let mut patterns = Vec::new();
    for whole in wholes {
        let ways = if whole.starts.len() as f32 > MONOTONOUS_SHARE * all as f32 { VARIATIONS } else { 1 };
        patterns.extend((0..ways).map(|way| Pattern {
            starts: whole.starts.iter().copied().skip(way).step_by(ways).collect(),
            onsets: whole.onsets.clone(),
            ..whole
        }));
    }
    thin(&mut patterns, style.notes_percent);
    patterns.sort_by_key(|pattern| {
        let chained = (0..pattern.onsets.len()).filter(|index| pattern.is_chained(*index, style)).count();
        (pattern.phrase.tune.moves.len(), Reverse(chained), Reverse(pattern.starts.len()))
    });
    patterns
}

/// Leaves moves out wherever those so far are over their share of the notes so far.
fn thin(patterns: &mut [Pattern], notes_percent: usize) {
    let (mut notes, mut moves) = (0, 0);
    for pattern in patterns.iter_mut().filter(|pattern| !pattern.starts.is_empty()) {
        let (tune, times) = (&pattern.phrase.tune, pattern.starts.len());
        notes += times * (tune.notes.len() + tune.spare_slots.len());
        let due = (notes * notes_percent / 100).saturating_sub(moves);
        pattern.onsets.truncate(if notes_percent < 100 { (due + times / 2) / times } else { usize::MAX });
        moves += pattern.move_count();
    }
}

impl Pattern<'_> {
    fn move_count(&self) -> usize {
        self.starts.len() * self.onsets.len()
    }

    fn actions(&self, style: Style, tally: &mut Tally) -> Vec<Move> {
        let (mut actions, times) = (Vec::<Move>::new(), self.starts.len());
        for index in 0..self.onsets.len() {
            let worth = |action: Move| {
                let repeats = actions.iter().rev().take_while(|last| **last == action).count();
                let repeat_cost = if self.is_chained(index, style) { 0.0 } else { REPEAT_COST };
                let bounces_on = action == Move::Jump && self.follows_a_bounce(index, &actions, style);
                let fitness = if bounces_on { BOUNCE_FITNESS } else { self.fitness(index, action, style) };
                fitness - repeat_cost * repeats as f32 - tally.cost(action, times)
            };
            let allowed = self.phrase.tune.moves.iter().copied().rev();
            let action = allowed.max_by(|a, b| worth(*a).total_cmp(&worth(*b))).unwrap_or(Move::Jump);
            tally.counts[action as usize] += times;
            actions.push(action);
        }
        actions
    }

    /// The note that a drum throws Will up to may have the next drum.
    fn follows_a_bounce(&self, index: usize, actions: &[Move], style: Style) -> bool {
        let leapt = self.onsets[..index].last().is_some_and(|last| last.turn >= Some(BOUNCE_SEMITONES));
        let is_held = self.onsets[index].held_slots >= HELD_NOTE_SLOTS;
        style.has_drums
            && !is_held
            && leapt
            && actions.last() == Some(&Move::Jump)
            && self.gap(index) >= 2 * SLOTS_A_BEAT
    }

    /// The slots to the next move, or to where the next bar may have one.
    fn gap(&self, index: usize) -> usize {
        let onset = self.onsets[index];
        let bar_end = (self.phrase.tune.beats * SLOTS_A_BEAT).max(onset.slot + onset.held_slots);
        self.onsets.get(index + 1).map_or(bar_end, |next| next.slot) - onset.slot
    }

    fn is_chained(&self, index: usize, style: Style) -> bool {
        style.quick_notes == QuickNotes::Chains && self.onsets[index].is_repeated
    }

    /// How well a move suits a note: a held one is slid, a repeated or clipped one punched, and a leap jumped.
    fn fitness(&self, index: usize, action: Move, style: Style) -> f32 {
        let (onset, gap) = (self.onsets[index], self.gap(index));
        let is_quick = gap as f32 * self.slot_ticks < QUICK_TICKS;
        let is_held = onset.held_slots.min(gap) >= HELD_NOTE_SLOTS;
        let is_clipped = 2 * onset.held_slots <= gap.min(SLOTS_A_BEAT);
        let leaps = onset.turn.is_some_and(|turn| turn.abs() >= LEAP_SEMITONES);
        let may_bounce = style.has_drums && gap >= 2 * SLOTS_A_BEAT;
        match action {
            Move::Punch if is_quick || self.is_chained(index, style) => 5.0,
            // The chains need all the punches that a level may have.
            Move::Punch if style.quick_notes == QuickNotes::Chains => -2.0,
            Move::Punch if onset.turn == Some(0) && !is_held => 2.4,
            Move::Punch if is_clipped => 1.6,
            Move::Punch => 0.6,
            Move::Slide if is_quick => -1.0,
            Move::Slide if is_held => 3.0,
            Move::Slide if is_clipped => 0.0,
            Move::Slide => 0.9,
            Move::Jump if may_bounce && onset.turn >= Some(BOUNCE_SEMITONES) => BOUNCE_FITNESS,
            Move::Jump if may_bounce && !is_held => 2.0,
            Move::Jump if leaps => 2.2,
            Move::Jump => 1.4,
        }
    }
}

impl Tally {
    fn cost(&self, action: Move, times: usize) -> f32 {
        const FORBIDDING: f32 = 100.0;
        let (count, given) = (self.counts[action as usize], self.counts.iter().sum::<usize>());
        let share = (count + times) as f32 / self.all as f32;
        let crowding = CROWDING * 3.0 * count as f32 / given.max(self.all / 4).max(1) as f32;
        crowding + if share > FULL_SHARE { FORBIDDING * share } else { 0.0 }
    }
}

fn press(level: &Level, plan: &Plan, bar_beat: usize, onset: &Onset, action: Move) -> Press {
    let x = bar_beat as f32 * BEAT_PIXELS + onset.slot as f32 * SLOT_PIXELS;
    let beats = (onset.held_slots as f32 / SLOTS_A_BEAT as f32).clamp(1.0, plan.style.longest_slide_beats);
    let visibility = plan.passages[level.stretch_index(x + 1.0)].visibility;
    Press { end_x: x + beats * BEAT_PIXELS, visibility, ..Press::new(action, x, level.tick_at(x)) }
}

/// A slide lasts for its note, or up to the next move. Before another slide there is time to let go.
fn hold(level: &Level, route: &mut [Press]) {
    for index in 0..route.len() {
        let next = route.get(index + 1).copied();
        let press = &mut route[index];
        let room = next.map_or(level.finish_x() - BEAT_PIXELS / 2.0, |next| next.x) - press.x;
        let slides_again = next.is_some_and(|next| next.action == Move::Slide);
        let breath = if slides_again { (BEAT_PIXELS / 2.0).min(room / 3.0) } else { 0.0 };
        press.end_x = press.end_x.min(press.x + room - breath);
        press.held_ticks = match press.action {
            Move::Slide => level.tick_at(press.end_x) - press.tick,
            Move::Jump | Move::Punch => {
                next.map_or(TAP_TICKS, |next| TAP_TICKS.min((next.tick - press.tick) / 2))
            }
        };
        if press.action == Move::Punch {
            press.end_x = press.x;
        }
    }
}
