//! Strings pickups along the route, in the melody's rhythm, each with a note that suits the harmony.

use super::contour::Contour;
use crate::controls::Move;
use crate::rules::{BEAT_PIXELS, Level, MinionKind, Pickup, Role, Will, between};

/// A pickup lies this far past its note's place, so that Will touches it just before the note is due.
const LEAD_PIXELS: f32 = 16.0;
const CLOSEST_PIXELS: f32 = 0.22 * BEAT_PIXELS;
/// Over Will's feet. A running one is out of a sliding Will's reach.
const RUNNING_PIXELS: f32 = 44.0;
const LOW_PIXELS: f32 = 16.0;
const FLYING_PIXELS: f32 = 28.0;
/// Around a slide, which may be early or late, pickups lie low.
const SLIDE_MARGIN_PIXELS: f32 = 44.0;
const CLEAR_OF_A_SLEEPER_PIXELS: f32 = 40.0;
const LOWEST_PITCH: u8 = 69;
const HIGHEST_PITCH: u8 = 96;
/// Over the melody, best first: thirds, sixths, the fifth and the fourth.
const CONSONANCES: [u8; 6] = [4, 3, 9, 8, 7, 5];
/// A chord is looked for among this many of the latest notes.
const CHORD_NOTES: usize = 48;
const PENTATONIC: [u8; 5] = [0, 2, 4, 7, 9];

/// `path` is Will at each tick of the route.
pub fn string(level: &Level, contour: &Contour, path: &[Will]) -> Vec<Pickup> {
    let mut places = Vec::<f32>::new();
    let open =
        level.lead_in_beats() as f32 * BEAT_PIXELS - CLOSEST_PIXELS..level.finish_x() - BEAT_PIXELS / 2.0;
    // The melody's notes come first; then each move is filled out, so that a jump draws its arc.
    let in_moves = level.route.iter().flat_map(|press| {
        let shares = filling(contour, press.x(), press.action);
        shares.iter().map(|share| press.x() + share * BEAT_PIXELS)
    });
    for x in contour.marks.iter().map(|mark| mark.x).chain(in_moves) {
        let index = places.partition_point(|place| *place < x);
        let mut neighbours = places[index.saturating_sub(1)..].iter().take(2);
        if open.contains(&x)
            && neighbours.all(|place| (place - x).abs() >= CLOSEST_PIXELS)
            && is_free(level, x)
        {
            places.insert(index, x);
        }
    }
    let pickup = |place: f32| {
        let (x, at) = (place + LEAD_PIXELS, level.second_at(place));
        let melody = contour.heard_at(place).map_or(LOWEST_PITCH, |mark| mark.tone.pitch);
        Pickup { x, y: height(path, x), at, pitch: harmony(level, at, melody) }
    };
    places.into_iter().map(pickup).collect()
}

/// The shares of a move's beat that get a pickup, in twos or in threes as the melody goes there.
fn filling(contour: &Contour, x: f32, action: Move) -> &'static [f32] {
    let mut near = between(&contour.marks, |mark| mark.x, x - 2.0 * BEAT_PIXELS, x + 2.0 * BEAT_PIXELS);
    let swings = near.any(|(_, mark)| ((mark.x / BEAT_PIXELS).fract() - 2.0 / 3.0).abs() < 0.03);
    match (action, swings) {
        (Move::Punch, _) => &[0.0],
        (_, true) => &[0.0, 1.0 / 3.0, 2.0 / 3.0],
        (Move::Jump, false) => &[0.0, 0.5, 0.25],
        (Move::Slide, false) => &[0.0, 0.5],
    }
}

fn is_free(level: &Level, place: f32) -> bool {
    let x = place + LEAD_PIXELS;
    let mut near = between(
        &level.minions,
        |minion| minion.x,
        x - CLEAR_OF_A_SLEEPER_PIXELS,
        x + CLEAR_OF_A_SLEEPER_PIXELS,
    );
    !matches!(level.stretch_at(x).role, Role::Call(_))
        && near.all(|(_, minion)| minion.kind != MinionKind::Sleepy)
}

fn height(path: &[Will], x: f32) -> f32 {
    let next = path.partition_point(|will| will.x < x).clamp(1, path.len() - 1);
    let (before, after) = (path[next - 1], path[next]);
    let feet = before.y + (after.y - before.y) * ((x - before.x) / (after.x - before.x)).clamp(0.0, 1.0);
    let mut near = between(path, |will| will.x, x - SLIDE_MARGIN_PIXELS, x + SLIDE_MARGIN_PIXELS);
    let lift = match after.is_grounded() {
        false => FLYING_PIXELS,
        true if near.any(|(_, will)| will.is_sliding) => LOW_PIXELS,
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
