//! A map goes through the editor's document and comes out whole.

use super::*;

/// As Tiled writes, with much that no game reads.
const RICH: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<!-- by me -->
<map version="1.10" tiledversion="1.11.2" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="0" backgroundcolor="#102030" nextlayerid="9" nextobjectid="4" xmlns:x="urn:x" x:mood="fine">
 <editorsettings>
  <export target="/home/ana/a.tmj" format="json"/>
 </editorsettings>
 <properties>
  <property name="game" value="toy"/>
  <property name="note">Two &lt;lines&gt;
 &amp; a space</property>
  <property name="look" type="class" propertytype="Look">
   <properties>
    <property name="tint" type="color" value="#ff112233"/>
   </properties>
  </property>
 </properties>
 <tileset firstgid="1" source="../toy.tsx"/>
 <tileset firstgid="100" name="decor" tilewidth="16" tileheight="16">
  <image source="decor.png" width="32" height="32"/>
  <tile id="0">
   <objectgroup draworder="index">
    <object id="1" x="0" y="0" width="4" height="4"/>
   </objectgroup>
  </tile>
 </tileset>
 <imagelayer id="7" name="sketch" opacity="0.5">
  <image source="sketch.png"/>
 </imagelayer>
 <group id="8" name="all" offsetx="16" locked="1">
  <layer id="1" name="ground" width="2" height="2" tintcolor="#ff0000" parallaxx="0.5">
   <data encoding="csv">
1,0,
2147483748,2684354562
</data>
  </layer>
  <!-- the notes -->
  <objectgroup id="2" name="notes" visible="0">
   <object id="1" name="todo" x="1.5" y="2" width="8" height="8">
    <text wrap="1"> fix "this" </text>
   </object>
   <object id="3" type="rail" x="1" y="2" rotation="90">
    <polyline points="0,0 8,0"/>
   </object>
  </objectgroup>
 </group>
 <x:future kind="unknown">Some <b>mixed</b> words</x:future>
</map>
"##;

fn open(text: &str) -> Document {
    Document::read(&Source::new("a.tmx", text), &LEGEND).unwrap()
}

fn written(document: &Document) -> String {
    String::from_utf8(document.source("a.tmx").bytes).unwrap()
}

/// Less the two things that XML lets be written in more than one way.
fn as_ours(text: &str) -> String {
    let moved = text.replace(" xmlns:x=\"urn:x\"", "").replace("<map ", "<map xmlns:x=\"urn:x\" ");
    moved.replace("\"this\"", "&quot;this&quot;")
}

#[test]
fn what_no_game_reads_is_written_back_as_it_was() {
    assert_eq!(written(&open(RICH)), as_ours(RICH));
    assert_eq!(written(&open(&RICH.replace('\n', "\r\n"))), as_ours(RICH));
}

#[test]
fn a_change_touches_only_what_it_changes() {
    let mut document = open(RICH);
    document.set_property("note", "a \"b\" <c>\u{7}");
    let note = "<property name=\"note\">Two &lt;lines&gt;\n &amp; a space</property>";
    let expected =
        as_ours(RICH).replace(note, "<property name=\"note\" value=\"a &quot;b&quot; &lt;c&gt;\"/>");
    assert_eq!(written(&document), expected);
    assert_eq!(open(&expected).property("note"), Some("a \"b\" <c>"));
}

#[test]
fn packed_layers_stay_packed_in_the_same_way() {
    let bytes = NUMBERS.map(u32::to_le_bytes).concat();
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&bytes).unwrap();
    for (format, bytes) in [("", bytes.clone()), (" compression=\"gzip\"", packer.finish().unwrap())] {
        let start = format!("<data encoding=\"base64\"{format}>");
        let text = sample()
            .replace(CSV, &format!("{start}{}</data>", base64::prelude::BASE64_STANDARD.encode(bytes)));
        let again = written(&open(&text));
        assert!(again.contains(&start), "{again}");
        assert_eq!(read(again).unwrap().layers, read(sample()).unwrap().layers);
    }
}

#[test]
fn an_infinite_map_is_converted_and_says_so() {
    let chunk = "<data encoding=\"csv\"><chunk x=\"-2\" y=\"4\" width=\"2\" height=\"1\">1,2</chunk></data>";
    let document =
        open(&map_of(&format!("<layer>{chunk}</layer>")).replace("infinite=\"0\"", "infinite=\"1\""));
    assert!(document.is_conversion() && !open(RICH).is_conversion());
    assert_eq!(cells(&read(written(&document)).unwrap()), [[0, 0], [1, 0]]);
}

#[test]
fn growing_at_the_top_takes_tiles_and_objects_down() {
    let mut document = open(&sample());
    document.resize(ivec2(3, 3), true);
    let (before, after) = (read(sample()).unwrap(), read(written(&document)).unwrap());
    assert_eq!(cells(&after), [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]);
    assert_eq!(after.objects[1].centre, before.objects[1].centre + vec2(0.0, 16.0));
}
