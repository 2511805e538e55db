//! A recording, with the player's choices for it, as the generator's material.

use super::plan::{Material, Passage, Plan, Style};
use super::song::{Excerpt, Recorded};
use crate::rules::{COUNT_IN_BEATS, Difficulty, Role, Scenery};

/// Moves in sixteen beats, for each difficulty in a calm, a usual and a full section.
const EFFORTS: [[f64; 3]; 4] = [[3.0, 4.0, 6.0], [6.0, 8.0, 11.0], [9.0, 12.0, 15.0], [13.0, 17.0, 22.0]];
/// The efforts are for a beat this long. A faster song gets fewer moves a beat and a slower one more, within bounds.
const EFFORTS_BEAT_SECONDS: f64 = 0.48;
const TEMPO_SCALES: (f64, f64) = (0.75, 1.4);
const FEWEST_BEATS_A_SECTION: usize = 8;

pub fn material(song: &Recorded, part: usize, difficulty: Difficulty, scenery: Scenery) -> Material {
    let (excerpt, melody) = song.excerpt(part);
    let beat_seconds = excerpt.beats[excerpt.beats.len() - 1].at / (excerpt.beats.len() - 1) as f64;
    let scale = (beat_seconds / EFFORTS_BEAT_SECONDS).clamp(TEMPO_SCALES.0, TEMPO_SCALES.1);
    let runs = sections(song, &excerpt).into_iter().map(|(beat, energy)| {
        let effort = EFFORTS[difficulty as usize][usize::from(energy.min(2))] * scale;
        Passage::new(beat, scenery, Role::Run, effort.round() as usize)
    });
    let plan = Plan {
        passages: [Passage::new(0, scenery, Role::LeadIn, 0)].into_iter().chain(runs).collect(),
        style: Style { has_drums: true, follows_accents: true, ..Style::PLAIN }.on(difficulty),
        allowed_slips: 0,
        calls: Vec::new(),
        hushes: Default::default(),
    };
    Material { excerpt, melody, plan }
}

/// The first beat and the energy of each. The first follows the count-in, and the others start on bar lines.
fn sections(song: &Recorded, excerpt: &Excerpt) -> Vec<(usize, u8)> {
    const EARLY_SECONDS: f64 = 0.2;
    let (beats, mut sections) = (&excerpt.beats, vec![(COUNT_IN_BEATS, 1)]);
    for section in &song.analysis.sections {
        let at = f64::from(section.at_ms) / 1000.0 + excerpt.delay;
        let mut later = beats.partition_point(|beat| beat.at < at - EARLY_SECONDS)..beats.len();
        let line = later.find(|beat| beats[*beat].starts_bar);
        let Some(line) = line.filter(|line| line + FEWEST_BEATS_A_SECTION < beats.len()) else { break };
        match sections.last_mut() {
            Some((last, energy)) if line < *last + FEWEST_BEATS_A_SECTION => *energy = section.energy,
            _ => sections.push((line, section.energy)),
        }
    }
    sections
}
