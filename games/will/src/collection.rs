//! What is remembered of the player's own songs. It is part of the progress, so an export carries it.

use std::collections::BTreeMap;
use std::sync::Arc;

use audio::Analysis;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::stages::song::Correction;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// By the song's id, which the list knows without reading it through.
    marks: BTreeMap<u64, Marks>,
    /// By the hash of all its sound.
    recordings: BTreeMap<u64, Listened>,
    pub order: Order,
    /// The file name of the SoundFont that plays MIDI songs.
    pub sound_font: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    Title,
    Artist,
    Length,
    Tempo,
    Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// How often it was made a favourite or ceased to be one, so that a join keeps the latest.
    hearts: u32,
    /// In percent, on any difficulty.
    pub best: Option<u32>,
    /// The hash of its recording, once the player has corrected that.
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Listened {
    analysis: Packed,
    /// With how often the beat has been changed, so that a join keeps the latest.
    correction: Option<(u32, Packed)>,
}

/// Whole numbers in postcard's form, as Base64: a third of their size in JSON, and quick to compare.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Packed(Arc<str>);

impl Packed {
    fn new(value: &impl Serialize) -> Self {
        Self(STANDARD_NO_PAD.encode(postcard::to_allocvec(value).unwrap_or_default()).into())
    }

    fn unpack<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&STANDARD_NO_PAD.decode(&*self.0).ok()?).ok()
    }
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Title, Self::Artist, Self::Length, Self::Tempo, Self::Best];

    pub fn id(self) -> &'static str {
        ["title", "artist", "length", "tempo", "best"][self as usize]
    }
}

impl Marks {
    pub fn is_favourite(self) -> bool {
        self.hearts % 2 == 1
    }
}

impl Collection {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn marks(&self, id: u64) -> Marks {
        self.marks.get(&id).copied().unwrap_or_default()
    }

    pub fn toggle_favourite(&mut self, id: u64) {
        let marks = self.marks.entry(id).or_default();
        marks.hearts = marks.hearts.wrapping_add(1);
    }

    pub fn raise_best(&mut self, id: u64, percent: u32) {
        let marks = self.marks.entry(id).or_default();
        marks.best = marks.best.max(Some(percent));
    }

    /// The hashes of the recordings that need no listening.
    pub fn known(&self) -> Vec<u64> {
        self.recordings.keys().copied().filter(|hash| self.analysis(*hash).is_some()).collect()
    }

    pub fn analysis(&self, hash: u64) -> Option<Analysis> {
        self.recordings.get(&hash)?.analysis.unpack()
    }

    pub fn keep_analysis(&mut self, hash: u64, analysis: &Analysis) {
        let correction = self.recordings.remove(&hash).and_then(|listened| listened.correction);
        self.recordings.insert(hash, Listened { analysis: Packed::new(analysis), correction });
    }

    pub fn correction(&self, hash: u64) -> Correction {
        let stored = self.recordings.get(&hash).and_then(|listened| listened.correction.as_ref());
        stored.and_then(|(_, packed)| packed.unpack()).unwrap_or_default()
    }

    /// The tempo that the player gave to the song with this id, if they gave it one.
    pub fn corrected_bpm(&self, id: u64) -> Option<u16> {
        Some(self.correction(self.marks(id).corrected?).grid?.bpm().round() as u16)
    }

    pub fn correct(&mut self, id: u64, hash: u64, correction: &Correction) {
        if let Some(listened) = self.recordings.get_mut(&hash) {
            self.marks.entry(id).or_default().corrected = Some(hash);
            let edits = listened.correction.as_ref().map_or(0, |(edits, _)| *edits);
            listened.correction = Some((edits.saturating_add(1), Packed::new(correction)));
        }
    }

    pub fn join(&mut self, other: &Self) {
        for (id, theirs) in &other.marks {
            let ours = self.marks.entry(*id).or_default();
            *ours = Marks {
                hearts: ours.hearts.max(theirs.hearts),
                best: ours.best.max(theirs.best),
                corrected: ours.corrected.max(theirs.corrected),
            };
        }
        for (hash, theirs) in &other.recordings {
            let ours = self.recordings.entry(*hash).or_insert_with(|| theirs.clone());
            ours.analysis = ours.analysis.clone().max(theirs.analysis.clone());
            ours.correction = ours.correction.clone().max(theirs.correction.clone());
        }
    }

    /// As [`kit::Progress::figures`].
    pub fn figures(&self) -> [(&'static str, u64); 2] {
        let favourites = self.marks.values().filter(|marks| marks.hearts > 0).count();
        [("progress-recordings", self.recordings.len() as u64), ("progress-favourites", favourites as u64)]
    }
}
