//! Runs a test as two machines on a cable, each in a network namespace, so that nothing reaches the real network.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use super::rig::wait_for;

const ROLE: &str = "FLIPERAMA_TEST_MACHINE";
const NAMESPACES: [&str; 3] = ["--user", "--map-root-user", "--net"];

/// The host's machine, which ends with the test.
pub struct Machine(pub Child);

impl Drop for Machine {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The test starts itself again as the guest, which starts it once more as the host. Each gets its `addresses`.
pub fn on_two_machines(addresses: [&[&str]; 2], host: impl FnOnce(), guest: impl FnOnce(Machine)) {
    match std::env::var(ROLE).as_deref() {
        Ok("host") => {
            wait_for("the cable", || ip("link show cable1").then_some(()));
            plug_in("cable1", addresses[0]);
            host();
        }
        Ok("guest") => {
            assert!(if_addrs::get_if_addrs().unwrap().is_empty(), "this is not a new namespace");
            let machine = Machine(again_as("host", &["--net"]).spawn().unwrap());
            let namespace = |process: &str| std::fs::read_link(format!("/proc/{process}/ns/net")).unwrap();
            let id = machine.0.id().to_string();
            wait_for("the host's namespace", || (namespace(&id) != namespace("self")).then_some(()));
            assert!(ip(&format!("link add cable0 type veth peer name cable1 netns {id}")));
            plug_in("cable0", addresses[1]);
            guest(machine);
        }
        _ if can_make_namespaces() => {
            let output = again_as("guest", &NAMESPACES).output().unwrap();
            let said = [output.stdout, output.stderr]
                .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
                .concat();
            assert!(output.status.success() && said.contains("1 passed"), "{said}");
        }
        // Not `eprintln!`, which the test harness would hide.
        _ => {
            _ = writeln!(std::io::stderr(), "SKIPPED {}: network namespaces cannot be made here", test_name())
        }
    }
}

fn can_make_namespaces() -> bool {
    let probe = "ip link add cable0 type veth peer name cable1 && ip address add fd00::1/64 dev cable0";
    let output = Command::new("unshare").args(NAMESPACES).args(["sh", "-c", probe]).output();
    output.is_ok_and(|output| output.status.success())
}

fn test_name() -> String {
    std::thread::current().name().unwrap().to_owned()
}

fn again_as(role: &str, namespaces: &[&str]) -> Command {
    let mut command = Command::new("unshare");
    command.args(namespaces).arg(std::env::current_exe().unwrap());
    command.args(["--exact", &test_name(), "--nocapture"]).env(ROLE, role);
    command
}

fn plug_in(cable: &str, addresses: &[&str]) {
    // Otherwise IPv6 addresses are of no use for a second or two.
    std::fs::write(format!("/proc/sys/net/ipv6/conf/{cable}/accept_dad"), "0").unwrap_or_default();
    assert!(addresses.iter().all(|address| ip(&format!("address add {address} dev {cable}"))));
    assert!(ip("link set lo up") && ip(&format!("link set {cable} up")));
    let is_ready = |interface: &if_addrs::Interface| interface.name == cable && interface.is_oper_up();
    wait_for("the other end", || if_addrs::get_if_addrs().unwrap().iter().any(is_ready).then_some(()));
}

fn ip(line: &str) -> bool {
    Command::new("ip").args(line.split(' ')).stderr(Stdio::null()).status().unwrap().success()
}
