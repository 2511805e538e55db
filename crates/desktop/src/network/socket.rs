//! A UDP socket that never waits, and knows at which of this machine's addresses each datagram arrived.

use std::collections::VecDeque;
use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr};

use net::{Arrival, LARGEST_DATAGRAM_BYTES, Route};
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Type};

use super::addresses::canonical;

/// The system may hand over many datagrams of one sender at once.
const BUFFER_BYTES: usize = 1 << 16;
/// A flood of oversized datagrams cannot hold up a frame for longer than this many take.
const TRIES_A_LOOK: usize = 64;

pub struct Socket {
    socket: socket2::Socket,
    state: UdpSocketState,
    pub bound: SocketAddr,
    buffer: Vec<u8>,
    arrived: VecDeque<Arrival>,
}

impl Socket {
    /// At `[::]` it takes IPv4 too.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.bind(&address.into())?;
        let bound = socket.local_addr()?.as_socket().unwrap_or(address);
        let state = UdpSocketState::new((&socket).into())?;
        Ok(Self { socket, state, bound, buffer: vec![0; BUFFER_BYTES], arrived: VecDeque::new() })
    }

    /// A datagram that cannot be sent is as good as lost.
    pub fn send(&self, contents: &[u8], to: Route) {
        let mut destination = to.address;
        if let (IpAddr::V4(ip), true) = (destination.ip(), self.bound.is_ipv6()) {
            destination.set_ip(ip.to_ipv6_mapped().into());
        }
        let transmit = Transmit { destination, ecn: None, contents, segment_size: None, src_ip: to.asked_at };
        _ = self.state.try_send((&self.socket).into(), &transmit);
    }

    pub fn receive(&mut self) -> Option<Arrival> {
        for _ in 0..TRIES_A_LOOK {
            // Windows reports an earlier send to a closed port here, so other errors are passed over.
            if !self.arrived.is_empty()
                || self.read().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
            {
                break;
            }
        }
        self.arrived.pop_front()
    }

    fn read(&mut self) -> io::Result<()> {
        let mut facts = [RecvMeta::default()];
        self.state.recv((&self.socket).into(), &mut [IoSliceMut::new(&mut self.buffer)], &mut facts)?;
        let [RecvMeta { addr, len, stride, dst_ip, .. }] = facts;
        let from =
            Route { address: canonical(addr), asked_at: dst_ip.filter(|_| self.bound.ip().is_unspecified()) };
        if (1..=LARGEST_DATAGRAM_BYTES).contains(&stride) {
            self.arrived.extend(
                self.buffer[..len].chunks(stride).map(|bytes| Arrival::Datagram(from, bytes.to_vec())),
            );
        }
        Ok(())
    }
}
