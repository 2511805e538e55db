//! What is hidden or left out is named.

use serde_json::json;

use super::*;

#[test]
fn what_is_hidden_plays_what_is_strange_is_left_out_and_both_are_named() {
    let body = [
        r#"<tileset firstgid="10" source="art/Trees.tsx"/>
        <tileset firstgid="20" name="Mixed"><tile id="0" type="wall"/><tile id="1" type="bush"/></tileset>
        <group name="Old" visible="0">"#,
        &layer_of(r#"name="Draft" visible="0""#, 1),
        "</group>",
        &layer_of("", 12),
        &layer_of("", 20),
        &layer_of(r#"name="Far" offsety="-64""#, 1),
        r#"<objectgroup><object name="To do" width="9" height="9"/><object id="7"><point/></object>
        <object gid="21"/><object gid="10" type="rail" name="Spare" visible="0"/></objectgroup>"#,
    ];
    let map = read(map_of(&body.concat())).unwrap();
    assert_eq!((cells(&map), map.objects.len()), (vec![[1, 1], [1, 1]], 1));
    let expected = json!({
        "hidden_layers": ["Draft", "Old"],
        "hidden_objects": ["Spare"],
        "left_out_objects": ["#7", "To do"],
        "left_out_tilesets": ["Mixed", "Trees.tsx"],
        "cropped_layers": ["Far"],
    });
    assert_eq!(map.remarks.describe(json!({})), Ok(expected));
    for language in Language::ALL {
        let told = map.remarks.tell(&Text::new(language, &COMMON));
        assert!(told.len() == 5 && told[0].ends_with(": Draft, Old"), "{told:?}");
    }
}

#[test]
fn a_renamed_tileset_beside_another_is_known_by_its_file_or_else_asked_for() {
    let more = r#"<properties><property name="game" value="toy"/></properties><tileset firstgid="9" source="b.tsx"/>"#;
    let text = map_of(&format!("{more}{}", layer_of("", 1))).replace("toy.tsx", "copy.tsx");
    assert_eq!(cells(&read_beside(text.clone(), &[("copy.tsx", TILESET)]).unwrap()), [[1, 1]]);
    assert!(told(text).contains("add toy.tsx"));
}
