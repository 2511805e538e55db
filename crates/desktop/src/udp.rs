//! The network, as UDP sockets.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::mpsc::{Receiver, channel};

use net::{DEFAULT_PORT, Network, Transport};

pub struct Udp;

struct Socket(UdpSocket);

impl Network for Udp {
    fn listen(&self, address: &str) -> io::Result<Box<dyn Transport>> {
        match address.trim().parse::<u16>() {
            Ok(port) => bind((Ipv4Addr::UNSPECIFIED, port)),
            Err(_) => bind(address.trim()),
        }
    }

    fn towards(&self, host: SocketAddr) -> io::Result<Box<dyn Transport>> {
        let own = match host.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        bind((own, 0))
    }

    fn look_up(&self, address: &str) -> Receiver<Option<SocketAddr>> {
        let (found, answer) = channel();
        let address = address.trim().to_owned();
        _ = std::thread::Builder::new().spawn(move || {
            let listed = address
                .to_socket_addrs()
                .or_else(|_| (address.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
            // A host that was given only a port listens on IPv4.
            _ = found.send(listed.ok().and_then(|listed| listed.min_by_key(SocketAddr::is_ipv6)));
        });
        answer
    }
}

impl Transport for Socket {
    fn port(&self) -> u16 {
        self.0.local_addr().map_or(0, |address| address.port())
    }

    fn send(&self, datagram: &[u8], to: SocketAddr) {
        _ = self.0.send_to(datagram, to);
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.0.recv_from(buffer)
    }
}

fn bind(address: impl ToSocketAddrs) -> io::Result<Box<dyn Transport>> {
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    Ok(Box::new(Socket(socket)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_never_waits_and_its_port_cannot_be_taken_twice() {
        let socket = Udp.listen("127.0.0.1:0").unwrap();
        assert_eq!(socket.receive(&mut [0; 8]).unwrap_err().kind(), io::ErrorKind::WouldBlock);
        let again = Udp.listen(&format!("127.0.0.1:{}", socket.port()));
        assert_eq!(again.err().unwrap().kind(), io::ErrorKind::AddrInUse);
    }
}
