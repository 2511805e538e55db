use glam::{BVec2, IVec2, ivec2};

use super::*;
use crate::map::{Bounds, Document, Legend, Map};
use crate::{Rect, Source};

const LEGEND: Legend = Legend {
    game: "toy",
    tileset: r#"<tileset name="toy" tilewidth="16" tileheight="16"><tile id="0" type="wall"/><tile id="1" type="belt-left"/>
        <tile id="2" type="belt-right"/><tile id="3" type="coin"/><tile id="4" type="start"/><tile id="5" type="brick"/></tileset>"#,
    object_kinds: &["lift", "ramp"],
    untyped_line: None,
    bounds: Bounds::Drawn { sky_rows: 0 },
};
const ROOM: Rect = Rect::new(0, 0, 6, 1);

fn palette() -> Palette {
    let pieces = [
        Piece::tile("", 0, 1).named("wall belt-left belt-right"),
        Piece::tile("", 1, 2).named("coin"),
        Piece::tile("", 1, 3).single().named("start"),
        Piece { size: ivec2(2, 1), ..Piece::tile("", 0, 1) }.named("brick"),
        Piece { form: Form::Line(IVec2::X), ..Piece::tile("", 1, 0) }.named("lift"),
    ];
    Palette {
        groups: vec![Group::new("all", pieces)],
        layers: &["ground", "things"],
        settings: &[],
        sizes: None,
    }
}

/// A row of 6 cells, with a second tileset from number 100.
fn row(body: &str) -> Document {
    let tilesets = r#"<tileset firstgid="1" source="toy.tsx"/><tileset firstgid="100" name="decor"/>"#;
    let text = format!(
        r#"<map width="6" height="1" tilewidth="16" tileheight="16" nextobjectid="9">{tilesets}{body}</map>"#
    );
    Document::read(&Source::new("a.tmx", text), &LEGEND).unwrap()
}

fn put(document: &mut Document, pieces: &[(&str, i32)]) {
    for (id, x) in pieces {
        palette().put(document, palette().piece(id).unwrap(), ivec2(*x, 0), ROOM);
    }
}

/// As the game reads it.
fn shown(document: &Document) -> String {
    let map = Map::as_drawn(&document.source("a.tmx"), &LEGEND).unwrap();
    let objects = map.objects.iter().map(|object| (map.cell_at(object.centre).x, object.kind.as_str()));
    let mut all: Vec<_> = map.tiles().map(|(cell, tile)| (cell.x, tile.kind)).chain(objects).collect();
    all.sort_unstable();
    all.iter().map(|(x, kind)| format!("{x}:{kind}")).collect::<Vec<_>>().join(" ")
}

fn text(document: &Document) -> String {
    String::from_utf8(document.source("a.tmx").bytes).unwrap()
}

#[test]
fn a_piece_replaces_what_it_clashes_with_and_a_single_one_moves() {
    let mut document = row("");
    put(
        &mut document,
        &[("wall", 0), ("coin", 0), ("wall", 1), ("start", 2), ("start", 1), ("brick", 3), ("wall", 4)],
    );
    assert_eq!(shown(&document), "0:coin 0:wall 1:start 4:wall");
    assert_eq!(palette().top(&document, IVec2::ZERO).unwrap().piece.id, "coin");
}

#[test]
fn tiles_and_objects_that_are_not_in_the_palette_are_never_touched() {
    let ramp = r#"<object id="1" type="ramp" x="8" y="8"/>"#;
    let mut document = row(&format!(
        r#"<layer name="ground"><data encoding="csv">100,0,0,0,0,0</data></layer><objectgroup>{ramp}</objectgroup>"#
    ));
    put(&mut document, &[("wall", 0)]);
    assert_eq!(shown(&document), "0:ramp 0:wall");
    palette().carry(&mut document, Rect::new(0, 0, 2, 1), Carry { by: IVec2::X, ..Carry::default() });
    let all = palette().find(&document, ROOM);
    palette().remove(&mut document, all);
    assert!(text(&document).contains("100,0,0,0,0,0") && text(&document).contains(ramp));
    assert_eq!(shown(&document), "0:ramp");
}

#[test]
fn a_layer_with_an_offset_or_properties_gets_no_new_piece_and_is_edited_where_it_shows() {
    let mut document =
        row(r#"<layer name="ground" offsetx="32"><data encoding="csv">1,1,0,0,0,0</data></layer>"#);
    put(&mut document, &[("belt-left", 2)]);
    assert_eq!(shown(&document), "2:belt-left 3:wall");
    assert!(text(&document).contains("0,1,0,0,0,0"));
}

#[test]
fn a_flip_turns_pieces_round_and_a_copy_has_new_ids_and_no_second_start() {
    let mut document = row("");
    put(&mut document, &[("belt-left", 0), ("start", 2)]);
    palette().stretch(&mut document, palette().piece("lift").unwrap(), [IVec2::ZERO, IVec2::X]);
    let flipped_copy = Carry { by: ivec2(3, 0), flip: BVec2::new(true, false), is_copy: true, only: None };
    palette().carry(&mut document, Rect::new(0, 0, 3, 1), flipped_copy);
    assert_eq!(shown(&document), "0:belt-left 0:lift 2:start 5:belt-right 5:lift");
    assert!(text(&document).contains("id=\"10\"") && text(&document).contains("points=\"0,0 -16,0\""));
}
