//! The log. It has counts only: no address, code or name. Nobody can make it grow by more than a line a minute.

use std::collections::BTreeMap;
use std::fmt::Write;

use room::Reason;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Opened,
    Entered,
    Closed(Reason),
    OverLimit,
    ForeignPage,
    AcceptFailed,
}

#[derive(Default)]
pub struct Tally(BTreeMap<Event, u64>);

impl Tally {
    pub fn note(&mut self, event: Event) {
        *self.0.entry(event).or_default() += 1;
    }

    /// What has happened since the last time, if anything has.
    pub fn take_line(&mut self, (rooms, players): (usize, usize)) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let mut line = format!("rooms={rooms} players={players}");
        for (event, count) in std::mem::take(&mut self.0) {
            _ = match event {
                Event::Opened => write!(line, " opened={count}"),
                Event::Entered => write!(line, " entered={count}"),
                Event::Closed(reason) => write!(line, " closed.{reason:?}={count}"),
                Event::OverLimit => write!(line, " over_limit={count}"),
                Event::ForeignPage => write!(line, " foreign_page={count}"),
                Event::AcceptFailed => write!(line, " accept_failed={count}"),
            };
        }
        Some(line)
    }
}
