//! A guest's end: finds the host, follows its table and fetches each deal.

use std::rc::Rc;

use kit::Refusal;

use crate::destination::Destination;
use crate::line::{Address, Heard, Line};
use crate::parcel::Receiving;
use crate::table::Table;
use crate::transport::Network;
use crate::wire::{HEARTBEAT_SECONDS, Letter, NO_TOKEN, Objection, Packet, RELEASE, Report};

const LONGEST_JOIN_SECONDS: f64 = 4.0;
/// After this the host may have forgotten us, and we ask to be let in again.
const SECONDS_UNTIL_KNOCKING: f64 = 1.0;

/// How long a guest waits for a silent host.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    pub match_seconds: f64,
    pub lobby_seconds: f64,
}

impl Patience {
    /// A person is told of the wait, and can leave. The host may be dragging its window, or sending the link.
    pub const PERSON: Self = Self { match_seconds: 30.0, lobby_seconds: room::HOST_RETURN_SECONDS as f64 };
    pub const PROGRAM: Self = Self { match_seconds: 5.0, lobby_seconds: 12.0 };
}

pub struct Guest {
    destination: Destination,
    /// Once the host has answered, only the one that it answered on.
    pub lines: Vec<Line>,
    host: Option<Address>,
    token: u64,
    ticket: u64,
    patience: Patience,
    /// `None` until the host has let us in.
    pub id: Option<u8>,
    pub table: Table,
    pub parcel: Receiving,
    table_serial: u32,
    serial: u32,
    /// The time of the last table, until it is answered.
    echo_ms: Option<u32>,
    pub heard_at: f64,
    next_heartbeat: f64,
}

impl Guest {
    pub fn new(
        network: &Rc<dyn Network>,
        destination: &Destination,
        [token, ticket]: [u64; 2],
        patience: Patience,
    ) -> Self {
        Self {
            destination: destination.clone(),
            lines: Line::towards(destination, network),
            host: None,
            token,
            ticket,
            patience,
            id: None,
            table: Table::default(),
            parcel: Receiving::default(),
            table_serial: 0,
            serial: 0,
            echo_ms: None,
            heard_at: 0.0,
            next_heartbeat: 0.0,
        }
    }

    /// Gives the packets that are for the match. An error ends the party.
    pub fn receive(&mut self, now: f64) -> Result<Vec<Packet>, Refusal> {
        let mut packets = Vec::new();
        for heard in self.listen(now) {
            match heard {
                Heard::Packet(from, token, packet) if token == self.token && may_be_host(from) => {
                    self.heard_at = now;
                    packets.extend(self.hear_host(from, packet)?);
                }
                Heard::Packet(Address::InRoom(peer), _, Packet::Game(letter)) => {
                    let sender = self.table.members.iter().find(|member| member.peer == Some(peer));
                    packets.extend(sender.map(|sender| Packet::Game(Letter { member: sender.id, ..letter })));
                }
                Heard::Packet(..) | Heard::Left(_) => {}
                Heard::Ended(refusal) => return Err(refusal),
            }
        }
        if self.lines.iter().any(Line::is_down) {
            self.heard_at = now;
        }
        let is_in_room = self.lines.iter().any(Line::is_room);
        let (longest, message) = match self.id {
            None if is_in_room => (self.patience.lobby_seconds, "online-host-gone"),
            None => (LONGEST_JOIN_SECONDS, "online-no-answer"),
            Some(_) if self.table.is_playing => (self.patience.match_seconds, "online-host-gone"),
            Some(_) => (self.patience.lobby_seconds, "online-host-gone"),
        };
        if now - self.heard_at > longest { Err(self.refusal(message)) } else { Ok(packets) }
    }

    /// Sends the report if it is time to.
    pub fn beat(&mut self, own: &Report, now: f64) {
        if self.echo_ms.is_none() && now < self.next_heartbeat {
            return;
        }
        (self.serial, self.next_heartbeat) = (self.serial + 1, now + HEARTBEAT_SECONDS);
        if self.id.is_none() || now - self.heard_at > SECONDS_UNTIL_KNOCKING {
            self.send(&Packet::Hello { release: RELEASE.into() });
            self.send(&Packet::Knock { release: RELEASE.into(), ticket: self.ticket });
        }
        if self.id.is_some() {
            let (wanted, echo_ms) = (self.parcel.wanted(), self.echo_ms.take());
            self.send(&Packet::Report { serial: self.serial, report: own.clone(), wanted, echo_ms });
        }
    }

    /// In a room it goes straight to the other guest, and otherwise through the host.
    pub fn post(&mut self, letter: Letter) {
        match (self.table.member(letter.member).and_then(|member| member.peer), self.lines.first_mut()) {
            (Some(peer), Some(line)) => line.send(&Packet::Game(letter), NO_TOKEN, Address::InRoom(peer)),
            _ => self.send(&Packet::Game(letter)),
        }
    }

    /// Keeps the first line on which the host answers, and drops those that fail while others are left.
    fn listen(&mut self, now: f64) -> Vec<Heard> {
        let is_answer = |heard: &Heard| matches!(heard, Heard::Packet(_, token, _) if *token == self.token);
        for place in (0..self.lines.len()).rev() {
            let heard = self.lines[place].receive(now);
            if self.lines.len() == 1 || heard.iter().any(is_answer) {
                self.lines = vec![self.lines.swap_remove(place)];
                return heard;
            } else if matches!(heard.last(), Some(Heard::Ended(_))) {
                self.lines.remove(place);
            }
        }
        Vec::new()
    }

    fn hear_host(&mut self, from: Address, packet: Packet) -> Result<Option<Packet>, Refusal> {
        self.host.get_or_insert(from);
        match packet {
            Packet::Refused(Objection::OtherRelease) => return Err(self.refusal("online-other-release")),
            Packet::Refused(Objection::Full) => return Err(self.refusal("online-full")),
            Packet::Refused(Objection::Locked) => return Err(self.refusal("online-locked")),
            Packet::Refused(Objection::Removed) => return Err(self.refusal("online-removed")),
            Packet::Bye => return Err(self.refusal("online-host-left")),
            Packet::Table { serial, mut table, you, parcel, sent_ms } if serial > self.table_serial => {
                table.tidy();
                parcel.into_iter().for_each(|label| self.parcel.expect(label));
                (self.id, self.table, self.table_serial, self.echo_ms) =
                    (Some(you), table, serial, Some(sent_ms));
            }
            Packet::Chunk { parcel, index, bytes } => self.parcel.add(parcel, index, bytes),
            Packet::Game(_) | Packet::Buttons { .. } => return Ok(Some(packet)),
            _ => {}
        }
        Ok(None)
    }

    fn send(&mut self, packet: &Packet) {
        for line in &mut self.lines {
            for host in self.host.map_or_else(|| line.host_addresses(), |host| vec![host]) {
                line.send(packet, self.token, host);
            }
        }
    }

    fn refusal(&self, message: &'static str) -> Refusal {
        Refusal::file(message).with("address", &self.destination)
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let (Some(host), Some(line)) = (self.host, self.lines.first_mut()) {
            line.send_last(&Packet::Bye, self.token, host);
        }
    }
}

/// Over UDP the token alone vouches for the host, which may answer from another of its addresses.
fn may_be_host(from: Address) -> bool {
    matches!(from, Address::Direct(_) | Address::InRoom(room::HOST))
}
