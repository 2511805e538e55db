use std::io::Write;
use std::net::{TcpListener, UdpSocket};

use net::{Arrival, DEFAULT_PORT, Failure, LARGEST_DATAGRAM_BYTES, Network};
use tungstenite::Message;

use super::rig::{ask, echo, opened, wait_for};
use crate::Sockets;

#[test]
fn a_host_answers_and_its_port_cannot_be_taken_twice() {
    let network = Sockets::default();
    let mut host = network.listen(" 127.0.0.1:0 ").unwrap();
    let address = opened(&mut *host)[0];
    assert_eq!(host.receive(), None);
    assert_eq!(ask(&address.to_string(), "hello", || _ = echo(&mut *host)), address);
    assert_eq!(network.listen(&address.to_string()).err(), Some(Failure::PortInUse));
    assert_eq!(network.listen("127.0.0.1:port").err(), Some(Failure::BadAddress));
}

#[test]
fn an_address_without_a_port_has_the_usual_one() {
    for typed in ["127.0.0.1", " 127.0.0.1\n", "::ffff:127.0.0.1", "[::ffff:127.0.0.1]"] {
        assert_eq!(opened(&mut *Sockets::default().call(typed)), [([127, 0, 0, 1], DEFAULT_PORT).into()]);
    }
}

#[test]
fn empty_and_oversized_datagrams_are_passed_over() {
    let mut host = Sockets::default().listen("127.0.0.1:0").unwrap();
    let (address, sender) = (opened(&mut *host)[0], UdpSocket::bind("127.0.0.1:0").unwrap());
    for size in [0, LARGEST_DATAGRAM_BYTES + 1, LARGEST_DATAGRAM_BYTES] {
        sender.send_to(&vec![7; size], address).unwrap();
    }
    let first = wait_for("a datagram", || host.receive());
    assert!(matches!(first, Arrival::Datagram(_, bytes) if bytes.len() == LARGEST_DATAGRAM_BYTES));
}

fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/rooms/new", listener.local_addr().unwrap());
    (listener, url)
}

#[test]
fn a_web_socket_sends_what_was_queued_and_closes_properly() {
    let (listener, url) = listener();
    let server = std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        socket.send(Message::binary(&b"welcome"[..])).unwrap();
        std::iter::from_fn(|| socket.read().ok()).collect::<Vec<_>>()
    });
    let mut socket = Sockets::default().connect(&url);
    socket.send(b"first");
    assert_eq!(wait_for("a message", || socket.receive().unwrap()), b"welcome");
    socket.send(b"last");
    drop(socket);
    let expected = [Message::binary(&b"first"[..]), Message::binary(&b"last"[..]), Message::Close(None)];
    assert_eq!(server.join().unwrap(), expected);
}

#[test]
fn the_servers_last_words_come_before_the_news_that_it_is_gone() {
    let (listener, url) = listener();
    let mut socket = Sockets::default().connect(&url);
    tungstenite::accept(listener.accept().unwrap().0).unwrap().send(Message::binary(&b"bye"[..])).unwrap();
    assert_eq!(wait_for("a message", || socket.receive().unwrap()), b"bye");
    let cause = wait_for("the end", || socket.receive().err());
    assert_eq!(socket.receive(), Err(cause));
}

#[test]
fn another_kind_of_server_is_a_failure_with_its_cause() {
    for (scheme, cause) in [("ws:", "404"), ("wss:", "")] {
        let (listener, url) = listener();
        let mut socket = Sockets::default().connect(&url.replace("ws:", scheme));
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(b"HTTP/1.1 404 Not Found\r\n\r\n").unwrap();
        assert!(wait_for("a failure", || socket.receive().err()).contains(cause));
    }
}
