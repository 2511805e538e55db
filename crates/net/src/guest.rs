//! A guest's end: finds the host, follows its table and fetches each deal.

use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use kit::Refusal;

use crate::link::Link;
use crate::mail::Mail;
use crate::transport::Network;
use crate::wire::HEARTBEAT_SECONDS;
use crate::wire::{
    CHUNK_BYTES, CHUNKS_A_REPORT, LARGEST_DEAL_BYTES, Objection, Packet, Report, Table, tidy_name,
};

const LONGEST_JOIN_SECONDS: f64 = 4.0;

pub struct Guest {
    network: Rc<dyn Network>,
    asked_for: String,
    lookup: Receiver<Option<SocketAddr>>,
    line: Option<(Link, SocketAddr)>,
    release: String,
    token: u64,
    /// `None` until the host has let us in.
    pub id: Option<u8>,
    pub table: Table,
    table_ms: u32,
    /// Empty once the deal was taken.
    chunks: Vec<Option<Vec<u8>>>,
    serial: u32,
    heard_at: Option<f64>,
    next_heartbeat: f64,
}

impl Guest {
    pub fn new(network: &Rc<dyn Network>, address: &str, release: String, token: u64) -> Self {
        Self {
            asked_for: address.to_owned(),
            network: Rc::clone(network),
            lookup: network.look_up(address),
            line: None,
            release,
            token,
            id: None,
            table: Table::default(),
            table_ms: 0,
            chunks: Vec::new(),
            serial: 0,
            heard_at: None,
            next_heartbeat: 0.0,
        }
    }

    /// The table's deal, once, when all of it has come.
    pub fn take_deal(&mut self) -> Option<Vec<u8>> {
        let is_whole = !self.chunks.is_empty() && self.chunks.iter().all(Option::is_some);
        is_whole.then(|| self.chunks.drain(..).flatten().flatten().collect())
    }

    /// An error ends the party.
    pub fn receive(&mut self, own: &Report, mail: &mut Mail, now: f64) -> Result<(), Refusal> {
        let about =
            |message: &'static str, guest: &Self| Refusal::file(message).with("address", &guest.asked_for);
        if let Ok(found) = self.lookup.try_recv() {
            let host = found.ok_or_else(|| about("online-unknown-host", self))?;
            self.line = Some((Link::towards(&*self.network, host)?, host));
        }
        let mut echo_ms = None;
        for (from, token, packet) in self.line.iter().flat_map(|(link, _)| link.receive()).collect::<Vec<_>>()
        {
            if token == self.token && self.line.as_ref().is_some_and(|(_, host)| *host == from) {
                self.heard_at = Some(now);
                echo_ms = self.hear(packet, own, mail).map_err(|message| about(message, self))?.or(echo_ms);
            }
        }
        match (self.id, now - *self.heard_at.get_or_insert(now)) {
            (None, silence) if silence > LONGEST_JOIN_SECONDS => return Err(about("online-no-answer", self)),
            (Some(_), silence) if silence > self.table.longest_silence_seconds() => {
                return Err(about("online-host-gone", self));
            }
            _ => {}
        }
        if echo_ms.is_some() || now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT_SECONDS;
            let packet = match self.id {
                None => Packet::Hello { release: self.release.clone() },
                Some(_) => Packet::Report { report: self.report(own), echo_ms },
            };
            self.send(&packet);
        }
        Ok(())
    }

    /// `deal` is the one that the mail belongs to.
    pub fn send_mail(&self, mail: &mut Mail, deal: u32) {
        for (peer, message) in mail.outgoing.drain(..) {
            self.send(&Packet::Game { deal, peer, message });
        }
    }

    /// Gives the time to echo, or the name of the message that ends the party.
    fn hear(&mut self, packet: Packet, own: &Report, mail: &mut Mail) -> Result<Option<u32>, &'static str> {
        match packet {
            Packet::Refused(_) if self.id.is_some() => {}
            Packet::Refused(Objection::OtherRelease) => return Err("online-other-release"),
            Packet::Refused(Objection::Full) => return Err("online-full"),
            Packet::Refused(Objection::Started) => return Err("online-started"),
            Packet::Bye => return Err("online-host-gone"),
            Packet::Table { mut table, you, sent_ms }
                if (table.deal, sent_ms) > (self.table.deal, self.table_ms) =>
            {
                if table.deal != self.table.deal {
                    self.chunks =
                        vec![None; (table.deal_bytes as usize).min(LARGEST_DEAL_BYTES).div_ceil(CHUNK_BYTES)];
                }
                table.members.iter_mut().for_each(|member| member.name = tidy_name(&member.name));
                (self.id, self.table, self.table_ms) = (Some(you), table, sent_ms);
                return Ok(Some(sent_ms));
            }
            Packet::Chunk { deal, index, bytes } if deal == self.table.deal => {
                self.chunks
                    .get_mut(usize::from(index))
                    .into_iter()
                    .for_each(|chunk| *chunk = Some(bytes.clone()));
            }
            Packet::Game { deal, peer, message } if deal == own.deal => mail.incoming.push((peer, message)),
            _ => {}
        }
        Ok(None)
    }

    fn report(&mut self, own: &Report) -> Report {
        self.serial += 1;
        let missing = (0..).zip(&self.chunks).filter(|(_, chunk)| chunk.is_none()).map(|(index, _)| index);
        let is_current = own.deal == self.table.deal;
        Report {
            serial: self.serial,
            deal: self.table.deal,
            is_ready: own.is_ready && is_current,
            ending: own.ending.filter(|_| is_current),
            wanted_chunks: missing.take(CHUNKS_A_REPORT).collect(),
            ..own.clone()
        }
    }

    fn send(&self, packet: &Packet) {
        if let Some((link, host)) = &self.line {
            link.send(packet, self.token, *host);
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.line.iter().for_each(|(link, host)| link.part(self.token, *host));
    }
}
