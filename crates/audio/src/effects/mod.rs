//! Sound effects, written as TOML and rendered to clips.

mod layer;
mod pitch;
mod recipe;
mod render;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::recipe::Sound;

/// A rendered effect, in mono. Cloning it copies no samples.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub(crate) samples: Arc<[f32]>,
    pub(crate) sample_rate: u32,
    pub(crate) vary_semitones: f32,
}

impl Clip {
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.sample_rate as f32
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EffectsError {
    #[error("line {line}: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("sound `{sound}`: {cause}")]
    Value { sound: String, cause: String },
}

/// The sounds of one `sounds.toml`.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    sounds: BTreeMap<String, Sound>,
}

impl Effects {
    pub fn parse(text: &str) -> Result<Effects, EffectsError> {
        let sounds: BTreeMap<String, Sound> = toml::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            EffectsError::Syntax { line, cause: error.message().to_owned() }
        })?;
        for (name, sound) in &sounds {
            sound.check().map_err(|cause| EffectsError::Value { sound: name.clone(), cause })?;
        }
        Ok(Self { sounds })
    }

    /// In alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sounds.keys().map(String::as_str)
    }

    /// `None` if there is no such sound.
    pub fn render(&self, name: &str, sample_rate: u32) -> Option<Clip> {
        let (sound, sample_rate) = (self.sounds.get(name)?, sample_rate.max(1));
        let samples = render::render(sound, sample_rate as f32).into();
        Some(Clip { samples, sample_rate, vary_semitones: sound.vary })
    }
}
