//! What happens in a track.

/// The standard that a reset puts the instrument in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    GeneralMidi,
    GeneralMidi2,
    Gs,
    Xg,
}

pub struct Event {
    pub tick: u64,
    pub track: u16,
    pub port: u16,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Channel(u8, Message),
    /// For every channel of the event's port.
    Port(Message),
    Reset(Standard),
    Tempo {
        microseconds_a_quarter: u32,
    },
    Metre {
        count: u8,
        unit_power: u8,
    },
}

#[derive(Clone, Copy)]
pub enum Message {
    On {
        pitch: u8,
        velocity: u8,
    },
    Off {
        pitch: u8,
    },
    Control {
        number: u8,
        value: u8,
    },
    Program(u8),
    Bend(i16),
    /// Makes the channel a drum part, or a pitched one.
    Drums(bool),
    Shift {
        semitones: i8,
    },
    MasterShift {
        semitones: i8,
    },
    /// In 8192ths of a semitone.
    MasterTuning(i16),
}

impl Message {
    /// Two data bytes as a number from -8192 to 8191.
    pub fn centred(low: u8, high: u8) -> i16 {
        (i16::from(high) << 7 | i16::from(low)) - 8192
    }
}
