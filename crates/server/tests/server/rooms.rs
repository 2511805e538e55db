use fliperama_server::{Limits, Settings};
use room::{FromServer, HOST, MOST_PEERS, Reason, ToServer, VERSION};

use crate::rig::{Server, wrong_code};

#[test]
fn any_player_reaches_any_other_in_the_room_and_none_outside_it() {
    let server = Server::start();
    let (mut host, mut other_host) = (server.host(), server.host());
    let (mut ana, mut bia, mut stranger) = (server.join(&host), server.join(&host), server.join(&other_host));
    assert_eq!((ana.host_key, stranger.peer), (None, ana.peer));

    stranger.say(ToServer::Send { to: bia.peer, payload: b"astray" });
    stranger.reaches(&mut other_host);
    other_host.say(ToServer::Remove(bia.peer));
    other_host.reaches(&mut stranger);
    ana.reaches(&mut bia);
    bia.reaches(&mut host);
    host.reaches(&mut ana);
}

#[test]
fn only_the_host_removes_a_guest_who_gets_what_was_sent_before() {
    let server = Server::start();
    let mut host = server.host();
    let (mut ana, mut bia) = (server.join(&host), server.join(&host));
    bia.say(ToServer::Remove(ana.peer));
    bia.hears(FromServer::Closed(Reason::Junk));
    ana.hears(FromServer::Left(bia.peer));

    host.say(ToServer::Send { to: ana.peer, payload: b"bye" });
    host.say(ToServer::Remove(ana.peer));
    ana.hears(FromServer::Received { from: HOST, payload: b"bye" });
    ana.hears(FromServer::Closed(Reason::Removed));
    assert!(server.join(&host).peer > bia.peer);
}

#[test]
fn a_room_ends_with_its_host_and_its_code_is_then_as_wrong_as_any() {
    let server = Server::start();
    let mut host = server.host();
    let mut guest = server.join(&host);
    host.socket.close(None).unwrap();
    guest.hears(FromServer::Closed(Reason::HostLeft));
    for code in [&host.room, &wrong_code(), "nonsense"] {
        assert_eq!(server.refusal(code), Some(Reason::NoSuchRoom));
    }
}

#[test]
fn a_host_that_was_cut_off_comes_back_with_its_key_alone() {
    let server = Server::start();
    let host = server.host();
    let (mut guest, key) = (server.join(&host), host.host_key.unwrap());
    drop(host);
    guest.hears(FromServer::Left(HOST));
    assert_eq!(server.enter(&guest.room, &[], Some(key ^ 1)).err(), Some(Reason::NoSuchRoom));

    let mut stale = server.enter(&guest.room, &[], Some(key)).unwrap();
    let mut host = server.enter(&guest.room, &[], Some(key)).unwrap();
    stale.hears(FromServer::Closed(Reason::Removed));
    host.reaches(&mut guest);
    guest.reaches(&mut host);
}

#[test]
fn a_room_closes_when_its_host_stays_away() {
    let server = Server::limited(Limits { host_return: Default::default(), ..Limits::default() });
    let mut guest = server.join(&server.host());
    assert_eq!(guest.reason_for_closing(), Reason::HostLeft);
    assert_eq!(server.refusal(&guest.room), Some(Reason::NoSuchRoom));
}

#[test]
fn a_full_room_and_a_full_server_say_so() {
    let server = Server::limited(Limits { rooms: 1, ..Limits::default() });
    let host = server.host();
    let _guests: Vec<_> = (1..MOST_PEERS).map(|_| server.join(&host)).collect();
    assert_eq!(server.refusal(&host.room), Some(Reason::RoomFull));
    assert_eq!(server.refusal("new"), Some(Reason::ServerFull));
}

#[test]
fn another_version_is_told_so() {
    let server = Server::start();
    let mut player = server.socket("new", &[]).unwrap();
    player.say(ToServer::Enter { version: VERSION + 1, host_key: None });
    player.hears(FromServer::Closed(Reason::OtherVersion));
}

#[test]
fn codes_begin_with_the_servers_own_letters() {
    let server = Server::with(Settings { first_letters: "bc".parse().unwrap(), ..Settings::default() });
    assert!((0..10).all(|_| server.host().room.starts_with(['B', 'C'])));
}

#[test]
fn only_the_servers_own_page_may_use_its_rooms() {
    let server = Server::start();
    assert!(server.socket("new", &[("origin", &format!("http://{}", server.address))]).is_some());
    for origin in ["https://example.org", "null", "http://127.0.0.1.example.org"] {
        assert!(server.socket("new", &[("origin", origin)]).is_none(), "{origin}");
    }
}
