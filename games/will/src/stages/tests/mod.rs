//! Small songs and levels for the crate's tests, and the promises that every level must keep.

mod files;
mod fit;
mod hands;
mod melody;
pub mod recordings;
mod story;
mod twins;

use kit::{Cues, Input, Run, Source};

use super::Arrangement;
use super::song::{Song, Tone};
use crate::controls::Move;
use crate::rules::{
    BEAT_PIXELS, COLUMNS_A_BEAT, Chapter, Difficulty, Game, Level, Origin, Phase, Press, Role, Runner,
    Scenery, Setup, Stretch,
};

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
    let material = Arrangement { part, difficulty, ..Arrangement::default() }.material(song);
    let refused = |refusal| panic!("{} part {part} on {difficulty:?}: {refusal:?}", song.title);
    (Level::generate(&material).unwrap_or_else(refused), material.melody)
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

/// The score of one try with this input, or `None` for a defeat.
fn score_of(level: &Level, input: impl Fn(u32) -> Input) -> Option<u32> {
    let mut game = Game::new(&Setup::new(level.clone(), Origin::Story(Chapter::Intro)), 0);
    while game.phase == Phase::Running {
        game.step(&[input(game.attempt.runner.tick)], &mut Cues::default());
    }
    game.is_cleared().then(|| game.percent())
}

fn share_of(action: Move, route: &[Press]) -> f32 {
    route.iter().filter(|press| press.action == action).count() as f32 / route.len() as f32
}

/// The moves from one beat up to another, each with its place from there in twelfths of a beat.
fn moves_between(level: &Level, from: usize, to: usize) -> Vec<(i32, Move)> {
    let slot = |press: &Press| (12.0 * press.x / BEAT_PIXELS).round() as i32 - 12 * from as i32;
    let moves = level.route.iter().map(|press| (slot(press), press.action));
    moves.filter(|(slot, _)| (0..12 * (to - from) as i32).contains(slot)).collect()
}

/// Moves a second, over the bars in which the melody has at least 2.5 notes a second. `None` if those are few.
fn rate_in_busy_bars(level: &Level, melody: &[Tone]) -> Option<f64> {
    let (mut moves, mut seconds) = (0, 0.0);
    for bar in level.music.bars.windows(2).filter(|bar| bar[1] < level.seconds() - 1.5) {
        let is_in = |at: f64| (bar[0]..bar[1]).contains(&(at + 0.03));
        if melody.iter().filter(|tone| is_in(tone.at)).count() as f64 >= 2.5 * (bar[1] - bar[0]) {
            moves += level.route.iter().filter(|press| is_in(level.second_at(press.x))).count();
            seconds += bar[1] - bar[0];
        }
    }
    (seconds > 20.0).then(|| moves as f64 / seconds)
}

/// Checks a level afresh. Each move with a beat to itself is played `margin` ticks off, and on for four beats.
fn assert_fair(level: &Level, margin: i32, name: &str) {
    assert_eq!(score_of(level, |tick| level.route_input(tick)), Some(100), "{name}: the route");
    assert!(score_of(level, |_| Input::IDLE).is_none(), "{name}: an idle player wins");
    let sight = kit::WIDTH as f32 - crate::view::layout::WILL_X;
    let is_in_sight = |press: &Press| press.x - level.x_at_tick(press.tick.saturating_sub(72)) <= sight;
    assert!(level.route.iter().all(is_in_sight), "{name}: sight");
    let most = Move::ALL.map(|action| share_of(action, &level.route)).into_iter().fold(0.0, f32::max);
    assert!(most <= 0.5 || level.route.len() < 8, "{name}: one move is {most} of them");

    let mut before = Runner::new(level);
    for (index, press) in level.route.iter().enumerate() {
        let off_its_mark = crate::rules::second_of(press.tick) - level.second_at(press.x);
        assert!(off_its_mark.abs() < 0.009, "{name}: off its mark");
        before = play_on(level, before, level.x_at_tick(press.tick - 11), |tick| level.route_input(tick));
        let is_near = |other: &&Press| other.tick.abs_diff(press.tick) < 25;
        let is_short = press.action == Move::Slide && press.held_ticks < 25;
        let margin = if level.route.iter().filter(is_near).count() > 1 || is_short { 2 } else { margin };
        for shift in [-margin, -1, 2, margin] {
            let moved = Press { tick: press.tick.saturating_add_signed(shift), ..*press };
            let end = press.x + 4.0 * BEAT_PIXELS;
            let runner = play_on(level, before.clone(), end, |tick| level.input_with(index, moved, tick));
            assert!(!runner.is_defeated, "{name}: {press:?} is fatal {shift} ticks off");
        }
    }
}
