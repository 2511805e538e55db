//! Which scale a piece is in.

use crate::score::Score;

const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
/// Each stands for its modes too; the pentatonic and Japanese scales lie inside the first.
const SCALES: [(&str, [usize; 7]); 4] = [
    ("major, or a mode of it", [0, 2, 4, 5, 7, 9, 11]),
    ("harmonic minor", [0, 2, 3, 5, 7, 8, 11]),
    ("melodic minor", [0, 2, 3, 5, 7, 9, 11]),
    ("double harmonic", [0, 1, 4, 5, 7, 8, 11]),
];

/// The scale that holds the most pitched note time, and the share that it holds.
pub fn best_fit(score: &Score) -> (String, f64) {
    let mut seconds = [0.0; 12];
    for note in score.notes.iter().filter(|note| score.part_of(note).is_some_and(|part| !part.is_drums)) {
        seconds[usize::from(note.pitch % 12)] += f64::from(note.seconds);
    }
    let total: f64 = seconds.iter().sum();
    let mut best = ("none".to_owned(), if total > 0.0 { 0.0 } else { 1.0 });
    for (kind, steps) in SCALES {
        for (tonic, name) in NAMES.iter().enumerate() {
            let share = steps.iter().map(|step| seconds[(tonic + step) % 12]).sum::<f64>() / total;
            if share > best.1 + 1e-9 {
                best = (format!("{name} {kind}"), share);
            }
        }
    }
    best
}
