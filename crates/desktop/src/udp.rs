//! The network, as UDP sockets.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::mpsc::{Receiver, channel};

use net::{
    Arrival, DEFAULT_PORT, Failure, LARGEST_DATAGRAM_BYTES, Nearby, Network, Route, Search, Server,
    Transport, WebSocket,
};

pub struct Udp;

struct Socket {
    /// Gives the socket and the host's address, once.
    opening: Receiver<Result<(UdpSocket, SocketAddr), Failure>>,
    socket: Option<UdpSocket>,
}

/// Rooms and the search, which this platform lacks.
struct Missing;

impl Network for Udp {
    fn has_udp(&self) -> bool {
        true
    }

    fn own_server(&self) -> Option<Server> {
        None
    }

    fn listen(&self, address: &str) -> Result<Box<dyn Transport>, Failure> {
        let socket = match address.trim().parse::<u16>() {
            Ok(port) => bind((Ipv4Addr::UNSPECIFIED, port)),
            Err(_) => bind(address.trim()),
        }?;
        let (opened, opening) = channel();
        _ = opened.send(socket.local_addr().map(|own| (socket, own)).map_err(failure));
        Ok(Box::new(Socket { opening, socket: None }))
    }

    fn call(&self, address: &str) -> Box<dyn Transport> {
        let ((opened, opening), address) = (channel(), address.trim().to_owned());
        _ = std::thread::Builder::new().spawn(move || opened.send(towards(&address)));
        Box::new(Socket { opening, socket: None })
    }

    fn connect(&self, _: &str) -> Box<dyn WebSocket> {
        Box::new(Missing)
    }

    fn search(&self) -> Box<dyn Search> {
        Box::new(Missing)
    }
}

impl Transport for Socket {
    fn receive(&mut self) -> Option<Arrival> {
        let Some(socket) = &self.socket else {
            return Some(self.opening.try_recv().ok()?.map_or_else(Arrival::Failed, |(socket, host)| {
                self.socket = Some(socket);
                Arrival::Opened(vec![host])
            }));
        };
        let mut buffer = [0; LARGEST_DATAGRAM_BYTES + 1];
        let (length, address) = socket.recv_from(&mut buffer).ok()?;
        Some(Arrival::Datagram(Route { address, asked_at: None }, buffer[..length].to_vec()))
    }

    fn send(&mut self, datagram: &[u8], to: Route) {
        self.socket.iter().for_each(|socket| _ = socket.send_to(datagram, to.address));
    }
}

impl WebSocket for Missing {
    fn send(&mut self, _: &[u8]) {}

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Err(io::Error::from(io::ErrorKind::Unsupported).to_string())
    }
}

impl Search for Missing {
    fn nearby(&mut self) -> Vec<Nearby> {
        Vec::new()
    }
}

fn towards(name: &str) -> Result<(UdpSocket, SocketAddr), Failure> {
    let listed =
        name.to_socket_addrs().or_else(|_| (name.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
    // A host that was given only a port listens on IPv4.
    let host =
        listed.ok().and_then(|listed| listed.min_by_key(SocketAddr::is_ipv6)).ok_or(Failure::UnknownName)?;
    let own = match host.ip() {
        loopback if loopback.is_loopback() => loopback,
        ip if ip.is_ipv4() => Ipv4Addr::UNSPECIFIED.into(),
        _ => Ipv6Addr::UNSPECIFIED.into(),
    };
    Ok((bind((own, 0))?, host))
}

fn bind(address: impl ToSocketAddrs) -> Result<UdpSocket, Failure> {
    let socket = UdpSocket::bind(address).map_err(failure)?;
    socket.set_nonblocking(true).map_err(failure)?;
    Ok(socket)
}

fn failure(cause: io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::AddrInUse => Failure::PortInUse,
        io::ErrorKind::InvalidInput => Failure::BadAddress,
        _ => Failure::NoSocket(cause.to_string()),
    }
}
