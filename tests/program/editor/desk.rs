//! The shell with no window, and a player who reads the screen.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Receiver;

use kit::map::Map;
use kit::{Command, IVec2, Key, Language, ListedFile, MouseButton, PadButton, Source, ivec2};
use shell::{ClipboardWish, Event, Game, Launch, MemoryFiles, Opening, PlayerFiles, Shell};
use store::MemoryStorage;

use fliperama::games;

/// Bomber's cell 0, 0 on a new map, and the distance to the next.
const FIRST_CELL: IVec2 = ivec2(210, 116);
const CELL: i32 = 33;

#[derive(Clone, Default)]
pub struct Files {
    pub memory: MemoryFiles,
    pub is_full: Arc<AtomicBool>,
}

impl PlayerFiles for Files {
    fn list(&self, folder: &str) -> Receiver<Vec<ListedFile>> {
        self.memory.list(folder)
    }

    fn read(&self, folder: &str, name: &str) -> io::Result<Source> {
        self.memory.read(folder, name)
    }

    fn keep(&self, folder: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.memory.keep(folder, name, bytes)
        }
    }

    fn locate(&self, _: &str) -> String {
        String::new()
    }

    fn reveal(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn holds_copies(&self) -> bool {
        self.memory.holds_copies()
    }

    fn remove_copy(&self, folder: &str, name: &str) {
        self.memory.remove_copy(folder, name);
    }
}

pub struct Desk {
    pub shell: Shell,
    pub files: Files,
    frames: u32,
}

pub fn game(id: &str) -> Game {
    games::all().into_iter().find(|game| game.info().id == id).unwrap()
}

impl Desk {
    /// At a game's menu, or in the hall.
    pub fn open(id: Option<&str>, files: Files, language: Language) -> Self {
        let opening = id.map(|id| Opening { game: game(id), run: None });
        let launch = Launch::new(games::all(), MemoryStorage::default(), files.clone());
        let shell = Shell::new(Launch { opening, language: Some(language), ..launch }).unwrap();
        let mut desk = Self { shell, files, frames: 0 };
        desk.wait(2);
        desk
    }

    /// Past a game's title, if it has one.
    pub fn at_menu(id: &str, files: Files) -> Self {
        let mut desk = Self::open(Some(id), files, Language::English);
        if desk.place_of("Make a stage").is_none() {
            desk.tap(&[Key::Enter]);
        }
        desk
    }

    /// At the first screen of a game's editor.
    pub fn making(id: &str, files: Files) -> Self {
        let mut desk = Self::at_menu(id, files);
        desk.press("Make a stage");
        desk
    }

    /// On the map of a game's first blank stage.
    pub fn editing(id: &str) -> Self {
        let mut desk = Self::making(id, Files::default());
        desk.press("Start");
        desk
    }

    pub fn send(&mut self, event: Event) {
        self.shell.event(event, f64::from(self.frames) / 60.0);
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frames += 1;
            self.shell.advance(f64::from(self.frames) / 60.0);
            self.shell.draw();
        }
    }

    pub fn wait_for(&mut self, words: &str) {
        for _ in 0..600 {
            if self.shows(words) {
                return;
            }
            self.wait(10);
        }
        panic!("“{words}” never showed: {:?}", self.lines());
    }

    /// With few frames, since it waits for another thread.
    pub fn wait_for_proof(&mut self, words: &str) {
        for _ in 0..3000 {
            self.wait(1);
            if !self.shows("is trying it") {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        assert!(self.shows(words), "{:?}", self.lines());
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.send(Event::Key { key, down, label: None });
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for key in keys {
            [true, false].into_iter().for_each(|down| self.key(*key, down));
            self.wait(2);
        }
    }

    pub fn tap_pad(&mut self, buttons: &[PadButton]) {
        for button in buttons {
            [true, false]
                .into_iter()
                .for_each(|down| self.send(Event::Pad { pad: 0, button: *button, down }));
            self.wait(2);
        }
    }

    pub fn drag(&mut self, button: MouseButton, [from, to]: [IVec2; 2]) {
        for (IVec2 { x, y }, down) in [(from, true), (to, false)] {
            self.send(Event::Pointer { x, y });
            self.wait(1);
            self.send(Event::Mouse { button, down });
            self.wait(2);
        }
    }

    /// From one of Bomber's cells to another.
    pub fn stroke(&mut self, button: MouseButton, from: [i32; 2], to: [i32; 2]) {
        self.drag(button, [from, to].map(|cell| FIRST_CELL + IVec2::from(cell) * CELL));
    }

    /// Clicks on what bears these words.
    pub fn press(&mut self, words: &str) {
        let place = self.place_of(words).unwrap_or_else(|| panic!("no “{words}” among {:?}", self.lines()));
        self.drag(MouseButton::Left, [place; 2]);
        self.wait(30);
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.lines().iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join(" ").contains(words)
    }

    pub fn copied(&mut self) -> String {
        let Some(ClipboardWish::Copy(text)) = self.shell.take_clipboard_wish() else {
            panic!("nothing was copied")
        };
        text
    }

    pub fn file(&self, folder: &str, name: &str) -> Option<String> {
        self.files.memory.get(folder, name).map(|bytes| String::from_utf8(bytes).unwrap())
    }

    /// The cells of a kind in Bomber's first new stage, as it saves itself.
    pub fn cells(&mut self, kind: &str) -> Vec<[i32; 2]> {
        self.wait(30);
        let source = self.files.read("maps/bomber", "my-stage.tmx").unwrap();
        let map = Map::as_drawn(&source, &game("bomber").editable().unwrap().legend()).unwrap();
        map.tiles().filter(|(_, tile)| tile.kind == kind).map(|(cell, _)| cell.into()).collect()
    }

    fn place_of(&mut self, words: &str) -> Option<IVec2> {
        self.lines().into_iter().find(|(line, _)| line == words).map(|(_, place)| place)
    }

    fn lines(&mut self) -> Vec<(String, IVec2)> {
        let line = |command: &Command| {
            let Command::Sprite { sprite, at, .. } = command else { return None };
            Some((sprite.words()?.to_owned(), at.as_ivec2() + sprite.bounds().centre()))
        };
        self.shell.frame().0.commands().iter().filter_map(line).collect()
    }
}
