use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use room::{FromServer, Reason};

use crate::rig::{Server, wrong_code};

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_fliperama-server"))
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_on_a_signal_and_its_log_names_nobody() {
    let mut child = program().args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap());
    let address = |line: String| line.split_once("http://")?.1.trim_end_matches('/').parse().ok();
    let server =
        Server { address: (&mut log).lines().map_while(Result::ok).find_map(address).unwrap(), _stop: None };
    let mut host = server.enter("new", &[("x-forwarded-for", "192.0.2.1")], None).unwrap();
    let (mut guest, _idle) = (server.join(&host), server.stream());
    assert_eq!(server.refusal(&wrong_code()), Some(Reason::NoSuchRoom));

    assert!(
        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap().success()
    );
    host.hears(FromServer::Closed(Reason::ShuttingDown));
    guest.hears(FromServer::Closed(Reason::ShuttingDown));
    assert!(child.wait().unwrap().success());
    let mut rest = String::new();
    log.read_to_string(&mut rest).unwrap();
    assert_eq!(
        rest,
        "fliperama-server: rooms=0 players=0 opened=1 entered=1 closed.NoSuchRoom=1 closed.ShuttingDown=2\n\
         fliperama-server: stopped\n"
    );
}

#[test]
fn it_says_why_it_cannot_start() {
    let (running, empty) = (Server::start(), tempfile::tempdir().unwrap());
    for (flag, value, status, cause) in [
        ("--listen", running.address.to_string().as_str(), 1, "cannot listen on 127.0.0.1:"),
        ("--site", empty.path().to_str().unwrap(), 1, "it has no index.html"),
        ("--first-letters", "A", 2, "choose among"),
        ("--proxy", "nginx", 2, "give an address"),
    ] {
        let output = program().args([flag, value]).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
