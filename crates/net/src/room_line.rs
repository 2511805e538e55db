//! A connection to a room on a server, which is made again if it breaks.

use std::rc::Rc;

use kit::Refusal;
use room::{FromServer, Link, Peer, Reason, Server, ToServer, VERSION};

use crate::transport::{Network, WebSocket};

const LONGEST_OPENING_SECONDS: f64 = 10.0;
const LONGEST_OUTAGE_SECONDS: f64 = 8.0;
const SECONDS_BETWEEN_TRIES: f64 = 1.5;

pub struct RoomLine {
    network: Rc<dyn Network>,
    server: Server,
    socket: Option<Box<dyn WebSocket>>,
    /// `None` until the server has given the host a code.
    pub link: Option<Link>,
    host_key: Option<u64>,
    pub has_entered: bool,
    /// Since when it has not been in the room.
    pub out_since: Option<f64>,
    next_try: f64,
}

pub enum FromRoom {
    Datagram(Peer, Vec<u8>),
    Left(Peer),
}

impl RoomLine {
    /// With no link it opens a new room. Its clock starts at 0.
    pub fn new(network: &Rc<dyn Network>, server: Server, link: Option<Link>) -> Self {
        let mut line = Self {
            network: Rc::clone(network),
            server,
            socket: None,
            link,
            host_key: None,
            has_entered: false,
            out_since: Some(0.0),
            next_try: 0.0,
        };
        line.connect();
        line
    }

    pub fn send(&mut self, message: ToServer) {
        if let (Some(socket), None) = (&mut self.socket, self.out_since) {
            socket.send(&message.to_bytes());
        }
    }

    /// An error is final.
    pub fn receive(&mut self, now: f64) -> Result<Option<FromRoom>, Refusal> {
        match self.out_since.map(|since| now - since) {
            Some(outage) if self.has_entered && outage > LONGEST_OUTAGE_SECONDS => {
                return Err(self.refusal("online-server-lost"));
            }
            Some(opening) if opening > LONGEST_OPENING_SECONDS => {
                return Err(self.refusal("online-server-silent"));
            }
            Some(_) if self.socket.is_none() && now >= self.next_try => self.connect(),
            _ => {}
        }
        match self.socket.as_mut().map_or(Ok(None), |socket| socket.receive()) {
            Ok(message) => message.map_or(Ok(None), |message| self.read(&message, now)),
            Err(cause) if !self.has_entered => Err(self.refusal("online-no-server").with("cause", cause)),
            Err(_) => {
                self.break_off(now);
                Ok(None)
            }
        }
    }

    fn connect(&mut self) {
        let url = self.link.as_ref().map_or_else(|| self.server.hosting_url(), Link::joining_url);
        let socket = self.socket.insert(self.network.connect(&url));
        socket.send(&ToServer::Enter { version: VERSION, host_key: self.host_key }.to_bytes());
    }

    fn break_off(&mut self, now: f64) {
        self.next_try = now + if self.out_since.is_some() { SECONDS_BETWEEN_TRIES } else { 0.0 };
        (self.socket, self.out_since) = (None, self.out_since.or(Some(now)));
    }

    fn read(&mut self, message: &[u8], now: f64) -> Result<Option<FromRoom>, Refusal> {
        match FromServer::from_bytes(message).ok_or_else(|| self.refusal("online-server-release"))? {
            FromServer::Received { from, payload } => {
                return Ok(Some(FromRoom::Datagram(from, payload.to_vec())));
            }
            FromServer::Left(peer) => return Ok(Some(FromRoom::Left(peer))),
            FromServer::Entered { code, host_key, .. } => {
                self.link = Some(Link { server: self.server.clone(), code });
                (self.host_key, self.has_entered, self.out_since) = (host_key, true, None);
            }
            // A machine that slept may come back.
            FromServer::Closed(Reason::TooSlow) if self.has_entered => self.break_off(now),
            FromServer::Closed(reason) => return Err(self.refusal(self.message_for(reason))),
        }
        Ok(None)
    }

    fn message_for(&self, reason: Reason) -> &'static str {
        match reason {
            Reason::OtherVersion => "online-server-release",
            Reason::NoSuchRoom if self.has_entered => "online-room-closed",
            Reason::NoSuchRoom => "online-no-such-room",
            Reason::RoomFull => "online-full",
            Reason::ServerFull => "online-server-full",
            Reason::TooMany => "online-too-many",
            Reason::TooOften => "online-too-often",
            Reason::Removed => "online-removed",
            Reason::HostLeft => "online-host-left",
            Reason::Idle => "online-idle",
            Reason::Flooded | Reason::Junk => "online-misbehaved",
            Reason::TooSlow => "online-server-lost",
            Reason::ShuttingDown => "online-server-stopped",
        }
    }

    fn refusal(&self, message: &'static str) -> Refusal {
        let code = self.link.as_ref().map(|link| link.code.grouped()).unwrap_or_default();
        Refusal::file(message).with("address", &self.server).with("code", code)
    }
}
