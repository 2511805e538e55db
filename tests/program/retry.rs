//! What one key does on a result or in the pause menu of Traveling Will.

use kit::{Button, Input, Key, Request, Source};
use shell::{DirectRun, Event, Launch, Opening, Player, Shell, Sim};

use desktop::Disk;
use fliperama::games;

const KEYS: [Key; 3] = [Key::Space, Key::ArrowDown, Key::KeyX];

struct Desk {
    shell: Shell,
    home: tempfile::TempDir,
    ticks: u32,
    /// The autopilot's, for each tick of the song.
    inputs: Vec<Input>,
}

impl Desk {
    fn open() -> Self {
        let game = games::all().into_iter().find(|game| game.info().id == "will").unwrap();
        let file = Some(Source::new("scale.mid", include_bytes!("../songs/stray-note-plain.mid")));
        let request =
            Request { file, options: vec![("difficulty".into(), "hard".into())], ..Request::default() };
        let mut sim = Sim::start(&game, &request, 1, Player::Bot).unwrap();
        let inputs = std::iter::from_fn(|| sim.outcome().is_none().then(|| sim.step())).collect();
        let (home, run) = (tempfile::tempdir().unwrap(), DirectRun { request, ..DirectRun::default() });
        let (storage, opening) = (Disk::open(home.path().into()), Some(Opening { game, run: Some(run) }));
        let launch = Launch { opening, ..Launch::new(Vec::new(), storage, shell::MemoryFiles::default()) };
        Self { shell: Shell::new(launch).unwrap(), home, ticks: 0, inputs }
    }

    fn key(&mut self, key: Key, down: bool) {
        self.shell.event(Event::Key { key, down, label: None }, f64::from(self.ticks) / 60.0);
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.shell.advance(f64::from(self.ticks) / 60.0);
        }
    }

    fn tap(&mut self, key: Key) {
        for down in [true, false] {
            self.key(key, down);
            self.wait(5);
        }
    }

    fn play_late(&mut self, late_ticks: usize) {
        let mut held = Input::IDLE;
        while let Some(seconds) = self.shell.song_seconds() {
            let input = self.inputs[((seconds * 60.0).round() as usize).saturating_sub(late_ticks)];
            for (button, key) in (0..).map(Button).zip(KEYS) {
                if input.holds(button) != held.holds(button) {
                    self.key(key, input.holds(button));
                }
            }
            held = input;
            self.wait(1);
        }
    }
}

#[test]
fn a_late_player_corrects_the_audio_delay_and_tries_again_from_the_result() {
    let mut desk = Desk::open();
    desk.play_late(3);
    desk.wait(120);
    assert_eq!(desk.shell.song_seconds(), None);
    desk.tap(Key::ArrowDown);
    desk.tap(Key::Tab);
    assert!(desk.shell.song_seconds().is_some_and(|seconds| seconds < 0.5));
    let Desk { shell, home, .. } = desk;
    drop(shell);
    let settings = std::fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("audio_delay_ms = 50"), "{settings}");
}

#[test]
fn one_key_starts_the_level_again_from_the_pause_menu() {
    let mut desk = Desk::open();
    desk.wait(90);
    desk.tap(Key::Escape);
    desk.tap(Key::Tab);
    assert!(desk.shell.song_seconds().is_some_and(|seconds| seconds < 0.5));
}
