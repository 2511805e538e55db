//! Maps that Tiled 1.8.2 wrote, with much that no game reads, go through the editor.

use std::fs;
use std::process::Command;

use kit::edit::{Editable, Form};
use kit::map::Document;
use kit::{Rect, Source, ivec2};

use super::desk::game;

const GAMES: [&str; 4] = ["invaders", "bomber", "pinbanoid", "dungeon"];
const WRITTEN_BY_TILED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiled");

fn stored(name: &str) -> String {
    fs::read_to_string(format!("{WRITTEN_BY_TILED}/{name}")).unwrap()
}

fn open(text: &str, game: &dyn Editable) -> Document {
    let source =
        Source::new("a.tmx", text).with_neighbours(|name| (name == "marker.tx").then(|| stored(name).into()));
    Document::read(&source, &game.legend()).unwrap()
}

fn written(document: &Document) -> String {
    String::from_utf8(document.source("a.tmx").bytes).unwrap()
}

/// With a tile, an object if the game has any, and a dial turned if it has those.
fn edited(text: &str, game: &dyn Editable) -> Document {
    let (mut document, palette) = (open(text, game), game.palette());
    palette.put(&mut document, palette.groups[0].pieces[0], ivec2(2, 0), Rect::default());
    if let Some(line) = palette.pieces().find(|piece| matches!(piece.form, Form::Line(_))) {
        palette.stretch(&mut document, *line, [ivec2(8, 8); 2]);
    }
    let tile = palette.top(&document, ivec2(2, 0)).unwrap();
    tile.piece.dials.iter().take(1).for_each(|dial| palette.turn(&mut document, &[tile], *dial, 1));
    document
}

/// Two programs pack the same tiles in different bytes.
fn without_tiles(text: &str) -> String {
    text.split("</data>").map(|part| part.split("<data").next().unwrap()).collect()
}

#[test]
fn a_map_from_tiled_is_written_back_letter_for_letter() {
    for id in GAMES {
        let (text, game) = (stored(&format!("{id}.tmx")), game(id).editable().unwrap());
        let document = open(&text, game);
        assert_eq!(without_tiles(&written(&document)), without_tiles(&text), "{id}");
        // The other two are packed anew, as CSV and with zlib.
        assert!(["invaders", "dungeon"].contains(&id) || open(&written(&document), game) == document, "{id}");
    }
}

#[test]
fn an_edit_takes_no_line_away_and_keeps_to_the_maps_ids_and_packing() {
    for id in GAMES {
        let (text, game) = (stored(&format!("{id}.tmx")), game(id).editable().unwrap());
        let after = written(&edited(&text, game));
        let mut lines = after.lines();
        for line in
            without_tiles(&text).lines().filter(|line| !line.trim().is_empty() && !line.starts_with("<map"))
        {
            assert!(lines.any(|kept| kept == line), "{id}: {line}");
        }
        let values = |start: &str| {
            Vec::from_iter(after.split(start).skip(1).map(|rest| rest.split(['"', '>']).next().unwrap()))
        };
        // The tileset has an object of its own.
        let ids = &values("<object id=\"")[1..];
        assert!(ids.iter().all(|id| ids.iter().filter(|other| *other == id).count() == 1), "{id}: {ids:?}");
        assert!(values("<data encoding=\"").windows(2).all(|pair| pair[0] == pair[1]), "{id}");
    }
}

#[test]
#[ignore = "it needs Tiled"]
fn tiled_writes_an_edited_map_back_as_it_got_it() {
    let folder = tempfile::tempdir().unwrap();
    let put = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    put("marker.tx", stored("marker.tx").as_bytes());
    for id in GAMES {
        let (game, assets) = (game(id).editable().unwrap(), game(id).info().assets);
        for name in ["tsx", "png"].map(|ending| format!("{id}.{ending}")) {
            put(&name, assets.bytes(&format!("maps/{name}")));
        }
        put("decor.png", include_bytes!("../../tiled/decor.png"));
        let ours = written(&edited(&stored(&format!("{id}.tmx")), game));
        put("ours.tmx", ours.as_bytes());
        let mut tiled = Command::new("tiled");
        tiled.args(["--export-map", "tmx", "ours.tmx", "theirs.tmx"]).env("QT_QPA_PLATFORM", "offscreen");
        assert!(tiled.current_dir(folder.path()).status().unwrap().success());
        let theirs = fs::read_to_string(folder.path().join("theirs.tmx")).unwrap();
        assert_eq!(without_tiles(&theirs), without_tiles(&ours), "{id}");
        assert!(open(&theirs, game) == open(&ours, game), "{id}");
    }
}
