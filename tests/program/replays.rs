//! Replays of the real games, on the command line and in the viewer.

use std::fs;

use conformance::layout;
use conformance::lettering::Proofreader;
use kit::{Key, Language, Request, Source};
use serde_json::json;
use shell::{Event, Game, Launch, MemoryFiles, Player, Replay, Shell, Sim, Whereabouts};
use store::MemoryStorage;

use crate::command_line::Terminal;

#[test]
fn every_games_replay_plays_to_the_recorded_end_and_names_its_stage() {
    let terminal = Terminal::new();
    for game in fliperama::games::all() {
        let (id, stage) = (game.info().id, &game.stages()[1].id);
        let run = format!("sim {id} --stage {stage} --seed 7");
        let mut recorded = terminal.json(&format!("{run} --player novice --ticks 1300 --record a.replay"));
        recorded["verified"] = json!(true);
        assert_eq!(terminal.json(&format!("sim {id} --input a.replay")), recorded);
        assert_eq!(terminal.json(&format!("{run} --input a.replay")), recorded);
        assert_eq!(terminal.json(&format!("sim {id} --input a.replay --ticks 9"))["verified"], false);
        assert_eq!(terminal.json("check a.replay")["verified"], true);
        assert!(fs::metadata(terminal.path("a.replay")).unwrap().len() < 4000, "{id}");
    }
}

#[test]
fn a_replay_holds_the_players_map_or_song() {
    let terminal = Terminal::new();
    let maps = ["bomber", "dungeon", "pinbanoid"]
        .map(|id| (id, format!("games/{id}/assets/maps/template.tmx"), "mine.tmx"));
    for (id, sample, name) in
        maps.into_iter().chain([("will", "games/will/assets/music/title.mid".into(), "mine.mid")])
    {
        fs::copy(format!("{}/{sample}", env!("CARGO_MANIFEST_DIR")), terminal.path(name)).unwrap();
        let recorded =
            terminal.json(&format!("sim {id} --file {name} --player random --ticks 700 --record a.replay"));
        fs::remove_file(terminal.path(name)).unwrap();
        assert_eq!(terminal.json(&format!("sim {id} --input a.replay"))["hash"], recorded["hash"]);
    }
}

#[test]
fn a_replay_that_cannot_be_played_is_refused_with_the_cause() {
    let terminal = Terminal::new();
    let score = terminal.json("sim invaders --ticks 600 --record a.replay")["score"].clone();
    let file = fs::read(terminal.path("a.replay")).unwrap();
    let altered = |change: fn(&mut Replay)| {
        let mut replay = Replay::from_file(&file).unwrap();
        change(&mut replay);
        replay.to_file()
    };
    let faulty = [
        (file[..file.len() - 1].to_vec(), "cut short"),
        ([&file[..file.len() - 1], b"?"].concat(), "checksum"),
        (altered(|replay| replay.summary.score += 1), "does not reach"),
        (altered(|replay| replay.parts[0].start.seed = Some(1)), "do not lead"),
        (altered(|replay| replay.summary.game = "pong".into()), "does not have"),
        (altered(|replay| replay.summary.rules = "0".into()), "can no longer be shown. It scored"),
    ];
    for (bytes, cause) in faulty {
        fs::write(terminal.path("b.replay"), bytes).unwrap();
        terminal.refuses("sim invaders --input b.replay --shot b.png", 1, &["b.replay", cause]);
        assert!(!terminal.path("b.png").exists());
    }
    let old = terminal.json("check b.replay");
    assert_eq!([&old["score"], &old["playable"], &old["verified"]], [&score, &json!(false), &json!(false)]);
    terminal.refuses("sim bomber --input a.replay", 1, &["a replay of invaders"]);
    terminal.refuses("sim invaders --input a.replay --stage 3", 2, &["another run"]);
    fs::write(terminal.path("c.replay"), "hello").unwrap();
    terminal.refuses("replay c.replay", 1, &["c.replay", "not a replay"]);
}

#[test]
fn input_that_no_device_could_give_is_refused_and_harms_no_game() {
    for game in fliperama::games::all() {
        let (mut rng, mut replay) = (kit::Rng::new(1), recorded(&game, 1));
        let mut wild = || {
            let pointer = Some((rng.bits() as i16, rng.bits() as i16));
            kit::Input { buttons: rng.bits() as u16, pointer, unhurt: rng.percent(50) }
        };
        let ticks: Vec<Vec<_>> = (0..300).map(|_| (0..game.info().seats).map(|_| wild()).collect()).collect();
        let stretches: Vec<_> = ticks.iter().map(|inputs| (&inputs[..], 5)).collect();
        replay.parts[0].passages =
            vec![store::Passage::new(&stretches, &[store::Check { tick: 1500, hash: 0 }])];
        replay.summary.ticks = 1500;
        assert_eq!(Sim::of_replay(&game, &replay).err(), Some(shell::ReplayFault::Strays));
    }
}

struct Window {
    shell: Shell,
    now: f64,
    reader: Proofreader,
}

impl Window {
    fn watching(replay: &Replay, language: Language) -> Self {
        let launch = Launch::new(fliperama::games::all(), MemoryStorage::default(), MemoryFiles::default());
        let shell = Shell::new(Launch { language: Some(language), ..launch }).unwrap();
        let mut window = Self { shell, now: 0.0, reader: Proofreader::default() };
        window.shell.event(Event::Dropped(Source::new("friend.replay", replay.to_file())), 0.0);
        window.wait(60);
        window
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += 1.0 / 60.0;
            self.shell.advance(self.now);
        }
        self.shell.draw();
    }

    fn press(&mut self, key: Key) {
        [true, false]
            .into_iter()
            .for_each(|down| self.shell.event(Event::Key { key, down, label: None }, self.now));
        self.wait(30);
    }

    fn shows(&mut self, words: &str) -> bool {
        layout::lines(self.shell.frame().0).iter().any(|(line, _)| line.to_lowercase().contains(words))
    }

    fn proofread(&mut self) {
        for frames in [30, 2] {
            self.wait(frames);
            self.reader.look(self.shell.frame().0);
        }
        self.reader.assert_no_faults();
    }
}

fn recorded(game: &Game, ticks: u32) -> Replay {
    let mut sim = Sim::start(game, &Request::for_stage(&game.stages()[1].id), 1, Player::Bot).unwrap();
    (0..ticks).for_each(|_| _ = sim.step());
    sim.replay(game, &Request::default()).unwrap()
}

#[test]
fn the_viewer_can_be_read_in_every_games_look_and_both_languages() {
    for game in fliperama::games::all() {
        let mut replay = recorded(&game, 300);
        for language in Language::ALL {
            let mut window = Window::watching(&replay, language);
            for key in [Key::ArrowDown, Key::Enter, Key::Tab, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown]
            {
                window.press(key);
                window.proofread();
            }
        }
        replay.summary.rules.clear();
        Window::watching(&replay, Language::Portuguese).proofread();
    }
}

#[test]
fn the_list_can_be_read_with_a_replay_of_every_game() {
    let storage = MemoryStorage::default();
    let mut store = store::Store::new(Box::new(storage.clone()));
    for game in fliperama::games::all() {
        let (mut record, mut replay) = (store::Record::new(&game.format()), recorded(&game, 60));
        (replay.summary.date, replay.summary.score, replay.summary.ticks) =
            (1_772_701_500, 88_888_888, 300_000);
        record.add_replay(replay, &game.format());
        store.save(&game.format(), &record);
    }
    let invaders = fliperama::games::all().remove(0);
    for language in Language::ALL {
        let launch = Launch::new(fliperama::games::all(), storage.clone(), MemoryFiles::default());
        let opening = Some(shell::Opening { game: invaders.clone(), run: None });
        let shell = Shell::new(Launch { language: Some(language), opening, ..launch }).unwrap();
        let mut window = Window { shell, now: 0.0, reader: Proofreader::default() };
        window.wait(30);
        // Arcade's top ten, and from there the list.
        [Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::Enter, Key::Tab, Key::ArrowLeft]
            .into_iter()
            .for_each(|key| window.press(key));
        assert!(window.shows("dungeon souls · "));
        window.proofread();
    }
}

#[test]
fn a_player_who_stands_still_falls_behind_a_friends_ghost() {
    let game = fliperama::games::all().into_iter().find(|game| game.info().id == "dungeon").unwrap();
    let mut window = Window::watching(&recorded(&game, 600), Language::English);
    assert!(window.shows("verified"));
    [Key::Tab, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.press(key));
    window.wait(250);
    assert_eq!(window.shell.whereabouts(), Whereabouts::Playing);
    assert!(window.shows("-3.") || window.shows("-2."), "{:?}", layout::lines(window.shell.frame().0));
}

#[test]
fn a_dailys_replay_has_its_day_and_its_points_and_another_day_is_not_believed() {
    let terminal = Terminal::new();
    let score =
        terminal.json("sim dungeon --daily 2027-01-02 --ticks 500 --record a.replay")["score"].clone();
    let told = terminal.json("check a.replay");
    assert_eq!([&told["daily"], &told["score"]], [&json!("2027-01-02"), &score]);
    assert_ne!(told["points"], score);
    let points = told["points"].to_string();

    let mut replay = Replay::from_file(&fs::read(terminal.path("a.replay")).unwrap()).unwrap();
    let mut window = Window::watching(&replay, Language::English);
    assert!(window.shows("daily 2027-01-02") && window.shows("points: "));
    assert!(layout::lines(window.shell.frame().0).iter().any(|(line, _)| *line == points));
    replay.summary.daily = Some("2027-01-03".into());
    let mut window = Window::watching(&replay, Language::English);
    assert!(window.shows("challenge") && !window.shows("daily"));
}

#[test]
fn a_battle_with_hard_bots_is_shown_from_its_snapshots_as_it_was_played() {
    let terminal = Terminal::new();
    let run = "sim bomber --stage stadium --set bots=hard,hard,hard,hard,hard,hard,hard --player idle";
    terminal.json(&format!("{run} --ticks 1300 --record a.replay"));
    let replay = Replay::from_file(&fs::read(terminal.path("a.replay")).unwrap()).unwrap();
    let bomber = fliperama::games::all().into_iter().find(|game| game.info().id == "bomber").unwrap();
    let mut playback = shell::Playback::open(&replay, &bomber).unwrap();
    // On the way there it passes the check at 1,200.
    playback.seek(1210, std::time::Duration::MAX);
    assert!(playback.tick() == 1210 && playback.checked() <= 600, "{}", playback.checked());
}

#[test]
fn the_viewers_heading_is_clear_of_wills_slips() {
    /// From the middle of the heading's words to the foot of its shadow.
    const HEADING_REACH: i32 = 28;
    let terminal = Terminal::new();
    terminal.json("sim will --daily 2027-01-01 --ticks 200 --record a.replay");
    let replay = Replay::from_file(&fs::read(terminal.path("a.replay")).unwrap()).unwrap();
    let lines = layout::lines(Window::watching(&replay, Language::English).shell.frame().0);
    let area = |words| lines.iter().find(|(line, _)| line.starts_with(words)).unwrap().1;
    assert!(area("Slips to go").y >= area("Traveling Will").centre().y + HEADING_REACH, "{lines:?}");
}
