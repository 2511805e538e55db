//! A map's XML without its tiles, deflated as if it followed a text that has the usual words.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::map::limits::LARGEST_FILE_MIB;
use crate::request::Refusal;

/// Part of the format: codes point into it, so not a letter of it may change.
const USUAL_WORDS: &str = r#"wall arc gate door exit plunger flipper bumper post sling target spinner lane rollover hole well
wind kicker ramp orbit lock scoop standup skill virus plastic lift ambush flood chase-right left towards eject mouth
cellar kitchen crypt house beach mine carnival dunes peak paddle table story turning false true Stage Arena Fase
My stage Minha fase invaders.tsx pinbanoid.tsx dungeon.tsx enemies
 <objectgroup name="objects">
  <object name="" type="arc" x="" y="" width="" height="">
   <properties>
    <property name="from" value=""/>
    <property name="round" value=""/>
    <property name="side" value="right"/>
   </properties>
   <ellipse/>
  </object>
  <object type="wall" x="" y="">
   <polyline points="0,0 "/>
   <polygon points="0,0 "/>
   <point/>
  </object>
 </objectgroup>
  <property name="area" value="cellar"/>
  <property name="cannons" value="curses"/>
  <property name="dark" value="drops"/>
  <property name="goal" value="clear"/>
  <property name="mission-1" value="needs"/>
  <property name="par" value="seconds"/>
  <property name="theme" value="wave"/>
 <layer name="ground" width="" height="">
<map version="1.8" orientation="orthogonal" width="68" height="33" tilewidth="16" tileheight="16">
<map version="1.8" orientation="orthogonal" width="13" height="11" tilewidth="40" tileheight="40">
 <properties>
  <property name="fill" value="80"/>
  <property name="game" value="bomber"/>
  <property name="mode" value="battle"/>
  <property name="title" value=""/>
  <property name="world" value="garden"/>
 </properties>
 <tileset firstgid="1" source="bomber.tsx"/>
 <layer name="floor" width="13" height="11">
  <data/>
 </layer>
 <layer name="blocks" width="13" height="11">
  <data/>
 </layer>
 <layer name="things" width="13" height="11">
  <data/>
 </layer>
</map>"#;

pub(super) fn pack(outline: &str) -> Vec<u8> {
    let pack = || {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        packer.write_all(USUAL_WORDS.as_bytes())?;
        // It ends a block on a whole byte, so that what follows can stand after any other packing of the words.
        packer.flush()?;
        let known = packer.get_ref().len();
        packer.write_all(outline.as_bytes())?;
        packer.finish().map(|mut all| all.split_off(known))
    };
    // Writing to memory cannot fail.
    pack().unwrap_or_default()
}

/// The outline, and the bytes after it.
pub(super) fn unpack(bytes: &[u8]) -> Result<(String, &[u8]), Refusal> {
    let length = USUAL_WORDS.len() as u16;
    let stored_block =
        [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), USUAL_WORDS.as_bytes()].concat();
    let (mut unpacker, mut text) = (DeflateDecoder::new(stored_block.chain(bytes)), Vec::new());
    let most = USUAL_WORDS.len() + (LARGEST_FILE_MIB << 20);
    unpacker.by_ref().take(most as u64).read_to_end(&mut text).map_err(|_| Refusal::file("code-changed"))?;
    if text.len() == most {
        return Err(Refusal::file("code-too-large"));
    }
    let outline = text.get(USUAL_WORDS.len()..).and_then(|outline| str::from_utf8(outline).ok());
    Ok((
        outline.ok_or_else(|| Refusal::file("code-changed"))?.to_owned(),
        unpacker.into_inner().into_inner().1,
    ))
}
