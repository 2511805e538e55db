//! The outside of a MIDI file: its wrapper, header and chunks.

use super::events::{self, Event, Track};
use super::ports::{self, Devices};
use super::time::Division;
use super::{MidiError, Reading, literal};

const SEQUENTIAL_FORMAT: u16 = 2;
/// Wrappers (RIFF, MacBinary) put a short preamble before the header.
const MAX_PREAMBLE_BYTES: usize = 4096;

pub struct File {
    pub division: Division,
    pub tracks: Vec<Track>,
    /// All tracks merged, in order of time.
    pub events: Vec<Event>,
    pub devices: Devices,
    pub has_xg_messages: bool,
}

/// A cursor whose errors carry offsets into the whole file.
pub struct Reader<'a> {
    bytes: &'a [u8],
    pub offset: usize,
}

impl<'a> Reader<'a> {
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], MidiError> {
        let taken = self.rest().get(..count).ok_or(MidiError::Truncated { offset: self.bytes.len() })?;
        self.offset += count;
        Ok(taken)
    }

    pub fn byte(&mut self) -> Result<u8, MidiError> {
        Ok(self.take(1)?[0])
    }

    pub fn number(&mut self, bytes: usize) -> Result<u32, MidiError> {
        Ok(self.take(bytes)?.iter().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    }

    pub fn variable_number(&mut self) -> Result<u32, MidiError> {
        let offset = self.offset;
        let mut value = 0;
        for _ in 0..4 {
            let byte = self.byte()?;
            value = value << 7 | u32::from(byte & 0x7f);
            if byte < 0x80 {
                return Ok(value);
            }
        }
        Err(MidiError::Damaged { offset })
    }

    fn chunk(&mut self) -> Result<(&'a [u8], Reader<'a>), MidiError> {
        let name = self.take(4)?;
        let length = self.number(4)? as usize;
        let offset = self.offset;
        self.take(length)?;
        Ok((name, Reader { bytes: &self.bytes[..self.offset], offset }))
    }
}

pub fn read(bytes: &[u8], reading: Reading) -> Result<File, MidiError> {
    let start = bytes.windows(6).take(MAX_PREAMBLE_BYTES).position(|window| window == b"MThd\0\0");
    let mut reader = Reader { bytes, offset: start.ok_or(MidiError::NotMidi)? };
    let (_, mut header) = reader.chunk()?;
    let format = header.number(2)? as u16;
    let promised_tracks = header.number(2)? as usize;
    let offset = header.offset;
    let division = Division::from_header(header.number(2)? as u16).ok_or(MidiError::Damaged { offset })?;

    let mut file = File {
        division,
        tracks: Vec::new(),
        events: Vec::new(),
        devices: Devices::default(),
        has_xg_messages: false,
    };
    while file.tracks.len() < promised_tracks || reader.rest().starts_with(b"MTrk") {
        let offset = reader.offset;
        let (name, body) = reader.chunk()?;
        if name == b"MTrk" {
            let index = u16::try_from(file.tracks.len()).map_err(|_| MidiError::Damaged { offset })?;
            let previous = file.tracks.last().filter(|_| format == SEQUENTIAL_FORMAT);
            let first_tick = previous.map_or(0, |track| track.last_tick);
            let track = events::read_track(body, index, first_tick, reading, &mut file)?;
            file.tracks.push(track);
        }
    }
    match reading {
        Reading::Full => ports::spread(&mut file.events),
        Reading::Literal => literal::simplify(&mut file.events),
    }
    file.events.sort_by_key(|event| event.tick);
    Ok(file)
}
