//! One song of the list.

use audio::{Listing, Media, Summary};
use kit::{Refusal, Ui};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::collection::Collection;
use crate::stages::song::{drawable, names_a_song, or_untitled};

/// Numbers are padded to this many digits, so that "song2" sorts before "song10".
const SORTED_DIGITS: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// As the folder lists it, and its name inside that file if that is a zip.
    pub file: String,
    pub inside: Option<String>,
    /// `None` until its file has been looked into.
    pub summary: Option<Summary>,
    pub fault: Option<Refusal>,
    pub title_key: String,
    pub artist_key: String,
    /// All that a search looks in.
    words: String,
}

/// Without capitals and accents, which people leave out when they search.
pub(super) fn folded(text: &str) -> String {
    text.nfkd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase).collect()
}

/// The last part of a path.
pub(in crate::menu) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).find(|name| !name.is_empty()).unwrap_or_default()
}

fn sort_key(text: &str) -> String {
    let letters: Vec<_> = folded(text).chars().skip_while(|letter| !letter.is_alphanumeric()).collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let padding = if run[0].is_ascii_digit() { SORTED_DIGITS.saturating_sub(run.len()) } else { 0 };
        key.extend(std::iter::repeat_n('0', padding).chain(run.iter().copied()));
    }
    key
}

impl Entry {
    pub fn unread(file: &str, fault: Option<Refusal>) -> Self {
        Self::new(file, None, None, fault)
    }

    pub fn listed(file: &str, Listing { entry, summary }: Listing) -> Self {
        let fault = summary.as_ref().err().cloned().map(Refusal::of_fault);
        Self::new(file, entry, summary.ok(), fault)
    }

    fn new(file: &str, inside: Option<String>, summary: Option<Summary>, fault: Option<Refusal>) -> Self {
        let (title_key, artist_key, words) = Default::default();
        let entry = Self { file: file.to_owned(), inside, summary, fault, title_key, artist_key, words };
        // Of the folders, the album's and the artist's say something of the song.
        let mut path: Vec<_> = file.rsplit(['/', '\\']).take(3).collect();
        path.extend([entry.title(), entry.artist(), entry.stem()]);
        let words = folded(&path.join(" "));
        Self { title_key: sort_key(entry.title()), artist_key: sort_key(entry.artist()), words, ..entry }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.file == other.file && self.inside == other.inside
    }

    pub fn file_name(&self) -> &str {
        file_name(self.inside.as_ref().unwrap_or(&self.file))
    }

    fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    fn title(&self) -> &str {
        match &self.summary {
            Some(summary) if names_a_song(&summary.title) => &summary.title,
            _ if self.fault.is_some() => self.file_name(),
            _ => self.stem(),
        }
    }

    pub fn artist(&self) -> &str {
        self.summary.as_ref().map_or("", |summary| &summary.artist)
    }

    pub fn shown_title(&self, ui: &Ui) -> String {
        or_untitled(&drawable(self.title(), self.stem()), ui.view.text)
    }

    pub fn shown_artist(&self) -> String {
        drawable(self.artist(), "")
    }

    pub fn id(&self) -> Option<u64> {
        self.summary.as_ref().map(|summary| summary.id)
    }

    /// The player's own, or else the one that was found, which is 0 for a song with no beat.
    pub fn bpm(&self, songs: &Collection) -> Option<u16> {
        let summary = self.summary.as_ref()?;
        songs.corrected_bpm(summary.id).or(summary.bpm).filter(|bpm| *bpm > 0)
    }

    pub fn seconds(&self) -> Option<f32> {
        self.summary.as_ref().map(|summary| summary.seconds).filter(|seconds| *seconds > 0.0)
    }

    /// `search` is [`folded`].
    pub fn matches(&self, search: &str) -> bool {
        search.split_whitespace().all(|word| self.words.contains(word))
    }

    pub fn media(&self, ui: &mut Ui) -> Media {
        Media { entry: self.inside.clone(), ..ui.host.media(&self.file) }
    }
}

#[test]
fn titles_sort_as_people_count_and_whatever_their_accents() {
    let mut titles = ["song10", "Zebra", "Song2", "(Águas)", "song1b", "10 Years", "9 Lives", "Ébano"];
    titles.sort_by_key(|title| sort_key(title));
    assert_eq!(titles, ["9 Lives", "10 Years", "(Águas)", "Ébano", "song1b", "Song2", "song10", "Zebra"]);
}
