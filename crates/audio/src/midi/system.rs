//! The system-exclusive messages of General MIDI, Roland's GS and Yamaha's XG that change what is heard.

use super::events::{Kind, Message, Standard};

pub fn is_xg(data: &[u8]) -> bool {
    matches!(data, [0x43, 0x10..=0x1f, 0x4c, ..])
}

/// `data` is what follows the status byte and the length. The second byte is always a device's number.
pub fn read(data: &[u8]) -> Option<Kind> {
    match *data {
        [0x7e, _, 0x09, 0x01, ..] => Some(Kind::Reset(Standard::GeneralMidi)),
        [0x7e, _, 0x09, 0x03, ..] => Some(Kind::Reset(Standard::GeneralMidi2)),
        [0x7f, _, 0x04, 0x03, low @ 0..0x80, high @ 0..0x80, ..] => {
            Some(Kind::Port(Message::MasterTuning(Message::centred(low, high))))
        }
        [0x7f, _, 0x04, 0x04, _, value @ 0..0x80, ..] => Some(master_shift(value)),
        [0x41, _, 0x42, 0x12, a, b, c, value @ 0..0x80, ..] => read_gs([a, b, c], value),
        [_, _, _, a, b, c, value @ 0..0x80, ..] if is_xg(data) => read_xg([a, b, c], value),
        _ => None,
    }
}

fn read_gs(address: [u8; 3], value: u8) -> Option<Kind> {
    // GS numbers the tenth part first, and reaches the parts of a second port through 0x50.
    let part = |group: u8, block: u8, message| {
        let channel = match block & 0x0f {
            0 => 9,
            block @ 1..=9 => block - 1,
            block => block,
        };
        Some(Kind::Channel(group - 0x40 + channel, message))
    };
    match address {
        [0x40 | 0x00, 0x00, 0x7f] => Some(Kind::Reset(Standard::Gs)),
        [0x40, 0x00, 0x05] => Some(master_shift(value)),
        [group @ (0x40 | 0x50), block @ 0x10..=0x1f, 0x15] => part(group, block, Message::Drums(value > 0)),
        [group @ (0x40 | 0x50), block @ 0x10..=0x1f, 0x16] => part(group, block, shift(value)),
        _ => None,
    }
}

fn read_xg(address: [u8; 3], value: u8) -> Option<Kind> {
    match address {
        [0x00, 0x00, 0x7e] => Some(Kind::Reset(Standard::Xg)),
        [0x00, 0x00, 0x06] => Some(master_shift(value)),
        [0x08, part @ 0..64, 0x07] => Some(Kind::Channel(part, Message::Drums(value > 0))),
        [0x08, part @ 0..64, 0x08] => Some(Kind::Channel(part, shift(value))),
        _ => None,
    }
}

fn shift(value: u8) -> Message {
    Message::Shift { semitones: value as i8 - 64 }
}

fn master_shift(value: u8) -> Kind {
    Kind::Port(Message::MasterShift { semitones: value as i8 - 64 })
}
