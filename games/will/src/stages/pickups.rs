//! Strings pickups along the route, in the melody's rhythm, each with a note that suits the harmony.
//! Every one belongs to the move before it, and half of them ask for that move to be perfect.

use super::contour::Contour;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Grade, Level, MinionKind, Moment, Pickup, Press, Role, Will, between};

/// A pickup lies this far past its note's place, so that Will touches it just before the note is due.
const LEAD_PIXELS: f32 = 16.0;
const CLOSEST_PIXELS: f32 = 0.22 * BEAT_PIXELS;
/// A move earns no note further than this past its end.
const FURTHEST_PIXELS: f32 = 4.0 * BEAT_PIXELS;
/// Over Will's feet.
const RUNNING_PIXELS: f32 = 40.0;
const LOW_PIXELS: f32 = 16.0;
const FLYING_PIXELS: f32 = 28.0;
/// A pickup that would lie on a sleeper floats over it.
const OVER_A_SLEEPER_PIXELS: f32 = 20.0;
const SLEEPER_REACH_PIXELS: f32 = 40.0;
const LOWEST_PITCH: u8 = 69;
const HIGHEST_PITCH: u8 = 96;
/// Over the melody, best first: thirds, sixths, the fifth and the fourth.
const CONSONANCES: [u8; 6] = [4, 3, 9, 8, 7, 5];
/// A chord is looked for among this many of the latest notes.
const CHORD_NOTES: usize = 48;
const PENTATONIC: [u8; 5] = [0, 2, 4, 7, 9];

/// `path` is Will at each tick of the route.
pub fn string(level: &Level, contour: &Contour, path: &[Will]) -> Vec<Pickup> {
    let mut pickups = Vec::new();
    for (index, press) in level.route.iter().enumerate() {
        let next_x = level.route.get(index + 1).map_or(level.finish_x() - BEAT_PIXELS / 2.0, |next| next.x);
        let places = places(level, contour, press, next_x);
        let is_slide = press.action == Move::Slide && places.len() > 1;
        // The last note of a slide, and those after it, are for letting go in time.
        let in_move = places.partition_point(|place| *place < press.end_x + 1.0);
        let first_of_end = if is_slide { (in_move - 1).max(1) } else { places.len() };
        for (number, place) in places.iter().enumerate() {
            let (earned_by, rank, count) = match number.checked_sub(first_of_end) {
                None => (Moment::Start(index), number, first_of_end),
                Some(rank) => (Moment::End(index), rank, places.len() - first_of_end),
            };
            let needs = if rank % 2 == 1 || count == 1 { Grade::Perfect } else { Grade::Good };
            let (x, at) = (place + LEAD_PIXELS, level.second_at(*place));
            let melody = contour.heard_at(*place).map_or(LOWEST_PITCH, |mark| mark.tone.pitch);
            let (y, pitch) = (height(level, path, x), harmony(level, at, melody));
            pickups.push(Pickup { x, y, at, pitch, earned_by, needs });
        }
    }
    pickups
}

/// In order, and never empty: the mark, the melody's notes after it, and more to draw an arc or a slide.
fn places(level: &Level, contour: &Contour, press: &Press, next_x: f32) -> Vec<f32> {
    let last_x = (next_x - CLOSEST_PIXELS).min(press.end_x + FURTHEST_PIXELS);
    let notes = between(&contour.marks, |mark| mark.x, press.x, last_x).map(|(_, mark)| mark.x);
    let step = BEAT_PIXELS / if swings(contour, press.x) { 3.0 } else { 2.0 };
    let length = if press.action == Move::Punch { BEAT_PIXELS / 2.0 } else { press.end_x - press.x };
    let along = (1..).map(|count| count as f32 * step).take_while(|along| *along <= length + 1.0);
    let rising = (press.action == Move::Jump).then_some(BEAT_PIXELS / 4.0);
    let mut places = vec![press.x];
    for x in notes.chain(along.chain(rising).map(|along| press.x + along)) {
        let is_clear = places.iter().all(|place| (place - x).abs() >= CLOSEST_PIXELS);
        if is_clear && x <= last_x && !matches!(level.stretch_at(x + LEAD_PIXELS).role, Role::Call(_)) {
            places.push(x);
        }
    }
    places.sort_by(f32::total_cmp);
    places
}

/// Whether the melody goes in threes around `x`.
fn swings(contour: &Contour, x: f32) -> bool {
    let mut near = between(&contour.marks, |mark| mark.x, x - 2.0 * BEAT_PIXELS, x + 2.0 * BEAT_PIXELS);
    near.any(|(_, mark)| ((mark.x / BEAT_PIXELS).fract() - 2.0 / 3.0).abs() < 0.03)
}

fn height(level: &Level, path: &[Will], x: f32) -> f32 {
    let next = path.partition_point(|will| will.x < x).clamp(1, path.len() - 1);
    let (before, after) = (path[next - 1], path[next]);
    let feet = before.y + (after.y - before.y) * ((x - before.x) / (after.x - before.x)).clamp(0.0, 1.0);
    let mut near =
        between(&level.minions, |minion| minion.x, x - SLEEPER_REACH_PIXELS, x + SLEEPER_REACH_PIXELS);
    let lift = match after.is_grounded() {
        false => FLYING_PIXELS,
        true if after.is_sliding => LOW_PIXELS,
        true if near.any(|(_, minion)| minion.kind == MinionKind::Sleepy) => {
            RUNNING_PIXELS + OVER_A_SLEEPER_PIXELS
        }
        true => RUNNING_PIXELS,
    };
    (feet + lift).round()
}

/// A note of the chord that is sounding, a little over the melody; with no chord, the melody's octave.
fn harmony(level: &Level, at: f64, melody: u8) -> u8 {
    let music = &level.music;
    let begun = &music.notes[..music.notes.partition_point(|note| note.at <= at + 0.04)];
    let pitched =
        begun.iter().rev().take(CHORD_NOTES).filter(|note| !music.parts[usize::from(note.part)].is_drums);
    let (mut chord, mut is_tonal) = ([false; 12], false);
    for note in pitched {
        chord[usize::from(note.pitch % 12)] |= note.end() + f64::from(note.pedal_seconds) > at;
        is_tonal = true;
    }
    let interval = CONSONANCES.into_iter().find(|interval| chord[usize::from(melody % 12 + interval) % 12]);
    let mut pitch = match is_tonal {
        true => melody.min(127) + interval.unwrap_or(12),
        false => 72 + PENTATONIC[usize::from(melody) % PENTATONIC.len()],
    };
    while !(LOWEST_PITCH..=HIGHEST_PITCH).contains(&pitch) {
        pitch = if pitch < LOWEST_PITCH { pitch + 12 } else { pitch - 12 };
    }
    pitch
}
