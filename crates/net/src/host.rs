//! The host's end: admits guests, tells them the table, serves their deals and relays their inputs.

use std::collections::BTreeSet;
use std::rc::Rc;

use kit::Refusal;

use crate::line::{Address, Heard, Line};
use crate::parcel::Sending;
use crate::table::{HOST, MOST_MEMBERS, Member, Table};
use crate::visitor::Visitor;
use crate::wire::{HEARTBEAT_SECONDS, Letter, Objection, Packet, RELEASE, Report};

/// For all guests together. A server slows a host that sends more than 512 KB a second.
const CHUNKS_A_SECOND: f64 = 320.0;
const MOST_CHUNKS_AT_ONCE: f64 = 160.0;
const MOST_TICKETS_REMEMBERED: usize = 1024;

pub struct Host {
    pub line: Line,
    pub table: Table,
    pub visitors: Vec<Visitor>,
    /// The names of those who were put out for flooding, until they are taken.
    pub flooders: Vec<String>,
    /// Of those who have been here, and so pass the lock.
    known_tickets: BTreeSet<u64>,
    barred_tickets: BTreeSet<u64>,
    last_id: u8,
    parcels: u32,
    serial: u32,
    chunks_allowed: f64,
    now: f64,
    next_heartbeat: f64,
}

impl Host {
    pub fn new(line: Line, game: &str) -> Self {
        Self {
            line,
            table: Table { game: game.to_owned(), ..Table::default() },
            visitors: Vec::new(),
            flooders: Vec::new(),
            known_tickets: BTreeSet::new(),
            barred_tickets: BTreeSet::new(),
            last_id: HOST,
            parcels: 0,
            serial: 0,
            chunks_allowed: MOST_CHUNKS_AT_ONCE,
            now: 0.0,
            next_heartbeat: 0.0,
        }
    }

    pub fn visitor(&self, id: u8) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.id == id)
    }

    /// What a member says of the present deal.
    pub fn report_of(&self, id: u8) -> Option<&Report> {
        self.visitor(id)?.report.as_ref().filter(|report| report.deal == self.table.deal)
    }

    /// Lets these guests fetch a packed deal.
    pub fn offer_parcel(&mut self, packed: Vec<u8>, is_for: impl Fn(&Visitor) -> bool) {
        let packed: Rc<[u8]> = packed.into();
        (self.parcels, self.next_heartbeat) = (self.parcels + 1, 0.0);
        for visitor in self.visitors.iter_mut().filter(|visitor| is_for(visitor)) {
            visitor.parcel = Some(Sending::new(self.parcels, Rc::clone(&packed)));
        }
    }

    /// It cannot come back.
    pub fn remove(&mut self, id: u8) {
        let Some(place) = self.visitors.iter().position(|visitor| visitor.id == id) else { return };
        let visitor = self.visitors.remove(place);
        remember(&mut self.barred_tickets, visitor.ticket);
        self.refuse(Objection::Removed, visitor.token, visitor.address);
    }

    /// `own` is the host's own report. Gives the letters that are for the host.
    pub fn receive(&mut self, own: &Report, now: f64) -> Result<Vec<Letter>, Refusal> {
        self.chunks_allowed =
            (self.chunks_allowed + (now - self.now) * CHUNKS_A_SECOND).min(MOST_CHUNKS_AT_ONCE);
        self.now = now;
        let mut letters = Vec::new();
        for heard in self.line.receive(now) {
            match heard {
                Heard::Packet(from, token, packet) => letters.extend(self.hear(from, token, packet)),
                Heard::Left(address) => {
                    let there = self.visitors.iter_mut().filter(|visitor| visitor.address == address);
                    there.for_each(|visitor| visitor.leave(now));
                }
                Heard::Ended(refusal) => return Err(refusal),
            }
        }
        self.forget_the_gone();
        self.list_members(own);
        Ok(letters)
    }

    /// Sends everyone the table if it is time to, and says whether it was.
    pub fn beat(&mut self) -> bool {
        if self.now < self.next_heartbeat {
            return false;
        }
        (self.serial, self.next_heartbeat) = (self.serial + 1, self.now + HEARTBEAT_SECONDS);
        for visitor in &self.visitors {
            let packet = Packet::Table {
                serial: self.serial,
                table: self.table.clone(),
                you: visitor.id,
                parcel: visitor.parcel.as_ref().map(Sending::label),
                sent_ms: milliseconds(self.now),
            };
            self.line.send(&packet, visitor.token, visitor.address);
        }
        true
    }

    pub fn send(&mut self, packet: &Packet, to: u8) {
        if let Some(&Visitor { token, address, .. }) = self.visitor(to) {
            self.line.send(packet, token, address);
        }
    }

    pub fn pass_on(&mut self, from: u8, letter: Letter) {
        let to = letter.member;
        self.send(&Packet::Game(Letter { member: from, ..letter }), to);
    }

    pub fn list_members(&mut self, own: &Report) {
        let host = Member { id: HOST, is_ready: true, progress: own.progress, ..Member::default() };
        let guests = self.visitors.iter().filter_map(|visitor| {
            let report = visitor.report.as_ref()?;
            Some((visitor.member(report, &self.table, self.now), &report.wishes))
        });
        let entries = std::iter::once((host, &own.wishes)).chain(guests).collect();
        self.table.list(entries);
    }

    fn hear(&mut self, from: Address, token: u64, packet: Packet) -> Option<Letter> {
        let place = self.visitors.iter().position(|visitor| visitor.token == token);
        match (packet, place) {
            (Packet::Hello { release }, _) if release != RELEASE => {
                self.refuse(Objection::OtherRelease, token, from)
            }
            (Packet::Knock { release, ticket }, None) if release == RELEASE => {
                self.admit(from, token, ticket)
            }
            // A guest may try several of our addresses, change its network, or connect to the server again.
            (packet, Some(place)) => {
                self.visitors[place].address = from;
                return self.hear_guest(place, packet);
            }
            _ => {}
        }
        None
    }

    fn admit(&mut self, from: Address, token: u64, ticket: u64) {
        let objection = match () {
            () if self.barred_tickets.contains(&ticket) => Objection::Removed,
            () if self.table.is_locked && !self.known_tickets.contains(&ticket) => Objection::Locked,
            () if 1 + self.visitors.len() >= MOST_MEMBERS => Objection::Full,
            () => {
                let mut later_first = (self.last_id..=u8::MAX).skip(1).chain(HOST + 1..=self.last_id);
                self.last_id = later_first.find(|id| self.visitor(*id).is_none()).unwrap_or(u8::MAX);
                self.next_heartbeat = 0.0;
                return self.visitors.push(Visitor::new(self.last_id, from, token, ticket, self.now));
            }
        };
        self.refuse(objection, token, from);
    }

    fn refuse(&mut self, objection: Objection, token: u64, to: Address) {
        self.line.send(&Packet::Refused(objection), token, to);
        self.line.expel(to);
    }

    fn hear_guest(&mut self, place: usize, packet: Packet) -> Option<Letter> {
        let visitor = &mut self.visitors[place];
        let id = visitor.id;
        if visitor.floods(self.now) {
            self.flooders.extend(self.table.member(id).map(|member| member.name.clone()));
            self.remove(id);
            return None;
        }
        match packet {
            Packet::Report { serial, report, wanted, echo_ms } if serial > visitor.serial => {
                if let Some(sent_ms) = echo_ms {
                    visitor.ping_ms =
                        milliseconds(self.now).wrapping_sub(sent_ms).min(u16::MAX.into()) as u16;
                }
                (visitor.serial, visitor.heard_at, visitor.report) = (serial, self.now, Some(report));
                remember(&mut self.known_tickets, visitor.ticket);
                for chunk in visitor.parcel.as_mut()?.serve(&wanted, self.chunks_allowed as usize, self.now) {
                    self.chunks_allowed -= 1.0;
                    self.send(&chunk, id);
                }
            }
            Packet::Game(letter) if letter.member == HOST => return Some(Letter { member: id, ..letter }),
            Packet::Game(letter) if !self.line.is_room() => self.pass_on(id, letter),
            Packet::Bye => visitor.leave(self.now),
            _ => {}
        }
        None
    }

    /// A racer who has finished keeps their place in the standings until the next match.
    fn forget_the_gone(&mut self) {
        let is_gone = |visitor: &&Visitor| {
            visitor.is_gone(self.now) && !visitor.has_finished(&self.table)
                || self.visitors.iter().any(|other| visitor.is_replaced_by(other, self.now))
        };
        let gone: Vec<_> = self.visitors.iter().filter(is_gone).map(|visitor| visitor.id).collect();
        self.visitors.retain(|visitor| !gone.contains(&visitor.id));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.visitors
            .iter()
            .for_each(|visitor| self.line.send_last(&Packet::Bye, visitor.token, visitor.address));
    }
}

fn remember(tickets: &mut BTreeSet<u64>, ticket: u64) {
    if tickets.len() < MOST_TICKETS_REMEMBERED {
        tickets.insert(ticket);
    }
}

fn milliseconds(seconds: f64) -> u32 {
    (seconds * 1000.0) as u64 as u32
}
