//! Levels from recordings, which the tests make by playing the story's music.

use std::sync::{Arc, LazyLock};

use audio::Score;
use conformance::play_bot;
use kit::{Cabinet, Run, Source};

use crate::TravelingWill;
use crate::assets::ASSETS;
use crate::rules::{Difficulty, Game, Setup};
use crate::stages::Arrangement;
use crate::stages::song::{Correction, Music, Recorded};

const RATE: u32 = 16_000;
const BREAK: std::ops::Range<f64> = 40.0..64.0;

fn wav(name: &str, samples: &[f32]) -> Source {
    let size = 2 * samples.len() as u32;
    let fields = [size + 36, 16, 0x2_0001, RATE, 4 * RATE, 0x10_0004, size].map(u32::to_le_bytes);
    let header =
        [b"RIFF", &fields[0][..], b"WAVEfmt ", fields[1..6].as_flattened(), b"data", &fields[6]].concat();
    let sound = samples.iter().flat_map(|sample| ((sample * 32_000.0) as i16).to_le_bytes());
    Source::new(name, header.into_iter().chain(sound).collect::<Vec<_>>())
}

fn hum(index: usize) -> f32 {
    0.05 * kit::libm::sin((index / 2) as f64 * 0.09) as f32
}

/// The disco's music, with a passage of humming in its middle.
pub fn disco() -> Source {
    static FILE: LazyLock<Source> = LazyLock::new(|| {
        let (mut remote, mut mixer) = audio::connect(RATE);
        remote.play_music(
            Arc::new(Score::from_midi(ASSETS.bytes("music/level-disco.mid")).unwrap()),
            0.0,
            false,
        );
        let index_of = |second: f64| 2 * (second * f64::from(RATE)) as usize;
        let mut samples = vec![0.0; index_of(90.0)];
        mixer.fill(&mut samples, 0.0);
        (index_of(BREAK.start)..index_of(BREAK.end)).for_each(|index| samples[index] = hum(index));
        wav("Disco 2.wav", &samples)
    });
    FILE.clone()
}

pub fn humming() -> Source {
    wav("hum.wav", &(0..2 * 20 * RATE as usize).map(hum).collect::<Vec<_>>())
}

/// Plucked notes at no steady pace. Some fall on a beat of half a second, as some would on any.
pub fn chimes() -> Source {
    let (mut rng, mut samples) = (kit::Rng::new(5), Vec::new());
    while samples.len() < 2 * 60 * RATE as usize {
        let (frames, turn) = (RATE / 10 + rng.below(RATE / 2), 0.15 + f64::from(rng.below(30)) / 100.0);
        let pluck = |frame: f64| 0.4 * kit::libm::sin(frame * turn) * kit::libm::exp(-frame / 600.0);
        samples.extend((0..frames).flat_map(|frame| [pluck(frame.into()) as f32; 2]));
    }
    wav("chimes.wav", &samples)
}

/// A ping on each of its beats.
pub fn pings(name: &str, bpm: u32, seconds: u32) -> Source {
    let ping = |frame: f64| 0.4 * kit::libm::sin(frame * 0.3) * kit::libm::exp(-frame / 400.0);
    let frames = (0..seconds * RATE).map(|frame| ping((frame % (60 * RATE / bpm)).into()) as f32);
    wav(name, &frames.flat_map(|sample| [sample; 2]).collect::<Vec<_>>())
}

fn song() -> Recorded {
    let Ok(Music::Recorded(song)) = Music::read(&disco()) else { panic!("the recording was refused") };
    *song
}

fn setup(song: &Recorded, difficulty: Difficulty) -> Setup {
    let music = Music::Recorded(Box::new(song.clone()));
    Setup::for_song(&music, Arrangement { difficulty, ..Arrangement::default() }, None).unwrap()
}

/// The seconds of the recording on which a level asks for moves.
fn moves(setup: &Setup) -> Vec<f64> {
    let level = &setup.level;
    level
        .route
        .iter()
        .map(|press| level.second_at(press.x) - level.recording.as_ref().unwrap().delay)
        .collect()
}

#[test]
fn each_difficulty_asks_for_more_on_sounds_that_are_played_and_can_be_won_whole() {
    let (song, mut fewer) = (song(), 0);
    let notes = Score::from_midi(ASSETS.bytes("music/level-disco.mid")).unwrap().notes;
    for difficulty in Difficulty::ALL {
        let setup = setup(&song, difficulty);
        let moves = moves(&setup);
        assert!(moves.len() > std::mem::replace(&mut fewer, moves.len()));
        let on_notes =
            moves.iter().filter(|at| notes.iter().any(|note| (note.at - *at).abs() < 0.02)).count();
        assert!(100 * on_notes >= 97 * moves.len(), "{difficulty:?}: {on_notes} of {}", moves.len());
        assert!(moves.iter().all(|at| !(BREAK.start + 0.1..BREAK.end - 0.1).contains(at)));
        let mut game = TravelingWill::start(&setup, 0);
        play_bot::<TravelingWill>(&mut game, 9000);
        assert_eq!(game.score(), 100, "{difficulty:?}");
    }
}

#[test]
fn a_full_section_is_busier_than_a_calm_one() {
    let count = |energy, difficulty| {
        let mut song = song();
        song.analysis.sections.iter_mut().for_each(|section| section.energy = energy);
        moves(&setup(&song, difficulty)).len()
    };
    for difficulty in [Difficulty::Easy, Difficulty::Expert] {
        assert!(4 * count(2, difficulty) > 5 * count(0, difficulty), "{difficulty:?}");
    }
}

#[test]
fn a_correction_moves_the_level_and_gives_it_a_ranking_of_its_own() {
    let song = song();
    let shifted = song.corrected(Correction { grid: None, shift_ms: 40 }).unwrap();
    let (before, after) = (setup(&song, Difficulty::Normal), setup(&shifted, Difficulty::Normal));
    assert!((moves(&after)[0] - moves(&before)[0] - 0.04).abs() < 0.002);
    assert_ne!(before.board(), after.board());
}

#[test]
fn a_kept_run_names_its_recording_and_holds_none_of_it() {
    let game = TravelingWill::start(&setup(&song(), Difficulty::Normal), 0);
    let saved = kit::with_shared_data(|| serde_json::to_string(&game)).unwrap();
    let read: Game = kit::with_shared_data(|| serde_json::from_str(&saved)).unwrap();
    let recording = read.level().recording.as_ref().unwrap();
    assert_eq!((&*recording.file_name, &recording.media), ("Disco 2.wav", &None));
    assert!(saved.len() < 100_000 && kit::state_hash(&read) == kit::state_hash(&game));
}

#[test]
fn a_file_with_no_beat_says_so() {
    assert_eq!(Music::read(&humming()).unwrap_err().message, "song-no-beat");
    assert_eq!(Music::read(&chimes()).unwrap_err().message, "song-no-beat");
}

#[test]
fn the_ground_follows_the_leading_line() {
    let described = crate::description::describe(&disco()).unwrap();
    assert!(
        described["levels"]["normal"]["height_follows_pitch"].as_f64().unwrap() > 0.5,
        "{}",
        described["levels"]
    );
}

#[test]
fn a_charts_beats_are_played_in_place_of_those_that_were_heard() {
    let heard = song();
    let chart = heard.analysis.grid.halved();
    let mut charted = heard.clone();
    charted.chart = Some(chart.clone());
    let charted = charted.corrected(Correction::default()).unwrap();
    let [before, after] = [&heard, &charted].map(|song| setup(song, Difficulty::Normal).level.beats[1]);
    assert!(charted.grid() == chart && (after / before - 2.0).abs() < 0.02);
}

#[test]
fn a_long_recording_is_played_in_parts_that_each_need_only_their_own_tape() {
    let Ok(music) = Music::read(&pings("long.wav", 120, 320)) else { panic!("it was refused") };
    let cut = |part| {
        let setup = Setup::for_song(&music, Arrangement { part, ..Arrangement::default() }, None).unwrap();
        setup.level.recording.as_ref().unwrap().cut
    };
    let (first, second) = (cut(0), cut(1));
    assert!(music.part_count() == 2 && first.from_ms < 1000 && second.to_ms > 319_000);
    assert!(
        (150_000..first.to_ms).contains(&second.from_ms) && first.to_ms < 170_000,
        "{first:?} {second:?}"
    );
}
