//! Small songs and levels for the crate's tests, and the promises that every level must keep.

mod files;
mod fit;
mod story;
mod twins;

use kit::{Input, Source};

use super::Difficulty;
use crate::rules::{BEAT_PIXELS, COLUMNS_A_BEAT, Level, Role, Runner, STEP_PIXELS, Scenery, Stretch};
use crate::setup::Arrangement;
use crate::stages::song::{Song, Tone};

/// Sixteen beats of level ground, with nothing on it.
pub fn flat(height: i16, bpm: f64) -> Level {
    let mut level =
        Level::bare(Default::default(), (0..=16).map(|beat| f64::from(beat) * 60.0 / bpm).collect());
    level.columns = vec![Some(height); 17 * COLUMNS_A_BEAT];
    level.stretches = vec![Stretch { x: 0.0, scenery: Scenery::Edo, role: Role::Run }];
    level
}

/// A MIDI file of notes given as channel, start and length in quarters, and pitch.
pub fn midi(bpm: f64, notes: impl IntoIterator<Item = (u8, f64, f64, u8)>) -> Source {
    let mut events = Vec::new();
    for (channel, start, length, pitch) in notes {
        events.push(((start * 480.0) as u32, [0x90 | channel, pitch, 100]));
        events.push((((start + length) * 480.0) as u32, [0x80 | channel, pitch, 0]));
    }
    events.sort();
    let mut track = [&[0, 0xff, 0x51, 3], &((60e6 / bpm) as u32).to_be_bytes()[1..]].concat();
    let mut now = 0;
    for (tick, message) in events {
        let delta = tick - std::mem::replace(&mut now, tick);
        track.extend([21, 14, 7].map(|shift| (delta >> shift) as u8 | 0x80));
        track.push(delta as u8 & 0x7f);
        track.extend(message);
    }
    let header = b"MThd\0\0\0\x06\0\0\0\x01\x01\xe0MTrk";
    Source::new("tune.mid", [header, &(track.len() as u32).to_be_bytes()[..], &track].concat())
}

/// `beats` quarter notes that rise and fall.
pub fn tune(bpm: f64, beats: u32) -> Source {
    const PITCHES: [u8; 16] = [60, 64, 67, 72, 72, 71, 67, 62, 60, 62, 64, 65, 69, 67, 64, 59];
    midi(bpm, (0..beats).map(|beat| (0, beat.into(), 0.9, PITCHES[beat as usize % 16])))
}

fn generate(song: &Song, part: usize, difficulty: Difficulty) -> (Level, Vec<Tone>) {
    let (excerpt, melody, plan) = Arrangement { part, difficulty, ..Arrangement::default() }.material(song);
    let level = Level::generate(excerpt, &melody, &plan);
    (
        level.unwrap_or_else(|refusal| panic!("{} part {part} on {difficulty:?}: {refusal:?}", song.title)),
        melody,
    )
}

fn level_of(source: &Source, difficulty: Difficulty) -> Level {
    generate(&Song::read(source).unwrap(), 0, difficulty).0
}

fn play_on(level: &Level, mut runner: Runner, until_x: f32, input: impl Fn(u32) -> Input) -> Runner {
    while !runner.is_over(level) && runner.will.x < until_x {
        runner.step(level, input(runner.tick), &mut Vec::new());
    }
    runner
}

/// Checks a level afresh, with none of the proof's code: each shifted press is played on for six beats.
fn assert_fair(level: &Level, is_lenient: bool, name: &str) {
    let perfect = play_on(level, Runner::new(level), f32::MAX, |tick| level.route_input(tick));
    assert!(!perfect.is_defeated && perfect.taken.iter().all(|taken| *taken), "{name}: the route");
    let idle = play_on(level, Runner::new(level), f32::MAX, |_| Input::IDLE);
    assert!(idle.is_defeated || level.seconds() < 20.0, "{name}: an idle player wins");
    assert!(
        (0..perfect.tick).all(|tick| level.x_at_tick(tick + 90) - level.x_at_tick(tick)
            <= kit::WIDTH as f32 - crate::view::layout::WILL_X),
        "{name}: sight"
    );
    assert!(level.columns.iter().flatten().all(|top| *top >= STEP_PIXELS as i16), "{name}: a sunken column");

    let (mut before, mut shifted) = (Runner::new(level), level.clone());
    for (index, press) in level.route.iter().enumerate() {
        assert!(
            (crate::rules::second_of(press.tick) - level.second_at(press.x())).abs() < 0.009,
            "{name}: off its mark"
        );
        before = play_on(level, before, press.x() - BEAT_PIXELS / 2.0, |tick| level.route_input(tick));
        for shift in [-3, 3, -6, 6].into_iter().take(if is_lenient { 4 } else { 2 }) {
            shifted.route[index].tick = press.tick.saturating_add_signed(shift);
            let end = press.x() + 6.0 * BEAT_PIXELS;
            let runner = play_on(level, before.clone(), end, |tick| shifted.route_input(tick));
            let mut passed =
                level.pickups.iter().zip(&runner.taken).filter(|(pickup, _)| pickup.x < end - 50.0);
            assert!(!runner.is_defeated, "{name}: {press:?} is fatal {shift} ticks off");
            assert!(
                shift.abs() > 3 || passed.all(|(_, taken)| *taken),
                "{name}: {press:?} misses, {shift} ticks off"
            );
        }
        shifted.route[index] = *press;
    }
}
