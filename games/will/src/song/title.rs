//! Whether a name inside a file is worth showing in place of the file's own, or of an instrument's family.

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
    names_a_song(name) && !name.ends_with(':')
}

/// Shift JIS, Cyrillic and the like, read as Windows-1252, come out as mostly accents and signs.
fn is_garbled(title: &str) -> bool {
    let is_odd = |letter: &char| matches!(letter, '\u{a0}'..='\u{2dc}' | '\u{2013}'..='\u{2122}');
    let letters = || title.chars().filter(|letter| !letter.is_whitespace());
    let odd = letters().filter(is_odd).count();
    odd > 2 && 2 * odd >= letters().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_goes_by_its_tracks_name_only_if_a_person_gave_it() {
        assert_eq!(["up:", "34", "Track 3", "Lead guitar"].map(names_a_voice), [false, false, false, true]);
    }

    #[test]
    fn a_stock_or_garbled_name_gives_way_to_the_files() {
        for title in ["", "control track", "Track 1", "Untitled", "‚³‚\u{ad}‚ç", "Êàëèíêà"] {
            assert!(!names_a_song(title), "{title}");
        }
        for title in ["Piano Sonata 14", "Canção do Coração", "Été", "Калинка"] {
            assert!(names_a_song(title), "{title}");
        }
    }
}
