//! All that announces, searches or listens beyond loopback, between two network namespaces.

use std::net::SocketAddr;

use net::{Announcement, Nearby, Network, Search};

use super::namespaces::on_two_machines;
use super::rig::{ask, echo, opened, wait_for};
use crate::Sockets;

const HOST: [&str; 4] = ["fd00::1/64", "fd00::11/64", "10.0.0.1/24", "10.0.0.11/24"];
const GUEST: [&str; 2] = ["fd00::2/64", "10.0.0.2/24"];

fn announcement(is_locked: bool) -> Announcement {
    Announcement { host_name: "João = 1".to_owned(), game: "bomber".to_owned(), people: 2, is_locked }
}

/// Does as the guest says, until it is killed.
fn host_at(address: &str) {
    let mut host = Sockets::default().listen(address).unwrap();
    opened(&mut *host);
    host.announce(&announcement(false));
    wait_for("the word to leave", || match echo(&mut *host)?.as_slice() {
        b"leave" => Some(()),
        word => {
            host.announce(&announcement(word == b"lock"));
            None
        }
    });
    drop(host);
    wait_for("the end", || None::<()>);
}

fn found(search: &mut dyn Search, is_locked: bool) -> Nearby {
    wait_for("the match", || {
        search.nearby().pop().filter(|nearby| nearby.announcement == announcement(is_locked))
    })
}

#[test]
fn a_host_lists_its_addresses_and_answers_from_the_one_that_it_was_asked_at() {
    let addresses = ["10.0.0.1:4000", "10.0.0.11:4000", "[fd00::1]:4000", "[fd00::11]:4000"];
    let host = || {
        let mut host = Sockets::default().listen("4000").unwrap();
        let mut listed = opened(&mut *host);
        listed[2..].sort();
        assert_eq!(listed.iter().map(SocketAddr::to_string).collect::<Vec<_>>(), addresses);
        let mut ipv4_host = Sockets::default().listen("0.0.0.0:4001").unwrap();
        assert_eq!(opened(&mut *ipv4_host).len(), 2);
        wait_for("the end", || [echo(&mut *host), echo(&mut *ipv4_host)].iter().find_map(|_| None::<()>));
    };
    on_two_machines([&HOST, &GUEST], host, |_host| {
        for address in addresses.into_iter().chain(["10.0.0.1:4001", "10.0.0.11:4001"]) {
            assert_eq!(ask(address, "hello", || {}).to_string(), address);
        }
    });
}

#[test]
fn a_match_is_found_as_it_changes_until_its_host_leaves() {
    on_two_machines(
        [&HOST, &GUEST],
        || host_at("0"),
        |_host| {
            let mut search = Sockets::default().search();
            for address in found(&mut *search, false).addresses {
                assert_eq!(ask(&address.to_string(), "hello", || {}), address);
            }
            let address = found(&mut *search, false).addresses[0].to_string();
            ask(&address, "lock", || {});
            found(&mut *search, true);
            ask(&address, "open", || {});
            found(&mut *search, false);
            ask(&address, "leave", || {});
            wait_for("the match to go", || search.nearby().is_empty().then_some(()));
        },
    );
}

#[test]
fn a_match_is_found_and_reached_with_nothing_but_link_local_ipv6() {
    on_two_machines(
        [&[], &[]],
        || host_at("0"),
        |_host| {
            let address = found(&mut *Sockets::default().search(), false).addresses[0];
            assert!(address.is_ipv6());
            assert_eq!(ask(&address.to_string(), "hello", || {}), address);
        },
    );
}

#[test]
fn a_host_on_one_address_tells_only_that_and_leaves_the_list_when_it_is_killed() {
    on_two_machines(
        [&HOST, &GUEST],
        || host_at("10.0.0.11:4000"),
        |host| {
            let mut search = Sockets::default().search();
            assert_eq!(found(&mut *search, false).addresses, ["10.0.0.11:4000".parse().unwrap()]);
            drop(host);
            wait_for("the match to go", || search.nearby().is_empty().then_some(()));
        },
    );
}
