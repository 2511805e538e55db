//! Packets, over UDP or through a room.

use std::net::SocketAddr;
use std::rc::Rc;

use kit::Refusal;
use room::{Link, ToServer};

use crate::destination::{Destination, Venue};
use crate::room_line::{FromRoom, RoomLine};
use crate::transport::{Announcement, Arrival, Failure, Network, Route, Transport};
use crate::wire::{self, Packet};

/// A flood cannot hold up a frame for longer than this many take.
const DATAGRAMS_A_LOOK: usize = 512;
const MOST_ADDRESSES_TRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Direct(Route),
    InRoom(room::Peer),
}

/// What to give to those who are to join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// The likeliest first.
    Addresses(Vec<SocketAddr>),
    Room(Link),
}

pub enum Heard {
    Packet(Address, u64, Packet),
    /// The server says that its connection has ended.
    Left(Address),
    Ended(Refusal),
}

pub enum Line {
    Direct {
        transport: Box<dyn Transport>,
        /// As the player gave it.
        name: String,
        /// The host's, once they are known.
        addresses: Vec<SocketAddr>,
    },
    Room(RoomLine),
}

impl Line {
    pub fn at(venue: &Venue, network: &Rc<dyn Network>) -> Result<Self, Refusal> {
        Ok(match venue {
            Venue::Port(name) => {
                let transport = network.listen(name).map_err(|failure| refusal(failure, name))?;
                Self::Direct { transport, name: name.clone(), addresses: Vec::new() }
            }
            Venue::Room(server) => Self::Room(RoomLine::new(network, server.clone(), None)),
        })
    }

    /// One line, or one for each address of a host nearby, since one socket may not reach them all.
    pub fn towards(destination: &Destination, network: &Rc<dyn Network>) -> Vec<Self> {
        let call =
            |name: String| Self::Direct { transport: network.call(&name), name, addresses: Vec::new() };
        match destination {
            Destination::Machine(name) => vec![call(name.clone())],
            Destination::Nearby(addresses) => {
                addresses.iter().take(MOST_ADDRESSES_TRIED).map(|address| call(address.to_string())).collect()
            }
            Destination::Room(link) => {
                vec![Self::Room(RoomLine::new(network, link.server.clone(), Some(link.clone())))]
            }
        }
    }

    /// `None` until it is open.
    pub fn invitation(&self) -> Option<Invitation> {
        match self {
            Self::Direct { addresses, .. } => {
                (!addresses.is_empty()).then(|| Invitation::Addresses(addresses.clone()))
            }
            Self::Room(room) => room.link.clone().filter(|_| room.has_entered).map(Invitation::Room),
        }
    }

    /// Where a guest may find the host.
    pub fn host_addresses(&self) -> Vec<Address> {
        let direct = |address: &SocketAddr| Address::Direct(Route { address: *address, asked_at: None });
        match self {
            Self::Direct { addresses, .. } => addresses.iter().map(direct).collect(),
            Self::Room(_) => vec![Address::InRoom(room::HOST)],
        }
    }

    pub fn is_room(&self) -> bool {
        matches!(self, Self::Room(_))
    }

    /// Whether it is waiting for the server.
    pub fn is_down(&self) -> bool {
        matches!(self, Self::Room(room) if room.out_since.is_some())
    }

    /// A datagram that cannot be sent is as good as lost, and everything is sent again.
    pub fn send(&mut self, packet: &Packet, token: u64, to: Address) {
        let datagram = wire::seal(packet, token);
        match (self, to) {
            (Self::Direct { transport, .. }, Address::Direct(route)) => transport.send(&datagram, route),
            (Self::Room(room), Address::InRoom(to)) => room.send(ToServer::Send { to, payload: &datagram }),
            _ => {}
        }
    }

    /// Sends it a few times, since no answer is waited for.
    pub fn send_last(&mut self, packet: &Packet, token: u64, to: Address) {
        (0..3).for_each(|_| self.send(packet, token, to));
    }

    /// Frees its place on the server.
    pub fn expel(&mut self, address: Address) {
        if let (Self::Room(room), Address::InRoom(peer)) = (self, address) {
            room.send(ToServer::Remove(peer));
        }
    }

    pub fn announce(&mut self, announcement: &Announcement) {
        if let Self::Direct { transport, .. } = self {
            transport.announce(announcement);
        }
    }

    pub fn receive(&mut self, now: f64) -> Vec<Heard> {
        let packet = |from: Address, datagram: &[u8]| {
            wire::open(datagram).map(|(token, packet)| Heard::Packet(from, token, packet))
        };
        let mut heard = Vec::new();
        for _ in 0..DATAGRAMS_A_LOOK {
            match self {
                Self::Direct { transport, name, addresses } => match transport.receive() {
                    Some(Arrival::Opened(opened)) => *addresses = opened,
                    Some(Arrival::Datagram(route, bytes)) => {
                        heard.extend(packet(Address::Direct(route), &bytes))
                    }
                    Some(Arrival::Failed(failure)) => heard.push(Heard::Ended(refusal(failure, name))),
                    None => break,
                },
                Self::Room(room) => match room.receive(now) {
                    Ok(Some(FromRoom::Datagram(peer, bytes))) => {
                        heard.extend(packet(Address::InRoom(peer), &bytes))
                    }
                    Ok(Some(FromRoom::Left(peer))) => heard.push(Heard::Left(Address::InRoom(peer))),
                    Ok(None) => break,
                    Err(refusal) => heard.push(Heard::Ended(refusal)),
                },
            }
            if matches!(heard.last(), Some(Heard::Ended(_))) {
                break;
            }
        }
        heard
    }
}

fn refusal(failure: Failure, address: &str) -> Refusal {
    match failure {
        Failure::BadAddress => Refusal::usage("online-bad-address"),
        Failure::PortInUse => Refusal::file("online-port-in-use"),
        Failure::NoSocket(cause) => Refusal::file("online-no-socket").with("cause", cause),
        Failure::UnknownName => Refusal::file("online-unknown-host"),
    }
    .with("address", address)
}
