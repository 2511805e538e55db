//! Frequencies as an author writes them: hertz, note names, sweeps and runs of notes.

use serde::Deserialize;

use crate::dsp;

const HERTZ: std::ops::RangeInclusive<f32> = 1.0..=20_000.0;

/// The hertz of a name such as `C4` (middle C), `F#5` or `Bb2`.
fn hertz_of_name(name: &str) -> Result<f32, String> {
    let pitch = || {
        let step = "C D EF G A B".find(name.chars().next().filter(char::is_ascii_uppercase)?)? as i32;
        let (accidental, octave) = match &name.as_bytes()[1..] {
            [b'#', octave] => (1, octave),
            [b'b', octave] => (-1, octave),
            [octave] => (0, octave),
            _ => return None,
        };
        Some(12 * (char::from(*octave).to_digit(10)? as i32 + 1) + step + accidental)
    };
    pitch()
        .map(|pitch| dsp::hertz(pitch as f32))
        .ok_or(format!("`{name}` is not a note such as C4, F#5 or Bb2"))
}

/// A frequency that glides through evenly spaced points, or stays at one.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Glide(Vec<f32>);

impl TryFrom<toml::Value> for Glide {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let point = |value: &toml::Value| {
            let hertz = match value {
                toml::Value::String(name) => hertz_of_name(name)?,
                toml::Value::Integer(hertz) => *hertz as f32,
                toml::Value::Float(hertz) => *hertz as f32,
                _ => return Err("expected hertz, a note name, or a list of those".to_owned()),
            };
            if HERTZ.contains(&hertz) { Ok(hertz) } else { Err(format!("{hertz} Hz is outside 1 to 20000")) }
        };
        match &value {
            toml::Value::Array(points) if !points.is_empty() => points.iter().map(point).collect(),
            single => point(single).map(|hertz| vec![hertz]),
        }
        .map(Self)
    }
}

impl Glide {
    /// The hertz at `progress`, from 0 to 1. Equal times cover equal musical intervals.
    pub fn at(&self, progress: f32) -> f32 {
        let place = progress.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        let from = self.0[place as usize];
        self.0.get(place as usize + 1).map_or(from, |to| from * libm::powf(to / from, place.fract()))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RunNote {
    pub step: usize,
    pub steps: usize,
    pub hertz: f32,
}

/// Notes one step apart: `-` holds the last for another step, `.` rests and `+` joins a chord.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Run(pub Vec<RunNote>);

impl TryFrom<String> for Run {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut notes: Vec<RunNote> = Vec::new();
        for (step, word) in text.split_whitespace().enumerate() {
            match word {
                "." => {}
                "-" => notes
                    .iter_mut()
                    .filter(|note| note.step + note.steps == step)
                    .for_each(|note| note.steps += 1),
                chord => {
                    for name in chord.split('+') {
                        notes.push(RunNote { step, steps: 1, hertz: hertz_of_name(name)? });
                    }
                }
            }
        }
        if notes.is_empty() { Err("`notes` has no note".to_owned()) } else { Ok(Self(notes)) }
    }
}
