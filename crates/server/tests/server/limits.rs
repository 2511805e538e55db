use std::io::{Read, Write};
use std::time::Duration;

use fliperama_server::{Limits, Rate, Settings};
use room::{FromServer, HOST, LARGEST_MESSAGE_BYTES, Reason, ToServer};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::rig::{Player, Server, wrong_code};

const MOMENT: Duration = Duration::from_millis(300);

fn only(burst: f64) -> Rate {
    Rate { a_second: 1e-4, burst: burst + 0.5 }
}

fn from(server: &Server, address: &str, room: &str) -> Result<Player, Reason> {
    server.enter(room, &[("x-forwarded-for", address)], None)
}

#[test]
fn a_guest_who_sends_junk_is_put_out_and_the_room_plays_on() {
    let server = Server::start();
    let mut host = server.host();
    let mut guest = server.join(&host);
    let empty_frame = |kind| Message::Frame(Frame::message(Vec::new(), OpCode::Data(kind), false));
    let endless = [vec![empty_frame(Data::Binary)], vec![empty_frame(Data::Continue); 15_000]].concat();
    for junk in [
        vec![Message::binary(vec![0xff; 40])],
        vec![Message::binary(Vec::new())],
        vec![Message::text("hello")],
        vec![Message::binary(vec![1; LARGEST_MESSAGE_BYTES + 1])],
        endless,
    ] {
        let mut vandal = server.join(&host);
        junk.into_iter().for_each(|message| _ = vandal.socket.write(message));
        _ = vandal.socket.flush();
        assert_eq!(vandal.reason_for_closing(), Reason::Junk);
        host.hears(FromServer::Left(vandal.peer));
        guest.reaches(&mut host);
    }
}

#[test]
fn a_guest_who_floods_is_put_out_and_other_rooms_play_on() {
    let server = Server::start();
    let (mut host, mut other_host) = (server.host(), server.host());
    let (mut vandal, mut other_guest) = (server.join(&host), server.join(&other_host));
    let message = Message::binary(ToServer::Send { to: HOST, payload: &[0; 1000] }.to_bytes());
    while vandal.socket.send(message.clone()).is_ok() {}
    assert_eq!(vandal.reason_for_closing(), Reason::Flooded);
    while FromServer::from_bytes(&host.next()) != Some(FromServer::Left(vandal.peer)) {}
    other_guest.reaches(&mut other_host);
    server.join(&host).reaches(&mut host);
}

#[test]
fn a_host_that_sends_too_much_is_only_slowed() {
    let player_traffic = Rate { a_second: 50_000.0, burst: 1000.0 };
    let server = Server::limited(Limits { player_traffic, ..Limits::default() });
    let mut host = server.host();
    let mut guest = server.join(&host);
    (0..50).for_each(|serial| host.say(ToServer::Send { to: guest.peer, payload: &[serial] }));
    (0..50).for_each(|serial| guest.hears(FromServer::Received { from: HOST, payload: &[serial] }));
}

#[test]
fn a_guest_who_talks_but_never_reads_is_dropped() {
    let plenty = Rate { a_second: 1e12, burst: 1e12 };
    let silence = Duration::from_secs(2);
    let limits = Limits { silence, player_traffic: plenty, address_traffic: plenty, ..Limits::default() };
    let server = Server::limited(limits);
    let mut host = server.host();
    let mut deaf = server.join(&host);
    loop {
        (0..20).for_each(|_| host.say(ToServer::Send { to: deaf.peer, payload: &[0; 2000] }));
        _ = deaf.socket.send(Message::binary(ToServer::Send { to: HOST, payload: &[] }.to_bytes()));
        if FromServer::from_bytes(&host.next()) == Some(FromServer::Left(deaf.peer)) {
            break;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    server.join(&host).reaches(&mut host);
}

#[test]
fn a_guest_who_answers_no_ping_is_dropped_and_a_quiet_host_that_does_stays() {
    let server = Server::limited(Limits { silence: Duration::from_secs(2), ..Limits::default() });
    let mut host = server.host();
    let gone = server.join(&host);
    host.hears(FromServer::Left(gone.peer));
    server.join(&host).reaches(&mut host);
}

#[test]
fn an_idle_room_closes() {
    let server = Server::limited(Limits { idle_room: MOMENT, ..Limits::default() });
    server.host().hears(FromServer::Closed(Reason::Idle));
}

#[test]
fn a_connection_that_never_finishes_its_greeting_is_dropped() {
    let server = Server::limited(Limits { greeting: Duration::from_secs(2), ..Limits::default() });
    let (mut mute, mut slow) = (server.stream(), server.stream());
    slow.write_all(b"GET / HTTP/1.1\r\nHost:").unwrap();
    server.socket("new", &[]).unwrap().hears(FromServer::Closed(Reason::TooSlow));
    assert!(mute.read_to_end(&mut Vec::new()).is_ok() && slow.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn after_too_many_wrong_codes_even_the_right_one_is_refused_to_that_address_alone() {
    let server = Server::limited(Limits { wrong_codes: only(3.0), ..Limits::default() });
    let host = server.host();
    for _ in 0..3 {
        assert_eq!(from(&server, "192.0.2.1", &wrong_code()).err(), Some(Reason::NoSuchRoom));
    }
    assert_eq!(from(&server, "192.0.2.1", &host.room).err(), Some(Reason::TooOften));
    assert!(from(&server, "192.0.2.2", &host.room).is_ok());
}

#[test]
fn changing_address_gains_a_guesser_little() {
    let guesses = |proxies: &[&str], address: fn(usize) -> String| {
        let limits = Limits { wrong_codes: Rate { a_second: 1e-4, burst: 1.01 }, ..Limits::default() };
        let proxies = proxies.iter().map(|proxy| proxy.parse().unwrap()).collect();
        let server = Server::with(Settings { limits, proxies, ..Settings::default() });
        let is_heard = |serial: &usize| {
            from(&server, &address(*serial), &wrong_code()).err() == Some(Reason::NoSuchRoom)
        };
        (1..=20).filter(is_heard).count()
    };
    let named = ["127.0.0.1/32"];
    assert_eq!(guesses(&named, |serial| format!("192.0.2.{serial}")), 20);
    assert_eq!(guesses(&[], |serial| format!("192.0.2.{serial}")), 8);
    assert_eq!(guesses(&named, |serial| format!("192.0.2.{serial}, 198.51.100.1")), 1);
    assert_eq!(guesses(&named, |serial| format!("2001:db8::{serial}")), 1);
    assert_eq!(guesses(&named, |serial| format!("2001:db8:0:{serial}::1")), 4);
}

#[test]
fn an_address_has_only_so_many_rooms_and_players_and_gets_them_back() {
    let server = Server::limited(Limits { rooms_an_address: 1, players_an_address: 3, ..Limits::default() });
    let mut host = server.host();
    assert_eq!(server.refusal("new"), Some(Reason::TooMany));
    let mut guests = [server.join(&host), server.join(&host)];
    assert_eq!(server.refusal(&host.room), Some(Reason::TooMany));
    assert!(from(&server, "192.0.2.1", "new").is_ok());

    host.socket.close(None).unwrap();
    guests.iter_mut().for_each(|guest| guest.hears(FromServer::Closed(Reason::HostLeft)));
    assert_eq!(server.refusal("new"), None);
}

#[test]
fn an_address_may_enter_and_ask_only_so_often() {
    let server = Server::limited(Limits { entries: only(2.0), requests: only(4.0), ..Limits::default() });
    assert_eq!([(); 3].map(|()| server.refusal("new")), [None, None, Some(Reason::TooOften)]);
    assert!(server.get("/health", "Accept: */*").0.starts_with("http/1.1 200"));
    assert!(server.get("/health", "Accept: */*").0.starts_with("http/1.1 429"));
}

#[test]
fn connections_beyond_the_limit_are_closed_at_once() {
    let server = Server::limited(Limits { connections_an_address: 1, ..Limits::default() });
    // This machine may be a proxy, and so gets eight addresses' worth.
    let _players: Vec<_> = (0..8).map(|_| server.host()).collect();
    assert!(server.socket("new", &[]).is_none());
}
