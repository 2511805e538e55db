/// Text as editors save it: UTF-8 or UTF-16 with or without a byte-order mark, or else Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [1..0x80, 0, 1..0x80, 0, ..] => wide(bytes, u16::from_le_bytes),
        [0, 1..0x80, 0, 1..0x80, ..] => wide(bytes, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let little: Vec<u8> = "\u{feff}ação".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}ação".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["ação".as_bytes(), "\u{feff}ação".as_bytes(), &little, &big, b"a\xe7\xe3o"] {
            assert_eq!(decode_text(bytes), "ação");
        }
    }
}
