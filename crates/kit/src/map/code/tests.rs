use glam::{IVec2, ivec2};

use super::coder::Coder;
use super::*;
use crate::map::{Bounds, Legend, Map};
use crate::{Rng, Source};

const LEGEND: Legend = Legend {
    game: "toy",
    tileset: r#"<tileset name="toy" tilewidth="16" tileheight="16"><tile id="0" type="wall"/><tile id="1" type="belt"/></tileset>"#,
    object_kinds: &["rail", "pool"],
    untyped_line: None,
    bounds: Bounds::Drawn { sky_rows: 0 },
};
const SHORTHAND: Shorthand = Shorthand {
    mark: 1,
    game: "toy",
    tile_size: IVec2::splat(16),
    properties: &[("sky", "day|night")],
    layers: &["ground"],
    homes: "00",
    words: "rail pool",
};
const MAP: &str = r#"<map width="3" height="2" tilewidth="16" tileheight="16"><!-- secret -->
<editorsettings><export target="/home/ana/secret.tmj"/></editorsettings>
<properties><property name="title" value="Canção &lt;data/&gt;"/></properties>
<tileset firstgid="5" source="/home/ana/secret/toy.tsx"/>
<group offsetx="19"><layer name="ground"><data encoding="csv">5,0,0,6,2684354566,0</data></layer></group>
<objectgroup offsety="10"><object type="rail" name="a" x="1.25" y="2" rotation="90"><polyline points="0,0 8,0"/></object>
<object gid="2147483654" x="0" y="16" width="16" height="16" rotation="90"/>
<object type="pool" x="4" y="4" width="8" height="20" rotation="90"><properties><property name="deep" value="2"/></properties><ellipse/></object>
</objectgroup></map>"#;

fn code() -> String {
    encode(&Source::new("a.tmx", MAP), &LEGEND, &SHORTHAND).unwrap()
}

fn decode(text: &str) -> Result<Source, crate::Refusal> {
    super::decode(text, &[&SHORTHAND])
}

fn refusal(text: &str) -> &'static str {
    decode(text).unwrap_err().message
}

/// What a game sees of it.
fn played(source: &Source) -> String {
    let map = Map::as_drawn(source, &LEGEND).unwrap();
    let tiles: Vec<_> =
        map.tiles().map(|(cell, tile)| (cell, tile.kind, tile.nudge, tile.turn(IVec2::X))).collect();
    let objects = map.objects.iter().map(|object| {
        let facts = (&object.kind, &object.name, object.properties.text("deep"), object.turn(IVec2::X));
        format!("{facts:?} {:.2} {:.2} {:.2?}", object.centre, object.turned_size(), object.shape)
    });
    format!("{tiles:?} {:?} {:?}", Vec::from_iter(objects), map.properties.text("title"))
}

#[test]
fn a_code_holds_what_is_played_and_no_comment_or_path() {
    let map = decode(&code()).unwrap();
    assert_eq!(played(&map), played(&Source::new("a.tmx", MAP)));
    assert_eq!(map.name, "canção-data.tmx");
    assert!(!String::from_utf8(map.bytes).unwrap().contains("secret"));
    assert!(code().chars().all(|letter| letter.is_ascii_alphanumeric()));
}

#[test]
fn it_survives_what_chat_programs_add() {
    let code = code();
    let broken = |with: &str| {
        code.as_bytes().chunks(7).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(with)
    };
    let gaps = [" ", "\r\n", "\n> ", "\u{200b}", "\u{ad}", "-\n", "%20"].map(broken);
    let framed =
        [format!("Try this: `{code}`, it is good"), format!("https://example.org/FLIP2/?game=toy#{code}")];
    for text in gaps.into_iter().chain(framed) {
        assert_eq!(decode(&text), decode(&code), "{text}");
    }
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_is_refused_with_the_cause() {
    let code = code();
    for at in "FLIP1".len()..code.len() {
        assert_eq!(refusal(&code[..at]), "code-cut");
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        assert_eq!(refusal(&[&code[..at], other, &code[at + 1..]].concat()), "code-changed");
        assert!(["code-cut", "code-changed"].contains(&refusal(&[&code[..at], &code[at + 1..]].concat())));
    }
    assert_eq!(refusal(&code.replacen("FLIP1", "FLIP2", 1)), "code-newer");
    assert_eq!(super::decode(&code, &[]).unwrap_err().message, "code-newer");
    assert_eq!(refusal("FLIPERAMA 1"), "code-none");
}

#[test]
fn a_code_that_would_unpack_past_the_limits_is_refused() {
    let of = |outline: &str| sealed(&[vec![0x81], outline::pack(outline, SHORTHAND.words)].concat());
    let sized = |side: i32, layers: usize| {
        format!("<map width=\"{side}\" height=\"{side}\">{}</map>", "<data/>".repeat(layers))
    };
    for outline in [sized(9000, 1), sized(8000, 1), sized(1000, 5), " ".repeat(17 << 20)] {
        assert_eq!(refusal(&of(&outline)), "code-too-large");
    }
}

#[test]
fn any_tiles_come_back_and_any_bytes_are_harmless() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (size, kinds) = (ivec2(rng.range(1..12), rng.range(1..12)), 1 + rng.below(200));
        let mut number = || if rng.percent(3) { rng.bits() } else { rng.below(kinds) };
        let layers = [(); 2].map(|()| (0..size.element_product()).map(|_| number()).collect::<Vec<_>>());
        for method in tiles::METHODS {
            let (homes, mut coder) = ([(1, 0), (2, 1), (3, 0)], Coder::writing());
            tiles::pass(&mut layers.clone(), size, &homes, method, &mut coder);
            let mut read = layers.clone().map(|layer| vec![0; layer.len()]);
            tiles::pass(&mut read, size, &homes, tiles::METHODS[0], &mut Coder::reading(&coder.finish()));
            assert_eq!(read, layers);
        }
        let noise = Vec::from_iter((0..rng.below(200)).map(|_| rng.bits() as u8));
        assert_eq!(unsealed(&sealed(&noise)).unwrap(), noise);

        let mut bytes = unsealed(&code()).unwrap();
        let place = rng.below(bytes.len() as u32) as usize;
        bytes[place] ^= 1 << rng.below(8);
        _ = decode(&sealed(&bytes)).map(|source| Map::as_drawn(&source, &LEGEND));
    }
}

#[test]
fn a_map_with_no_objects_comes_back_whatever_its_properties_are() {
    for (title, sky) in [("Day", "night"), ("Canção 2", "dusk"), (&*"long ".repeat(20), "day")] {
        let map = format!(
            r#"<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="toy.tsx"/>
            <properties><property name="title" value="{title}"/><property name="sky" value="{sky}"/></properties>
            <layer name="ground"><data encoding="csv">2,1</data></layer></map>"#
        );
        let map = Source::new("a.tmx", map);
        let code = encode(&map, &LEGEND, &SHORTHAND).unwrap();
        let back = decode(&code).unwrap();
        assert_eq!((played(&back), fingerprint(&back, &LEGEND)), (played(&map), fingerprint(&map, &LEGEND)));
        assert!(title != "Day" || code.len() < 25, "{code}");
    }
}
