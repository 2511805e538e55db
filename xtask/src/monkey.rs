//! Random play through the whole shell, menus included, drawn and mixed, on a real disk.

use audio::Mixer;
use desktop::Disk;
use kit::{Key, MouseButton, Rng};
use shell::{Event, Game, Launch, Opening, Shell, Whereabouts};

use crate::output::Result;

const SAMPLE_RATE: u32 = 24_000;
/// Menus draw in every tick; a run is drawn in one of this many.
const TICKS_A_FRAME: u32 = 5;
const PLAY_KEYS: [Key; 10] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Space,
    Key::KeyZ,
    Key::KeyX,
    Key::KeyC,
    Key::KeyM,
];
const PRESSES_TO_LEAVE: u32 = 60;

pub struct Monkey {
    shell: Shell,
    mixer: Mixer,
    rng: Rng,
    pub ticks: u32,
    pub ticks_in_runs: u32,
    _home: tempfile::TempDir,
}

impl Monkey {
    /// It starts in the menu of `opened`, or in the hall.
    pub fn new(games: Vec<Game>, opened: Option<Game>) -> Result<Self> {
        desktop::memory::return_what_is_freed();
        let home = tempfile::tempdir()?;
        let opening = opened.map(|game| Opening { game, run: None });
        let storage = Disk::open(home.path().into());
        let launch = Launch { opening, ..Launch::new(games, storage, shell::MemoryFiles::default()) };
        let (mut shell, (remote, mixer)) =
            (Shell::new(launch).map_err(|refusal| refusal.message)?, audio::connect(SAMPLE_RATE));
        shell.set_sound(Some(remote));
        Ok(Self { shell, mixer, rng: Rng::new(1), ticks: 0, ticks_in_runs: 0, _home: home })
    }

    fn now(&self) -> f64 {
        f64::from(self.ticks) / 60.0
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.shell.advance(self.now());
            self.mixer.fill(&mut [0.0; SAMPLE_RATE as usize / 30], self.now());
            self.shell.take_rumbles();
            self.ticks_in_runs += u32::from(self.shell.whereabouts() == Whereabouts::Playing);
            if self.ticks.is_multiple_of(TICKS_A_FRAME) {
                self.shell.draw();
            }
        }
    }

    fn key(&mut self, key: Key, down: bool) {
        self.shell.event(Event::Key { key, down, label: None }, self.now());
    }

    fn tap(&mut self, key: Key) {
        [true, false].into_iter().for_each(|down| self.key(key, down));
        self.wait(3);
    }

    /// From the hall, starts a run of the game in front, leaves it, and goes on to the next cabinet.
    pub fn visit(&mut self) -> Result {
        for _ in 0..PRESSES_TO_LEAVE {
            self.wait(30);
            if self.shell.whereabouts() == Whereabouts::Playing {
                break;
            }
            self.tap(Key::Enter);
        }
        self.leave()?;
        self.tap(Key::ArrowRight);
        Ok(())
    }

    /// It ends in the hall.
    pub fn fool_about(&mut self, ticks: u32) -> Result {
        let end = self.ticks + ticks;
        while self.ticks < end {
            let is_playing = self.shell.whereabouts() == Whereabouts::Playing;
            match self.rng.below(if is_playing { 400 } else { 12 }) {
                0 => self.tap(Key::Escape),
                1..4 => self.tap(Key::Enter),
                4 => {
                    let pointer = Event::Pointer { x: self.rng.range(0..960), y: self.rng.range(0..540) };
                    let clicks = [true, false].map(|down| Event::Mouse { button: MouseButton::Left, down });
                    std::iter::once(pointer)
                        .chain(clicks)
                        .for_each(|event| self.shell.event(event, self.now()));
                }
                _ => {
                    let (key, down) =
                        (PLAY_KEYS[self.rng.below(PLAY_KEYS.len() as u32) as usize], self.rng.percent(50));
                    self.key(key, down);
                }
            }
            self.wait(4);
        }
        PLAY_KEYS.into_iter().for_each(|key| self.key(key, false));
        self.leave()
    }

    /// Goes back, and takes the pause menu's last row, until the hall shows.
    fn leave(&mut self) -> Result {
        for _ in 0..PRESSES_TO_LEAVE {
            match self.shell.whereabouts() {
                Whereabouts::Hall => return Ok(()),
                Whereabouts::Playing => {
                    // A try from the editor has no pause menu.
                    self.tap(Key::Escape);
                    // The second choice answers a challenge's question whether to end it.
                    for way in [Key::ArrowUp, Key::ArrowDown] {
                        if self.shell.whereabouts() == Whereabouts::Paused {
                            [way, Key::Enter].into_iter().for_each(|key| self.tap(key));
                        }
                    }
                }
                Whereabouts::Menus | Whereabouts::Paused => self.tap(Key::Escape),
            }
            self.wait(20);
        }
        let lines = conformance::layout::lines(self.shell.frame().0).into_iter();
        let words = Vec::from_iter(lines.map(|(words, _)| words));
        Err(format!("a screen cannot be left, at tick {}: {words:?}", self.ticks).into())
    }
}
