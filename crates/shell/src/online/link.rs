//! The one UDP socket.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::mpsc;

use kit::Refusal;

use super::wire::{self, LARGEST_DATAGRAM_BYTES, Packet};

pub(crate) const DEFAULT_PORT: u16 = 47820;
/// A flood cannot hold up a frame for longer than this many take.
const DATAGRAMS_A_LOOK: usize = 512;

pub(super) struct Link(UdpSocket);

impl Link {
    /// Listens on `[ADDRESS:]PORT`; with no address, on all of this machine's.
    pub fn listen(address: &str) -> Result<Self, Refusal> {
        let bound = match address.trim().parse::<u16>() {
            Ok(port) => Self::bind((Ipv4Addr::UNSPECIFIED, port)),
            Err(_) => Self::bind(address.trim()),
        };
        bound.map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => Refusal::file("online-port-in-use").with("address", address),
            io::ErrorKind::InvalidInput => Refusal::usage("online-bad-address").with("address", address),
            _ => Refusal::file("online-no-socket").with("address", address).with("cause", cause),
        })
    }

    /// Any free port that can reach `host`.
    pub fn towards(host: SocketAddr) -> Result<Self, Refusal> {
        let own = match host.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Self::bind((own, 0))
            .map_err(|cause| Refusal::file("online-no-socket").with("address", host).with("cause", cause))
    }

    pub fn port(&self) -> u16 {
        self.0.local_addr().map_or(0, |address| address.port())
    }

    /// A datagram that cannot be sent is as good as lost, and everything is sent again.
    pub fn send(&self, packet: &Packet, token: u64, to: SocketAddr) {
        _ = self.0.send_to(&wire::seal(packet, token), to);
    }

    /// Says goodbye a few times, since no answer is waited for.
    pub fn part(&self, token: u64, to: SocketAddr) {
        (0..3).for_each(|_| self.send(&Packet::Bye, token, to));
    }

    pub fn receive(&self) -> Vec<(SocketAddr, u64, Packet)> {
        let mut buffer = [0; LARGEST_DATAGRAM_BYTES + 1];
        let mut packets = Vec::new();
        for _ in 0..DATAGRAMS_A_LOOK {
            match self.0.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    packets.extend(wire::open(&buffer[..length]).map(|(token, packet)| (from, token, packet)))
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                // Windows reports an oversized datagram, or an earlier send to a closed port, here.
                Err(_) => {}
            }
        }
        packets
    }

    fn bind(address: impl ToSocketAddrs) -> io::Result<Self> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }
}

/// Looks up `NAME[:PORT]` on a thread of its own, since that can take long.
pub(super) fn look_up(address: &str) -> mpsc::Receiver<Option<SocketAddr>> {
    let (found, answer) = mpsc::channel();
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
