//! The network, which for a page is WebSockets to the server that it came from.

use net::{Arrival, Failure, Nearby, Network, Route, Search, Transport, WebSocket};
use room::Server;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `web/sockets.js`.
    pub type Sockets;
    #[wasm_bindgen(method, js_name = pageAddress)]
    fn page_address(this: &Sockets) -> String;
    #[wasm_bindgen(method)]
    fn open(this: &Sockets, url: &str) -> Socket;

    type Socket;
    #[wasm_bindgen(method, js_name = send)]
    fn send_message(this: &Socket, message: &[u8]);
    #[wasm_bindgen(method, js_name = next)]
    fn next_message(this: &Socket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = whyClosed)]
    fn why_closed(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method)]
    fn close(this: &Socket);
}

struct Connection(Socket);

/// What a page has in place of UDP and mDNS.
struct NoUdp;

impl NoUdp {
    fn failure() -> Failure {
        Failure::NoSocket("UDP".to_owned())
    }
}

impl Network for Sockets {
    fn has_udp(&self) -> bool {
        false
    }

    fn own_server(&self) -> Option<Server> {
        Server::parse(&self.page_address()).ok()
    }

    fn listen(&self, _address: &str) -> Result<Box<dyn Transport>, Failure> {
        Err(NoUdp::failure())
    }

    fn call(&self, _address: &str) -> Box<dyn Transport> {
        Box::new(NoUdp)
    }

    fn connect(&self, url: &str) -> Box<dyn WebSocket> {
        Box::new(Connection(self.open(url)))
    }

    fn search(&self) -> Box<dyn Search> {
        Box::new(NoUdp)
    }
}

impl WebSocket for Connection {
    fn send(&mut self, message: &[u8]) {
        self.0.send_message(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.0.next_message() {
            None => self.0.why_closed().map_or(Ok(None), Err),
            message => Ok(message),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Transport for NoUdp {
    fn receive(&mut self) -> Option<Arrival> {
        Some(Arrival::Failed(Self::failure()))
    }

    fn send(&mut self, _datagram: &[u8], _to: Route) {}
}

impl Search for NoUdp {
    fn nearby(&mut self) -> Vec<Nearby> {
        Vec::new()
    }
}
