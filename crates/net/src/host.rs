//! The host's end: admits guests, tells them the table, serves the deal and relays their inputs.

use std::net::SocketAddr;

use crate::link::Link;
use crate::mail::Mail;
use crate::wire::HEARTBEAT_SECONDS;
use crate::wire::{
    CHUNK_BYTES, CHUNKS_A_REPORT, Ending, HOST, LONGEST_NAME_LETTERS, Member, Objection, Packet, Report,
    Table, tidy_name,
};

pub struct Host {
    link: Link,
    release: String,
    most_seats: usize,
    guests: Vec<Guest>,
    deal: Vec<u8>,
    pub table: Table,
    next_heartbeat: f64,
}

struct Guest {
    id: u8,
    address: SocketAddr,
    token: u64,
    /// `None` until it has shown that it hears us.
    report: Option<Report>,
    heard_at: f64,
    ping_ms: u16,
}

impl Host {
    pub fn new(link: Link, release: String, most_seats: usize) -> Self {
        Self {
            link,
            release,
            most_seats,
            guests: Vec::new(),
            deal: Vec::new(),
            table: Table::default(),
            next_heartbeat: 0.0,
        }
    }

    pub fn port(&self) -> u16 {
        self.link.port()
    }

    pub fn deal(&mut self, bytes: Vec<u8>, is_playing: bool) {
        self.table.deal += 1;
        (self.table.deal_bytes, self.table.is_playing) = (bytes.len() as u32, is_playing);
        self.table.members.iter_mut().for_each(|member| member.is_ready = member.id == HOST);
        self.guests.retain(|guest| guest.report.is_some() || !is_playing);
        self.deal = bytes;
        self.next_heartbeat = 0.0;
    }

    /// How the present match ended for each guest, where it has.
    pub fn endings(&self) -> impl Iterator<Item = Option<Ending>> {
        self.guests
            .iter()
            .map(|guest| guest.report.as_ref().filter(|report| report.deal == self.table.deal)?.ending)
    }

    /// `own` is the host's own wishes, as a guest would report them.
    pub fn receive(&mut self, own: &Report, mail: &mut Mail, now: f64) {
        for (from, token, packet) in self.link.receive() {
            match self.guests.iter().position(|guest| guest.address == from && guest.token == token) {
                Some(index) => self.hear(index, packet, mail, now),
                None => self.admit(from, token, &packet, own, now),
            }
        }
        self.guests.retain(|guest| now - guest.heard_at < self.table.longest_silence_seconds());
        self.seat(own);
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT_SECONDS;
            for guest in &self.guests {
                self.send(
                    &Packet::Table { table: self.table.clone(), you: guest.id, sent_ms: milliseconds(now) },
                    guest,
                );
            }
        }
    }

    pub fn send_mail(&self, mail: &mut Mail) {
        for (to, message) in mail.outgoing.drain(..) {
            self.relay(HOST, to, message);
        }
    }

    fn admit(&mut self, address: SocketAddr, token: u64, packet: &Packet, own: &Report, now: f64) {
        let Packet::Hello { release } = packet else { return };
        let seats_of = |guest: &Guest| guest.report.as_ref().map_or(1, |report| report.seats.into());
        let taken = usize::from(own.seats) + self.guests.iter().map(seats_of).sum::<usize>();
        let objection = match () {
            () if *release != self.release => Objection::OtherRelease,
            () if self.table.is_playing => Objection::Started,
            () if taken >= self.most_seats => Objection::Full,
            () => {
                let id = (HOST + 1..)
                    .find(|id| self.guests.iter().all(|guest| guest.id != *id))
                    .unwrap_or_default();
                self.next_heartbeat = 0.0;
                return self.guests.push(Guest {
                    id,
                    address,
                    token,
                    report: None,
                    heard_at: now,
                    ping_ms: 0,
                });
            }
        };
        self.link.send(&Packet::Refused(objection), token, address);
    }

    fn hear(&mut self, index: usize, packet: Packet, mail: &mut Mail, now: f64) {
        let guest = &mut self.guests[index];
        match packet {
            Packet::Report { report, echo_ms }
                if guest.report.as_ref().is_none_or(|last| report.serial > last.serial) =>
            {
                if let Some(sent_ms) = echo_ms {
                    guest.ping_ms = milliseconds(now).wrapping_sub(sent_ms).min(u16::MAX.into()) as u16;
                }
                guest.heard_at = now;
                guest.report = Some(report);
                self.serve(&self.guests[index]);
            }
            Packet::Game { deal, peer, message } if deal == self.table.deal => match (guest.id, peer) {
                (from, HOST) => mail.incoming.push((from, message)),
                (from, to) => self.relay(from, to, message),
            },
            Packet::Bye => _ = self.guests.remove(index),
            _ => {}
        }
    }

    fn serve(&self, guest: &Guest) {
        let report = guest.report.iter().filter(|report| report.deal == self.table.deal);
        for &index in report.flat_map(|report| &report.wanted_chunks).take(CHUNKS_A_REPORT) {
            if let Some(bytes) = self.deal.chunks(CHUNK_BYTES).nth(index.into()) {
                self.send(&Packet::Chunk { deal: self.table.deal, index, bytes: bytes.to_vec() }, guest);
            }
        }
    }

    /// Lists the members. Each has a seat, and more as far as there is room.
    fn seat(&mut self, own: &Report) {
        let guests =
            self.guests.iter().filter_map(|guest| Some((guest.id, guest.report.as_ref()?, guest.ping_ms)));
        let mut spare = self.most_seats.saturating_sub(1 + self.guests.len()) as u8;
        let member = |(id, report, ping_ms): (u8, &Report, u16)| {
            let more = report.seats.saturating_sub(1).min(spare);
            spare -= more;
            let is_ready = id == HOST || report.is_ready && report.deal == self.table.deal;
            Member { id, name: tidy_name(&report.name), seats: 1 + more, is_ready, ping_ms }
        };
        self.table.members = std::iter::once((HOST, own, 0)).chain(guests).map(member).collect();
        self.number_namesakes();
    }

    /// Everyone who has not typed a name has the same one.
    fn number_namesakes(&mut self) {
        for place in 1..self.table.members.len() {
            let (earlier, [member, ..]) = self.table.members.split_at_mut(place) else { continue };
            if earlier.iter().any(|other| other.name == member.name) {
                let stem: String = member.name.chars().take(LONGEST_NAME_LETTERS - " 8".len()).collect();
                member.name = format!("{stem} {}", place + 1);
            }
        }
    }

    fn relay(&self, from: u8, to: u8, message: ggrs::Message) {
        if let Some(guest) = self.guests.iter().find(|guest| guest.id == to) {
            self.send(&Packet::Game { deal: self.table.deal, peer: from, message }, guest);
        }
    }

    fn send(&self, packet: &Packet, guest: &Guest) {
        self.link.send(packet, guest.token, guest.address);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.guests.iter().for_each(|guest| self.link.part(guest.token, guest.address));
    }
}

fn milliseconds(seconds: f64) -> u32 {
    (seconds * 1000.0) as u64 as u32
}
