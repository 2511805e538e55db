//! What a platform provides to reach other machines.

use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::Receiver;

pub const DEFAULT_PORT: u16 = 47820;

pub trait Network {
    /// Listens on `[ADDRESS:]PORT`; with no address, on all of this machine's.
    fn listen(&self, address: &str) -> io::Result<Box<dyn Transport>>;

    /// Any free port that can reach `host`.
    fn towards(&self, host: SocketAddr) -> io::Result<Box<dyn Transport>>;

    /// Begins to look up `NAME[:PORT]`, which can take long.
    fn look_up(&self, address: &str) -> Receiver<Option<SocketAddr>>;
}

/// Carries datagrams, which may be lost, repeated or reordered. It never waits.
pub trait Transport {
    fn port(&self) -> u16;

    fn send(&self, datagram: &[u8], to: SocketAddr);

    /// The next datagram's length and sender. With none waiting, the error is `WouldBlock`.
    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)>;
}
