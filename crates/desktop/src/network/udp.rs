//! The two ends of a match over UDP.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::mpsc::{Receiver, channel};

use net::{Announcement, Arrival, Failure, Route, Transport};

use super::addresses;
use super::discovery::Announcer;
use super::socket::Socket;

pub struct Listener {
    socket: Socket,
    opened: Option<Arrival>,
    announcer: Announcer,
}

impl Listener {
    pub fn open(address: &str) -> Result<Self, Failure> {
        let socket = match address.trim().parse::<u16>() {
            Ok(port) => on_every_address(port),
            Err(_) => {
                let listed = address.trim().to_socket_addrs().map_err(|_| Failure::BadAddress)?;
                Socket::bind(listed.min_by_key(SocketAddr::is_ipv6).ok_or(Failure::BadAddress)?)
            }
        };
        let socket = socket.map_err(failure)?;
        let opened = Some(Arrival::Opened(addresses::own(socket.bound)));
        Ok(Self { opened, announcer: Announcer::of(socket.bound), socket })
    }
}

fn on_every_address(port: u16) -> io::Result<Socket> {
    match Socket::bind((Ipv6Addr::UNSPECIFIED, port).into()) {
        // IPv6 may be turned off.
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
            Socket::bind((Ipv4Addr::UNSPECIFIED, port).into())
        }
        bound => bound,
    }
}

fn failure(error: io::Error) -> Failure {
    if error.kind() == io::ErrorKind::AddrInUse {
        Failure::PortInUse
    } else {
        Failure::NoSocket(error.to_string())
    }
}

impl Transport for Listener {
    fn receive(&mut self) -> Option<Arrival> {
        self.opened.take().or_else(|| self.socket.receive())
    }

    fn send(&mut self, datagram: &[u8], to: Route) {
        self.socket.send(datagram, to);
    }

    fn announce(&mut self, announcement: &Announcement) {
        self.announcer.announce(announcement);
    }
}

pub struct Caller {
    looking_up: Receiver<Result<Vec<SocketAddr>, Failure>>,
    /// One for each family that the host has an address in.
    sockets: Vec<Socket>,
}

impl Caller {
    pub fn open(address: &str) -> Self {
        let ((found, looking_up), address) = (channel(), address.trim().to_owned());
        std::thread::spawn(move || found.send(addresses::look_up(&address)));
        Self { looking_up, sockets: Vec::new() }
    }

    fn open_towards(&mut self, hosts: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, Failure> {
        let (mut reachable, mut problem) = (Vec::new(), Failure::UnknownName);
        for host in hosts {
            if self.socket_for(host).is_none() {
                match Socket::bind((own_ip_towards(host.ip()), 0).into()) {
                    Ok(socket) => self.sockets.push(socket),
                    Err(error) => problem = failure(error),
                }
            }
            reachable.extend(self.socket_for(host).map(|_| host));
        }
        if reachable.is_empty() { Err(problem) } else { Ok(reachable) }
    }

    fn socket_for(&self, host: SocketAddr) -> Option<&Socket> {
        self.sockets.iter().find(|socket| socket.bound.is_ipv4() == host.is_ipv4())
    }
}

/// A match on this machine opens no port to the network.
fn own_ip_towards(host: IpAddr) -> IpAddr {
    match (host, host.is_loopback()) {
        (IpAddr::V4(_), true) => Ipv4Addr::LOCALHOST.into(),
        (IpAddr::V6(_), true) => Ipv6Addr::LOCALHOST.into(),
        (IpAddr::V4(_), false) => Ipv4Addr::UNSPECIFIED.into(),
        (IpAddr::V6(_), false) => Ipv6Addr::UNSPECIFIED.into(),
    }
}

impl Transport for Caller {
    fn receive(&mut self) -> Option<Arrival> {
        if let Ok(found) = self.looking_up.try_recv() {
            return Some(
                found
                    .and_then(|hosts| self.open_towards(hosts))
                    .map_or_else(Arrival::Failed, Arrival::Opened),
            );
        }
        // The caller spoke first, so the system's choice of our address is already the right one.
        self.sockets.iter_mut().find_map(Socket::receive).map(|arrival| match arrival {
            Arrival::Datagram(from, bytes) => Arrival::Datagram(Route { asked_at: None, ..from }, bytes),
            other => other,
        })
    }

    fn send(&mut self, datagram: &[u8], to: Route) {
        self.socket_for(to.address).iter().for_each(|socket| socket.send(datagram, to));
    }
}
