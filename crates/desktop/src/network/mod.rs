//! The network: UDP and mDNS nearby, and WebSockets to a server. Nothing is opened until the player asks.

mod addresses;
mod discovery;
mod socket;
#[cfg(test)]
mod tests;
mod udp;
mod web_socket;

use std::rc::Rc;

use net::{Failure, Network, Search, Transport, WebSocket};
use room::Server;

use self::web_socket::{Connection, Farewells};

#[derive(Default)]
pub struct Sockets {
    farewells: Rc<Farewells>,
}

impl Network for Sockets {
    fn has_udp(&self) -> bool {
        true
    }

    fn own_server(&self) -> Option<Server> {
        None
    }

    fn listen(&self, address: &str) -> Result<Box<dyn Transport>, Failure> {
        Ok(Box::new(udp::Listener::open(address)?))
    }

    fn call(&self, address: &str) -> Box<dyn Transport> {
        Box::new(udp::Caller::open(address))
    }

    fn connect(&self, url: &str) -> Box<dyn WebSocket> {
        Box::new(Connection::open(url, self.farewells.clone()))
    }

    fn search(&self) -> Box<dyn Search> {
        Box::new(discovery::Searcher::start())
    }
}
