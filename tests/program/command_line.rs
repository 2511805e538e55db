//! The commands that need no window: what they print, write and exit with.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::PROGRAM;
use crate::picture::Picture;

/// An empty folder to run the program in, with no display.
pub struct Terminal(TempDir);

impl Terminal {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(line.split_whitespace()).current_dir(&self.0).env("FLIPERAMA_HOME", self.path("home"));
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "FLIPERAMA_RENDERER"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn printed(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert_eq!((status.code(), String::from_utf8_lossy(&stderr).as_ref()), (Some(0), ""), "{line}");
        String::from_utf8(stdout).unwrap()
    }

    pub fn json(&self, line: &str) -> Value {
        let printed = self.printed(line);
        assert_eq!(printed.lines().count(), 1, "{line}");
        serde_json::from_str(&printed).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, expected_status: i32, expected_words: &[&str]) {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let said = String::from_utf8_lossy(&stderr);
        assert_eq!(status.code(), Some(expected_status), "{line}: {said}");
        assert!(stdout.is_empty(), "{line}");
        assert!(expected_words.iter().all(|word| said.contains(word)), "{line}: {said}");
        assert!(expected_status != 1 || said.lines().count() == 1, "{line}: {said}");
    }

    fn first_stage(&self) -> String {
        self.json("list --json")[0]["stages"][0]["id"].as_str().unwrap().to_owned()
    }
}

#[test]
fn every_stage_that_is_listed_can_be_run() {
    let terminal = Terminal::new();
    let (games, plain) = (terminal.json("list --json"), terminal.printed("list"));
    assert_eq!((&games[0]["id"], &games[0]["title"]), (&json!("invaders"), &json!("Invaders")));
    for game in games.as_array().unwrap() {
        for stage in game["stages"].as_array().unwrap() {
            let [game, id, title] =
                [&game["id"], &stage["id"], &stage["title"]].map(|text| text.as_str().unwrap());
            assert!(
                ["story", "battle", "arcade", "paddle", "extra"].iter().any(|mode| stage["mode"] == *mode)
            );
            assert!(plain.contains(title));
            assert_eq!(terminal.json(&format!("sim {game} --stage {id} --ticks 2"))["stage"], id);
        }
    }
}

#[test]
fn titles_follow_the_language() {
    let terminal = Terminal::new();
    assert_eq!(terminal.printed("list"), terminal.printed("--lang en list"));
    assert_ne!(terminal.printed("list"), terminal.printed("list --lang pt-BR"));
}

#[test]
fn sim_prints_the_promised_fields_and_stores_nothing() {
    let terminal = Terminal::new();
    let result = terminal.json("sim invaders --player idle --ticks 30");
    let hash = result["hash"].as_str().unwrap();
    assert!(hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok());
    let expected = json!({
        "game": "invaders", "stage": null, "seed": 0, "ticks": 30, "outcome": "running", "score": 0, "hash": hash,
    });
    assert_eq!(result, expected);
    assert_eq!(fs::read_dir(&terminal.0).unwrap().count(), 0);
}

#[test]
fn sim_stops_at_the_outcome() {
    let terminal = Terminal::new();
    let won = terminal.json(&format!("sim invaders --stage {}", terminal.first_stage()));
    assert_eq!(won["outcome"], "won");
    assert!(won["score"].as_u64().unwrap() > 0 && won["ticks"].as_u64().unwrap() < 216_000);
    assert_eq!(terminal.json("sim invaders --player idle")["outcome"], "lost");
}

#[test]
fn the_seed_decides_the_run() {
    let terminal = Terminal::new();
    let hash = |seed| {
        terminal.json(&format!("sim invaders --player random --ticks 600 --seed {seed}"))["hash"].clone()
    };
    assert_eq!(hash(5), hash(5));
    assert_ne!(hash(5), hash(6));
}

#[test]
fn a_recorded_run_replays_to_the_same_result() {
    let terminal = Terminal::new();
    let stage = terminal.first_stage();
    for player in ["bot", "random"] {
        let recorded = terminal
            .json(&format!("sim invaders --stage {stage} --seed 9 --player {player} --record ação.txt"));
        assert_eq!(terminal.json("sim invaders --input ação.txt"), recorded);
    }
    assert_eq!(terminal.json("sim invaders --input ação.txt --seed 3 --ticks 1")["seed"], 3);
}

#[test]
fn the_log_in_the_manual_plays() {
    let terminal = Terminal::new();
    let manual = include_str!("../../docs/command-line.md");
    let log = manual.split("```").find(|block| block.trim_start().starts_with("fliperama-input")).unwrap();
    fs::write(terminal.path("typed.txt"), log).unwrap();
    let typed = terminal.json("sim invaders --input typed.txt --ticks 135");
    assert_eq!(typed["seed"], 7);
    assert_ne!(typed["hash"], terminal.json("sim invaders --seed 7 --player idle --ticks 135")["hash"]);
}

#[test]
fn sim_writes_a_picture_sound_and_a_trace_without_changing_the_run() {
    let terminal = Terminal::new();
    let result =
        terminal.json("sim invaders --ticks 240 --shot last.png --wav heard.wav --trace states.jsonl");
    assert_eq!(result, terminal.json("sim invaders --ticks 240"));

    let shot = Picture::from_png(&terminal.path("last.png"));
    assert_eq!(shot.size(), (960, 540));
    assert!(shot.colours() > 8);

    let mut wav = hound::WavReader::open(terminal.path("heard.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate, wav.duration()), (2, 48_000, 4 * 48_000));
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000));

    let trace = fs::read_to_string(terminal.path("states.jsonl")).unwrap();
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().map(|line| line["tick"].as_u64().unwrap()).eq(1..=240));
    assert_ne!(lines[0]["state"], lines[239]["state"]);
}

#[test]
fn wrong_usage_exits_with_2_and_says_what_would_be_right() {
    let terminal = Terminal::new();
    terminal.refuses("sim tetris", 2, &["tetris", "invaders"]);
    terminal.refuses("--lang klingon list", 2, &["pt-BR"]);
    terminal.refuses("sim invaders --ticks many", 2, &["many"]);
    terminal.refuses("sim invaders --set colour", 2, &["NAME=VALUE"]);
    terminal.refuses("sim invaders --player bot --input log", 2, &["--player", "--input"]);
    for command in ["sim", "play"] {
        terminal.refuses(&format!("{command} invaders --stage moon"), 2, &["moon", &terminal.first_stage()]);
        terminal.refuses(&format!("{command} invaders --set colour=red"), 2, &["colour"]);
    }
}

#[test]
fn a_file_that_cannot_be_used_exits_with_1_and_is_named() {
    let terminal = Terminal::new();
    fs::write(terminal.path("notes.txt"), "shopping list").unwrap();
    fs::write(terminal.path("typo.txt"), "fliperama-input 1\n5 left\n5 lfet\n").unwrap();
    fs::write(terminal.path("moon.txt"), "fliperama-input 1\nstage moon\n").unwrap();
    terminal.refuses("check gone.mid", 1, &["gone.mid"]);
    terminal.refuses("check notes.txt", 1, &["notes.txt"]);
    terminal.refuses("sim invaders --input gone.txt", 1, &["gone.txt"]);
    terminal.refuses("sim invaders --input typo.txt", 1, &["typo.txt", "line 3", "lfet"]);
    terminal.refuses("sim invaders --input moon.txt", 1, &["moon.txt", "moon"]);
    for output in ["--shot", "--wav", "--record", "--trace"] {
        terminal.refuses(&format!("sim invaders {output} nowhere/out"), 1, &["nowhere/out"]);
    }
}

#[test]
fn a_sim_that_fails_leaves_older_files_as_they_were() {
    let terminal = Terminal::new();
    for output in ["--shot", "--wav", "--record"] {
        terminal.printed(&format!("sim invaders --ticks 2 {output} kept"));
        let kept = fs::read(terminal.path("kept")).unwrap();
        terminal.refuses(&format!("sim invaders {output} kept --trace nowhere/out"), 1, &["nowhere/out"]);
        assert!(fs::read(terminal.path("kept")).unwrap() == kept);
        fs::remove_file(terminal.path("kept")).unwrap();
    }
    assert_eq!(fs::read_dir(&terminal.0).unwrap().count(), 0);
}

#[test]
fn a_reader_that_has_gone_away_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let terminal = Terminal::new();
    let output = terminal.command("list").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_says_so_in_one_line() {
    let terminal = Terminal::new();
    terminal.refuses("", 1, &["no display"]);
    terminal.refuses("play invaders", 1, &["no display"]);
}

#[test]
fn bench_times_a_stage() {
    let report = Terminal::new().json("bench invaders --stage 2 --ticks 30");
    let ms = |name: &str| report[name].as_f64().unwrap();
    assert_eq!((&report["game"], &report["stage"]), (&json!("invaders"), &json!("2")));
    assert!(0.0 < ms("mean_ms") && ms("mean_ms") <= ms("worst_ms") && ms("enter_ms") > 0.0);
}

#[test]
fn exported_progress_is_read_again_and_another_file_is_refused() {
    let terminal = Terminal::new();
    terminal.printed("export carried.json");
    assert!(terminal.printed("import carried.json").contains("nothing new"));
    fs::write(terminal.path("other.json"), "{}").unwrap();
    terminal.refuses("import other.json", 1, &["other.json", "not a progress file"]);
    terminal.refuses("export nowhere/carried.json", 1, &["nowhere/carried.json"]);
}

#[test]
fn an_import_keeps_what_was_here_unless_it_is_told_to_replace_it() {
    let holds = |file: &str, flag: &str| {
        let terminal = Terminal::new();
        fs::write(terminal.path("far.json"), include_bytes!("../stored/0.1.0/progress.json")).unwrap();
        fs::write(terminal.path("near.json"), include_bytes!("../progress/barely-opened.json")).unwrap();
        terminal.printed("import far.json");
        terminal.printed(&format!("import near.json {flag}"));
        terminal.printed(&format!("import {file}")).contains("nothing new")
    };
    assert!(holds("far.json", "") && holds("near.json", ""));
    assert!(!holds("far.json", "--replace") && holds("near.json", "--replace"));
}

#[test]
fn the_manual_and_the_completions_know_the_games() {
    let terminal = Terminal::new();
    terminal.printed("manual pages");
    assert!(fs::read_to_string(terminal.path("pages/fliperama-sim.1")).unwrap().contains("invaders"));
    assert!(terminal.printed("completions bash").contains("invaders"));
    terminal.refuses("manual pages/fliperama.1", 1, &["pages/fliperama.1"]);
}
