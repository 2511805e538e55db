//! The shell's screens can be read in every game's look and in both languages, and names stay as they were typed.

use conformance::layout;
use conformance::lettering::Proofreader;
use kit::{Key, Language, MouseButton, Request, Source};
use shell::{DirectRun, Event, Game, Launch, MemoryFiles, Opening, Shell};
use store::MemoryStorage;

const PROGRESS: &[u8] = include_bytes!("../stored/0.1.0/progress.json");
const MOST_ROWS: usize = 9;

struct Window {
    shell: Shell,
    now: f64,
    language: Language,
    reader: Proofreader,
}

impl Window {
    fn open(language: Language, storage: MemoryStorage, opening: Option<Opening>) -> Self {
        let launch = Launch {
            opening,
            language: Some(language),
            ..Launch::new(fliperama::games::all(), storage, MemoryFiles::default())
        };
        let shell = Shell::new(launch).unwrap();
        let mut window = Self { shell, now: 0.0, language, reader: Proofreader::default() };
        window.look();
        window
    }

    /// With top tens, and kept runs to go on from.
    fn with_progress(language: Language, game: Option<&Game>) -> Self {
        let (storage, file) = (MemoryStorage::default(), Source::new("progress.json", PROGRESS.to_vec()));
        shell::import_progress(
            &fliperama::games::all(),
            Box::new(storage.clone()),
            Box::new(shell::MemoryFiles::default()),
            &file,
            false,
            language,
        )
        .unwrap();
        Self::open(language, storage, game.map(|game| Opening { game: game.clone(), run: None }))
    }

    fn in_a_run(language: Language, game: &Game, run: DirectRun) -> Self {
        Self::open(language, MemoryStorage::default(), Some(Opening { game: game.clone(), run: Some(run) }))
    }

    fn on_a_map(game: &Game, map: String) -> Self {
        let file = Some(Source::new("minha Fase.tmx", map.into_bytes()));
        let run = DirectRun { request: Request { file, ..Request::default() }, ..DirectRun::default() };
        Self::in_a_run(Language::English, game, run)
    }

    /// Twice, once the screen has faded in.
    fn look(&mut self) {
        for frames in [40, 2] {
            for _ in 0..frames {
                self.now += 1.0 / 60.0;
                self.shell.advance(self.now);
            }
            self.shell.draw();
            self.reader.look(self.shell.frame().0);
        }
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.shell.event(event, self.now));
        self.look();
    }

    fn press(&mut self, key: Key) {
        self.send([true, false].map(|down| Event::Key { key, down, label: None }));
    }

    fn lines(&mut self) -> Vec<String> {
        layout::lines(self.shell.frame().0).into_iter().map(|(words, _)| words).collect()
    }

    /// Where one of the shell's messages is shown.
    fn find(&mut self, message: &str) -> Option<kit::Rect> {
        let messages = match self.language {
            Language::English => include_str!("../../crates/shell/assets/text/en.ftl"),
            Language::Portuguese => include_str!("../../crates/shell/assets/text/pt-BR.ftl"),
        };
        let words = messages.lines().find_map(|line| line.strip_prefix(&format!("{message} = "))).unwrap();
        let is_it = |(line, _): &(String, _)| line.to_uppercase() == words.to_uppercase();
        layout::lines(self.shell.frame().0).into_iter().rfind(is_it).map(|(_, area)| area)
    }

    fn expect(&mut self, message: &str) -> kit::Rect {
        self.find(message).unwrap_or_else(|| panic!("no {message} among {:?}", self.lines()))
    }

    fn click(&mut self, message: &str) {
        let [x, y] = self.expect(message).centre().to_array();
        let presses = [true, false].map(|down| Event::Mouse { button: MouseButton::Left, down });
        self.send([Event::Pointer { x, y }].into_iter().chain(presses));
    }

    /// Each row has a remark of its own.
    fn visit_rows(&mut self) {
        (0..MOST_ROWS).for_each(|_| self.press(Key::ArrowDown));
    }

    fn visit_options(&mut self) {
        self.visit_rows();
        for page in ["option-comfort", "option-assists", "option-files"] {
            self.click(page);
            self.visit_rows();
            self.press(Key::Escape);
        }
        self.click("option-server");
        self.expect("online-paste");
        self.press(Key::Escape);
        self.press(Key::Escape);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.reader.assert_no_faults();
        }
    }
}

fn each_game_and_language() -> impl Iterator<Item = (Game, Language)> {
    fliperama::games::all()
        .into_iter()
        .flat_map(|game| Language::ALL.map(|language| (game.clone(), language)))
}

fn template_of(game: &Game) -> Option<String> {
    let maps = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.1.0/maps");
    std::fs::read_to_string(format!("{maps}/{}/template.tmx", game.info().id)).ok()
}

#[test]
fn the_hall_can_be_read() {
    for language in Language::ALL {
        let mut window = Window::with_progress(language, None);
        fliperama::games::all().iter().for_each(|_| window.press(Key::ArrowRight));
        window.click("hall-options");
        window.visit_options();
        window.press(Key::Escape);
        window.expect("hall-leave");

        let mut window = Window::open(language, MemoryStorage::default(), None);
        window.send([Event::Dropped(Source::new("progress.json", PROGRESS.to_vec()))]);
        window.expect("import-title");
    }
}

#[test]
fn the_records_room_and_a_whole_tournament_can_be_read() {
    for language in Language::ALL {
        let mut window = Window::with_progress(language, None);
        window.click("hall-records");
        for door in ["records-daily", "records-calendar", "records-trophies", "records-players"] {
            window.click(door);
            fliperama::games::all().iter().for_each(|_| window.press(Key::ArrowDown));
            window.press(Key::Escape);
        }
        window.click("records-tournament");
        window.click("tournament-start");
        while window.find("tournament-again").is_none() {
            if window.find("hall-play").is_some() {
                window.click("hall-play");
                (0..4).for_each(|_| window.look());
                window.press(Key::Escape);
                (0..2).for_each(|_| window.click("pause-end"));
            } else {
                window.click("hall-continue");
            }
            window.look();
        }
        (0..3).for_each(|_| window.look());
        window.press(Key::Escape);
        window.click("records-jukebox");
        for _ in fliperama::games::all() {
            window.press(Key::Enter);
            window.expect("jukebox-playing");
            window.press(Key::ArrowRight);
        }
    }
}

#[test]
fn the_pause_menu_controls_and_options_can_be_read_in_every_game() {
    for (game, language) in each_game_and_language() {
        let mut window = Window::in_a_run(language, &game, DirectRun::default());
        window.press(Key::Escape);
        window.visit_rows();
        window.click("pause-controls");
        window.press(Key::Enter);
        window.expect("controls-press");
        (0..2).for_each(|_| window.press(Key::Escape));
        window.click("pause-options");
        window.visit_options();
        window.click("pause-resume");
    }
}

#[test]
fn kept_runs_and_top_tens_can_be_read_in_every_game_that_was_left_in_a_run() {
    let mut signed = 0;
    for (game, language) in each_game_and_language() {
        let mut window = Window::with_progress(language, Some(&game));
        if window.find("pause-save").is_some() {
            window.click("pause-save");
            window.expect("runs-load-remark");
            window.press(Key::Escape);
        }
        // The second time answers the question, if there is one.
        for _ in 0..2 {
            if window.find("pause-end").is_some() {
                window.click("pause-end");
            }
        }
        if window.find("scores-new").is_some() {
            window.send("wãç".chars().map(Event::Text));
            window.press(Key::Enter);
            assert!(window.lines().iter().any(|line| line.starts_with("WÃÇ")));
            signed += 1;
        }
    }
    assert!(signed > 0);
}

#[test]
fn a_map_is_named_as_its_file_is() {
    for game in fliperama::games::all() {
        let Some(map) = template_of(&game) else { continue };
        let lines = Window::on_a_map(&game, map.replace("name=\"title\"", "name=\"unused\"")).lines();
        assert!(!lines.iter().any(|line| line.contains("MINHA")), "{lines:?}");
        assert!(lines.iter().any(|line| line.contains("minha Fase")), "{lines:?}");
    }
}

#[test]
fn every_game_names_the_hidden_layer_of_a_map_as_it_begins() {
    let mut told = 0;
    for game in fliperama::games::all() {
        let Some(map) = template_of(&game) else { continue };
        let hidden = r#"<objectgroup id="99" name="Rascunho" visible="0"/></map>"#;
        let lines = Window::on_a_map(&game, map.replace("</map>", hidden)).lines();
        assert!(lines.iter().any(|line| line == "Hidden layers are played too: Rascunho"), "{lines:?}");
        told += 1;
    }
    assert_eq!(told, 3);
}

#[test]
fn the_count_in_keeps_to_the_top_of_the_screen_and_a_notice_waits_for_it() {
    for game in fliperama::games::all() {
        let mut window = Window::in_a_run(Language::English, &game, DirectRun::default());
        window.press(Key::Escape);
        let unreadable = Event::Unreadable { name: "song.mid".into(), cause: "gone".into() };
        window.shell.event(unreadable, window.now);
        window.press(Key::Enter);
        let (count, area) = layout::lines(window.shell.frame().0).pop().unwrap();
        assert!(count.parse::<u8>().is_ok() && area.bottom() < 70, "{count} at {area:?}");
        (0..3).for_each(|_| window.look());
        assert!(window.lines().iter().any(|line| line.starts_with("song.mid")));
    }
}
