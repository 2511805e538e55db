mod documents;
mod forms;
mod places;
mod remarks;

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;
use crate::{Blame, COMMON, IVec2, Language, Refusal, Rng, Source, Text, ivec2, vec2};

const TILESET: &str = r#"<tileset name="toy" tilewidth="16" tileheight="16"><tile id="0" type="wall"/><tile id="1" type="belt"/></tileset>"#;
const LEGEND: Legend = Legend {
    game: "toy",
    tileset: TILESET,
    object_kinds: &["rail"],
    untyped_line: None,
    bounds: Bounds::Drawn { sky_rows: 0 },
};
const CSV: &str = "<data encoding=\"csv\">\n1,0,\n2,2684354562\n</data>";
const NUMBERS: [u32; 4] = [1, 0, 2, 0xa000_0002];

fn sample() -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="0">
<properties><property name="game" value="toy"/><property name="speed" value="1.5"/></properties>
<tileset firstgid="1" source="../gone/toy.tsx"/>
<layer name="ground">{CSV}</layer>
<group offsetx="100"><objectgroup offsety="10">
<object id="1" type="rail" x="1" y="2" rotation="90"><polyline points="0,0 8,0"/></object>
<object id="2" gid="2147483650" x="0" y="16" width="16" height="16"/>
</objectgroup></group>
</map>"#
    )
}

fn read(text: impl Into<Vec<u8>>) -> Result<Map, Refusal> {
    read_beside(text, &[])
}

fn read_beside(text: impl Into<Vec<u8>>, files: &[(&str, &str)]) -> Result<Map, Refusal> {
    let files: BTreeMap<String, Vec<u8>> =
        files.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect();
    let source = Source::new("a.tmx", text).with_neighbours(move |path| files.get(path).cloned());
    Map::read(&source, &LEGEND, |map| Ok(map.clone()))
}

/// A map of 4 by 4 tiles with the game's tileset, and then `body`.
fn map_of(body: &str) -> String {
    let size = r#"width="4" height="4" tilewidth="16" tileheight="16""#;
    format!(r#"<map {size} infinite="0"><tileset firstgid="1" source="toy.tsx"/>{body}</map>"#)
}

/// A layer for `map_of` with one tile, in cell 1, 1.
fn layer_of(attributes: &str, number: u32) -> String {
    format!(
        r#"<layer {attributes}><data encoding="csv">0,0,0,0,0,{number}{}</data></layer>"#,
        ",0".repeat(10)
    )
}

fn cells(map: &Map) -> Vec<[i32; 2]> {
    map.tiles().map(|(cell, _)| cell.to_array()).collect()
}

/// All that a game can see of a map, less the lines.
fn content(map: Map) -> impl PartialEq + std::fmt::Debug {
    let tiles =
        map.tiles().map(|(cell, tile)| (cell, tile.kind.to_owned(), tile.turn(ivec2(1, 2)), tile.nudge));
    let tiles: Vec<_> = tiles.collect();
    let objects: Vec<_> = map
        .objects
        .into_iter()
        .map(|mut object| {
            object.line = 0;
            object
        })
        .collect();
    (map.size, map.properties, tiles, objects, map.remarks)
}

fn told(text: impl Into<Vec<u8>>) -> String {
    let refusal = read(text).unwrap_err();
    let [english, _] = Language::ALL.map(|language| refusal.tell(&Text::new(language, &COMMON)));
    english
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), Compression::fast()), GzEncoder::new(Vec::new(), Compression::fast()));
    zlib.write_all(bytes).and(gzip.write_all(bytes)).unwrap();
    let bytes = match compression {
        "zlib" => zlib.finish().unwrap(),
        "gzip" => gzip.finish().unwrap(),
        "zstd" => ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest),
        _ => bytes.to_vec(),
    };
    let letters = base64::prelude::BASE64_STANDARD.encode(bytes);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {letters}\n\n</data>")
}

#[test]
fn tiles_objects_and_properties_are_read() {
    let map = read(sample()).unwrap();
    let tiles: Vec<_> = map.tiles().map(|(cell, tile)| (cell, tile.kind, tile.turn(IVec2::X))).collect();
    assert_eq!(
        tiles,
        [(ivec2(0, 0), "wall", IVec2::X), (ivec2(0, 1), "belt", IVec2::X), (ivec2(1, 1), "belt", IVec2::Y)]
    );
    assert_eq!(map.properties.number("speed", 0.0..=2.0), Ok(Some(1.5)));
    assert_eq!(map.properties.number("speed", 0..=2).unwrap_err().line, Some(3));
    let Shape::Polyline(points) = &map.objects[0].shape else { panic!("{:?}", map.objects[0]) };
    assert!(points[1].abs_diff_eq(vec2(101.0, 20.0), 1e-4));
    let belt = &map.objects[1];
    assert_eq!(
        (belt.kind.as_str(), belt.centre, belt.turn(IVec2::X)),
        ("belt", vec2(108.0, 18.0), IVec2::NEG_X)
    );
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let bytes: Vec<_> = NUMBERS.into_iter().flat_map(u32::to_le_bytes).collect();
    let as_elements = NUMBERS.map(|number| format!("<tile gid=\"{number}\"/>")).concat();
    let mut variants = ["", "zlib", "gzip", "zstd"]
        .map(|compression| sample().replace(CSV, &packed(compression, &bytes)))
        .to_vec();
    variants.extend([
        sample().replace(CSV, &format!("<data>\n{as_elements}\n\n</data>")),
        sample().replace('\n', "\r\n"),
        format!("\u{feff}{}", sample()),
        sample().replace("type=\"rail\"", "class=\" Rail \""),
        sample().replace(
            r#"<tileset firstgid="1" source="../gone/toy.tsx"/>"#,
            &TILESET.replace("type", "class"),
        ),
        sample().replace("../gone/toy.tsx", "C:\\Meus mapas\\cópia.tsx"),
    ]);
    for variant in variants {
        assert_eq!(content(read(variant.clone()).unwrap()), content(read(sample()).unwrap()), "{variant}");
    }
}

#[test]
fn a_faulty_map_is_refused_with_the_place_and_the_cause() {
    for (from, to, expected) in [
        ("1,0,", "1,", "line 5: layer “ground” does not have the map's 4 tiles"),
        ("1,0,", "1,9,", "line 5: cell 1, 0: tile 9 is not"),
        ("1,0,", "1,x,", "line 5: the data of layer"),
        ("\"csv\"", "\"base64\" compression=\"lzma\"", "line 5: the layer format “base64 lzma”"),
        ("\"orthogonal\"", "\"isometric\"", "line 2: only orthogonal"),
        ("width=\"2\"", "width=\"0\"", "line 2: a map's sides"),
        ("tilewidth=\"16\"", "tilewidth=\"0\"", "line 2: “0” is not a value for tilewidth"),
        ("x=\"1\"", "x=\"NaN\"", "line 10: “NaN” is not a value for x"),
        ("id=\"2\"", "template=\"a.tx\"", "line 11: the template “a.tx” was not found"),
        ("</map>", "", "line 13: it is not well-formed"),
        ("value=\"toy\"", "value=\"other\"", "this map is for the game “other”"),
    ] {
        let message = told(sample().replace(from, to));
        assert!(message.starts_with(expected), "{message}");
    }
    assert_eq!(told(""), "the file is empty");
}

#[test]
fn a_small_file_cannot_ask_for_much_memory_or_stack() {
    let attributes: String = (0..60_000).map(|index| format!(" a{index}=\"\"")).collect();
    assert!(told(format!("<map{attributes}/>")).contains("200 attributes"));
    for compression in ["zlib", "zstd"] {
        assert!(told(sample().replace(CSV, &packed(compression, &vec![0; 4_000_000]))).contains("4 tiles"));
    }
    assert!(
        told(sample().replace("width=\"2\" height=\"2\"", "width=\"8000\" height=\"8000\""))
            .contains("more than")
    );
    assert!(told(format!("<map>{}", "<group name=\"/>\"><!-- </a> -->".repeat(100_000))).contains("nested"));
}

#[test]
fn a_map_with_changed_bytes_is_read_or_refused_and_never_panics() {
    let mut rng = Rng::new(1);
    let samples = [sample(), forms::SAMPLE_AS_JSON.to_owned(), forms::infinite(&[(-2, 0), (4, 2)])];
    let refused = (0..3000).filter(|_| {
        let mut bytes = rng.pick(&samples).unwrap().clone().into_bytes();
        for _ in 0..=rng.below(2) {
            let at = rng.below(bytes.len() as u32) as usize;
            bytes[at] = *rng.pick(b"0129-e,. <>/\"\xff").unwrap();
        }
        read(bytes).is_err()
    });
    assert!((1..3000).contains(&refused.count()));
}
