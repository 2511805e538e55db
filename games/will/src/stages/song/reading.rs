//! A song, as it is read from a file or made from a score.

use audio::{Format, MidiError, Score};
use kit::{Refusal, Source};

use super::beat::Beat;
use super::excerpt::{self, Excerpt};
use super::melody::{self, Voice};
use super::{pulse, sections, title};
use crate::rules::COUNT_IN_BEATS;

#[derive(Clone, Debug)]
pub struct Song {
    pub title: String,
    /// What the fonts can draw of the title or the file's name. It may be empty: see [`or_untitled`].
    pub shown_title: String,
    /// Without the file's stray notes.
    pub score: Score,
    /// These two are of the whole file.
    pub file_notes: usize,
    pub file_seconds: f64,
    /// The likeliest melody first.
    pub voices: Vec<Voice>,
    /// The notes of `score` in the literal reading, for the fingerprint.
    pub(super) literal: Score,
    beats: Vec<Beat>,
    /// Of `beats`; one for each level that the song gives.
    spans: Vec<std::ops::Range<usize>>,
}

impl Song {
    pub fn read(source: &Source) -> Result<Self, Refusal> {
        let refuse = |error| refusal(error, source);
        let score = Score::from_midi(&source.bytes).map_err(refuse)?;
        let mut song = Self::of_readings(score, Score::literal_from_midi(&source.bytes).map_err(refuse)?);
        if !title::names_a_song(&song.title) {
            song.title = source.stem().to_owned();
        }
        song.shown_title = title::drawable(&song.title, source.stem());
        Ok(song)
    }

    /// `score` has at least one note.
    pub fn new(score: Score) -> Self {
        Self::of_readings(score.clone(), score)
    }

    fn of_readings(mut score: Score, mut literal: Score) -> Self {
        let (file_notes, file_seconds) = (score.notes.len(), score.seconds());
        let music = sections::without_strays(&score.notes);
        sections::keep(&mut score, music.clone());
        sections::keep(&mut literal, music);
        let beats = pulse::beats(&score, pulse::SHORTEST_SECONDS);
        let (voices, spans) = (melody::voices(&score), excerpt::spans(&score, &beats));
        let title = score.title.trim().to_owned();
        Self {
            shown_title: title::drawable(&title, ""),
            title,
            score,
            file_notes,
            file_seconds,
            voices,
            literal,
            beats,
            spans,
        }
    }

    pub fn part_count(&self) -> usize {
        self.spans.len()
    }

    /// `part` counts from 0.
    pub fn excerpt(&self, part: usize) -> Excerpt {
        Excerpt::new(&self.score, &self.beats, self.spans[part].clone(), COUNT_IN_BEATS)
    }

    /// The first part with no clicks before it, for a piece that opens with its own lead-in.
    pub fn uncounted(&self) -> Excerpt {
        Excerpt::new(&self.score, &self.beats, self.spans[0].clone(), 0)
    }
}

fn refusal(error: MidiError, source: &Source) -> Refusal {
    let is_named_as_a_song = Format::of(&source.name) == Some(Format::Midi);
    match error {
        MidiError::NotMidi if is_named_as_a_song => Refusal::file("song-not-midi"),
        MidiError::TooBig if is_named_as_a_song || source.bytes.starts_with(b"MThd") => {
            Refusal::file("song-too-big")
        }
        MidiError::NotMidi | MidiError::TooBig => Refusal::foreign(),
        MidiError::Truncated { offset } => Refusal::file("song-truncated").with("offset", offset),
        MidiError::Damaged { offset } => Refusal::file("song-damaged").with("offset", offset),
        MidiError::NoNotes => Refusal::file("song-no-notes"),
        MidiError::TooLong => Refusal::file("song-too-long"),
    }
}
