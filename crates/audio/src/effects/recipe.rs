//! What a `sounds.toml` may say. `docs/development/sound.md` describes each key.

use serde::Deserialize;

use super::pitch::{Glide, Run};

const MAX_SECONDS: f32 = 10.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sound {
    pub level: f32,
    pub vary: f32,
    pub drive: f32,
    pub echo: Option<Echo>,
    pub layers: Vec<Layer>,
}

impl Default for Sound {
    fn default() -> Self {
        Self { level: 0.0, vary: 0.4, drive: 0.0, echo: None, layers: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub seconds: f32,
    pub feedback: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Pulse,
    Noise,
    Crunch,
    Wood,
    Stone,
    Metal,
    Glass,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fm {
    pub ratio: f32,
    pub depth: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wobble {
    pub hz: f32,
    pub depth: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Option<Wave>,
    pub instrument: Option<u8>,
    pub drum: Option<u8>,
    pub pitch: Option<Glide>,
    pub notes: Option<Run>,
    pub step: f32,
    pub repeat: u8,
    pub start: f32,
    pub seconds: Option<f32>,
    pub attack: f32,
    pub hold: f32,
    pub curve: f32,
    pub width: f32,
    pub fm: Option<Fm>,
    pub vibrato: Option<Wobble>,
    pub tremolo: Option<Wobble>,
    pub lowpass: Option<Glide>,
    pub highpass: Option<Glide>,
    pub bandpass: Option<Glide>,
    pub resonance: f32,
    pub drive: f32,
    pub level: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: None,
            instrument: None,
            drum: None,
            pitch: None,
            notes: None,
            step: 0.08,
            repeat: 1,
            start: 0.0,
            seconds: None,
            attack: 0.001,
            hold: 0.0,
            curve: 2.0,
            width: 0.25,
            fm: None,
            vibrato: None,
            tremolo: None,
            lowpass: None,
            highpass: None,
            bandpass: None,
            resonance: 0.8,
            drive: 0.0,
            level: 0.0,
        }
    }
}

/// A key's name, its value if it is given, and its least and greatest.
type Bounded = (&'static str, Option<f32>, f32, f32);

fn check_bounds(values: &[Bounded]) -> Result<(), String> {
    for &(key, value, least, most) in values {
        if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
            return Err(format!("`{key}` is {value}, and must be from {least} to {most}"));
        }
    }
    Ok(())
}

impl Sound {
    pub fn check(&self) -> Result<(), String> {
        if self.layers.is_empty() {
            return Err("it has no `layers`".to_owned());
        }
        check_bounds(&[
            ("level", Some(self.level), -40.0, 12.0),
            ("vary", Some(self.vary), 0.0, 12.0),
            ("drive", Some(self.drive), 0.0, 50.0),
            ("echo.seconds", self.echo.map(|echo| echo.seconds), 0.001, 1.0),
            ("echo.feedback", self.echo.map(|echo| echo.feedback), 0.0, 0.9),
        ])?;
        let mut layers = self.layers.iter().zip(1..);
        layers
            .try_for_each(|(layer, number)| layer.check().map_err(|cause| format!("layer {number}: {cause}")))
    }
}

impl Layer {
    /// The steps in one pass of `notes`; one if there are none.
    pub fn steps(&self) -> usize {
        self.notes.iter().flat_map(|run| &run.0).map(|note| note.step + note.steps).max().unwrap_or(1)
    }

    fn check(&self) -> Result<(), String> {
        let sources = [self.wave.is_some(), self.instrument.is_some(), self.drum.is_some()];
        if sources.into_iter().filter(|&given| given).count() != 1 {
            return Err("give exactly one of `wave`, `instrument` and `drum`".to_owned());
        }
        if self.fm.is_some() && self.wave != Some(Wave::Sine) {
            return Err("`fm` needs `wave = \"sine\"`".to_owned());
        }
        let last_start = self.step * (self.steps() * usize::from(self.repeat)).saturating_sub(1) as f32;
        check_bounds(&[
            ("instrument", self.instrument.map(f32::from), 0.0, 127.0),
            ("drum", self.drum.map(f32::from), 35.0, 87.0),
            ("step", Some(self.step), 0.005, 2.0),
            ("repeat", Some(self.repeat.into()), 1.0, 64.0),
            ("step × notes × repeat", Some(last_start), 0.0, MAX_SECONDS),
            ("start", Some(self.start), 0.0, MAX_SECONDS),
            ("seconds", self.seconds, 0.005, MAX_SECONDS),
            ("attack", Some(self.attack), 0.0, MAX_SECONDS),
            ("hold", Some(self.hold), 0.0, MAX_SECONDS),
            ("curve", Some(self.curve), 0.2, 12.0),
            ("width", Some(self.width), 0.02, 0.98),
            ("fm.ratio", self.fm.map(|fm| fm.ratio), 0.01, 32.0),
            ("fm.depth", self.fm.map(|fm| fm.depth), 0.0, 50.0),
            ("vibrato.hz", self.vibrato.map(|wobble| wobble.hz), 0.0, 200.0),
            ("vibrato.depth", self.vibrato.map(|wobble| wobble.depth), 0.0, 36.0),
            ("tremolo.hz", self.tremolo.map(|wobble| wobble.hz), 0.0, 200.0),
            ("tremolo.depth", self.tremolo.map(|wobble| wobble.depth), 0.0, 1.0),
            ("resonance", Some(self.resonance), 0.3, 30.0),
            ("drive", Some(self.drive), 0.0, 50.0),
            ("level", Some(self.level), -60.0, 24.0),
        ])
    }
}
