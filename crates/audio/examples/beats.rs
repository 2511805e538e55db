//! Scores the beat tracker: `beats FILE...`, where each recording has a `.beats` file beside it with one true
//! beat a line, in seconds. A recording with none is only described.

use std::path::{Path, PathBuf};
use std::time::Instant;

use fliperama_audio::{Analysis, Answer, Disk, Job, Media, perform};

const TOLERANCE_SECONDS: f64 = 0.07;
const GOOD: f64 = 0.85;

fn main() {
    let mut scores = Vec::new();
    for path in std::env::args_os().skip(1).map(PathBuf::from) {
        let (name, began) = (path.file_name().unwrap_or_default().display(), Instant::now());
        let job = Job::Listen { media: Media { path: path.clone(), ..Media::default() }, known: Vec::new() };
        match perform(&job, &Disk, &mut |_| true) {
            Ok(Answer::Recording(heard)) => {
                let analysis = heard.analysis.unwrap_or_default();
                let found = if analysis.has_beat() { analysis.grid.times() } else { Vec::new() };
                let score = true_beats(&path).map(|truth| best_fit(&found, &truth));
                scores.extend(score);
                let score = score.map_or("    ".to_owned(), |score| format!("{score:.2}"));
                println!("{score} {} {:5.2} s  {name}", describe(&analysis), began.elapsed().as_secs_f64());
            }
            other => println!("{name}: {other:?}"),
        }
    }
    let (good, sum) = (scores.iter().filter(|score| **score >= GOOD).count(), scores.iter().sum::<f64>());
    println!("{good} of {} good; mean F-measure {:.3}", scores.len(), sum / scores.len().max(1) as f64);
}

fn describe(analysis: &Analysis) -> String {
    let ms = analysis.to_ms.max(1);
    let pulse_percent = analysis.pulses.iter().map(|(from, to)| to - from).sum::<u32>() / ms.div_ceil(100);
    let sounds = analysis.sounds.len() as f64 * 1000.0 / f64::from(ms);
    let energies: String = analysis.sections.iter().map(|section| section.energy.to_string()).collect();
    let bpm = analysis.grid.bpm();
    format!("{bpm:6.1} bpm, pulse {pulse_percent:3}%, {sounds:4.1} sounds/s, sections {energies:12}")
}

fn true_beats(recording: &Path) -> Option<Vec<f64>> {
    let text = std::fs::read_to_string(recording.with_extension("beats")).ok()?;
    Some(text.split_whitespace().filter_map(|beat| beat.parse().ok()).collect())
}

/// Half and double tempo count; the off-beat does not.
fn best_fit(found: &[f64], truth: &[f64]) -> f64 {
    let doubled = truth.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1])]).collect();
    let half = |first: usize| truth.iter().copied().skip(first).step_by(2).collect();
    let levels: [Vec<f64>; 4] = [truth.to_vec(), doubled, half(0), half(1)];
    levels.iter().map(|level| f_measure(found, level)).fold(0.0, f64::max)
}

/// Only the part of the song that the true beats cover is judged.
fn f_measure(found: &[f64], truth: &[f64]) -> f64 {
    let Some((first, last)) = truth.first().zip(truth.last()) else { return 0.0 };
    let judged =
        found.iter().filter(|at| (first - TOLERANCE_SECONDS..=last + TOLERANCE_SECONDS).contains(*at));
    let hits = truth.iter().filter(|beat| found.iter().any(|at| (at - *beat).abs() <= TOLERANCE_SECONDS));
    2.0 * hits.count() as f64 / (judged.count() + truth.len()) as f64
}
