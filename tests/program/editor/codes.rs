//! Codes on the command line and in links, and those that every release must open.

use std::fs;

use kit::{Language, Source};
use shell::{Event, Whereabouts};

use super::desk::{Desk, Files};
use crate::maps::among_the_maps;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.2.0/codes");

fn decode(text: &str) -> Result<Source, kit::Refusal> {
    shell::open_code(text, &fliperama::games::all())
}

fn stored(name: &str) -> String {
    fs::read_to_string(format!("{STORED}/{name}")).unwrap()
}

#[test]
fn the_codes_of_the_first_format_give_the_same_maps_for_ever() {
    for id in ["invaders", "bomber", "bomber-flat", "bomber-counted", "pinbanoid", "dungeon"] {
        let (game, map) = (
            super::desk::game(id.split('-').next().unwrap()),
            Source::new("a.tmx", stored(&format!("{id}.tmx"))),
        );
        let (decoded, legend) =
            (decode(&stored(&format!("{id}.code"))).unwrap(), game.editable().unwrap().legend());
        assert_eq!(
            kit::map::fingerprint(&decoded, &legend).unwrap(),
            kit::map::fingerprint(&map, &legend).unwrap()
        );
        game.describe(&decoded).unwrap();
    }
}

#[test]
fn share_prints_a_code_that_plays_as_the_map_does() {
    let terminal = among_the_maps();
    let picture = |run: &str| {
        terminal.json(&format!("sim {run} --ticks 200 --shot shot.png --record run.log"));
        fs::read(terminal.path("shot.png")).unwrap()
    };
    for (id, map) in [
        ("bomber", "from-template.tmx"),
        ("bomber", "layer-offset-infinite-zstd.tmj"),
        ("dungeon", "dungeon-second-tileset.tmx"),
    ] {
        let code = terminal.printed(&format!("share {map}"));
        assert_eq!(code.lines().count(), 1);
        let expected = picture(&format!("{id} --file {map}"));
        assert!(picture(&format!("{id} --code {code}")) == expected, "{map}");
        fs::rename(terminal.path("run.log"), terminal.path("kept.log")).unwrap();
        assert!(picture(&format!("{id} --input kept.log")) == expected, "{map}");
    }
}

#[test]
fn a_bad_code_or_map_is_refused_with_its_cause() {
    let (terminal, code) = (among_the_maps(), stored("bomber.code"));
    terminal.refuses(&format!("sim bomber --code {}", &code[..30]), 1, &["cut short"]);
    terminal.refuses(&format!("sim dungeon --code {code}"), 1, &["for the game “bomber”"]);
    terminal.refuses(&format!("sim bomber --code {code} --stage duel"), 2, &["--stage"]);
    terminal.refuses("share dungeon-walled-exit.tmx", 1, &["rock shuts the exit off"]);
    terminal.refuses("share pinbanoid-set", 1, &["has a code"]);
}

#[test]
fn a_link_opens_its_stage_once_in_the_list_and_the_page_shares_links() {
    let mut desk = Desk::open(None, Files::default(), Language::English);
    let link = format!("https://example.org/hall/#{}", stored("bomber.code").trim());
    for _ in 0..2 {
        assert!(desk.shell.open_address(&link.replace('#', "?game=will#")));
        desk.wait(90);
        assert_eq!(desk.shell.whereabouts(), Whereabouts::Playing);
    }
    desk.tap(&[kit::Key::Escape]);
    desk.wait(30);
    desk.press("End this run");
    desk.press("Share");
    assert_eq!(decode(desk.copied().strip_prefix("https://example.org/hall/#").unwrap()), decode(&link));
    let files = shell::PlayerFiles::list(&desk.files, "maps/bomber").recv().unwrap();
    assert_eq!(files.iter().filter(|file| file.name.ends_with(".tmx")).count(), 1);
    desk.send(Event::Pasted(link[..50].to_owned()));
    desk.wait_for("cut short");
}

/// A sample shows only the parts of a shorthand that it uses.
#[test]
fn no_games_shorthand_changes() {
    let told = |id: &str| format!("{:?}", super::desk::game(id).editable().unwrap().shorthand());
    let all = ["invaders", "bomber", "pinbanoid", "dungeon"].map(told).join("\n");
    assert!(stored("shorthands.txt").lines().eq(all.lines()), "\n{all}\n");
}
