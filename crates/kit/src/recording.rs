//! Music that comes from a player's file. A run holds only its name, and the shell loads the sound.

use std::sync::Arc;

use audio::{Cut, Job, Media, Score};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// Without its folder, since a kept run may go on after the file has moved, or on another machine.
    pub file_name: String,
    /// Its name in that file, if that is a zip.
    pub entry: Option<String>,
    pub cut: Cut,
    /// Added to a second of the recording, gives the piece's.
    pub delay: f64,
    /// Whether the file is a SoundFont that plays the piece's score.
    pub is_sound_font: bool,
    /// Where the file is. It is no part of a run's state, and a kept run has to look for it.
    #[serde(skip)]
    pub media: Option<Media>,
}

impl Recording {
    pub fn new(media: &Media, cut: Cut, delay: f64) -> Self {
        let (file_name, entry) = (Self::file_name_of(media), media.entry.clone());
        Self { file_name, entry, cut, delay, is_sound_font: false, media: Some(media.clone()) }
    }

    pub fn file_name_of(media: &Media) -> String {
        audio::decode_text(media.path.file_name().unwrap_or_default().as_encoded_bytes())
    }

    /// The job that makes its tape from the file at `media`.
    pub fn job(&self, media: Media, score: &Arc<Score>) -> Job {
        let media = Media { entry: self.entry.clone(), ..media };
        Job::Tape { media, cut: self.cut, score: self.is_sound_font.then(|| Arc::clone(score)) }
    }
}
