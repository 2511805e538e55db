//! A game that is added to the list gets all that the shell offers, with no other edit.

use conformance::toy::Toy;
use kit::{Key, Language, Request, Source};
use shell::{Event, Game, Launch, MemoryFiles, Player, Shell, Sim, Timings, Whereabouts};
use store::MemoryStorage;

fn six_games() -> Vec<Game> {
    let mut games = fliperama::games::all();
    games.push(Game::of::<Toy>());
    games
}

struct Window {
    shell: Shell,
    now: f64,
}

impl Window {
    fn open(storage: &MemoryStorage) -> Self {
        let launch = Launch::new(six_games(), storage.clone(), MemoryFiles::default());
        Self { shell: Shell::new(launch).unwrap(), now: 0.0 }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            [true, false]
                .into_iter()
                .for_each(|down| self.shell.event(Event::Key { key, down, label: None }, self.now));
            for _ in 0..20 {
                self.now += 1.0 / 60.0;
                self.shell.advance(self.now);
            }
        }
    }
}

#[test]
fn a_sixth_game_has_a_cabinet_touch_buttons_and_a_run_that_is_carried_elsewhere() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    let mut window = Window::open(&here);
    window.press(&[Key::ArrowLeft, Key::Enter, Key::Enter, Key::Space]);
    assert_eq!(
        (window.shell.visited_game(), window.shell.whereabouts()),
        (Some("toy"), Whereabouts::Playing)
    );
    assert_eq!((window.shell.touch_groups().len(), window.shell.touch_buttons().len()), (2, 4));
    window.shell.close().unwrap();

    let file = Source::new(
        "carried.json",
        shell::export_progress(
            &six_games(),
            Box::new(here),
            Box::new(shell::MemoryFiles::default()),
            Language::English,
        )
        .0,
    );
    shell::import_progress(
        &six_games(),
        Box::new(there.clone()),
        Box::new(shell::MemoryFiles::default()),
        &file,
        false,
        Language::English,
    )
    .unwrap();
    let mut window = Window::open(&there);
    window.press(&[Key::ArrowLeft, Key::Enter]);
    assert_eq!((window.shell.visited_game(), window.shell.whereabouts()), (Some("toy"), Whereabouts::Paused));
}

#[test]
fn a_sixth_game_is_simulated_recorded_and_timed() {
    let (toy, request) = (Game::of::<Toy>(), Request::default());
    let play = |player| {
        let mut sim = Sim::start(&toy, &request, 3, player).unwrap();
        (0..100).for_each(|_| _ = sim.step());
        sim
    };
    let (first, mut log) = (play(Player::Random), shell::InputLog::default());
    first.write_input(&mut log);
    assert_eq!((log.ticks(), play(Player::Log(log)).hash()), (100, first.hash()));
    assert_eq!(Timings::measure(&toy, &request, 10, render::CANVAS, || 0.0).unwrap().worst_ms, 0.0);
}
