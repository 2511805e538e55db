//! What the commands do to a file that is already where they are told to write.

use std::fs;

use crate::command_line::Terminal;

const SIM: &str = "sim invaders --ticks 3";
const OUTPUTS: [(&str, &str); 6] = [
    ("export", "a.json"),
    ("sim invaders --ticks 3 --shot", "a.png"),
    ("sim invaders --ticks 3 --wav", "a.wav"),
    ("sim invaders --ticks 3 --record", "a.log"),
    ("sim invaders --ticks 3 --record", "a.replay"),
    ("sim invaders --ticks 3 --trace", "a.jsonl"),
];

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_output_replaces_an_empty_file_and_its_own_kind() {
    let terminal = Terminal::new();
    for (command, name) in OUTPUTS {
        fs::write(terminal.path(name), "").unwrap();
        (0..2).for_each(|_| _ = terminal.printed(&format!("{command} {name}")));
        assert!(!fs::read(terminal.path(name)).unwrap().is_empty(), "{name}");
    }
    assert!(!terminal.path("a.earlier-1.json").exists());
    fs::write(terminal.path("old.replay"), "\u{feff}# Mine\r\nFliperama-Input 1\r\n5 left\r\n").unwrap();
    terminal.printed(&format!("{SIM} --record old.replay"));
}

#[test]
fn no_output_replaces_a_file_of_another_kind_whatever_its_name() {
    let terminal = Terminal::new();
    OUTPUTS.iter().for_each(|(command, name)| _ = terminal.printed(&format!("{command} {name}")));
    let made = OUTPUTS.map(|(_, name)| (name, fs::read(terminal.path(name)).unwrap()));
    let song = ("song", sample("games/will/assets/music/title.mid"));
    let save = ("save", sample("tests/stored/0.1.0/saves/will.json"));
    for (command, name) in OUTPUTS {
        let is_other = |kind: &str| kind != name && (kind, name) != ("a.log", "a.replay");
        for (kind, bytes) in made.iter().chain([&song, &save]).filter(|(kind, _)| is_other(kind)) {
            fs::write(terminal.path(name), bytes).unwrap();
            terminal.refuses(&format!("{command} {name}"), 1, &[name, "left as it is"]);
            assert!(fs::read(terminal.path(name)).unwrap() == *bytes, "{name} over {kind}");
        }
    }
}

#[test]
fn a_runs_sound_does_not_replace_a_song_in_a_wav_file() {
    let terminal = Terminal::new();
    for (sample_rate, frames) in [(44_100, 8000), (48_000, 8001)] {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: format };
        let mut song = hound::WavWriter::create(terminal.path("song.wav"), spec).unwrap();
        (0..2 * frames).for_each(|_| song.write_sample(7i16).unwrap());
        song.finalize().unwrap();
        terminal.refuses(&format!("{SIM} --wav song.wav"), 1, &["song.wav", "left as it is"]);
    }
}

#[test]
fn a_sim_writes_neither_over_its_input_nor_twice_to_one_file() {
    let (terminal, log) = (Terminal::new(), "fliperama-input 1\n600 left # typed by hand\n");
    fs::write(terminal.path("a.log"), log).unwrap();
    terminal.refuses(&format!("{SIM} --input a.log --record ./a.log"), 1, &["a.log", "also reads it"]);
    assert_eq!(fs::read_to_string(terminal.path("a.log")).unwrap(), log);
    terminal.refuses(&format!("{SIM} --shot out --trace ./out"), 1, &["out", "something else"]);
    if cfg!(unix) {
        terminal.printed(&format!("{SIM} --shot /dev/null --trace /dev/null"));
    }
}

#[test]
fn an_export_that_has_progress_from_elsewhere_is_kept_beside_the_new_one() {
    let (terminal, carried) = (Terminal::new(), sample("tests/stored/0.1.0/progress.json"));
    let export_over = |bytes: &[u8]| {
        fs::write(terminal.path("p.json"), bytes).unwrap();
        let output = terminal.command("export p.json").output().unwrap();
        assert!(output.status.success() && fs::read(terminal.path("p.json")).unwrap() != bytes);
        String::from_utf8(output.stderr).unwrap()
    };
    let cut = &carried[..carried.len() / 2];
    for (bytes, copy) in [(&carried[..], "p.earlier-1.json"), (cut, "p.earlier-2.json")] {
        assert!(export_over(bytes).contains(copy));
        assert!(fs::read(terminal.path(copy)).unwrap() == bytes);
    }

    terminal.printed("import p.earlier-1.json");
    assert_eq!(export_over(&carried), "");
    assert!(!terminal.path("p.earlier-3.json").exists());
}
