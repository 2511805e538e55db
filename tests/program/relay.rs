//! A bad line between one guest and its host, on loopback: it delays, drops, duplicates and reorders.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use kit::Rng;

/// Each way: a round trip of 150 ms, give or take 30. Datagrams a tick apart overtake each other.
const DELAY_MS: std::ops::Range<i32> = 60..91;
const LOST_PERCENT: u32 = 5;
const DUPLICATED_PERCENT: u32 = 2;

pub struct Relay {
    pub address: SocketAddr,
    /// The thread runs for as long as this is shared with it.
    datagrams_from_guest: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(host: SocketAddr, seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
        let relay = Self { address: socket.local_addr().unwrap(), datagrams_from_guest: Arc::default() };
        let count = relay.datagrams_from_guest.clone();
        std::thread::spawn(move || carry(&socket, host, Rng::new(seed), &count));
        relay
    }

    pub fn datagrams_from_guest(&self) -> usize {
        self.datagrams_from_guest.load(Ordering::Relaxed)
    }
}

fn carry(socket: &UdpSocket, host: SocketAddr, mut rng: Rng, count: &Arc<AtomicUsize>) {
    let (mut guest, mut under_way, mut buffer) = (None, Vec::new(), [0; 2048]);
    while Arc::strong_count(count) > 1 {
        if let Ok((length, from)) = socket.recv_from(&mut buffer) {
            if from != host {
                guest = Some(from);
                count.fetch_add(1, Ordering::Relaxed);
            }
            let to = if from == host { guest } else { Some(host) };
            let copies =
                if rng.percent(LOST_PERCENT) { 0 } else { 1 + u32::from(rng.percent(DUPLICATED_PERCENT)) };
            for to in (0..copies).filter_map(|_| to) {
                let due = Instant::now() + Duration::from_millis(rng.range(DELAY_MS) as u64);
                under_way.push((due, to, buffer[..length].to_vec()));
            }
        }
        let now = Instant::now();
        for (_, to, datagram) in under_way.extract_if(.., |(due, ..)| *due <= now) {
            _ = socket.send_to(&datagram, to);
        }
    }
}
