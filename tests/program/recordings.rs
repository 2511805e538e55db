//! A recording in the window: its kept run, and what happens when its file goes.

use std::time::Duration;

use audio::Mixer;
use desktop::Disk;
use fliperama::games;
use kit::{Key, Source};
use shell::{Event, Launch, MemoryFiles, Opening, PlayerFiles, Shell, Whereabouts};

const SONG: &[u8] = include_bytes!("../recordings/pings.ogg");

struct Window {
    shell: Shell,
    mixer: Mixer,
    now: f64,
    loudest: f32,
}

impl Window {
    fn open(home: &std::path::Path, files: &MemoryFiles) -> Self {
        let game = games::all().into_iter().find(|game| game.info().id == "will").unwrap();
        let launch = Launch::new(games::all(), Disk::open(home.into()), files.clone());
        let mut shell = Shell::new(Launch { opening: Some(Opening { game, run: None }), ..launch }).unwrap();
        let (remote, mixer) = audio::connect(48_000);
        shell.set_sound(Some(remote));
        Self { shell, mixer, now: 0.0, loudest: 0.0 }
    }

    /// Files are read on other threads, so a frame takes a little real time.
    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            let mut samples = [0.0; 1600];
            self.now += 1.0 / 60.0;
            self.shell.advance(self.now);
            self.mixer.fill(&mut samples, self.now);
            self.loudest = samples.into_iter().fold(self.loudest, f32::max);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn tap(&mut self, key: Key) {
        for down in [true, false] {
            self.shell.event(Event::Key { key, down, label: None }, self.now);
            self.wait(10);
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Shell) -> bool) {
        assert!((0..20_000).any(|_| {
            self.wait(1);
            is_done(&self.shell)
        }));
    }
}

#[test]
fn a_kept_run_waits_for_a_recording_that_has_gone_and_goes_on_when_it_is_back() {
    let (home, files) = (tempfile::tempdir().unwrap(), MemoryFiles::for_copies());
    let mut window = Window::open(home.path(), &files);
    window.shell.event(Event::Dropped(Source::new("pings.ogg", SONG)), 0.0);
    window.wait_until(|_| std::fs::read_to_string(home.path().join("saves/will.json")).is_ok());
    window.wait(30);
    window.tap(Key::Enter);
    window.wait_until(|shell| shell.song_seconds() > Some(1.0));
    let left_at = window.shell.song_seconds();
    window.tap(Key::Escape);
    window.shell.close().unwrap();
    drop(window);

    files.remove_copy("songs", "pings.ogg");
    let mut window = Window::open(home.path(), &files);
    window.wait(30);
    window.tap(Key::Enter);
    assert_eq!(window.shell.whereabouts(), Whereabouts::Paused);
    window.shell.close().unwrap();
    drop(window);

    files.put("songs", "moved/pings.ogg", SONG);
    let mut window = Window::open(home.path(), &files);
    window.wait(30);
    window.tap(Key::Enter);
    assert!((window.shell.song_seconds().unwrap() - left_at.unwrap()).abs() < 0.05);
    window.wait_until(|shell| shell.song_seconds() > left_at.map(|seconds| seconds + 0.3));
    assert!(window.loudest > 0.05);
}
