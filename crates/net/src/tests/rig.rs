//! A small game, and a host with its guests.

use std::rc::Rc;
use std::time::{Duration, Instant};

use kit::{Button, Cues, Input, Person};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::wires::{CODE, Wires};
use crate::*;

const FRAME_SECONDS: f64 = 1.0 / 60.0;
pub const SEATS: usize = 3;
/// Bots' seats are open in the first half of each round.
const ROUND_TICKS: u64 = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub ticks: u64,
    pub x: [i32; SEATS],
    pub bots: [bool; SEATS],
    pub people: Vec<(Option<u8>, Option<u8>)>,
    pub is_race: bool,
    pub lacks_bots: bool,
    pub map: Vec<u32>,
}

impl Playable for Walk {
    fn seats(&self) -> usize {
        SEATS
    }

    fn step(&mut self, inputs: &[Input], _: &mut Cues) {
        self.ticks += 1;
        self.x = std::array::from_fn(|seat| self.x[seat] + inputs[seat].axis(Button(0), Button(1)));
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

    fn is_race(&self) -> bool {
        self.is_race
    }

    fn places(&self) -> usize {
        SEATS
    }

    fn seat_people(&self, people: &[Person], _: u64) -> Option<Self> {
        let bots = std::array::from_fn(|seat| seat >= people.len());
        let people = people.iter().map(|person| (person.character, person.team)).collect();
        Some(Self { bots, people, ..self.clone() })
    }

    fn hand_to_bot(&mut self, seat: usize) -> bool {
        self.bots[seat] = !self.lacks_bots;
        self.bots[seat]
    }

    fn hand_to_person(&mut self, seat: usize, _: &str) {
        self.bots[seat] = false;
    }

    fn open_seats(&self) -> Vec<usize> {
        (0..SEATS).filter(|seat| self.bots[*seat] && self.ticks % ROUND_TICKS < ROUND_TICKS / 2).collect()
    }
}

pub struct Gathering {
    pub wires: Wires,
    pub network: Rc<dyn Network>,
    pub destination: Destination,
    pub parties: Vec<Party<Walk>>,
    pub refusals: Vec<&'static str>,
    pub now: f64,
    tokens: u64,
}

impl Gathering {
    /// The same gathering over UDP, and in a room.
    pub fn each_way(guests: u64) -> [Self; 2] {
        ["127.0.0.1:1", "ws://server"].map(|venue| Self::at(venue, guests))
    }

    /// The guests have the keys from 1 on.
    pub fn at(venue: &str, guests: u64) -> Self {
        let wires = Wires::default();
        let network: Rc<dyn Network> = Rc::new(wires.clone());
        let mut host = Party::host(&network, &Venue::read(venue).unwrap(), "walk").unwrap();
        host.set_offer(Walk::default()).unwrap();
        let destination =
            Destination::read(&venue.replace("server", &format!("server/{CODE}")), None).unwrap();
        let mut gathering = Self {
            wires,
            network,
            destination,
            parties: vec![host],
            refusals: Vec::new(),
            now: 0.0,
            tokens: 0,
        };
        gathering.wait(0.1);
        (1..=guests).for_each(|key| gathering.admit(key));
        gathering
    }

    pub fn knock(&mut self, key: u64) {
        self.tokens += 1;
        let identity = Identity { token: self.tokens, key };
        let mut guest = Party::join(&self.network, &self.destination, identity, Patience::PROGRAM);
        guest.wishes().name = "guest".into();
        self.parties.push(guest);
    }

    pub fn admit(&mut self, key: u64) {
        self.knock(key);
        self.run_until(|all| all.parties.iter().all(|party| party.deal_and_match().0 > 0));
    }

    /// People walk right, and the host's autopilot left.
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "refusals: {:?}", self.refusals);
            if self.parties.iter().any(|party| matches!(party.round, Round::Playing(_))) {
                // ggrs resends by the real clock.
                std::thread::sleep(Duration::from_millis(1));
            }
            self.now += FRAME_SECONDS;
            self.parties.retain_mut(|party| {
                match &mut party.round {
                    Round::Playing(game) => {
                        _ = game.tick(|seat, _| Input::IDLE.with(Button((!seat.is_bot).into())))
                    }
                    Round::Watching(watching) => _ = watching.tick(),
                    Round::Lobby | Round::Race(_) => {}
                }
                let pumped = party.pump(Some(&|json, _| serde_json::from_str(json.get()).ok()), self.now);
                pumped.inspect_err(|refusal| self.refusals.push(refusal.message)).is_ok()
            });
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        self.run_until(|all| all.now >= end);
    }

    pub fn refusal_within(&mut self, seconds: f64) -> &'static str {
        let end = self.now + seconds;
        self.run_until(|all| !all.refusals.is_empty() || all.now > end);
        self.refusals.remove(0)
    }

    pub fn start(&mut self, ticks: u64) {
        self.parties[0].start(1, ticks).unwrap();
        let is_on = |party: &Party<Walk>| {
            matches!(party.round, Round::Race(_)) || party.round.shown().is_some_and(|walk| walk.ticks > 20)
        };
        self.run_until(|all| all.parties.iter().all(is_on));
    }

    pub fn start_with_all(&mut self, ticks: u64) {
        self.parties.iter_mut().for_each(|party| party.set_ready(true));
        self.wait(0.5);
        self.start(ticks);
    }

    pub fn hosts_walk(&self) -> &Walk {
        self.parties[0].round.shown().unwrap()
    }

    /// The end of the match, once every machine has come to the same one.
    pub fn result(&mut self) -> Walk {
        self.run_until(|all| all.parties.iter().all(|party| party.round.is_lobby()));
        let finish = |news: News<Walk>| match news {
            News::Finished(state) => Some(Walk::clone(&state)),
            _ => None,
        };
        let results: Vec<_> =
            self.parties.iter_mut().map(|party| party.news.drain(..).find_map(finish)).collect();
        assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
        results[0].clone().unwrap()
    }
}
