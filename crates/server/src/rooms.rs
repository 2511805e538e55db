//! The rooms, and who is in each.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Instant;

use room::{Code, FromServer, HOST, MOST_PEERS, Peer, Reason};

use crate::limits::Limits;
use crate::outbox::Outbox;
use crate::visitors::Permit;

/// The letters that this server's codes may begin with, by which a proxy can tell several servers' rooms apart.
#[derive(Clone, Debug)]
pub struct FirstLetters(String);

/// One connection's place in a room.
pub struct Place {
    code: Code,
    pub peer: Peer,
    outbox: Outbox,
}

pub struct Rooms {
    limits: Limits,
    first_letters: FirstLetters,
    rooms: BTreeMap<Code, Room>,
    is_closed: bool,
}

struct Room {
    peers: BTreeMap<Peer, Outbox>,
    last_peer: Peer,
    host_key: u64,
    host_lost_at: Option<Instant>,
    last_used_at: Instant,
    _permit: Permit,
}

impl Rooms {
    pub fn new(limits: Limits, first_letters: FirstLetters) -> Self {
        Self { limits, first_letters, rooms: BTreeMap::new(), is_closed: false }
    }

    pub fn open(&mut self, outbox: Outbox, permit: Permit, now: Instant) -> Result<Place, Reason> {
        if self.is_closed {
            return Err(Reason::ShuttingDown);
        }
        if self.rooms.len() >= self.limits.rooms {
            return Err(Reason::ServerFull);
        }
        let code = loop {
            let code = self.first_letters.code(random()?).ok_or(Reason::ServerFull)?;
            if !self.rooms.contains_key(&code) {
                break code;
            }
        };
        let (peers, host_key) = (BTreeMap::new(), random()?);
        let room =
            Room { peers, last_peer: HOST, host_key, host_lost_at: None, last_used_at: now, _permit: permit };
        Ok(self.rooms.entry(code).or_insert(room).seat(code, HOST, outbox))
    }

    pub fn enter(&mut self, code: Code, host_key: Option<u64>, outbox: Outbox) -> Result<Place, Reason> {
        let room = self.rooms.get_mut(&code).ok_or(Reason::NoSuchRoom)?;
        match host_key {
            Some(key) if key == room.host_key => {
                room.host_lost_at = None;
                Ok(room.seat(code, HOST, outbox))
            }
            Some(_) => Err(Reason::NoSuchRoom),
            None if room.peers.range(HOST + 1..).count() + 1 >= MOST_PEERS => Err(Reason::RoomFull),
            None => {
                room.last_peer = room.last_peer.checked_add(1).ok_or(Reason::RoomFull)?;
                Ok(room.seat(code, room.last_peer, outbox))
            }
        }
    }

    pub fn relay(&mut self, from: &Place, to: Peer, payload: &[u8], now: Instant) {
        if let Some(room) = self.room_of(from)
            && let Some(outbox) = room.peers.get(&to).filter(|_| to != from.peer)
        {
            outbox.put(FromServer::Received { from: from.peer, payload });
            room.last_used_at = now;
        }
    }

    pub fn remove(&mut self, host: &Place, guest: Peer) {
        if let Some(outbox) = self.room_of(host).filter(|_| guest != HOST).and_then(|room| room.unseat(guest))
        {
            outbox.close(Reason::Removed);
        }
    }

    /// A host that leaves on purpose closes its room. One that was cut off may come back.
    pub fn leave(&mut self, place: &Place, is_on_purpose: bool, now: Instant) {
        let Some(room) = self.room_of(place) else { return };
        if place.peer == HOST && is_on_purpose {
            room.close(Reason::HostLeft);
            self.rooms.remove(&place.code);
        } else {
            room.unseat(place.peer);
            if place.peer == HOST {
                room.host_lost_at = Some(now);
            }
        }
    }

    pub fn close_the_forsaken(&mut self, now: Instant) {
        self.rooms.retain(|_, room| {
            let reason = match room.host_lost_at {
                Some(lost_at) if now - lost_at >= self.limits.host_return => Reason::HostLeft,
                _ if now - room.last_used_at >= self.limits.idle_room => Reason::Idle,
                _ => return true,
            };
            room.close(reason);
            false
        });
    }

    /// Closes every room, and opens no more.
    pub fn shut_down(&mut self) {
        self.is_closed = true;
        std::mem::take(&mut self.rooms).values().for_each(|room| room.close(Reason::ShuttingDown));
    }

    /// How many rooms there are, and how many players.
    pub fn counts(&self) -> (usize, usize) {
        (self.rooms.len(), self.rooms.values().map(|room| room.peers.len()).sum())
    }

    /// Nothing, once that connection has lost its place.
    fn room_of(&mut self, place: &Place) -> Option<&mut Room> {
        let room = self.rooms.get_mut(&place.code)?;
        room.peers.get(&place.peer)?.is(&place.outbox).then_some(room)
    }
}

impl Room {
    fn seat(&mut self, code: Code, peer: Peer, outbox: Outbox) -> Place {
        outbox.put(FromServer::Entered {
            code,
            you: peer,
            host_key: (peer == HOST).then_some(self.host_key),
        });
        // A host may be back before its old connection is known to be dead.
        if let Some(old) = self.peers.insert(peer, outbox.clone()) {
            old.close(Reason::Removed);
        }
        Place { code, peer, outbox }
    }

    fn unseat(&mut self, peer: Peer) -> Option<Outbox> {
        let outbox = self.peers.remove(&peer)?;
        self.peers.values().for_each(|other| other.put(FromServer::Left(peer)));
        Some(outbox)
    }

    fn close(&self, reason: Reason) {
        self.peers.values().for_each(|outbox| outbox.close(reason));
    }
}

fn random() -> Result<u64, Reason> {
    getrandom::u64().map_err(|_| Reason::ServerFull)
}

impl FirstLetters {
    fn code(&self, mut random: u64) -> Option<Code> {
        let letters = std::array::from_fn(|at| {
            let choices = if at == 0 { self.0.as_bytes() } else { Code::ALPHABET.as_bytes() };
            let choice = random % choices.len() as u64;
            random /= choices.len() as u64;
            choices[choice as usize]
        });
        Code::try_from(letters).ok()
    }
}

impl Default for FirstLetters {
    fn default() -> Self {
        Self(Code::ALPHABET.to_owned())
    }
}

impl FromStr for FirstLetters {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let letters = typed.to_ascii_uppercase();
        let are_known = !letters.is_empty() && letters.chars().all(|letter| Code::ALPHABET.contains(letter));
        are_known.then_some(Self(letters)).ok_or_else(|| format!("choose among {}", Code::ALPHABET))
    }
}
