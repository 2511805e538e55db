//! Matches of Bomber between real processes, over real UDP on loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::PROGRAM;
use crate::process::{Process, wait_for};
use crate::relay::Relay;

/// A guest sends about 20 datagrams a second in the lobby, and 200 in a match of four.
const DATAGRAMS_INTO_THE_ROUND: usize = 1200;

fn sim(line: &str) -> Process {
    let mut command = Command::new(PROGRAM);
    command.args(["sim", "bomber"]).args(line.split_whitespace());
    Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn host(line: &str) -> (Process, SocketAddr) {
    let mut host = sim(&format!("--host 127.0.0.1:0 {line}"));
    let mut said = String::new();
    BufReader::new(host.0.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    let port = said.split_whitespace().last().and_then(|port| port.parse().ok()).expect(&said);
    (host, ([127, 0, 0, 1], port).into())
}

/// Its exit status, and what it printed on stdout and stderr.
fn finish(mut machine: Process, patience: Duration) -> (Option<i32>, String) {
    let status = wait_for(patience, || machine.0.try_wait().unwrap()).expect("the match ends");
    let mut said = String::new();
    machine.0.stdout.take().unwrap().read_to_string(&mut said).unwrap();
    machine.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    (status.code(), said)
}

/// A host and three guests, each guest behind a bad line of its own.
struct Match {
    machines: Vec<Process>,
    relays: Vec<Relay>,
}

impl Match {
    const PATIENCE: Duration = Duration::from_secs(600);

    fn of_four(seed: u64, line: &str) -> Self {
        let (host, address) = host(&format!("--set peers=4 --set rounds=1 --seed {seed} {line}"));
        let relays: Vec<_> = (0..3).map(|guest| Relay::to(address, seed * 3 + guest)).collect();
        let guests = relays.iter().map(|relay| sim(&format!("--join {} --seed {seed}", relay.address)));
        Self { machines: std::iter::once(host).chain(guests).collect(), relays }
    }

    fn kill_in_mid_round(&mut self, machine: usize) {
        let is_playing =
            || self.relays.iter().all(|relay| relay.datagrams_from_guest() > DATAGRAMS_INTO_THE_ROUND);
        wait_for(Self::PATIENCE, || is_playing().then_some(())).expect("the round starts");
        let mut killed = self.machines.remove(machine);
        assert!(killed.0.try_wait().unwrap().is_none(), "the round was over too soon");
        killed.0.kill().unwrap();
    }

    /// Each machine's report, once they are seen to agree.
    fn reports(self) -> Vec<Value> {
        let report = |machine| match finish(machine, Self::PATIENCE) {
            (Some(0), said) => serde_json::from_str(&said).expect(&said),
            failure => panic!("{failure:?}"),
        };
        let reports: Vec<Value> = self.machines.into_iter().map(report).collect();
        let ending = |report: &Value| (report["hash"].clone(), report["ticks"].clone());
        assert!(reports.iter().all(|report| ending(report) == ending(&reports[0])), "{reports:?}");
        reports
    }
}

#[test]
fn four_machines_finish_alike_over_bad_lines() {
    let reports = Match::of_four(1, "--ticks 600").reports();
    assert_eq!((reports.len(), reports[0]["ticks"].as_u64()), (4, Some(600)));
}

#[test]
fn the_rest_finish_alike_when_a_guest_is_killed_in_mid_round() {
    let mut game = Match::of_four(2, "--ticks 720");
    game.kill_in_mid_round(2);
    let reports = game.reports();
    assert_eq!((reports.len(), reports[0]["ticks"].as_u64()), (3, Some(720)));
}

#[test]
fn the_guests_are_told_when_the_host_is_killed() {
    let mut game = Match::of_four(3, "");
    game.kill_in_mid_round(0);
    for guest in game.machines {
        let (status, said) = finish(guest, Match::PATIENCE);
        assert!(status == Some(1) && said.contains("connection to the host"), "{said}");
    }
}

#[test]
fn a_port_in_use_and_a_silent_host_each_get_one_line() {
    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (option, words) in [("--host", "in use"), ("--join", "does not answer")] {
        let (status, said) =
            finish(sim(&format!("{option} {}", deaf.local_addr().unwrap())), Match::PATIENCE);
        assert!(status == Some(1) && said.contains(words) && said.lines().count() == 1, "{said}");
    }
}

#[test]
#[ignore = "slow: plays in real time for a quarter of an hour"]
fn a_hundred_rounds_over_bad_lines_with_a_guest_killed_in_every_other() {
    const AT_ONCE: u64 = 10;
    let play = |seed: u64| {
        let mut game = Match::of_four(seed, "");
        let is_killing = seed % 2 == 1;
        if is_killing {
            game.kill_in_mid_round(1 + seed as usize % 3);
        }
        (is_killing, game.reports())
    };
    let tables: Vec<_> = (0..AT_ONCE)
        .map(|table| {
            std::thread::spawn(move || (table..100).step_by(AT_ONCE as usize).map(play).collect::<Vec<_>>())
        })
        .collect();
    let rounds: Vec<_> = tables.into_iter().flat_map(|table| table.join().unwrap()).collect();
    for with_a_kill in [false, true] {
        let reports = || rounds.iter().filter(|round| round.0 == with_a_kill).flat_map(|round| &round.1);
        let sum = |field: &str| reports().map(|report| report[field].as_u64().unwrap()).sum::<u64>();
        println!("a guest killed: {with_a_kill}; {} stalls in {} ticks", sum("stalls"), sum("ticks"));
        assert!(reports().all(|report| report["outcome"] != "running"));
    }
}
