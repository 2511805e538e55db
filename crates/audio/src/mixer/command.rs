//! What the remote tells the mixer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clips::Shot;
use super::hush::Hush;
use super::song::Song;
use crate::recording::Tape;

pub(super) const QUEUE_COMMANDS: usize = 4096;

/// A note that is not in the score, played on the score's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtraNote {
    /// The second of the piece at which it starts.
    pub at: f64,
    pub seconds: f32,
    /// General MIDI, counted from 0.
    pub program: u8,
    pub pitch: u8,
    pub velocity: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Command {
    Play(Arc<Song>),
    /// The tape that songs with a `tape_delay` play from now on.
    Load(Option<Arc<Tape>>),
    Stop,
    Pause(bool),
    Speed(f32),
    Hush(Hush),
    Volumes([f32; 2]),
    Queue(u32, ExtraNote),
    Cancel(u32),
    /// Last, since a skipped variant would shift the numbers of those after it.
    #[serde(skip)]
    Clip(Shot),
}
