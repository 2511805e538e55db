//! A score played on the player's own SoundFont, onto a tape.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::sync::Arc;

use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};

use super::fault::Fault;
use super::shelf::{self, Stream};
use super::tape::{Recorder, Tape};
use crate::score::{CHANNELS_A_PORT, ChannelMix, Part, Score};

/// It is held whole while it plays.
const MOST_FONT_MEGABYTES: u64 = 500;
const RATE: u32 = 44_100;
/// Notes start on a block's first frame, so within 1.5 ms.
const BLOCK_FRAMES: usize = 64;
const DRUM_CHANNEL: i32 = 9;
/// Selecting this bank makes any other channel play drums.
const DRUM_BANK: i32 = 128;
const BEND_RANGE_SEMITONES: f32 = 24.0;
const USUAL_REVERB: f32 = 40.0;
const CONTROL: i32 = 0xb0;
const PROGRAM: i32 = 0xc0;
const BEND: i32 = 0xe0;

/// In the order in which they apply at one moment.
enum Event<'a> {
    Off(u8),
    Mix(ChannelMix),
    On(&'a Part, u8, u8),
}

pub(super) fn play(
    mut font: Box<dyn Stream>,
    score: &Score,
    seconds: f64,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Tape, Fault> {
    shelf::measure(&mut *font, MOST_FONT_MEGABYTES)?;
    let font = Arc::new(SoundFont::new(&mut BufReader::new(font)).map_err(|_| Fault::BadSoundFont)?);
    let mut ports = BTreeMap::new();
    for port in score.parts.iter().map(|part| part.channel / CHANNELS_A_PORT) {
        ports.insert(port, synthesizer(&font)?);
    }
    let mut events = events(score).into_iter().peekable();
    let mut recorder = Recorder::new(RATE, 0.0, seconds);
    for block in 0_u32.. {
        let middle = (f64::from(block) + 0.5) * BLOCK_FRAMES as f64 / f64::from(RATE);
        while let Some((_, channel, event)) = events.next_if(|(at, ..)| *at < middle) {
            if let Some(port) = ports.get_mut(&(channel / CHANNELS_A_PORT)) {
                obey(port, i32::from(channel % CHANNELS_A_PORT), &event);
            }
        }
        let (mut frames, mut left, mut right) =
            ([[0.0; 2]; BLOCK_FRAMES], [0.0; BLOCK_FRAMES], [0.0; BLOCK_FRAMES]);
        for port in ports.values_mut() {
            port.render(&mut left, &mut right);
            for (index, frame) in frames.iter_mut().enumerate() {
                *frame = [frame[0] + left[index], frame[1] + right[index]];
            }
        }
        if !go_on(recorder.share_filled()) {
            return Err(Fault::Cancelled);
        } else if !recorder.add(&frames) {
            break;
        }
    }
    Ok(recorder.finish())
}

fn synthesizer(font: &Arc<SoundFont>) -> Result<Synthesizer, Fault> {
    let mut settings = SynthesizerSettings::new(RATE as i32);
    settings.block_size = BLOCK_FRAMES;
    let mut synthesizer = Synthesizer::new(font, &settings).map_err(|_| Fault::BadSoundFont)?;
    for channel in 0..i32::from(CHANNELS_A_PORT) {
        // A score's bends are in semitones, so every channel is given one wide range.
        for (controller, value) in [(0x65, 0), (0x64, 0), (0x06, BEND_RANGE_SEMITONES as i32)] {
            synthesizer.process_midi_message(channel, CONTROL, controller, value);
        }
    }
    Ok(synthesizer)
}

fn events(score: &Score) -> Vec<(f64, u8, Event<'_>)> {
    const SHORTEST_NOTE_SECONDS: f32 = 0.02;
    let notes = || score.notes.iter().filter_map(|note| Some((note, score.part_of(note)?)));
    let ends = notes().map(|(note, part)| {
        let seconds = note.sounding_seconds().max(SHORTEST_NOTE_SECONDS);
        // Or a note that ends as its pitch is struck again could end the new one.
        (note.at + f64::from(seconds) - 1e-4, part.channel, Event::Off(note.pitch))
    });
    let changes = score.changes.iter().map(|change| (change.at, change.channel, Event::Mix(change.mix)));
    let starts =
        notes().map(|(note, part)| (note.at, part.channel, Event::On(part, note.pitch, note.velocity)));
    let mut events: Vec<_> = ends.chain(changes).chain(starts).collect();
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    events
}

fn obey(port: &mut Synthesizer, channel: i32, event: &Event) {
    match *event {
        Event::Off(pitch) => port.note_off(channel, pitch.into()),
        Event::On(part, pitch, velocity) => {
            // The synthesizer adds the drum bank to whatever its own drum channel selects.
            let bank = DRUM_BANK * (i32::from(part.is_drums) - i32::from(channel == DRUM_CHANNEL));
            port.process_midi_message(channel, CONTROL, 0x00, bank);
            port.process_midi_message(channel, PROGRAM, part.program.into(), 0);
            port.note_on(channel, pitch.into(), velocity.into());
        }
        Event::Mix(mix) => {
            // Volume is squared, and is 100 until a file sets it.
            let levels = [
                (0x07, 100.0 * mix.gain.sqrt()),
                (0x0a, 64.0 + 63.0 * mix.pan),
                (0x01, 254.0 * mix.vibrato_semitones),
                (0x5b, USUAL_REVERB * mix.reverb),
                (0x5d, 127.0 * mix.chorus),
            ];
            for (controller, level) in levels {
                port.process_midi_message(channel, CONTROL, controller, (level.round() as i32).clamp(0, 127));
            }
            let bend = ((8192.0 * (1.0 + mix.bend_semitones / BEND_RANGE_SEMITONES)) as i32).clamp(0, 16_383);
            port.process_midi_message(channel, BEND, bend & 127, bend >> 7);
        }
    }
}
