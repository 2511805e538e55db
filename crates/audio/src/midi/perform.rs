//! Plays the merged events through the channels, and writes down the notes.

use std::collections::BTreeMap;

use super::channel::Channel;
use super::error::MidiError;
use super::events::{Event, Kind, Message, Standard};
use super::time::Clock;
use super::track::File;
use crate::score::{CHANNELS_A_PORT, MixChange, Note, Part, Score};

/// A note that is never released lasts to the end of its track, within these bounds.
const UNRELEASED_SECONDS: (f32, f32) = (0.1, 4.0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PartKey {
    track: u16,
    channel: u8,
    program: u8,
    is_drums: bool,
}

struct Performance {
    score: Score,
    channels: Vec<Channel>,
    /// Tracks that share a channel each keep the instrument they asked for.
    track_programs: BTreeMap<(u16, u8), u8>,
    /// One for each note.
    owners: Vec<PartKey>,
    is_xg: bool,
}

pub fn perform(file: &File, clock: &Clock) -> Result<Score, MidiError> {
    let mut performance = Performance {
        score: Score { title: title(file), ..Score::default() },
        channels: (0..=u8::MAX).map(Channel::new).collect(),
        track_programs: BTreeMap::new(),
        owners: Vec::new(),
        is_xg: file.has_xg_messages,
    };
    for event in &file.events {
        performance.play(event, clock.seconds(event.tick));
    }

    let Performance { mut score, channels, owners, .. } = performance;
    let track_end = |index: usize| clock.seconds(file.tracks[usize::from(owners[index].track)].last_tick);
    let last_release = score.seconds();
    for mut channel in channels {
        channel.keys.lift_pedals(last_release, &mut score.notes);
        for index in channel.keys.unreleased() {
            let note = &mut score.notes[index];
            note.seconds =
                ((track_end(index) - note.at) as f32).clamp(UNRELEASED_SECONDS.0, UNRELEASED_SECONDS.1);
        }
    }
    assign_parts(&mut score, &owners, file)?;
    Ok(score)
}

impl Performance {
    fn play(&mut self, event: &Event, now: f64) {
        let port_channels = (0..CHANNELS_A_PORT).map(|channel| event.port as u8 * CHANNELS_A_PORT + channel);
        match event.kind {
            Kind::Channel(number, message) => self.send(event.track, number, message, now),
            Kind::Port(message) => {
                port_channels.for_each(|number| self.send(event.track, number, message, now))
            }
            Kind::Reset(standard) => {
                // XG files also switch General MIDI on, and not always first.
                if standard != Standard::GeneralMidi {
                    self.is_xg = standard == Standard::Xg;
                }
                // Before the music, a reset in one track is not meant to undo what the others set up.
                if self.score.notes.first().is_some_and(|first| first.at < now) {
                    for number in port_channels {
                        self.change(number, now, |channel, notes| channel.reset(number, now, notes));
                    }
                }
            }
            Kind::Tempo { .. } | Kind::Metre { .. } => {}
        }
    }

    fn send(&mut self, track: u16, number: u8, message: Message, now: f64) {
        match message {
            Message::On { .. } => {
                let channel = &self.channels[usize::from(number)];
                let program = *self.track_programs.get(&(track, number)).unwrap_or(&channel.program);
                self.owners.push(PartKey { track, channel: number, program, is_drums: channel.is_drums() });
            }
            Message::Program(program) => _ = self.track_programs.insert((track, number), program),
            _ => {}
        }
        let is_xg = self.is_xg;
        self.change(number, now, |channel, notes| channel.obey(message, is_xg, now, notes));
    }

    /// Does something to a channel, and writes down its mix if that has changed.
    fn change(&mut self, number: u8, now: f64, act: impl FnOnce(&mut Channel, &mut Vec<Note>)) {
        let channel = &mut self.channels[usize::from(number)];
        let before = channel.mix();
        act(channel, &mut self.score.notes);
        let mix = channel.mix();
        if mix != before {
            self.score.changes.push(MixChange { at: now, channel: number, mix });
        }
    }
}

/// Numbers the parts by track, and within a track by first note.
fn assign_parts(score: &mut Score, owners: &[PartKey], file: &File) -> Result<(), MidiError> {
    let mut numbers = BTreeMap::new();
    let mut keys: Vec<PartKey> =
        owners.iter().copied().filter(|&key| numbers.insert(key, 0).is_none()).collect();
    keys.sort_by_key(|key| key.track);
    for (number, key) in keys.into_iter().enumerate() {
        numbers.insert(key, u16::try_from(number).map_err(|_| MidiError::TooBig)?);
        let name = file.tracks[usize::from(key.track)].name.clone();
        score.parts.push(Part { name, program: key.program, is_drums: key.is_drums, channel: key.channel });
    }
    for (note, owner) in score.notes.iter_mut().zip(owners) {
        note.part = numbers[owner];
    }
    Ok(())
}

fn title(file: &File) -> String {
    let karaoke = file.tracks.iter().find_map(|track| track.karaoke_title.clone());
    karaoke.or_else(|| file.tracks.first().map(|track| track.name.clone())).unwrap_or_default()
}
