//! What the server allows. `docs/server.md` lists the defaults.

use std::time::Duration;

use crate::allowance::Rate;

const MEBIBYTE: f64 = (1 << 20) as f64;

#[derive(Clone, Debug)]
pub struct Limits {
    pub rooms: usize,

    pub rooms_an_address: usize,
    pub players_an_address: usize,
    /// With those that fetch the site, of which a browser makes six.
    pub connections_an_address: usize,
    /// Connections and requests from an address. Opening the page takes about 45.
    pub requests: Rate,
    /// Times that an address opens or enters a room.
    pub entries: Rate,
    pub wrong_codes: Rate,
    /// In bytes, each message weighing `MESSAGE_WEIGHT_BYTES` more than its size.
    pub address_traffic: Rate,
    pub player_traffic: Rate,

    /// For a request to come whole, and for a player to say `Enter`.
    pub greeting: Duration,
    /// For a connection that only fetches the site.
    pub download: Duration,
    /// For a player to answer or to read. A hidden tab may do neither for a minute.
    pub silence: Duration,
    pub idle_room: Duration,
    pub host_return: Duration,
}

impl Limits {
    /// A small message costs about as much time as a large one.
    pub const MESSAGE_WEIGHT_BYTES: usize = 256;
    const CONNECTIONS_A_ROOM: usize = 8;
    const FEWEST_CONNECTIONS: usize = 1024;

    pub fn connections(&self) -> usize {
        (self.rooms * Self::CONNECTIONS_A_ROOM).max(Self::FEWEST_CONNECTIONS)
    }
}

impl Default for Limits {
    /// A school or a phone company's customers may share an address, so one address gets more than one household needs.
    fn default() -> Self {
        Self {
            rooms: 300,
            rooms_an_address: 12,
            players_an_address: 48,
            connections_an_address: 128,
            requests: Rate { a_second: 20.0, burst: 2000.0 },
            entries: Rate { a_second: 1.0, burst: 120.0 },
            wrong_codes: Rate { a_second: 0.1, burst: 20.0 },
            address_traffic: Rate { a_second: 4.0 * MEBIBYTE, burst: 8.0 * MEBIBYTE },
            player_traffic: Rate { a_second: MEBIBYTE, burst: 2.0 * MEBIBYTE },
            greeting: Duration::from_secs(10),
            download: Duration::from_secs(10 * 60),
            silence: Duration::from_secs(90),
            idle_room: Duration::from_secs(30 * 60),
            host_return: Duration::from_secs(room::HOST_RETURN_SECONDS),
        }
    }
}

#[cfg(test)]
mod tests {
    use room::Code;

    use super::*;

    #[test]
    fn an_address_needs_a_century_to_guess_a_code_of_a_full_server() {
        let limits = Limits::default();
        let codes = (Code::ALPHABET.len() as u64).pow(Code::LENGTH as u32) as f64;
        let years = codes / limits.rooms as f64 / limits.wrong_codes.a_second / (365.25 * 24.0 * 3600.0);
        assert!(years > 100.0, "{years}");
    }
}
