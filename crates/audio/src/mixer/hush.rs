//! Channels of the music that a game holds back.

use serde::{Deserialize, Serialize};

/// 7 dB down.
const QUIET_GAIN: f32 = 0.45;

/// Each field has a bit for each of the first 64 channels. The default holds nothing back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hush {
    pub quiet: u64,
    pub silent: u64,
}

impl Hush {
    /// Zero for a channel that cannot be held back.
    pub fn bit(channel: u8) -> u64 {
        1_u64.checked_shl(channel.into()).unwrap_or(0)
    }

    pub(super) fn gain(self, channel: usize) -> f32 {
        match Self::bit(channel as u8) {
            bit if self.silent & bit != 0 => 0.0,
            bit if self.quiet & bit != 0 => QUIET_GAIN,
            _ => 1.0,
        }
    }
}
