//! JSON, infinite maps and templates.

use super::*;

pub const SAMPLE_AS_JSON: &str = r#"{ "height":2, "infinite":false, "width":2,
 "layers":[
  { "data":[1, 0,
            2, 2684354562], "name":"ground", "type":"tilelayer", "visible":true, "x":0, "y":0 },
  { "layers":[{ "objects":[
      { "id":1, "polyline":[{ "x":0, "y":0 }, { "x":8, "y":0 }], "rotation":90, "type":"rail", "x":1, "y":2 },
      { "gid":2147483650, "height":16, "id":2, "name":"", "type":"", "width":16, "x":0, "y":16 },
      { "id":3, "text":{ "text":"a <note>" }, "x":0, "y":0 }],
     "offsety":10, "type":"objectgroup" }],
    "offsetx":100, "type":"group" },
  { "image":"sky.png", "type":"imagelayer", "visible":false }],
 "orientation":"orthogonal",
 "properties":[{ "name":"game", "type":"string", "value":"toy" },
               { "name":"speed", "type":"float", "value":1.5 }],
 "tiledversion":"1.10.2", "tileheight":16, "tilewidth":16,
 "tilesets":[{ "firstgid":1, "source":"..\/gone\/toy.tsj" }], "type":"map" }"#;

/// With a chunk of 2 by 2 at each corner, which has a wall in its top right and its bottom left.
pub fn infinite(corners: &[(i32, i32)]) -> String {
    let chunk =
        |(x, y): &(i32, i32)| format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">0,1,1,0</chunk>"#);
    let chunks: String = corners.iter().map(chunk).collect();
    let layers = format!(
        r#"<layer><data encoding="csv">{chunks}</data></layer><layer><data encoding="csv"/></layer>"#
    );
    map_of(&layers).replace("infinite=\"0\"", "infinite=\"1\"")
}

#[test]
fn json_reads_as_xml_does_and_keeps_its_text() {
    assert_eq!(content(read(SAMPLE_AS_JSON).unwrap()), content(read(sample()).unwrap()));
    let map = read(SAMPLE_AS_JSON.replace("1.5", r#""<é> & \"a\"\nb""#)).unwrap();
    assert_eq!(map.properties.text("speed"), Some("<é> & \"a\"\nb"));
}

#[test]
fn faulty_json_is_refused_with_its_own_line() {
    for (from, to, expected) in [
        ("[1, 0,", "[1,", "line 3: layer “ground” does not have"),
        ("\"rotation\":90", "\"rotation\":\"x\"", "line 6: “x” is not a value for rotation"),
        ("\"x\":8", "\"z\":8", "line 6: this value is not of the form"),
        ("\"orthogonal\",", "\"orthogonal\"", "line 13: it is not well-formed JSON"),
    ] {
        let message = told(SAMPLE_AS_JSON.replace(from, to));
        assert!(message.starts_with(expected), "{message}");
    }
    let speed = read(SAMPLE_AS_JSON).unwrap().properties.number("speed", 0..=1);
    assert_eq!(speed.unwrap_err().line, Some(14));
    assert_eq!(read(r#"{"games":{}}"#).unwrap_err().blame, Blame::Foreign);
}

#[test]
fn the_limits_hold_for_json_chunks_and_templates() {
    let deep = format!("{}{}", r#"{"tilewidth":1,"layers":["#.repeat(20_000), "]}".repeat(20_000));
    assert!(told(deep).contains("nested"));
    assert!(told(infinite(&[(0, 0), (9_000_000, 0)])).contains("8192"));
    assert!(
        told(infinite(&[(0, 0)]).replace(r#"width="2" height="2""#, r#"width="8000" height="8000""#))
            .contains("more than")
    );
    let template = format!(r#"<template><object type="rail" name="{}"/></template>"#, "a".repeat(1 << 20));
    let objects = format!("<objectgroup>{}</objectgroup>", r#"<object template="a.tx"/>"#.repeat(100));
    assert_eq!(
        read_beside(map_of(&objects), &[("a.tx", &template)]).unwrap_err().message,
        "map-too-much-beside"
    );
}

#[test]
fn an_infinite_map_ends_where_its_tiles_do_and_refusals_give_tileds_cells() {
    let text = infinite(&[(-16, -2), (-14, -2)]);
    let map = read(text.clone()).unwrap();
    assert_eq!((map.origin, map.size), (ivec2(-16, -2), ivec2(4, 2)));
    assert_eq!(cells(&map), [[1, 0], [3, 0], [0, 1], [2, 1]]);

    let source = Source::new("a.tmx", text);
    let refusal = Map::read::<()>(&source, &LEGEND, |_| Err(Refusal::file("map-empty").at_cell(IVec2::X)));
    assert_eq!(refusal.unwrap_err().cell, Some(ivec2(-15, -2)));
    let with_sky = Legend { bounds: Bounds::Drawn { sky_rows: 3 }, ..LEGEND };
    assert_eq!(Map::read(&source, &with_sky, |map| Ok((map.size, cells(map)[0]))), Ok((ivec2(4, 5), [1, 3])));
}

#[test]
fn an_object_has_from_its_template_what_it_does_not_say_itself() {
    let files = [
        (
            "parts/belt.tx",
            r#"<template><tileset firstgid="7" source="../toy.tsx"/><object gid="8" width="16" height="16" rotation="90">
            <properties><property name="a" value="1"/><property name="b" value="2"/></properties></object></template>"#,
        ),
        (
            "rail.tj",
            r#"{"type":"template","object":{"type":"rail","polyline":[{"x":0,"y":0},{"x":8,"y":0}]}}"#,
        ),
    ];
    let made = r#"<objectgroup><object template="parts/belt.tx" x="16" y="16"/><object template="rail.tj" x="3"/>
        <object template="parts/belt.tx" rotation="0" gid="1"><properties><property name="b" value="3"/></properties></object>
        </objectgroup>"#;
    let plain = r#"<objectgroup><object gid="2" width="16" height="16" rotation="90" x="16" y="16">
        <properties><property name="a" value="1"/><property name="b" value="2"/></properties></object>
        <object type="rail" x="3"><polyline points="0,0 8,0"/></object><object gid="1" width="16" height="16">
        <properties><property name="a" value="1"/><property name="b" value="3"/></properties></object></objectgroup>"#;
    assert_eq!(content(read_beside(map_of(made), &files).unwrap()), content(read(map_of(plain)).unwrap()));
    let damaged = read_beside(map_of(made), &[("parts/belt.tx", "<templ")]).unwrap_err();
    assert_eq!((damaged.message, damaged.args[0].1.as_str()), ("map-template-damaged", "belt.tx"));
}
