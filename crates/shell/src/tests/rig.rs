use kit::{Key, Language, MAIN_BOARD, PadButton, ScoreEntry, Text};

use crate::app::{InGame, Place};
use crate::assets::ASSETS;
use crate::{DirectRun, Event, Game, Launch, MemoryFiles, Opening, Shell};
use conformance::toy::{Toy, Walk, Wallet};
use store::MemoryStorage as Disk;

/// Rows of the toy's pause menu.
pub const SAVE: usize = 1;
pub const RESTART: usize = 2;
pub const CONTROLS: usize = 3;
pub const OPTIONS: usize = 4;
pub const END_RUN: usize = 6;
pub const LEAVE: usize = 7;

thread_local! {
    /// Each launch in a test has other seeds and ids.
    static LAUNCHES: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
    /// Seconds from 1970. It starts at noon on 2 January 2027.
    pub static UTC: std::cell::Cell<i64> = const { std::cell::Cell::new(1_798_891_200) };
}

pub struct Rig {
    pub shell: Shell,
    pub files: MemoryFiles,
    pub now: f64,
}

impl Rig {
    pub fn launch(disk: &Disk, opening: Option<Opening>, locale: &str) -> Self {
        Self::with_files(disk, MemoryFiles::default(), opening, locale)
    }

    pub fn with_files(disk: &Disk, files: MemoryFiles, opening: Option<Opening>, locale: &str) -> Self {
        let launch = Launch {
            locale: Some(locale.to_owned()),
            entropy: LAUNCHES.replace(LAUNCHES.get() + 1),
            opening,
            utc_time: || UTC.get(),
            ..Launch::new(vec![Game::of::<Toy>()], disk.clone(), files.clone())
        };
        let mut rig = Self { shell: Shell::new(launch).unwrap(), files, now: 0.0 };
        rig.send(Event::Focus(true));
        rig.wait(1);
        rig
    }

    /// At the toy's menu, or at its suspended run.
    pub fn at_toy(disk: &Disk) -> Self {
        Self::launch(disk, Some(Opening { game: Game::of::<Toy>(), run: None }), "en-US")
    }

    pub fn direct(disk: &Disk, run: DirectRun) -> Self {
        Self::launch(disk, Some(Opening { game: Game::of::<Toy>(), run: Some(run) }), "en-US")
    }

    /// In a new run, with `coins` collected.
    pub fn playing(disk: &Disk, coins: u32) -> Self {
        let mut rig = Self::at_toy(disk);
        rig.tap(Key::Enter);
        rig.collect(coins);
        rig
    }

    pub fn send(&mut self, event: Event) {
        self.shell.event(event, self.now);
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += 1.0 / 60.0;
            self.shell.advance(self.now);
            self.shell.draw();
        }
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.send(Event::Key { key, down, label: None });
    }

    /// Down and up within one frame, and then a frame of nothing.
    pub fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.wait(2);
    }

    pub fn tap_pad(&mut self, pad: u8, button: PadButton) {
        self.send(Event::Pad { pad, button, down: true });
        self.send(Event::Pad { pad, button, down: false });
        self.wait(2);
    }

    pub fn collect(&mut self, coins: u32) {
        (0..coins).for_each(|_| self.tap(Key::Space));
    }

    /// Closes the pause menu, and waits for the count.
    pub fn resume(&mut self) {
        self.tap(Key::Escape);
        self.wait_for_count();
    }

    pub fn wait_for_count(&mut self) {
        while self.game().run.as_ref().unwrap().count() > 0 {
            self.wait(1);
        }
    }

    /// Goes down `rows` and confirms.
    pub fn choose(&mut self, rows: usize) {
        (0..rows).for_each(|_| self.tap(Key::ArrowDown));
        self.tap(Key::Enter);
    }

    pub fn pause_and_choose(&mut self, row: usize) {
        self.tap(Key::Escape);
        self.choose(row);
    }

    /// Wins the run, and passes the top ten if it shows.
    pub fn finish(&mut self) {
        self.tap(Key::KeyC);
        self.wait(40);
        while !self.game().overlays.is_empty() {
            self.tap(Key::Enter);
        }
    }

    pub fn in_hall(disk: &Disk) -> Self {
        Self::launch(disk, None, "en-US")
    }

    /// The text on screen, once presses are heeded again.
    pub fn lines(&mut self) -> Vec<(String, kit::Rect)> {
        self.wait(60);
        conformance::layout::lines(self.shell.frame().0)
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.lines().iter().any(|(line, _)| line == words)
    }

    pub fn click(&mut self, words: &str) {
        let lines = self.lines();
        let found = lines.iter().rfind(|(line, _)| line == words);
        let [x, y] = found.unwrap_or_else(|| panic!("no {words} among {lines:?}")).1.centre().to_array();
        self.send(Event::Pointer { x, y });
        for down in [true, false] {
            self.send(Event::Mouse { button: kit::MouseButton::Left, down });
        }
        self.wait(2);
    }

    /// From the hall, through the records room.
    pub fn visit(&mut self, door: &str) {
        self.tap(Key::ArrowUp);
        self.click(door);
    }

    /// Plays the challenge that has just begun to its end.
    pub fn win_challenge(&mut self, coins: u32) {
        self.wait_for_count();
        self.collect(coins);
        self.tap(Key::KeyC);
    }

    pub fn is_in_hall(&self) -> bool {
        matches!(self.shell.place, Place::Hall(_))
    }

    pub fn game(&self) -> &InGame {
        let Place::Game(visit) = &self.shell.place else { panic!("in the hall") };
        visit
    }

    pub fn is_paused(&self) -> bool {
        self.game().run.is_some() && self.game().playing().is_none()
    }

    pub fn walk(&self) -> Walk {
        let run: &dyn std::any::Any = self.game().run.as_ref().expect("a run").driver.run();
        run.downcast_ref::<Walk>().unwrap().clone()
    }

    pub fn wallet(&self) -> u64 {
        let read = |json: &str| serde_json::from_str::<Wallet>(json).unwrap().0.total().into();
        self.game().save.record.progress().map_or(0, |wallet| read(wallet.get()))
    }

    pub fn board(&self) -> &[ScoreEntry] {
        self.game().save.record.boards.records(MAIN_BOARD)
    }

    pub fn assisted_board(&self) -> &[ScoreEntry] {
        self.game()
            .save
            .record
            .boards
            .list(MAIN_BOARD, store::ScoreList { assisted: true, earlier_rules: None })
    }

    /// What the player was told since the last call, in English.
    pub fn told(&mut self) -> Vec<String> {
        let notices = self.shell.services.display.notices.take_all();
        let [english, _] = Language::ALL.map(|language| {
            let text = Text::new(language, &ASSETS);
            notices.iter().map(|notice| notice.tell(&text)).collect()
        });
        english
    }
}
