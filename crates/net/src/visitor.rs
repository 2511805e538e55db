//! What the host knows of one guest.

use crate::line::Address;
use crate::parcel::Sending;
use crate::table::{Member, Table};
use crate::wire::Report;

/// After this a bot takes a silent guest's seats, until it is heard again.
const SECONDS_UNTIL_AWAY: f64 = 3.0;
const SECONDS_UNTIL_GONE: f64 = 60.0;
/// A guest sends about 1,000 in a match of eight.
const MOST_PACKETS_A_SECOND: u32 = 5000;

pub struct Visitor {
    pub id: u8,
    pub address: Address,
    pub token: u64,
    pub ticket: u64,
    /// `None` until it has shown that it hears us.
    pub report: Option<Report>,
    pub serial: u32,
    pub came_at: f64,
    pub heard_at: f64,
    pub ping_ms: u16,
    pub parcel: Option<Sending>,
    /// A whole second, and the packets that came in it.
    count: (u64, u32),
}

impl Visitor {
    pub fn new(id: u8, address: Address, token: u64, ticket: u64, now: f64) -> Self {
        Self {
            id,
            address,
            token,
            ticket,
            report: None,
            serial: 0,
            came_at: now,
            heard_at: now,
            ping_ms: 0,
            parcel: None,
            count: (0, 0),
        }
    }

    /// Counts a packet, and says whether it is one too many.
    pub fn floods(&mut self, now: f64) -> bool {
        let second = now as u64;
        self.count = (second, if self.count.0 == second { self.count.1 + 1 } else { 1 });
        self.count.1 > MOST_PACKETS_A_SECOND
    }

    pub fn is_away(&self, now: f64) -> bool {
        now - self.heard_at > SECONDS_UNTIL_AWAY
    }

    pub fn is_gone(&self, now: f64) -> bool {
        now - self.heard_at > if self.report.is_some() { SECONDS_UNTIL_GONE } else { SECONDS_UNTIL_AWAY }
    }

    /// Whether it has a finish to show in the present race, or in the last one.
    pub fn has_finished(&self, table: &Table) -> bool {
        let report = self.report.as_ref().filter(|report| report.match_number == table.match_number);
        report.and_then(|report| report.progress).is_some_and(|progress| progress.is_finished)
    }

    /// From now on it counts as gone.
    pub fn leave(&mut self, now: f64) {
        self.heard_at = now - 2.0 * SECONDS_UNTIL_GONE;
    }

    /// Whether this is what is left of a player who has come back as `other`.
    pub fn is_replaced_by(&self, other: &Self, now: f64) -> bool {
        self.is_away(now)
            && other.id != self.id
            && other.ticket == self.ticket
            && other.came_at > self.heard_at
    }

    /// Less what its wishes decide.
    pub fn member(&self, report: &Report, table: &Table, now: f64) -> Member {
        Member {
            id: self.id,
            is_ready: report.is_ready && report.deal == table.deal && !self.is_away(now),
            is_away: self.is_away(now),
            ping_ms: self.ping_ms,
            progress: report.progress.filter(|_| report.match_number == table.match_number),
            peer: if let Address::InRoom(peer) = self.address { Some(peer) } else { None },
            ..Member::default()
        }
    }
}
