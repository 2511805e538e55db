//! Takes out of a TrueType font what our lettering never reads. Every letter stays as it is drawn.

/// `name` holds the copyright notice.
const KEPT_TABLES: [&[u8; 4]; 10] =
    [b"OS/2", b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"kern", b"loca", b"maxp", b"name"];
const HEADER_BYTES: usize = 12;
const RECORD_BYTES: usize = 16;
/// A glyph's count of contours, and its bounds.
const GLYPH_HEADER_BYTES: usize = 10;

/// A font's file in two parts. The first is enough to measure text.
pub struct Font {
    pub measures: Vec<u8>,
    pub outlines: Vec<u8>,
}

/// The font without hinting, glyph names and shaping tables. Its `loca` table must be of the long form.
/// The checksums and search hints are left at zero, as `ttf-parser` does not read them.
pub fn trimmed(font: &[u8]) -> Font {
    let (outlines, places) = unhinted_glyphs(table(font, b"glyf"), table(font, b"loca"));
    let record = |tag: &[u8; 4], offset: usize, bytes: &[u8]| {
        [*tag, [0; 4], long(HEADER_BYTES + KEPT_TABLES.len() * RECORD_BYTES + offset), long(bytes.len())]
            .concat()
    };
    let (mut records, mut tables) = (Vec::new(), Vec::new());
    for tag in KEPT_TABLES.into_iter().filter(|tag| *tag != b"glyf") {
        let bytes = if tag == b"loca" { &places } else { table(font, tag) };
        records.push(record(tag, tables.len(), bytes));
        tables.extend(bytes);
        tables.resize(tables.len().next_multiple_of(4), 0);
    }
    records.push(record(b"glyf", tables.len(), &outlines));
    // A directory is in the order of its tags.
    records.sort();
    let count = (records.len() as u16).to_be_bytes();
    Font { measures: [&font[..4], &count, &[0; 6], &records.concat(), &tables].concat(), outlines }
}

fn table<'a>(font: &'a [u8], tag: &[u8; 4]) -> &'a [u8] {
    let mut records = font[HEADER_BYTES..].chunks(RECORD_BYTES).take(number(&font[4..6]));
    let record = records.find(|record| record.starts_with(tag)).expect("the font has every kept table");
    &font[number(&record[8..12])..][..number(&record[12..16])]
}

/// New `glyf` and `loca` tables.
fn unhinted_glyphs(glyphs: &[u8], places: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let places: Vec<_> = places.chunks(4).map(number).collect();
    let (mut new_glyphs, mut new_places) = (Vec::new(), long(0).to_vec());
    for ends in places.windows(2) {
        new_glyphs.extend(unhinted(&glyphs[ends[0]..ends[1]]));
        new_places.extend(long(new_glyphs.len()));
    }
    (new_glyphs, new_places)
}

fn unhinted(glyph: &[u8]) -> Vec<u8> {
    // A glyph that is made of others has a negative count, and seldom any hints.
    let Some(contours) =
        glyph.first_chunk().and_then(|count| usize::try_from(i16::from_be_bytes(*count)).ok())
    else {
        return glyph.to_vec();
    };
    let (before, rest) = glyph.split_at(GLYPH_HEADER_BYTES + 2 * contours);
    let (hint_bytes, rest) = rest.split_at(2);
    [before, &[0, 0], &rest[number(hint_bytes)..]].concat()
}

fn number(big_endian: &[u8]) -> usize {
    big_endian.iter().fold(0, |sum, byte| sum << 8 | usize::from(*byte))
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}
