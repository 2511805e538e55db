//! The literal reading of a file. Players' rankings are stored under a hash of it, so it never changes.

use super::channel::{BANK, DATA, DRUM_CHANNEL, SOSTENUTO, XG_DRUM_BANK};
use super::events::{Event, Kind, Message};

/// Leaves sixteen channels with no tuning or sostenuto, where the drums are channel 10 and bank 127.
pub fn simplify(events: &mut Vec<Event>) {
    events.retain_mut(|event| match &mut event.kind {
        Kind::Tempo { .. } | Kind::Metre { .. } => true,
        Kind::Reset(_) | Kind::Port(_) => false,
        Kind::Channel(channel, message) => match *message {
            Message::Control { number: BANK, value } => {
                *message = Message::Drums(value == XG_DRUM_BANK || *channel == DRUM_CHANNEL);
                true
            }
            Message::Control { number, .. } => !matches!(number, DATA | SOSTENUTO),
            Message::On { .. } | Message::Off { .. } | Message::Program(_) => true,
            _ => false,
        },
    });
}
