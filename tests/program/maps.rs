//! The maps in `tests/maps`, as `check` describes them and `sim` plays them.

use std::fs;

use serde_json::json;

use crate::command_line::Terminal;

pub fn among_the_maps() -> Terminal {
    let terminal = Terminal::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/maps")).unwrap().map(Result::unwrap)
    {
        fs::copy(entry.path(), terminal.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    terminal
}

#[test]
fn a_map_gives_the_picture_of_its_plain_twin() {
    let terminal = among_the_maps();
    let picture = |map: &str| {
        terminal.json(&format!("sim bomber --file {map} --ticks 1 --shot shot.png"));
        fs::read(terminal.path("shot.png")).unwrap()
    };
    let (block, conveyor) = (picture("layer-offset-plain.tmx"), picture("flipped-object-plain.tmx"));
    assert!(block != conveyor);
    for map in ["layer-offset.tmx", "layer-offset-infinite-zstd.tmj"] {
        assert!(picture(map) == block, "{map}");
    }
    for map in ["flipped-object.tmx", "from-template.tmx"] {
        assert!(picture(map) == conveyor, "{map}");
    }
    fs::remove_file(terminal.path("conveyor.tx")).unwrap();
    terminal.refuses("check from-template.tmx", 1, &["conveyor.tx", "not found"]);
}

#[test]
fn a_note_and_a_second_tileset_are_left_out_and_named() {
    let terminal = among_the_maps();
    assert_eq!(terminal.json("check dungeon-note-rectangle.tmx")["left_out_objects"], json!(["todo"]));
    assert_eq!(
        terminal.json("check dungeon-second-tileset.tmx")["left_out_tilesets"],
        json!(["tilesheet.tsx"])
    );
    let hash = |map: &str| terminal.json(&format!("sim dungeon --file {map} --ticks 60"))["hash"].clone();
    assert_eq!(hash("dungeon-note-rectangle.tmx"), hash("dungeon-second-tileset.tmx"));
}

#[test]
fn a_walled_in_exit_fails_the_check_and_the_map_still_opens() {
    let terminal = among_the_maps();
    terminal.refuses("check dungeon-walled-exit.tmx", 1, &["cell ", "rock shuts the exit off"]);
    terminal.json("sim dungeon --file dungeon-walled-exit.tmx --player idle --ticks 5");
}

#[test]
fn check_says_that_a_map_names_no_game_or_a_strange_one() {
    let terminal = among_the_maps();
    let map = fs::read_to_string(terminal.path("layer-offset.tmx")).unwrap();
    fs::write(terminal.path("none.tmx"), map.replace("\"game\"", "\"other\"").replace("bomber.tsx", "a.tsx"))
        .unwrap();
    fs::write(terminal.path("typo.tmx"), map.replace("\"bomber\"", "\"bombr\"")).unwrap();
    terminal.refuses("check none.tmx", 1, &["property “game”", "invaders, bomber, pinbanoid, dungeon"]);
    terminal.refuses("check typo.tmx", 1, &["bombr", "invaders, bomber, pinbanoid, dungeon"]);
}

#[test]
fn a_level_set_is_checked_and_played_and_its_fault_has_a_line() {
    let terminal = among_the_maps();
    assert_eq!(terminal.json("check pinbanoid-set")["fields"], 2);
    assert_eq!(terminal.json("sim pinbanoid --file pinbanoid-set")["outcome"], "won");
    let set = fs::read_to_string(terminal.path("pinbanoid-set")).unwrap();
    fs::write(terminal.path("typo"), set.replace("defg", "deQg")).unwrap();
    terminal.refuses("check typo", 1, &["line 7", "“Q”"]);
}
