//! Packets over a transport.

use std::io;
use std::net::SocketAddr;

use kit::Refusal;

use crate::transport::{Network, Transport};
use crate::wire::{self, LARGEST_DATAGRAM_BYTES, Packet};

/// A flood cannot hold up a frame for longer than this many take.
const DATAGRAMS_A_LOOK: usize = 512;

pub struct Link(Box<dyn Transport>);

impl Link {
    pub fn listen(network: &dyn Network, address: &str) -> Result<Self, Refusal> {
        network.listen(address).map(Self).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => Refusal::file("online-port-in-use").with("address", address),
            io::ErrorKind::InvalidInput => Refusal::usage("online-bad-address").with("address", address),
            _ => Refusal::file("online-no-socket").with("address", address).with("cause", cause),
        })
    }

    pub fn towards(network: &dyn Network, host: SocketAddr) -> Result<Self, Refusal> {
        network
            .towards(host)
            .map(Self)
            .map_err(|cause| Refusal::file("online-no-socket").with("address", host).with("cause", cause))
    }

    pub fn port(&self) -> u16 {
        self.0.port()
    }

    /// A datagram that cannot be sent is as good as lost, and everything is sent again.
    pub fn send(&self, packet: &Packet, token: u64, to: SocketAddr) {
        self.0.send(&wire::seal(packet, token), to);
    }

    /// Says goodbye a few times, since no answer is waited for.
    pub fn part(&self, token: u64, to: SocketAddr) {
        (0..3).for_each(|_| self.send(&Packet::Bye, token, to));
    }

    pub fn receive(&self) -> Vec<(SocketAddr, u64, Packet)> {
        let mut buffer = [0; LARGEST_DATAGRAM_BYTES + 1];
        let mut packets = Vec::new();
        for _ in 0..DATAGRAMS_A_LOOK {
            match self.0.receive(&mut buffer) {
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
}
