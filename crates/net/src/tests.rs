//! Parties on a network in memory, on a clock that the test moves.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use kit::{Button, Cues, Input, Rng};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::*;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Walk {
    ticks: u64,
    x: [i32; 2],
    bots: [bool; 2],
}

impl Playable for Walk {
    fn step(&mut self, inputs: &[Input], _: &mut Cues) {
        self.ticks += 1;
        self.x = [0, 1].map(|seat| self.x[seat] + inputs[seat].axis(Button(0), Button(1)));
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn has_outcome(&self) -> bool {
        false
    }

    fn hash(&self) -> u64 {
        kit::state_hash(self)
    }

    fn save(&self) -> Option<Box<RawValue>> {
        serde_json::value::to_raw_value(self).ok()
    }

    fn seat_people(&self, names: &[String], _: u64) -> Option<Self> {
        (names.len() == 2).then(Self::default)
    }

    fn hand_to_bot(&mut self, seat: usize) {
        self.bots[seat] = true;
    }
}

type Waiting = VecDeque<(Vec<u8>, SocketAddr)>;

/// What waits at each port.
#[derive(Clone, Default)]
struct Wires(Rc<RefCell<BTreeMap<u16, Waiting>>>);

struct Port(Wires, SocketAddr);

impl Network for Wires {
    fn listen(&self, address: &str) -> io::Result<Box<dyn Transport>> {
        let address: SocketAddr = address.parse().unwrap();
        if self.0.borrow().contains_key(&address.port()) {
            return Err(io::ErrorKind::AddrInUse.into());
        }
        self.0.borrow_mut().insert(address.port(), Waiting::new());
        Ok(Box::new(Port(self.clone(), address)))
    }

    fn towards(&self, _: SocketAddr) -> io::Result<Box<dyn Transport>> {
        let port = 100 + self.0.borrow().len();
        self.listen(&format!("127.0.0.1:{port}"))
    }

    fn look_up(&self, address: &str) -> Receiver<Option<SocketAddr>> {
        let (found, answer) = channel();
        found.send(address.parse().ok()).unwrap();
        answer
    }
}

impl Transport for Port {
    fn port(&self) -> u16 {
        self.1.port()
    }

    fn send(&self, datagram: &[u8], to: SocketAddr) {
        self.0
            .0
            .borrow_mut()
            .entry(to.port())
            .and_modify(|waiting| waiting.push_back((datagram.into(), self.1)));
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let next = self.0.0.borrow_mut().get_mut(&self.port()).unwrap().pop_front();
        let (datagram, from) = next.ok_or(io::ErrorKind::WouldBlock)?;
        Ok((io::Read::read(&mut &datagram[..], buffer)?, from))
    }
}

struct Room {
    network: Rc<dyn Network>,
    info: GameFacts,
    parties: Vec<Party<Walk>>,
    refusals: Vec<&'static str>,
    now: f64,
}

impl Room {
    fn hosted(seats: usize) -> Self {
        let (network, info) = (Rc::new(Wires::default()), GameFacts { id: "walk", seats });
        let host = Party::host(&*network, "127.0.0.1:1", info, Walk::default(), "host").unwrap();
        Self { network, info, parties: vec![host], refusals: Vec::new(), now: 0.0 }
    }

    fn address(&self) -> String {
        format!("127.0.0.1:{}", self.parties[0].hosted_port().unwrap())
    }

    fn knock(&mut self, address: &str, info: GameFacts) {
        self.parties.push(Party::join(&self.network, address, info, self.now.to_bits(), "guest"));
    }

    fn admit(&mut self) {
        self.knock(&self.address(), self.info);
        self.run_until(|room| room.parties.iter().all(|party| party.offer.is_some()));
    }

    /// Every seat walks right.
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "refusals: {:?}", self.refusals);
            // ggrs resends by the real clock.
            std::thread::sleep(Duration::from_millis(1));
            self.now += FRAME_SECONDS;
            self.parties.retain_mut(|party| {
                party.game.iter_mut().for_each(|game| _ = game.tick(|_, _| Input::IDLE.with(Button(1))));
                party
                    .pump(&|json, _| serde_json::from_str(json.get()).ok(), self.now)
                    .inspect_err(|refusal| self.refusals.push(refusal.message))
                    .is_ok()
            });
        }
    }

    fn refusal_within_five_seconds(&mut self) -> &'static str {
        let start = self.now;
        self.run_until(|room| !room.refusals.is_empty());
        assert!(self.now - start < 5.0);
        self.refusals.remove(0)
    }

    fn play_match(&mut self, ticks: u64) {
        assert!(self.parties[0].start(1, ticks));
        self.run_until(|room| {
            room.parties.iter().all(|party| party.game.as_ref().is_some_and(|game| game.shown.ticks > 20))
        });
    }

    fn results(&mut self) -> Vec<Walk> {
        self.run_until(|room| room.parties.iter().all(|party| party.game.is_none()));
        let finish = |news: News<Walk>| match news {
            News::Finished(state) => Some(Walk::clone(&state)),
            _ => None,
        };
        self.parties.iter_mut().filter_map(|party| party.news.drain(..).find_map(finish)).collect()
    }
}

#[test]
fn two_machines_finish_alike_and_play_again_without_reconnecting() {
    let mut room = Room::hosted(2);
    room.admit();
    for ticks in [100, 60] {
        room.parties[1].set_ready(true);
        room.run_until(|room| room.parties[0].table().members.iter().all(|member| member.is_ready));
        room.play_match(ticks);
        let results = room.results();
        // The first two ticks are the input delay.
        assert_eq!((results[0].x, &results[0]), ([ticks as i32 - 2; 2], &results[1]));
        assert!(!room.parties[0].table().members[1].is_ready);
    }
}

#[test]
fn a_guest_who_is_busy_for_a_while_keeps_its_place_in_the_lobby_and_a_name_of_its_own() {
    let mut room = Room::hosted(3);
    room.admit();
    room.admit();
    let (busy, start) = (room.parties.pop().unwrap(), room.now);
    room.run_until(|room| room.now > start + 8.0);
    room.parties.push(busy);
    room.run_until(|room| room.now > start + 16.0);
    let names: Vec<_> = room.parties[2].table().members.iter().map(|member| &*member.name).collect();
    assert_eq!(names, ["host", "guest", "guest 3"]);
}

#[test]
fn a_guest_who_leaves_or_falls_silent_is_replaced_by_a_bot() {
    for says_goodbye in [true, false] {
        let mut room = Room::hosted(2);
        room.admit();
        room.play_match(200);
        let _silent = room.parties.pop().filter(|_| !says_goodbye);
        let results = room.results();
        assert_eq!((results[0].ticks, results[0].bots), (200, [false, true]));
    }
}

#[test]
fn guests_are_told_when_the_host_is_gone() {
    for says_goodbye in [true, false] {
        let mut room = Room::hosted(2);
        room.admit();
        room.play_match(9999);
        let _silent = Some(room.parties.remove(0)).filter(|_| !says_goodbye);
        assert_eq!(room.refusal_within_five_seconds(), "online-host-gone");
    }
}

#[test]
fn machines_that_disagree_are_told_and_return_to_the_lobby() {
    let mut room = Room::hosted(2);
    room.admit();
    room.play_match(9999);
    room.parties[1].game.as_mut().unwrap().shown.hand_to_bot(0);
    room.run_until(|room| room.parties.iter().all(|party| party.game.is_none()));
    assert!(room.parties.iter().all(|party| matches!(party.news[..], [News::Desynced])));
}

#[test]
fn each_reason_not_to_join_gets_its_own_message() {
    let mut room = Room::hosted(2);
    room.knock(&room.address(), GameFacts { id: "other", ..room.info });
    assert_eq!(room.refusal_within_five_seconds(), "online-other-release");
    room.knock("127.0.0.1:2", room.info);
    assert_eq!(room.refusal_within_five_seconds(), "online-no-answer");
    room.admit();
    room.knock(&room.address(), room.info);
    assert_eq!(room.refusal_within_five_seconds(), "online-full");
    room.play_match(9999);
    room.knock(&room.address(), room.info);
    assert_eq!(room.refusal_within_five_seconds(), "online-started");
    assert_eq!(
        link::Link::listen(&*room.network, &room.address()).err().unwrap().message,
        "online-port-in-use"
    );
}

#[test]
fn noise_and_strangers_do_not_disturb_a_match() {
    let mut room = Room::hosted(2);
    room.admit();
    room.play_match(120);
    let (stranger, mut rng) = (room.network.listen("127.0.0.1:2").unwrap(), Rng::new(1));
    for length in (0..3000).step_by(75) {
        let noise: Vec<_> = b"FLPR".iter().copied().chain((0..length).map(|_| rng.bits() as u8)).collect();
        stranger.send(&noise, room.address().parse().unwrap());
        stranger.send(&wire::seal(&wire::Packet::Bye, length), room.address().parse().unwrap());
    }
    let results = room.results();
    assert_eq!((results[0].bots, &results[0]), ([false; 2], &results[1]));
}
