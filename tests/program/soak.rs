//! Random play through the whole shell, menus included, drawn and mixed, on a real disk.

use audio::Mixer;
use kit::{Key, MouseButton, Rng, ticks};
use shell::{Event, Game, Launch, Opening, Shell, Whereabouts};

use desktop::Disk;
use fliperama::games;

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

struct Monkey {
    shell: Shell,
    mixer: Mixer,
    rng: Rng,
    ticks: u32,
    ticks_in_runs: u32,
    _home: tempfile::TempDir,
}

impl Monkey {
    fn new(games: Vec<Game>, opening: Option<Opening>) -> Self {
        desktop::memory::share_one_heap();
        let home = tempfile::tempdir().unwrap();
        let storage = Disk::open(home.path().into());
        let launch = Launch { opening, ..Launch::new(games, storage, shell::MemoryFiles::default()) };
        let (mut shell, (remote, mixer)) = (Shell::new(launch).unwrap(), audio::connect(SAMPLE_RATE));
        shell.set_sound(Some(remote));
        Self { shell, mixer, rng: Rng::new(1), ticks: 0, ticks_in_runs: 0, _home: home }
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

    fn fool_about(&mut self, ticks: u32) {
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
                    let (key, down) = (*self.rng.pick(&PLAY_KEYS).unwrap(), self.rng.percent(50));
                    self.key(key, down);
                }
            }
            self.wait(4);
        }
        PLAY_KEYS.into_iter().for_each(|key| self.key(key, false));
    }

    /// Goes back, and takes the pause menu's last row, until the hall shows.
    fn leave(&mut self) {
        for _ in 0..PRESSES_TO_LEAVE {
            match self.shell.whereabouts() {
                Whereabouts::Hall => return,
                Whereabouts::Playing => {
                    [Key::Escape, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| self.tap(key))
                }
                Whereabouts::Menus | Whereabouts::Paused => self.tap(Key::Escape),
            }
            self.wait(20);
        }
        panic!("a screen cannot be left, at tick {}", self.ticks);
    }
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Gives the memory in use after each spell of play.
fn soak(game: &Game, spells: u32, spell_ticks: u32) -> Vec<f64> {
    let mut monkey = Monkey::new(vec![game.clone()], Some(Opening { game: game.clone(), run: None }));
    let spell = |_| {
        monkey.fool_about(spell_ticks);
        monkey.leave();
        resident_megabytes()
    };
    let memory = (0..spells).map(spell).collect();
    println!("{}: {} of {} ticks in runs", game.info().id, monkey.ticks_in_runs, monkey.ticks);
    assert!(monkey.ticks_in_runs > 0);
    memory
}

#[test]
fn two_minutes_of_random_play_in_each_game() {
    games::all().iter().for_each(|game| _ = soak(game, 3, ticks(40.0)));
}

/// Run it alone: it reads the whole process's memory.
#[test]
#[ignore = "takes minutes"]
fn an_hour_of_random_play_in_each_game_does_not_grow() {
    const SLACK_MEGABYTES: f64 = 8.0;
    for game in games::all() {
        let memory = soak(&game, 20, ticks(180.0));
        let [early, late] =
            [&memory[..10], &memory[10..]].map(|half| half.iter().copied().fold(0.0, f64::max));
        println!(
            "{}: at most {early:.1} MB in the first half hour, {late:.1} MB in the second",
            game.info().id
        );
        assert!(late < early + SLACK_MEGABYTES);
    }
}

/// Run it alone: it reads the whole process's memory.
#[test]
#[ignore = "takes a minute"]
fn entering_and_leaving_every_game_ten_times_does_not_grow() {
    const SLACK_MEGABYTES: f64 = 4.0;
    let mut monkey = Monkey::new(games::all(), None);
    let round = |_| {
        for _ in games::all() {
            for _ in 0..PRESSES_TO_LEAVE {
                monkey.wait(30);
                if monkey.shell.whereabouts() == Whereabouts::Playing {
                    break;
                }
                monkey.tap(Key::Enter);
            }
            monkey.leave();
            monkey.tap(Key::ArrowRight);
        }
        resident_megabytes()
    };
    let memory: Vec<_> = (0..10).map(round).collect();
    println!("megabytes after each round: {memory:.1?}");
    assert!(memory[9] < memory[1].max(memory[2]) + SLACK_MEGABYTES);
}
