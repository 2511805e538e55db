//! Bytes to text, for the whole program. It is here because names in MIDI files need it too.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Tips a close guess towards Western text. Without it, "Mãe" and a lone "Ç" are read as Central
/// European and Baltic.
const LIKELY_DOMAIN: &[u8] = b"br";

/// Text in the encoding that its byte-order mark declares, or else in the one that `chardetng` guesses.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(Some(LIKELY_DOMAIN), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    #[test]
    fn every_unicode_encoding_gives_the_same_text() {
        let little: Vec<u8> = "\u{feff}ação".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}ação".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["ação".as_bytes(), "\u{feff}ação".as_bytes(), &little, &big] {
            assert_eq!(decode_text(bytes), "ação");
        }
    }

    #[test]
    fn a_setting_with_any_one_portuguese_letter_is_read_from_latin_1() {
        for letter in "áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜ".chars() {
            for text in [format!("fire = \"{letter}\"\n"), format!("initials = \"J{letter}O\"\n")] {
                assert_eq!(decode_text(&WINDOWS_1252.encode(&text).0), text);
            }
        }
    }

    #[test]
    fn short_titles_are_read_from_legacy_encodings() {
        for (encoding, titles) in [
            (WINDOWS_1252, "Mãe|Maçã|Irmã|Pé|É o Amor|Águas de Março|CANÇÃO|Nº 1|Così|Für Elise|Don’t"),
            (SHIFT_JIS, "星の道|荒城の月|ふるさと"),
            (ISO_2022_JP, "星の道"),
            (WINDOWS_1251, "Калинка|Вальс"),
            (WINDOWS_1253, "Τα παιδιά"),
            (EUC_KR, "아리랑"),
            (GBK, "茉莉花"),
        ] {
            for title in titles.split('|') {
                assert_eq!(decode_text(&encoding.encode(title).0), title);
            }
        }
    }
}
