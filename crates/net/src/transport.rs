//! What a platform provides to reach other machines. No call here waits.

use std::net::{IpAddr, SocketAddr};

use room::Server;

pub const DEFAULT_PORT: u16 = 47820;
/// Fits any path's MTU.
pub const LARGEST_DATAGRAM_BYTES: usize = 1200;

pub trait Network {
    /// Whether it can host, join and search without a server. A browser cannot.
    fn has_udp(&self) -> bool;

    /// The server that a page came from.
    fn own_server(&self) -> Option<Server>;

    /// Listens on `[ADDRESS:]PORT`; with no address, on all of this machine's.
    fn listen(&self, address: &str) -> Result<Box<dyn Transport>, Failure>;

    /// Looks up `NAME[:PORT]`, and opens towards the host there.
    fn call(&self, address: &str) -> Box<dyn Transport>;

    /// Begins to open a `ws://` or `wss://` address.
    fn connect(&self, url: &str) -> Box<dyn WebSocket>;

    /// Looks for matches on this network, until it is dropped.
    fn search(&self) -> Box<dyn Search>;
}

/// Carries datagrams, which may be lost, repeated or reordered.
pub trait Transport {
    /// `Opened` comes first and once, or else `Failed`.
    fn receive(&mut self) -> Option<Arrival>;

    fn send(&mut self, datagram: &[u8], to: Route);

    /// Tells this network of the host's match, in place of what it told before. Until then it says nothing.
    fn announce(&mut self, _announcement: &Announcement) {}
}

/// The way to another machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub address: SocketAddr,
    /// The address of ours that it wrote to, which must be the one that answers.
    pub asked_at: Option<IpAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// After `listen`, where guests can reach this machine, the likeliest first. After `call`, where the
    /// host may be. There is at least one.
    Opened(Vec<SocketAddr>),
    Datagram(Route, Vec<u8>),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    BadAddress,
    PortInUse,
    /// With the system's words for it.
    NoSocket(String),
    UnknownName,
}

/// Dropping it sends what is queued, and closes it properly.
pub trait WebSocket {
    /// One binary message. It is queued until the socket is open.
    fn send(&mut self, message: &[u8]);

    /// The next message, if one has come. After the last, the error says why it closed or did not open.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

pub trait Search {
    /// The matches known now, in a steady order.
    fn nearby(&mut self) -> Vec<Nearby>;
}

/// It comes from another machine, so nothing in it is trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    /// The likeliest first.
    pub addresses: Vec<SocketAddr>,
    pub announcement: Announcement,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub host_name: String,
    /// The game's id.
    pub game: String,
    pub people: u8,
    pub is_locked: bool,
}
