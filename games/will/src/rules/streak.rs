//! Right moves in a row, and the layers of music and scenery that they build.

use serde::{Deserialize, Serialize};

pub const LAYERS: usize = 3;
pub const MOVES_A_LAYER: u32 = 8;
/// Each layer waits for this share of the level, so that even a perfect run builds all the way.
const LAYER_SHARES: [f32; LAYERS] = [0.0, 0.25, 0.55];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub length: u32,
    pub longest: u32,
    /// Up to [`LAYERS`].
    pub layers: usize,
}

impl Streak {
    /// How many layers can be built this far through a level, from 0 to 1.
    pub fn most_layers(share: f32) -> usize {
        LAYER_SHARES.iter().filter(|from| share >= **from).count()
    }

    /// Says whether that added a layer.
    pub fn extend(&mut self, most_layers: usize) -> bool {
        self.length = self.length.saturating_add(1);
        self.longest = self.longest.max(self.length);
        let builds = self.length.is_multiple_of(MOVES_A_LAYER) && self.layers < most_layers;
        self.layers += usize::from(builds);
        builds
    }

    /// A slip costs the streak, and only the top layer.
    pub fn snap(&mut self) {
        (self.length, self.layers) = (0, self.layers.saturating_sub(1));
    }
}
