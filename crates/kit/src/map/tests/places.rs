//! Things stand where Tiled shows them.

use super::*;

fn tile_object(attributes: &str, tileset: &str) -> Object {
    let map = map_of(&format!(r#"<objectgroup><object x="32" y="32" {attributes}/></objectgroup>"#));
    read_beside(map, &[("toy.tsx", tileset)]).unwrap().objects.remove(0)
}

#[test]
fn the_offsets_of_a_layer_its_groups_and_its_tileset_add_up() {
    let layer = layer_of(r#"offsetx="-16" offsety="3""#, 1);
    let text = map_of(&format!(r#"<group offsetx="32"><group offsety="26">{layer}</group></group>"#));
    let map = read(text.clone()).unwrap();
    assert_eq!((cells(&map), map.tiles().next().unwrap().1.nudge), (vec![[2, 3]], vec2(0.0, -3.0)));
    let tileset = r#"<tileset><tileoffset x="16" y="-16"/></tileset>"#;
    assert_eq!(cells(&read_beside(text, &[("toy.tsx", tileset)]).unwrap()), [[3, 2]]);
}

#[test]
fn a_tile_object_is_held_where_its_tileset_says() {
    for (alignment, centre) in [
        ("unspecified", [48.0, 24.0]),
        ("topleft", [48.0, 40.0]),
        ("top", [32.0, 40.0]),
        ("topright", [16.0, 40.0]),
        ("left", [48.0, 32.0]),
        ("center", [32.0, 32.0]),
        ("right", [16.0, 32.0]),
        ("bottomleft", [48.0, 24.0]),
        ("bottom", [32.0, 24.0]),
        ("bottomright", [16.0, 24.0]),
    ] {
        let xml = format!(r#"<tileset objectalignment="{alignment}"/>"#);
        let json = format!(r#"{{"type":"tileset","objectalignment":"{alignment}"}}"#);
        for tileset in [xml, json] {
            assert_eq!(
                tile_object(r#"gid="1" width="32" height="16""#, &tileset).centre.to_array(),
                centre,
                "{tileset}"
            );
        }
    }
    assert_eq!(tile_object(r#"gid="1""#, "").centre, vec2(40.0, 24.0), "it is as large as its tile");
}

#[test]
fn a_tile_object_is_flipped_and_then_rotated() {
    for (attributes, way) in [
        (r#"gid="2" rotation="90""#, IVec2::Y),
        (r#"gid="2" rotation="-93""#, IVec2::NEG_Y),
        (r#"gid="2" rotation="540""#, IVec2::NEG_X),
        (r#"gid="2147483650" rotation="90""#, IVec2::NEG_Y),
        (r#"gid="1073741826""#, IVec2::X),
        (r#"type="belt" rotation="90""#, IVec2::X),
    ] {
        assert_eq!(tile_object(attributes, "").turn(IVec2::X), way, "{attributes}");
    }
    assert_eq!(tile_object(r#"gid="2" rotation="90""#, "").centre.round(), vec2(40.0, 40.0));
}

#[test]
fn a_map_that_plays_only_without_its_offsets_still_opens_and_has_a_fault() {
    let source = Source::new("a.tmx", map_of(&layer_of(r#"offsetx="160""#, 1)));
    let needs_a_tile = |map: &Map| map.tiles().next().map(|_| map.clone()).ok_or(Refusal::file("map-empty"));
    let map = Map::read(&source, &LEGEND, needs_a_tile).unwrap();
    assert_eq!(cells(&map), [[1, 1]]);
    assert_eq!(map.remarks.describe(serde_json::json!({})), Err(Refusal::file("map-empty")));
    assert!(map.remarks.tell(&Text::new(Language::English, &COMMON))[0].contains("without its offsets"));
}
