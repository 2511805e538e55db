//! Which voice carries the tune, and that tune as one line of notes.

use std::collections::{BTreeMap, BTreeSet};

use audio::{Note, Score};

/// Notes that start this close together are one chord.
const CHORD_SECONDS: f64 = 0.045;
/// A note this far under one that is still held is accompaniment.
const ACCOMPANIMENT_SEMITONES: u8 = 5;
/// When the chosen voice rests for longer, the tune is taken to have passed to the others.
const LONG_REST_SECONDS: f64 = 2.0;
/// A track with a word that starts like one of these is the melody, whatever it plays.
const MELODY_NAMES: [&str; 6] = ["melod", "vocal", "vox", "voz", "canto", "gesang"];
/// These only suggest it: a choir's parts are all voices, and a solo may last eight bars.
const HINTING_NAMES: [&str; 4] = ["voice", "solo", "sopran", "tune"];
/// With one of these beside it, the name is of something that goes with the melody.
const BACKING_NAMES: [&str; 8] = ["back", "bg", "counter", "contra", "harmon", "echo", "bass", "coro"];

/// The parts that share a track's name and a channel: one player, who may change instrument.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub name: String,
    /// General MIDI, of its first part.
    pub program: u8,
    pub channel: u8,
    pub is_drums: bool,
    pub notes: usize,
    /// An index into the song's notes.
    pub first_note: usize,
    parts: BTreeSet<u16>,
}

/// A note of the melody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub at: f64,
    pub end: f64,
    pub pitch: u8,
    pub velocity: u8,
}

/// The likeliest melody first.
pub fn voices(score: &Score) -> Vec<Voice> {
    let mut played = BTreeMap::<_, (usize, Vec<Note>)>::new();
    for (index, note) in score.notes.iter().enumerate() {
        let part = &score.parts[usize::from(note.part)];
        let player = (part.channel, part.is_drums, part.name.trim());
        played.entry(player).or_insert((index, Vec::new())).1.push(*note);
    }
    let seconds = score.seconds();
    let rate = |((channel, is_drums, name), (first_note, notes)): ((u8, bool, &str), (usize, Vec<Note>))| {
        let parts = notes.iter().map(|note| note.part).collect();
        let program = score.parts[usize::from(notes[0].part)].program;
        let voice = Voice {
            name: name.to_owned(),
            program,
            channel,
            is_drums,
            notes: notes.len(),
            first_note,
            parts,
        };
        (tunefulness(&voice, &notes, seconds), voice)
    };
    let mut rated: Vec<_> = played.into_iter().map(rate).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, voice)| voice).collect()
}

/// A tune is present, high, loud, varied, and plays one note at a time. Each term is from 0 to 1.
fn tunefulness(voice: &Voice, notes: &[Note], song_seconds: f64) -> f64 {
    let line = top_line(notes.iter());
    let mean =
        |of: fn(&Tone) -> u8| line.iter().map(|tone| f64::from(of(tone))).sum::<f64>() / line.len() as f64;
    let present = line.windows(2).map(|pair| (pair[1].at - pair[0].at).min(1.0)).sum::<f64>();
    let presence = (present / song_seconds.max(1.0) / 0.6).min(1.0);
    let height = ((mean(|tone| tone.pitch) - 45.0) / 27.0).clamp(0.0, 1.0);
    let loudness = mean(|tone| tone.velocity) / 127.0;
    let variety = (line.iter().map(|tone| tone.pitch).collect::<BTreeSet<_>>().len() as f64 / 10.0).min(1.0);
    let singleness = line.len() as f64 / notes.len() as f64;
    let pitched = f64::from(u8::from(!voice.is_drums));
    let sound = 2.5 * presence + 3.0 * height + 1.5 * loudness + 1.5 * variety + singleness;
    100.0 * pitched + claim(&voice.name) + sound
}

/// What a track's name adds to its tunefulness. A plain claim outweighs anything that can be heard.
fn claim(name: &str) -> f64 {
    let name = name.to_lowercase().replace('í', "i").replace('é', "e");
    let has = |starts: &[&str]| {
        name.split(|letter: char| !letter.is_alphabetic())
            .any(|word| starts.iter().any(|at| word.starts_with(at)))
    };
    match () {
        () if has(&BACKING_NAMES) => 0.0,
        () if has(&MELODY_NAMES) => 40.0,
        // A lead guitar gives way to a singer.
        () if has(&["lead"]) => 20.0,
        () if has(&HINTING_NAMES) => 1.5,
        () => 0.0,
    }
}

/// The top note of each chord, without what is played underneath a held one.
fn top_line<'a>(notes: impl Iterator<Item = &'a Note>) -> Vec<Tone> {
    let mut line = Vec::<Tone>::new();
    for note in notes {
        let tone = Tone { at: note.at, end: note.end(), pitch: note.pitch, velocity: note.velocity };
        match line.last_mut() {
            Some(last) if tone.at - last.at < CHORD_SECONDS => {
                if tone.pitch > last.pitch {
                    *last = Tone { at: last.at, ..tone };
                }
            }
            Some(last)
                if last.end.min(last.at + LONG_REST_SECONDS) > tone.at + 2.0 * CHORD_SECONDS
                    && last.pitch.saturating_sub(tone.pitch) > ACCOMPANIMENT_SEMITONES => {}
            Some(last) => {
                last.end = last.end.min(tone.at);
                line.push(tone);
            }
            None => line.push(tone),
        }
    }
    line
}

impl Voice {
    /// What this voice plays in `score`, which has the parts of the song that it came from.
    pub fn line(&self, score: &Score) -> Vec<Tone> {
        top_line(score.notes.iter().filter(|note| self.parts.contains(&note.part)))
    }

    /// Its line from the second `from`, with its long rests filled by the top of the other voices,
    /// moved by octaves into its own range.
    pub fn line_with_cues(&self, score: &Score, from: f64) -> Vec<Tone> {
        let mut line = self.line(score);
        let mut pitches: Vec<_> = line.iter().map(|tone| tone.pitch).collect();
        pitches.sort_unstable();
        let middle = pitches.get(pitches.len() / 2).copied();
        let starts = std::iter::once(from).chain(line.iter().map(|tone| tone.end));
        let ends = line.iter().map(|tone| tone.at - CHORD_SECONDS).chain([f64::MAX]);
        let rests: Vec<_> = starts.zip(ends).filter(|(from, to)| to - from > LONG_REST_SECONDS).collect();
        for (from, to) in rests {
            let index_of = |at: f64| score.notes.partition_point(|note| note.at < at);
            let notes = &score.notes[index_of(from)..index_of(to)];
            let is_pitched = |note: &&Note| !score.parts[usize::from(note.part)].is_drums;
            let mut cues = top_line(notes.iter().filter(is_pitched));
            if cues.is_empty() {
                cues = top_line(notes.iter());
            }
            let mean = cues.iter().map(|tone| f64::from(tone.pitch)).sum::<f64>() / cues.len().max(1) as f64;
            let octaves = middle.map_or(0.0, |middle| ((f64::from(middle) - mean) / 12.0).round());
            let moved = |tone: Tone| Tone { pitch: (f64::from(tone.pitch) + 12.0 * octaves) as u8, ..tone };
            line.extend(cues.into_iter().map(moved));
        }
        line.sort_by(|a, b| a.at.total_cmp(&b.at));
        line
    }
}
