//! Plays the merged events through sixteen channels, and writes down the notes.

use std::collections::{BTreeMap, VecDeque};

use super::MidiError;
use super::events::{Kind, Message};
use super::file::File;
use super::time::Clock;
use crate::score::{CHANNELS, ChannelMix, MixChange, Note, Part, Score};

const DRUM_CHANNEL: u8 = 9;
const XG_DRUM_BANK: u8 = 127;
/// A note that is never released lasts to the end of its track, within these bounds.
const UNRELEASED_SECONDS: (f32, f32) = (0.1, 4.0);

const BANK: u8 = 0;
const DATA: u8 = 6;
const VOLUME: u8 = 7;
const PAN: u8 = 10;
const EXPRESSION: u8 = 11;
const DATA_FINE: u8 = 38;
const PEDAL: u8 = 64;
const RESET: u8 = 121;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PartKey {
    track: u16,
    channel: u8,
    program: u8,
    is_drums: bool,
}

struct Channel {
    controls: [u8; 128],
    program: u8,
    bend: i16,
    bend_range_semitones: f32,
    /// The registered parameter that data entry sets; zero is the bend range.
    parameter: [u8; 2],
    /// Indices of sounding notes by pitch, oldest first.
    down: BTreeMap<u8, VecDeque<usize>>,
    pedalled: Vec<usize>,
}

impl Channel {
    fn new() -> Self {
        let mut controls = [0; 128];
        for (number, value) in [(VOLUME, 100), (PAN, 64), (EXPRESSION, 127)] {
            controls[usize::from(number)] = value;
        }
        let (down, pedalled) = Default::default();
        Self { controls, program: 0, bend: 0, bend_range_semitones: 2.0, parameter: [127; 2], down, pedalled }
    }

    fn control(&self, number: u8) -> u8 {
        self.controls[usize::from(number)]
    }

    fn mix(&self) -> ChannelMix {
        let level = f32::from(self.control(VOLUME)) / 100.0 * f32::from(self.control(EXPRESSION)) / 127.0;
        ChannelMix {
            gain: level * level,
            pan: ((f32::from(self.control(PAN)) - 64.0) / 63.0).max(-1.0),
            bend_semitones: f32::from(self.bend) / 8192.0 * self.bend_range_semitones,
        }
    }

    fn release(&mut self, index: usize, now: f64, notes: &mut [Note]) {
        notes[index].seconds = (now - notes[index].at) as f32;
        if self.control(PEDAL) >= 64 {
            self.pedalled.push(index);
        }
    }

    fn lift_pedal(&mut self, now: f64, notes: &mut [Note]) {
        for index in self.pedalled.drain(..) {
            notes[index].pedal_seconds = (now - notes[index].end()).max(0.0) as f32;
        }
    }

    fn set(&mut self, number: u8, value: u8, now: f64, notes: &mut [Note]) {
        self.controls[usize::from(number)] = value;
        match number {
            PEDAL if value < 64 => self.lift_pedal(now, notes),
            DATA if self.parameter == [0; 2] => self.bend_range_semitones = value.into(),
            DATA_FINE if self.parameter == [0; 2] => {
                self.bend_range_semitones =
                    self.bend_range_semitones.floor() + f32::from(value.min(99)) / 100.0;
            }
            98 | 99 => self.parameter = [127; 2],
            100 | 101 => self.parameter[usize::from(number - 100)] = value,
            RESET => {
                self.bend = 0;
                self.set(EXPRESSION, 127, now, notes);
                self.set(PEDAL, 0, now, notes);
            }
            // "All sound off", "all notes off" and the mode changes that imply it.
            120 | 123.. => {
                for index in std::mem::take(&mut self.down).into_values().flatten() {
                    self.release(index, now, notes);
                }
            }
            _ => {}
        }
    }
}

pub fn perform(file: &File, clock: &Clock) -> Result<Score, MidiError> {
    let mut score = Score { title: title(file), ..Score::default() };
    let mut channels: [Channel; CHANNELS] = std::array::from_fn(|_| Channel::new());
    // Tracks that share a channel each keep the instrument they asked for.
    let mut track_programs = BTreeMap::new();
    let mut owners = Vec::new();
    for event in &file.events {
        let Kind::Channel(number, message) = event.kind else { continue };
        let (now, track) = (clock.seconds(event.tick), event.track);
        let channel = &mut channels[usize::from(number)];
        let mix_before = channel.mix();
        match message {
            Message::On { pitch, velocity } => {
                let program = *track_programs.get(&(track, number)).unwrap_or(&channel.program);
                let is_drums = number == DRUM_CHANNEL || channel.control(BANK) == XG_DRUM_BANK;
                owners.push(PartKey { track, channel: number, program, is_drums });
                channel.down.entry(pitch).or_default().push_back(score.notes.len());
                score.notes.push(Note { at: now, pitch, velocity, ..Note::default() });
            }
            Message::Off { pitch } => {
                if let Some(index) = channel.down.get_mut(&pitch).and_then(VecDeque::pop_front) {
                    channel.release(index, now, &mut score.notes);
                }
            }
            Message::Control { number, value } => channel.set(number, value, now, &mut score.notes),
            Message::Program(program) => {
                channel.program = program;
                track_programs.insert((track, number), program);
            }
            Message::Bend(bend) => channel.bend = bend,
        }
        if channel.mix() != mix_before {
            score.changes.push(MixChange { at: now, channel: number, mix: channel.mix() });
        }
    }

    let track_end = |index: usize| clock.seconds(file.tracks[usize::from(owners[index].track)].last_tick);
    let last_release = score.seconds();
    for mut channel in channels {
        channel.lift_pedal(last_release, &mut score.notes);
        for index in channel.down.into_values().flatten() {
            let note = &mut score.notes[index];
            note.seconds =
                ((track_end(index) - note.at) as f32).clamp(UNRELEASED_SECONDS.0, UNRELEASED_SECONDS.1);
        }
    }
    assign_parts(&mut score, &owners, file)?;
    Ok(score)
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
