//! A map's XML without its tiles, deflated as if it followed a text that has the usual words.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::map::limits::LARGEST_FILE_MIB;
use crate::request::Refusal;

/// Part of the format: codes point into it, so not a letter of it may change.
const USUAL_WORDS: &str = r#"false true Stage Arena Fase My stage Minha fase
 <objectgroup name="objects">
  <object name="" type="" x="" y="" width="" height="" rotation="">
   <properties>
    <property name="" value=""/>
   </properties>
   <ellipse/>
  </object>
  <object type="" x="" y="">
   <polyline points="0,0 "/>
   <polygon points="0,0 "/>
   <point/>
  </object>
 </objectgroup>
</map>
<map version="1.8" orientation="orthogonal" width="" height="" tilewidth="" tileheight="">
 <properties>
  <property name="game" value=""/>
  <property name="title" value=""/>
 </properties>
 <tileset firstgid="1" source=".tsx"/>
 <layer name="" width="" height="">
  <data/>
 </layer>
"#;

/// `words` are the game's own, and follow the usual ones.
pub(super) fn pack(outline: &str, words: &str) -> Vec<u8> {
    let pack = || {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        packer.write_all([USUAL_WORDS, words].concat().as_bytes())?;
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
pub(super) fn unpack<'a>(bytes: &'a [u8], words: &str) -> Result<(String, &'a [u8]), Refusal> {
    let words = [USUAL_WORDS, words].concat();
    let length = words.len() as u16;
    let stored_block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), words.as_bytes()].concat();
    let (mut unpacker, mut text) = (DeflateDecoder::new(stored_block.chain(bytes)), Vec::new());
    let most = words.len() + (LARGEST_FILE_MIB << 20);
    unpacker.by_ref().take(most as u64).read_to_end(&mut text).map_err(|_| Refusal::file("code-changed"))?;
    if text.len() == most {
        return Err(Refusal::file("code-too-large"));
    }
    let outline = text.get(words.len()..).and_then(|outline| str::from_utf8(outline).ok());
    Ok((
        outline.ok_or_else(|| Refusal::file("code-changed"))?.to_owned(),
        unpacker.into_inner().into_inner().1,
    ))
}
