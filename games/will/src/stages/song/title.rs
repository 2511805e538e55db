//! Whether a name inside a file is worth showing in place of the file's own, or of an instrument's family.

use audio::Media;
use kit::{Font, Recording, Source, Text};

/// Names are shown in this font, which has the same letters at every size.
const FONT: Font = Font::Fallback(20);
/// The first byte of most Shift JIS letters reads as one of these, and no title has them.
const GARBLE_SIGNS: &str = "‚ƒ‡ˆ‰‹˜¤¨¯¸\u{fffd}";
/// What programs call a first track when nobody names it.
const STOCK_WORDS: &str = "acoustic conductor control default grand master midi new no noname piano seq \
    sequence song staff tempo title track trk unnamed untitled";

pub fn names_a_song(title: &str) -> bool {
    let is_stock = |word: &str| STOCK_WORDS.split(' ').any(|stock| stock.eq_ignore_ascii_case(word));
    let mut words = title.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    !words.all(is_stock) && !is_garbled(title)
}

/// LilyPond names each track for its staff and its voice, as in `up:`.
pub fn names_a_voice(name: &str) -> bool {
    names_a_song(name) && !name.ends_with(':') && FONT.can_draw(name)
}

/// The first of the two that can be drawn, or else the words of one that can. Empty if there are none.
pub fn drawable(title: &str, file_stem: &str) -> String {
    let whole = [title, file_stem].into_iter().filter(|name| FONT.can_draw(name)).map(str::to_owned);
    let words = [title, file_stem]
        .into_iter()
        .map(|name| name.split_whitespace().filter(|word| FONT.can_draw(word)).collect::<Vec<_>>().join(" "));
    whole.chain(words).find(|name| name.contains(char::is_alphanumeric)).unwrap_or_default()
}

/// The name of a song's own file, without folder or extension.
pub fn stem_of(media: &Media) -> String {
    Source::new(media.entry.clone().unwrap_or_else(|| Recording::file_name_of(media)), []).stem().to_owned()
}

/// What to write for a title that [`drawable`] gave.
pub fn or_untitled(title: &str, text: &Text) -> String {
    if title.is_empty() { text.tr("song-untitled") } else { title.to_owned() }
}

/// A name too short for its encoding to be guessed comes out as signs, or as mostly accents.
fn is_garbled(title: &str) -> bool {
    let is_odd = |letter: &char| matches!(letter, '\u{a0}'..='\u{ff}' | '\u{2013}'..='\u{2122}');
    let letters = || title.chars().filter(|letter| !letter.is_whitespace());
    let odd = letters().filter(is_odd).count();
    odd > 2 && 2 * odd >= letters().count() || letters().any(|letter| GARBLE_SIGNS.contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_goes_by_its_tracks_name_only_if_a_person_gave_it() {
        assert_eq!(
            ["up:", "旋律", "34", "Track 3", "Lead guitar"].map(names_a_voice),
            [false, false, false, false, true]
        );
    }

    #[test]
    fn a_stock_or_garbled_name_gives_way_to_the_files() {
        for title in ["", "control track", "Track 1", "Untitled", "‚³‚\u{ad}‚ç", "Êàëèíêà", "ƒsƒAƒm", "ڈک‹ب"]
        {
            assert!(!names_a_song(title), "{title}");
        }
        for title in ["Piano Sonata 14", "Canção do Coração", "Été", "Żółć", "Калинка"] {
            assert!(names_a_song(title), "{title}");
        }
    }
}
