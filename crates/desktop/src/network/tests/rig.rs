use std::net::SocketAddr;
use std::time::{Duration, Instant};

use net::{Arrival, Network, Route, Transport};

use crate::Sockets;

/// Long, since a busy machine is no fault. Nothing waits this long when all is well.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn opened(transport: &mut dyn Transport) -> Vec<SocketAddr> {
    match wait_for("the socket to open", || transport.receive()) {
        Arrival::Opened(addresses) => addresses,
        other => panic!("{other:?}"),
    }
}

/// Sends each datagram back, and gives the last.
pub fn echo(host: &mut dyn Transport) -> Option<Vec<u8>> {
    let mut last = None;
    while let Some(Arrival::Datagram(from, bytes)) = host.receive() {
        host.send(&bytes, from);
        last = Some(bytes);
    }
    last
}

/// Calls `typed` until it is echoed, and says from where.
pub fn ask(typed: &str, words: &str, mut meanwhile: impl FnMut()) -> SocketAddr {
    let mut guest = Sockets::default().call(typed);
    let address = opened(&mut *guest)[0];
    wait_for(typed, || {
        guest.send(words.as_bytes(), Route { address, asked_at: None });
        meanwhile();
        let Arrival::Datagram(from, bytes) = guest.receive()? else { return None };
        (bytes == words.as_bytes()).then_some(from.address)
    })
}
