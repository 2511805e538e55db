//! A player's song, with their choices for it, as the generator's material.

use super::plan::{EVERY_NOTE, Material, Passage, Plan, Rests, Style};
use super::song::{Music, Song};
use super::{layers, recorded_plan};
use crate::rules::{COUNT_IN_BEATS, Difficulty, Role, Scenery};

/// These two are for each difficulty.
const EFFORTS: [usize; 4] = [5, 9, 13, EVERY_NOTE];
const NOTES_PERCENTS: [usize; 4] = [50, 75, 100, 100];
/// A section, for practice, starts at the first bar line after this many beats.
const SECTION_BEATS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    /// These two count from 0.
    pub part: usize,
    pub voice: usize,
    pub difficulty: Difficulty,
    pub scenery: Scenery,
}

impl Arrangement {
    /// Each song opens in a scenery of its own.
    pub fn suggested(music: &Music) -> Self {
        let notes = match music {
            Music::Midi(song, _) => song.score.notes.len(),
            Music::Recorded(song) => song.analysis.sounds.len(),
        };
        Self { scenery: Scenery::ALL[notes % Scenery::ALL.len()], ..Self::default() }
    }

    pub fn material_of(&self, music: &Music) -> Material {
        match music {
            Music::Midi(song, _) => self.material(song),
            Music::Recorded(song) => recorded_plan::material(song, self.part, self.difficulty, self.scenery),
        }
    }

    pub fn material(&self, song: &Song) -> Material {
        let excerpt = song.excerpt(self.part);
        let beats = &excerpt.beats;
        let after_count_in = (beats[COUNT_IN_BEATS - 1].at + beats[COUNT_IN_BEATS].at) / 2.0;
        let melody = song.voices[self.voice].line_with_cues(&excerpt.score, after_count_in);

        let next_section = |start: &usize| {
            (start + SECTION_BEATS..beats.len().saturating_sub(SECTION_BEATS / 2))
                .find(|beat| beats[*beat].starts_bar)
        };
        let runs = std::iter::successors(Some(COUNT_IN_BEATS), next_section)
            .map(|beat| Passage::new(beat, self.scenery, Role::Run, EFFORTS[self.difficulty as usize]));
        let rests = if self.difficulty >= Difficulty::Hard { Rests::Filled } else { Rests::Backed };
        let notes_percent = NOTES_PERCENTS[self.difficulty as usize];
        let plan = Plan {
            passages: [Passage::new(0, self.scenery, Role::LeadIn, 0)].into_iter().chain(runs).collect(),
            style: Style { rests, has_drums: true, notes_percent, ..Style::PLAIN }.on(self.difficulty),
            allowed_slips: 0,
            calls: Vec::new(),
            hushes: layers::of_song(song, self.voice),
        };
        Material { excerpt, melody, plan }
    }
}
