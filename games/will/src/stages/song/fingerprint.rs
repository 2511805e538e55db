//! What a ranking knows its song by. Rankings are stored under this hash, so it must never change:
//! it is taken from the file's literal reading, whatever the game learns to hear in the file.

use audio::Note;
use kit::state_hash;
use serde::Serialize;

use super::excerpt::{self, Excerpt};
use super::melody::Voice;
use super::pulse;
use super::reading::Song;
use crate::rules::COUNT_IN_BEATS;

/// The count-in is part of the hash, so it is counted with this shortest beat, whatever the game plays.
const HASHED_SHORTEST_SECONDS: f64 = 0.383;

/// The names, order and types of these fields are part of the hash.
#[derive(Serialize)]
struct HashedNote {
    at: f64,
    seconds: f32,
    pedal_seconds: f32,
    pitch: u8,
    velocity: u8,
    part: u16,
}

impl From<Note> for HashedNote {
    fn from(Note { at, seconds, pedal_seconds, pitch, velocity, part }: Note) -> Self {
        Self { at, seconds, pedal_seconds, pitch, velocity, part }
    }
}

impl Song {
    /// Of the notes and the melody, so that it follows a song through a change of name or of scenery.
    pub fn fingerprint(&self, part: usize, voice: usize) -> u64 {
        let excerpt = self.hashed_excerpt(part);
        let (clicks, played) = excerpt.score.notes.split_at(COUNT_IN_BEATS);
        let clicks = clicks.iter().map(|click| Note { part: self.literal.parts.len() as u16, ..*click });
        let literal = self.literal.notes[excerpt.first_note..].iter().zip(played);
        let notes = clicks.chain(literal.map(|(literal, played)| Note { at: played.at, ..*literal }));
        let notes = state_hash(&notes.map(HashedNote::from).collect::<Vec<_>>());

        // Voices on different ports may read alike. The likeliest of them goes without a number.
        let (likelier, voice) = (&self.voices[..voice], &self.voices[voice]);
        let (channel, name) = self.literal_name(voice);
        let is_namesake =
            |other: &&Voice| other.channel != voice.channel && self.literal_name(other) == (channel, name);
        match likelier.iter().filter(is_namesake).count() {
            0 => state_hash(&(notes, channel, name)),
            number => state_hash(&(notes, channel, name, number)),
        }
    }

    fn hashed_excerpt(&self, part: usize) -> Excerpt {
        let beats = pulse::beats(&self.score, HASHED_SHORTEST_SECONDS);
        match excerpt::spans(&self.score, &beats).get(part) {
            Some(span) => Excerpt::new(&self.score, &beats, span.clone(), COUNT_IN_BEATS),
            None => self.excerpt(part),
        }
    }

    fn literal_name(&self, voice: &Voice) -> (u8, &str) {
        let part = &self.literal.parts[usize::from(self.literal.notes[voice.first_note].part)];
        (part.channel, part.name.trim())
    }
}
