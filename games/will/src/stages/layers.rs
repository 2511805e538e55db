//! Which channels of the music wait for a streak.

use audio::Hush;

use super::song::Song;
use crate::rules::LAYERS;

/// In every piece of the story, counted from 0.
const CHORDS_CHANNEL: u8 = 3;
const COUNTER_CHANNEL: u8 = 4;
const TOP_CHANNEL: u8 = 5;

pub fn of_story() -> [Hush; LAYERS + 1] {
    let [chords, counter, top] = [CHORDS_CHANNEL, COUNTER_CHANNEL, TOP_CHANNEL].map(Hush::bit);
    [(chords, counter | top), (0, counter | top), (0, top), (0, 0)]
        .map(|(quiet, silent)| Hush { quiet, silent })
}

/// The accompaniment comes up a third at a time. It is never silent, since the tune may pass to any voice.
pub fn of_song(song: &Song, melody: usize) -> [Hush; LAYERS + 1] {
    let lead = song.voices[melody].channel;
    let backing = || song.voices.iter().rev().filter(|voice| !voice.is_drums && voice.channel != lead);
    std::array::from_fn(|layers| {
        let waiting = backing().enumerate().filter(|(rank, _)| rank % LAYERS >= layers);
        Hush { quiet: waiting.fold(0, |bits, (_, voice)| bits | Hush::bit(voice.channel)), silent: 0 }
    })
}
