//! Gives each port sixteen channels of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::events::{Event, Kind, Message};
use crate::score::{CHANNELS, CHANNELS_A_PORT};

/// Ports have a number from 0 to 255, or else a device's name. This numbers the names from 256.
#[derive(Default)]
pub struct Devices(BTreeMap<Vec<u8>, u16>);

impl Devices {
    pub fn port(&mut self, name: &[u8]) -> u16 {
        let next = u16::try_from(256 + self.0.len()).unwrap_or(u16::MAX);
        *self.0.entry(name.to_vec()).or_insert(next)
    }
}

/// Numbers the ports that have notes from 0, and moves each event to its port's channels.
pub fn spread(events: &mut Vec<Event>) {
    let is_note = |event: &&Event| matches!(event.kind, Kind::Channel(_, Message::On { .. }));
    let played: BTreeSet<u16> = events.iter().filter(is_note).map(|event| event.port).collect();
    let numbers: BTreeMap<u16, u16> =
        played.into_iter().zip((0..CHANNELS as u16 / u16::from(CHANNELS_A_PORT)).cycle()).collect();
    events.retain_mut(|event| {
        // A conductor's track often names no port, and sets up the first one that plays.
        let Some(number) = numbers.get(&event.port).copied().or((event.port == 0).then_some(0)) else {
            return matches!(event.kind, Kind::Tempo { .. } | Kind::Metre { .. });
        };
        event.port = number;
        if let Kind::Channel(channel, _) = &mut event.kind {
            *channel = channel.wrapping_add(number as u8 * CHANNELS_A_PORT);
        }
        true
    });
}
