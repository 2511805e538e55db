//! A crate's sound effects, all rendered before play so that none is made during it.

use std::collections::BTreeMap;

use audio::{Clip, Effects};
use kit::{Assets, COMMON, Later};

type ByName = BTreeMap<String, Clip>;

#[derive(Default)]
pub(super) struct Clips {
    made: ByName,
    coming: Option<Later<ByName>>,
}

impl Clips {
    /// Where there are threads, they are rendered beside the screen's art.
    pub fn render(assets: &'static Assets, sample_rate: u32) -> Self {
        let coming = Later::begin(move || render(assets, sample_rate));
        if coming.is_begun() {
            Self { made: ByName::new(), coming: Some(coming) }
        } else {
            Self { made: coming.take(), coming: None }
        }
    }

    /// Waits for them, if a sound is wanted so soon.
    pub fn get(&mut self, name: &str) -> Option<&Clip> {
        if let Some(coming) = self.coming.take() {
            self.made = coming.take();
        }
        self.made.get(name)
    }
}

fn render(assets: &'static Assets, rate: u32) -> ByName {
    let mut clips = ByName::new();
    for assets in [&COMMON, assets].into_iter().filter(|assets| assets.get("sounds.toml").is_some()) {
        let Ok(effects) = Effects::parse(assets.text("sounds.toml")) else { continue };
        clips.extend(effects.names().filter_map(|name| Some((name.to_owned(), effects.render(name, rate)?))));
    }
    clips
}
