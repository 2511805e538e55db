//! A press shows in the first frame after it, in every game.

use kit::{Bitmap, Key, Request, ticks};
use shell::{DirectRun, Event, Game, Launch, Opening, Shell};

use desktop::Disk;
use fliperama::games;

/// Long enough for any first stage to be playable.
const SECONDS_TO_PLAY: f32 = 5.0;

/// The frame after `seconds` at 60 Hz, with `key` pressed just before it.
fn frame(game: &Game, seconds: f32, key: Option<Key>) -> Bitmap {
    let home = tempfile::tempdir().unwrap();
    let request = Request::for_stage(&game.stages()[0].id);
    let run = DirectRun { request, seed: Some(1), ..DirectRun::default() };
    let (storage, opening) =
        (Disk::open(home.path().into()), Some(Opening { game: game.clone(), run: Some(run) }));
    let launch = Launch { opening, ..Launch::new(Vec::new(), storage, shell::MemoryFiles::default()) };
    let mut shell = Shell::new(launch).unwrap();
    let now = f64::from(ticks(seconds)) / 60.0;
    (0..ticks(seconds)).for_each(|tick| shell.advance(f64::from(tick) / 60.0));
    key.into_iter().for_each(|key| shell.event(Event::Key { key, down: true, label: None }, now));
    shell.advance(now);
    assert!(shell.draw());
    shell.picture()
}

#[test]
fn a_press_shows_in_the_frame_of_the_next_tick() {
    const CHANGED_PIXELS: usize = 100;
    for game in games::all() {
        let frame = |key| frame(&game, SECONDS_TO_PLAY, key);
        let (idle, first_key) = (frame(None), game.info().actions[0].arrows[0]);
        assert!(idle == frame(None));
        let pressed = frame(Some(first_key));
        let changed = idle.pixels().iter().zip(pressed.pixels()).filter(|(one, other)| one != other).count();
        assert!(changed > CHANGED_PIXELS, "{}: {changed} pixels", game.info().id);
    }
}
