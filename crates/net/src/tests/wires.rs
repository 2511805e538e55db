//! A network in memory: ports, and a server with one room.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::rc::Rc;

use room::{Code, FromServer, Peer, Reason, Server, ToServer};

use crate::transport::{Arrival, Failure, Network, Route, Search, Transport, WebSocket};

pub const CODE: &str = "BCDF3467";

/// `None` once the connection is broken.
type Inbox = Rc<RefCell<Option<VecDeque<Vec<u8>>>>>;

#[derive(Default)]
pub struct State {
    ports: BTreeMap<u16, VecDeque<Arrival>>,
    peers: BTreeMap<Peer, Inbox>,
    last_peer: Peer,
    pub is_server_dead: bool,
    /// Every datagram that was sent over UDP, with the ports that it went from and to.
    pub overheard: Vec<(u16, u16, Vec<u8>)>,
}

#[derive(Clone, Default)]
pub struct Wires(pub Rc<RefCell<State>>);

struct Port(Wires, SocketAddr);

struct Socket {
    wires: Wires,
    url: String,
    peer: Peer,
    inbox: Inbox,
}

impl Wires {
    pub fn break_connections(&self) {
        std::mem::take(&mut self.0.borrow_mut().peers).into_values().for_each(|inbox| _ = inbox.take());
    }

    /// Delivers it as if it came from the port `from`.
    pub fn inject(&self, datagram: &[u8], from: u16, to: u16) {
        let route = Route { address: ([127, 0, 0, 1], from).into(), asked_at: None };
        let arrival = Arrival::Datagram(route, datagram.into());
        self.0.borrow_mut().ports.entry(to).and_modify(|waiting| waiting.push_back(arrival));
    }

    fn port(&self, own: SocketAddr, opened: SocketAddr) -> Box<dyn Transport> {
        self.0.borrow_mut().ports.insert(own.port(), [Arrival::Opened(vec![opened])].into());
        Box::new(Port(self.clone(), own))
    }

    fn tell(&self, peer: Peer, message: FromServer) {
        self.0.borrow().peers.get(&peer).inspect(|inbox| put(inbox, message));
    }
}

fn put(inbox: &Inbox, message: FromServer) {
    inbox.borrow_mut().iter_mut().for_each(|inbox| inbox.push_back(message.to_bytes()));
}

impl Network for Wires {
    fn has_udp(&self) -> bool {
        true
    }

    fn own_server(&self) -> Option<Server> {
        None
    }

    fn listen(&self, address: &str) -> Result<Box<dyn Transport>, Failure> {
        let address: SocketAddr = address.parse().unwrap();
        let is_taken = self.0.borrow().ports.contains_key(&address.port());
        if is_taken { Err(Failure::PortInUse) } else { Ok(self.port(address, address)) }
    }

    fn call(&self, address: &str) -> Box<dyn Transport> {
        let port = 100 + self.0.borrow().ports.len() as u16;
        self.port(([127, 0, 0, 1], port).into(), address.parse().unwrap())
    }

    fn connect(&self, url: &str) -> Box<dyn WebSocket> {
        let inbox = Rc::new(RefCell::new((!self.0.borrow().is_server_dead).then(VecDeque::new)));
        Box::new(Socket { wires: self.clone(), url: url.into(), peer: Peer::MAX, inbox })
    }

    fn search(&self) -> Box<dyn Search> {
        unreachable!("a party does not search")
    }
}

impl Transport for Port {
    fn receive(&mut self) -> Option<Arrival> {
        self.0.0.borrow_mut().ports.get_mut(&self.1.port())?.pop_front()
    }

    fn send(&mut self, datagram: &[u8], to: Route) {
        self.0.0.borrow_mut().overheard.push((self.1.port(), to.address.port(), datagram.into()));
        self.0.inject(datagram, self.1.port(), to.address.port());
    }
}

impl WebSocket for Socket {
    fn send(&mut self, message: &[u8]) {
        match ToServer::from_bytes(message).unwrap() {
            _ if self.inbox.borrow().is_none() => {}
            ToServer::Enter { host_key, .. } if self.url.ends_with("new") || self.url.ends_with(CODE) => {
                let (mut state, is_host) =
                    (self.wires.0.borrow_mut(), host_key.is_some() || self.url.ends_with("new"));
                state.last_peer += 1;
                self.peer = if is_host { room::HOST } else { state.last_peer };
                state.peers.insert(self.peer, Rc::clone(&self.inbox));
                let code = Code::parse(CODE).unwrap();
                put(
                    &self.inbox,
                    FromServer::Entered { code, you: self.peer, host_key: is_host.then_some(7) },
                );
            }
            ToServer::Enter { .. } => put(&self.inbox, FromServer::Closed(Reason::NoSuchRoom)),
            ToServer::Send { to, payload } => {
                self.wires.tell(to, FromServer::Received { from: self.peer, payload })
            }
            ToServer::Remove(peer) => self.wires.tell(peer, FromServer::Closed(Reason::Removed)),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        self.inbox.borrow_mut().as_mut().map(VecDeque::pop_front).ok_or_else(|| "broken".into())
    }
}
