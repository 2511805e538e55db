//! Reads one track into the file's events.

use super::error::MidiError;
use super::events::{Event, Kind, Message};
use super::ports::Devices;
use super::reader::Reader;
use super::reading::Reading;
use super::time::Division;
use super::{system, text};

const EXCLUSIVE: u8 = 0xf0;
const META: u8 = 0xff;
const TEXT: u8 = 0x01;
const TRACK_NAME: u8 = 0x03;
const DEVICE_NAME: u8 = 0x09;
const PORT: u8 = 0x21;
const END_OF_TRACK: u8 = 0x2f;
const TEMPO: u8 = 0x51;
const METRE: u8 = 0x58;

pub struct File {
    pub division: Division,
    pub tracks: Vec<Track>,
    /// All tracks merged, in order of time.
    pub events: Vec<Event>,
    pub devices: Devices,
    pub has_xg_messages: bool,
}

#[derive(Default)]
pub struct Track {
    pub name: String,
    pub karaoke_title: Option<String>,
    pub last_tick: u64,
    /// Where its events go from here on. A port's number outranks a device's name.
    port: Option<u16>,
    device: Option<u16>,
}

pub fn read_track(
    mut reader: Reader,
    index: u16,
    first_tick: u64,
    reading: Reading,
    file: &mut File,
) -> Result<Track, MidiError> {
    let mut track = Track { last_tick: first_tick, ..Track::default() };
    // Against the standard, real files expect this to survive meta and system events.
    let mut running_status = None;
    let first_event = file.events.len();
    let mut first_port = None;
    while !reader.rest().is_empty() {
        track.last_tick += u64::from(reader.variable_number()?);
        let offset = reader.offset;
        let status = match reader.rest().first() {
            Some(0..0x80) => running_status.ok_or(MidiError::Damaged { offset })?,
            _ => reader.byte()?,
        };
        let kind = match status {
            META => match reader.byte()? {
                END_OF_TRACK if is_padding(reader.rest()) => break,
                meta => read_meta(meta, sized(&mut reader)?, reading, &mut track, file),
            },
            EXCLUSIVE => {
                let data = sized(&mut reader)?;
                file.has_xg_messages |= system::is_xg(data);
                system::read(data)
            }
            0xf1.. => skip_system(status, &mut reader).map(|()| None)?,
            _ => {
                running_status = Some(status);
                read_message(status, &mut reader)?.map(|message| Kind::Channel(status & 0x0f, message))
            }
        };
        let port = track.port.or(track.device).unwrap_or(0);
        if matches!(kind, Some(Kind::Channel(_, Message::On { .. }))) {
            first_port.get_or_insert((file.events.len(), port));
        }
        file.events.extend(kind.map(|kind| Event { tick: track.last_tick, track: index, port, kind }));
    }
    // Some programs name a track's port only after they have set its instrument up.
    if let Some((first_note, port)) = first_port {
        file.events[first_event..first_note].iter_mut().for_each(|event| event.port = port);
    }
    Ok(track)
}

/// Whether what follows an end-of-track mark is filler. Some files go on to more events and a second mark.
fn is_padding(rest: &[u8]) -> bool {
    !rest.ends_with(&[META, END_OF_TRACK, 0])
}

fn sized<'a>(reader: &mut Reader<'a>) -> Result<&'a [u8], MidiError> {
    let length = reader.variable_number()?;
    reader.take(length as usize)
}

fn skip_system(status: u8, reader: &mut Reader) -> Result<(), MidiError> {
    match status {
        0xf7 => sized(reader),
        0xf1 | 0xf3 => reader.take(1),
        0xf2 => reader.take(2),
        _ => reader.take(0),
    }
    .map(drop)
}

fn read_meta(meta: u8, data: &[u8], reading: Reading, track: &mut Track, file: &mut File) -> Option<Kind> {
    match (meta, data) {
        (TEMPO, &[high, middle, low, ..]) => {
            let microseconds_a_quarter = u32::from_be_bytes([0, high, middle, low]);
            return (microseconds_a_quarter > 0).then_some(Kind::Tempo { microseconds_a_quarter });
        }
        (METRE, &[count @ 1..=255, unit_power @ 0..=6, ..]) => {
            return Some(Kind::Metre { count, unit_power });
        }
        (PORT, &[port, ..]) => track.port = Some(port.into()),
        (DEVICE_NAME, [_, ..]) => track.device = Some(file.devices.port(data)),
        (TRACK_NAME, _) if track.name.is_empty() => track.name = text::name(data, reading),
        (TEXT, [b'@', b'T', title @ ..]) if track.karaoke_title.is_none() => {
            track.karaoke_title = Some(text::name(title, reading));
        }
        _ => {}
    }
    None
}

fn read_message(status: u8, reader: &mut Reader) -> Result<Option<Message>, MidiError> {
    let kind = status >> 4;
    let first = reader.byte()?.min(127);
    let second = if matches!(kind, 0xc | 0xd) { 0 } else { reader.byte()?.min(127) };
    Ok(match kind {
        0x9 if second > 0 => Some(Message::On { pitch: first, velocity: second }),
        0x8 | 0x9 => Some(Message::Off { pitch: first }),
        0xb => Some(Message::Control { number: first, value: second }),
        0xc => Some(Message::Program(first)),
        0xe => Some(Message::Bend(Message::centred(first, second))),
        _ => None,
    })
}
