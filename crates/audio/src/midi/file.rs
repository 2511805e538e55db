//! The outside of a MIDI file: its wrapper, header and chunks.

use super::error::MidiError;
use super::literal;
use super::ports::{self, Devices};
use super::reader::Reader;
use super::reading::Reading;
use super::time::Division;
use super::track::{File, read_track};

const SEQUENTIAL_FORMAT: u16 = 2;
/// Wrappers (RIFF, MacBinary) put a short preamble before the header.
const MAX_PREAMBLE_BYTES: usize = 4096;

pub fn read(bytes: &[u8], reading: Reading) -> Result<File, MidiError> {
    let start = bytes.windows(6).take(MAX_PREAMBLE_BYTES).position(|window| window == b"MThd\0\0");
    let mut reader = Reader::new(bytes, start.ok_or(MidiError::NotMidi)?);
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
            let track = read_track(body, index, first_tick, reading, &mut file)?;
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
