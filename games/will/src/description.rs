//! What `fliperama check` says of a song.

use audio::CHANNELS_A_PORT;
use kit::{Refusal, Source};
use serde_json::{Value, json};

use crate::rules::{Difficulty, Level};
use crate::stages::song::{Music, Recorded, Song};
use crate::stages::{Arrangement, Figures};

/// Its `levels` are those of the first part.
pub fn describe(source: &Source) -> Result<Value, Refusal> {
    let music = Music::read(source)?;
    let mut description = match &music {
        Music::Midi(song, _) => of_midi(song),
        Music::Recorded(song) => of_recording(song),
    };
    description["parts"] = music.part_count().into();
    for difficulty in Difficulty::ALL {
        let material = Arrangement { difficulty, ..Arrangement::default() }.material_of(&music);
        description["levels"][difficulty.id()] =
            json!(Figures::of(&Level::generate(&material)?, &material.melody));
    }
    Ok(description)
}

fn thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn of_midi(song: &Song) -> Value {
    let melodies = song.voices.iter().map(|voice| {
        let (port, channel) = (voice.channel / CHANNELS_A_PORT + 1, voice.channel % CHANNELS_A_PORT + 1);
        json!({ "name": voice.name, "port": port, "channel": channel, "notes": voice.notes })
    });
    let grid = audio::Grid::new(song.score.beats.iter().map(|at| (*at, false)));
    json!({
        "title": song.title,
        "notes": song.file_notes,
        "seconds": thousandths(song.file_seconds),
        "melodies": melodies.collect::<Vec<_>>(),
        "bpm": thousandths(grid.bpm()),
        "beats": grid.times(),
    })
}

fn of_recording(song: &Recorded) -> Value {
    let (grid, analysis) = (song.grid(), &song.analysis);
    let bars = grid.beats().filter(|(_, starts_bar)| *starts_bar).map(|(at, _)| at);
    let sections = analysis.sections.iter();
    let sections =
        sections.map(|section| json!({ "at": f64::from(section.at_ms) / 1000.0, "energy": section.energy }));
    json!({
        "title": song.summary.title,
        "artist": song.summary.artist,
        "notes": analysis.sounds.len(),
        "seconds": thousandths(song.summary.seconds.into()),
        "melodies": [],
        "timing": if song.chart.is_some() { "chart" } else { "heard" },
        "bpm": thousandths(grid.bpm()),
        "beats": grid.times(),
        "bars": bars.collect::<Vec<_>>(),
        "sections": sections.collect::<Vec<_>>(),
    })
}
