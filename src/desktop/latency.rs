//! A press shows in the first frame after it, in every game.

use kit::{Canvas, Key, Request, ticks};
use shell::{DirectRun, Event, Game, Launch, Opening, Shell};

use super::disk::Disk;
use crate::games;

/// Each game, a key, and the seconds until its first stage can be played.
const PRESSES: [(&str, Key, f32); 5] = [
    ("invaders", Key::ArrowLeft, 3.0),
    ("bomber", Key::ArrowRight, 3.0),
    ("pinbanoid", Key::ArrowLeft, 3.0),
    ("dungeon", Key::ArrowRight, 3.0),
    ("will", Key::Space, 5.0),
];

/// The frame after `seconds` at 60 Hz, with `key` pressed just before it.
fn frame(game: &Game, seconds: f32, key: Option<Key>) -> Canvas {
    let home = tempfile::tempdir().unwrap();
    let request = Request::for_stage(&game.stages()[0].id);
    let run = DirectRun { request, seed: Some(1), player: None, meeting: None, edits: None };
    let (storage, opening) =
        (Box::new(Disk::open(home.path().into())), Some(Opening { game: game.clone(), run: Some(run) }));
    let launch = Launch {
        games: Vec::new(),
        storage,
        player_files: Box::<shell::MemoryFiles>::default(),
        language: None,
        locale: None,
        local_time: || 0,
        entropy: 1,
        opening,
    };
    let mut shell = Shell::new(launch).unwrap();
    let now = f64::from(ticks(seconds)) / 60.0;
    (0..ticks(seconds)).for_each(|tick| shell.advance(f64::from(tick) / 60.0));
    key.into_iter().for_each(|key| shell.event(Event::Key { key, down: true, label: None }, now));
    shell.advance(now);
    shell.draw().unwrap().clone()
}

#[test]
fn a_press_shows_in_the_frame_of_the_next_tick() {
    const CHANGED_PIXELS: usize = 100;
    assert_eq!(PRESSES.len(), games::all().len(), "every game is listed here");
    for (game, (id, key, seconds)) in games::all().iter().zip(PRESSES) {
        let [idle, idle_again, pressed] = [None, None, Some(key)].map(|key| frame(game, seconds, key));
        assert!(game.info().id == id && idle == idle_again);
        let changed = idle.pixels().iter().zip(pressed.pixels()).filter(|(one, other)| one != other).count();
        assert!(changed > CHANGED_PIXELS, "{id}: {changed} pixels");
    }
}
